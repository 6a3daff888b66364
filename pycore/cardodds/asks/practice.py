"""The `practice` request: a random heads-up spot with its answer."""

from random import Random
from typing import NotRequired, TypedDict

from ..fields import Fields
from ..poker.cards import card_set, card_text, cards_in, hand_text
from ..poker.games import GAMES, Game
from ..steps import Steps
from . import equity, outs

KEYS = ("game", "street", "seed")

BOARD_SIZES = {"preflop": (0,), "flop": (3,), "turn": (4,), "any": (0, 3, 3, 4)}
FRESH_SEEDS = 10**9


class PracticeReply(TypedDict):
    seed: int
    game: str
    hand: str
    against: str
    board: str
    equity: float
    outs: NotRequired[outs.OutsReply]


def steps(fields: Fields) -> Steps[PracticeReply]:
    game = GAMES[fields.choice("game", GAMES, "holdem")]
    sizes = BOARD_SIZES[fields.choice("street", BOARD_SIZES, "any")]
    seed = fields.whole("seed", Random().randrange(FRESH_SEEDS), most=equity.LARGEST_SEED)
    # Of a generator's methods, only random() is sure to give the same numbers in every Python.
    dealer = Random(seed)
    board_size = sizes[int(dealer.random() * len(sizes))]
    while True:
        reply = yield from solved(seed, game, *deal(dealer, game, board_size))
        if 0 < reply["equity"] < 1:  # a hand that is already decided leaves nothing to guess
            return reply


def deal(dealer: Random, game: Game, board_size: int) -> tuple[str, str, str]:
    deck = sorted(cards_in(game.deck), key=lambda _: dealer.random())
    hand, against = (hand_text(card_set(deck.pop() for _ in range(game.hole))) for _ in range(2))
    return hand, against, "".join(map(card_text, deck[:board_size]))


def solved(seed: int, game: Game, hand: str, against: str, board: str) -> Steps[PracticeReply]:
    reply = PracticeReply(
        seed=seed, game=game.name, hand=hand, against=against, board=board, equity=0
    )
    table = {"game": game.name, "board": board, "method": "exact"}
    if board:
        request = Fields({**table, "hand": hand, "against": against}, outs.KEYS)
        reply["outs"] = yield from outs.outs_of_hand(request)
        reply["equity"] = reply["outs"]["equity"]
    else:
        result = yield from equity.steps(Fields({**table, "players": [hand, against]}, equity.KEYS))
        reply["equity"] = result["players"][0]["equity"]
    return reply
