"""What the two kinds of practice share: how a spot is chosen, and how its cards are written."""

from typing import Literal, TypedDict

from ...fields import Fields
from ...poker.boards import board_text
from ...poker.cards import hand_text
from ...poker.games import Game, GameName
from ...poker.money.practice import Dealer, FaceUp
from ..equity.table import read_game

BOARD_SIZES = {"preflop": (0,), "flop": (3,), "turn": (4,), "any": (0, 3, 3, 4)}


class PracticeKeys(TypedDict, total=False):
    game: GameName
    street: Literal["preflop", "flop", "turn", "any"]
    """Default `any`."""
    seed: int
    """The same seed deals the same spot. Without one, a seed is chosen."""


class FaceUpHands(TypedDict):
    seed: int
    game: str
    hand: str
    against: str
    board: str
    equity: float


def read_deal(fields: Fields, dealer: Dealer) -> tuple[Game, int]:
    """The game, and the size of the board."""
    return read_game(fields), dealer.pick(BOARD_SIZES[fields.choice("street", BOARD_SIZES, "any")])


def face_up_hands(dealt: FaceUp, seed: int) -> FaceUpHands:
    return {
        "seed": seed,
        "game": dealt.table.game.name,
        "hand": hand_text(dealt.hands[0]),
        "against": hand_text(dealt.hands[1]),
        "board": board_text(dealt.table.board),
        "equity": dealt.equity,
    }
