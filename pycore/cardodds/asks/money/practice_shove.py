"""A random short stack's choice to shove, or to answer a shove, at the push/fold equilibrium.

The hand is mostly near the edge of its range, but never a toss-up, and playing is right as often as
folding. Two to five seats have equal stacks of 4 to 15 big blinds, unless it is a bubble.
"""

from typing import TypedDict

from ...fields import Fields
from ...poker.cards import class_name, hand_text
from ...poker.money.practice import Dealer
from ...poker.money.pushfold.practice import short_stack
from ...poker.money.pushfold.table import names
from ...steps import Steps
from ..method import read_seed
from .pushfold_hand import HandOver, hand_over
from .seat_range import SeatRange, seat_range


class Request(TypedDict, total=False):
    calling: bool
    """Whether the seat faces a shove."""
    bubbles: bool
    """Whether one spot in three is on the bubble, with uneven stacks and prizes."""
    seed: int
    """The same seed deals the same spot. Without one, a seed is chosen."""


class PracticeShoveReply(TypedDict):
    seed: int
    hand: str
    cell: str
    stack: float
    """The seat's own, in big blinds."""
    stacks: list[float]
    prizes: list[float]
    big_blind_ante: float
    positions: list[str]
    gain: float
    """Over folding, in big blinds."""
    big_blind: float
    """In the unit of `range`, which is prizes on a bubble."""
    classes: list[str]
    range: SeatRange
    study: HandOver
    """What the page hands to the equity tool."""


def steps(fields: Fields) -> Steps[PracticeShoveReply]:
    seed = read_seed(fields)
    spot = yield from short_stack(Dealer(seed), fields.flag("calling"), fields.flag("bubbles"))
    tree, solution, turn, hand, gain = spot
    study = hand_over(tree, solution, turn)
    study["players"][0] = hand_text(hand)
    return {
        "seed": seed,
        "hand": hand_text(hand),
        "cell": class_name(hand),
        "stack": tree.setting.stacks[turn.spot.seat],
        "stacks": list(tree.setting.stacks),
        "prizes": list(tree.setting.prizes),
        "big_blind_ante": tree.start.dead,
        "positions": list(tree.setting.positions),
        "gain": gain,
        "big_blind": tree.big_blind,
        "classes": names(),
        "range": (yield from seat_range(tree, solution, turn.spot)),
        "study": study,
    }
