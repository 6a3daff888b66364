"""London mulligans that look at lands alone, for figures that have no goal to bottom toward."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

IDEAL_LANDS = 3

ByLands = Mapping[int, Fraction]  # the chance of a hand with each number of lands


class LandMulligan(NamedTuple):
    """A hand is kept if the cards dealt hold from `least` to `most` lands."""

    least: int = 2
    most: int = 5
    floor: int = 5
    free: int = 0
    while_free: tuple[int, int] | None = None  # the least and most while a mulligan is free

    def lands_after(self, redeals: int) -> range:
        least, most = self.while_free if self.while_free and redeals < self.free else self[:2]
        return range(least, most + 1)


class LandOpening(NamedTuple):
    """A hand of `size` cards, which `kept` so many of the lands `dealt`. The rest went under."""

    size: int
    dealt: int
    kept: int


def lands_kept(dealt: int, under: int, hand: int = 7) -> int:
    """Of the lands dealt, those left once `under` cards have gone: as near three as can be."""
    return min(max(IDEAL_LANDS, dealt - under), dealt, hand - under)


def london_openings(
    dealt: ByLands, keepable: Sequence[ByLands], hand: int, free: int
) -> dict[LandOpening, Fraction]:
    """The chance of each way to start.

    For each hand that may go back, `keepable` has the part of `dealt` that meets the rule.
    """
    openings: dict[LandOpening, Fraction] = defaultdict(Fraction)
    reached = Fraction(1)
    for redeals, kept in enumerate([*keepable, dealt]):
        under = max(0, redeals - free)
        for count, chance in kept.items():
            opening = LandOpening(hand - under, count, lands_kept(count, under, hand))
            openings[opening] += reached * chance
        reached *= 1 - sum(kept.values(), Fraction())
    return {opening: chance for opening, chance in openings.items() if chance}
