"""What the engine needs to know of a range."""

from collections.abc import Callable, Sequence
from math import fsum
from typing import NamedTuple

from ..planes.logic import Plane, Planes
from ..steps import Steps
from .cards import CardSet

# Given 52 planes of held cards and `full`, the lanes whose hand is in the range.
HandTest = Callable[[Planes, Plane], Plane]

MOST_LISTED = 1_500_000


class LiveRange(NamedTuple):
    """The hands of a range that use no known card and weigh more than 0."""

    size: int
    # Lists them. It is not called when there are over MOST_LISTED.
    hands: Callable[[], Steps[Sequence[CardSet]]]
    # In the order of `hands`; None when every hand weighs 1.
    weights: Sequence[float] | None
    # The range as a circuit, where it is one; a range too long to list always is.
    holds: HandTest | None

    @property
    def weight(self) -> float:
        return fsum(self.weights or [self.size])
