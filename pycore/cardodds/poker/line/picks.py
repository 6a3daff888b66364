"""What a step says to keep: hands picked by class, by equity or on the grid, in groups."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from math import fsum
from typing import NamedTuple

from ..cards import CardSet
from ..classes.ticks import NO_TICKS, Ticks
from ..ranges.model import Weights

# Equities that are equal may be summed in different orders.
EQUITY_DECIMALS = 10

# For each hand, the share of its weight that is taken.
Shares = dict[CardSet, float]


class Pick(NamedTuple):
    """The hands that meet all of its conditions, each at `weight` of what it had."""

    ticks: Ticks = NO_TICKS
    min_equity: float | None = None
    top: float | None = None  # the best share, by equity, of the hands that meet the others
    weight: float = 1.0

    @property
    def needs_equity(self) -> bool:
        return self.min_equity is not None or self.top is not None

    def shares(self, hands: Weights, equities: Mapping[CardSet, float]) -> Shares:
        """Of hands that pass the ticks. One that cannot be dealt has no equity, and fails."""
        if not self.needs_equity:
            return dict.fromkeys(hands, self.weight)
        least = round(self.min_equity or 0, EQUITY_DECIMALS)
        good = {hand: w for hand, w in hands.items() if equities.get(hand, -1) >= least}
        taken = dict.fromkeys(good, 1.0) if self.top is None else best(good, equities, self.top)
        return {hand: share * self.weight for hand, share in taken.items()}


class Claim(NamedTuple):
    """Hands that a group wants: a pick, or shares painted by hand. Earlier claims take first."""

    group: str
    hands: Pick | Weights


def needs_equity(claims: Iterable[Claim]) -> bool:
    return any(isinstance(hands, Pick) and hands.needs_equity for _, hands in claims)


def best(hands: Weights, equities: Mapping[CardSet, float], top: float) -> Shares:
    """The best share of the weight. Hands of equal equity at the cut are all taken in part."""
    room, taken = top * fsum(hands.values()), Shares()
    best_first = sorted(hands, key=equities.__getitem__, reverse=True)
    for _, level in groupby(best_first, equities.__getitem__):
        equals = list(level)
        weight = fsum(map(hands.__getitem__, equals))
        taken |= dict.fromkeys(equals, max(0.0, min(1.0, room / weight)))
        room -= weight
    return taken
