"""Details of a duel: our combos' results, added up in every lane of the other player's blocks.

The totals are two whole numbers in each lane: the weight of our combos that were met there, and the
half-pots that they took. Splitting them by block, card or category costs little beside the duel.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import gcd

from ....planes.logic import Plane, Planes, overlap
from ....planes.machine import Machine, Sheet, masked, same
from ....planes.numbers import add, total
from ...ranges.model import WEIGHT_DECIMALS
from ..totals import Weights, weighed

UNITS = 10**WEIGHT_DECIMALS
MOST_ADDED = 2047  # combos in one LaneTotals

# The weight of some deals, and our share of them.
Taken = tuple[float, float]


def add_combo(_full: Plane, totals: Planes, weight: Planes, met: Planes) -> list[Plane]:
    legal, ahead, level = met
    digits = len(totals) // 2
    halves = [overlap(pair, (level, ahead)) for pair in zip([*weight, 0], [0, *weight])]
    return add(totals[:digits], [digit & legal for digit in weight]) + add(totals[digits:], halves)


class Scale:
    """Our weights as the smallest whole numbers in proportion, since each digit costs gates."""

    def __init__(self, machine: Machine, weights: Iterable[float]) -> None:
        units = {weight: round(weight * UNITS) for weight in weights}
        unit = gcd(*units.values())
        width = (max(units.values()) // unit).bit_length()
        self.unit, self.digits = unit / UNITS, width + (2 * MOST_ADDED).bit_length()
        self.numbers = {w: machine.constants([n // unit], width) for w, n in units.items()}


class LaneTotals:
    def __init__(self, machine: Machine, scale: Scale, their_weights: Weights) -> None:
        self._machine, self._scale, self._weights = machine, scale, their_weights
        self._sheet = machine.constants([0], 2 * scale.digits)

    def add(self, weight: float, met: Sheet) -> None:
        """`met` has the lanes where one of our combos is legal, ahead and level."""
        self._sheet = self._machine.run(add_combo, self._sheet, self._scale.numbers[weight], met)

    def by_block(self) -> Iterator[Taken]:
        """For each of their combos, as if it weighed 1."""
        return map(self._read, zip(*self._machine.count_blocks(same, self._sheet)))

    def within(self, lanes: Sheet) -> Taken:
        return self._read(weighed(self._machine, self._weights, masked, self._sheet, lanes))

    def _read(self, counts: Sequence[float]) -> Taken:
        met, halves = counts[: self._scale.digits], counts[self._scale.digits :]
        return self._scale.unit * total(met), self._scale.unit * total(halves) / 2
