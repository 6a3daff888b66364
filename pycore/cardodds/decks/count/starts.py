"""A game once its mulligans are over, as the counting knows it."""

from typing import NamedTuple

from ..model.compiled import CompiledQuestion
from ..model.goal_states import GoalState
from ..model.kinds import Hand, seen_as


class Start(NamedTuple):
    """What the goal still wants, the cards out of the library, and which of them went under it."""

    wants: GoalState
    dealt: Hand
    under: Hand = ()


class Chances(NamedTuple):
    """A chance for each of some starts: its `ways` in `total`."""

    ways: list[int]
    total: int


def start_of(model: CompiledQuestion, wants: GoalState, dealt: Hand, under: Hand = ()) -> Start:
    """The start, with every tag forgotten that can no longer matter."""
    live = wants.live | model.watched
    return Start(wants, seen_as(dealt, live), seen_as(under, live) if model.effects else ())
