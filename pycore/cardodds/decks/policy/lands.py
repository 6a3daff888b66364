"""London mulligans that look at lands alone, for figures that have no goal to bottom toward."""

from collections import defaultdict
from collections.abc import Mapping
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


class LandOpening(NamedTuple):
    """A hand of `size` cards, which `kept` so many of the lands `dealt`. The rest went under."""

    size: int
    dealt: int
    kept: int


def lands_kept(dealt: int, under: int, hand: int = 7) -> int:
    """Of the lands dealt, those left once `under` cards have gone: as near three as can be."""
    return min(max(IDEAL_LANDS, dealt - under), dealt, hand - under)


def london_openings(
    dealt: ByLands, keepable: ByLands, hand: int, floor: int, free: int
) -> dict[LandOpening, Fraction]:
    """The chance of each way to start. `keepable` is the part of `dealt` that meets the rule."""
    openings: dict[LandOpening, Fraction] = defaultdict(Fraction)
    last, fail = free + hand - floor, 1 - sum(keepable.values(), Fraction())
    for redeals in range(last + 1):
        under = max(0, redeals - free)
        for count, chance in (dealt if redeals == last else keepable).items():
            opening = LandOpening(hand - under, count, lands_kept(count, under, hand))
            openings[opening] += fail**redeals * chance
    return {opening: chance for opening, chance in openings.items() if chance}
