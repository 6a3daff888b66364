"""The `practice_shove` request: a random short stack's choice to shove, or to call a shove."""

from typing import TypedDict

from ...fields import Fields
from ...poker.cards import class_name, hand_text
from ...poker.money.practice import Dealer, short_stack
from ...poker.money.pushfold.table import names
from ...steps import Steps
from ..method import read_seed
from .seat_range import SeatRange, seat_range


class PracticeShoveRequest(TypedDict, total=False):
    calling: bool
    seed: int


class PracticeShoveReply(TypedDict):
    seed: int
    hand: str
    cell: str
    stack: float
    big_blind_ante: float
    positions: list[str]
    gain: float
    classes: list[str]
    range: SeatRange


REQUEST = PracticeShoveRequest


def steps(fields: Fields) -> Steps[PracticeShoveReply]:
    seed = read_seed(fields)
    game, decision, hand, gain = yield from short_stack(Dealer(seed), fields.flag("calling"))
    return {
        "seed": seed,
        "hand": hand_text(hand),
        "cell": class_name(hand),
        "stack": game.stacks[0],
        "big_blind_ante": game.big_blind_ante,
        "positions": game.positions,
        "gain": gain,
        "classes": names(),
        "range": seat_range(decision),
    }
