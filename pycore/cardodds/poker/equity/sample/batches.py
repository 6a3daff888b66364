"""Margins for a simulation that plays the same hands on several boards.

Such deals are not independent. At worst, those with the same hands count as one. But whole batches
are independent, so once there are enough, their spread shows how much better an equity is known.
"""

from collections.abc import Sequence
from math import sqrt

from ..totals import Totals

FEWEST_BATCHES = 20


class Batches:
    def __init__(self, totals: Totals) -> None:
        self._totals = totals
        self._batches: list[list[tuple[float, ...]]] = []  # for each seat, its deals and shares
        self._pairs = 0.0  # of deals with the same hands, counting each deal with itself

    def add(self, row: Sequence[int], repeats: float) -> None:
        """Adds a batch in which a deal's hands were played so many times, on average."""
        totals, seats = self._totals, range(len(self._totals.spot.seats))
        totals.add(row, row)
        self._pairs += row[0] * repeats
        if row[0] and self._pairs > totals.deals:
            totals.repeats = self._pairs / totals.deals
            self._batches.append([totals.sums(row, seat)[:2] for seat in seats])
            if len(self._batches) >= FEWEST_BATCHES:
                totals.equity_errors = list(map(_standard_error, zip(*self._batches)))


def _standard_error(batches: Sequence[tuple[float, ...]]) -> float:
    """Of all the shares over all the deals, from how far that moves without each batch."""
    deals, shares = map(sum, zip(*batches))
    without = [(shares - won) / (deals - played) for played, won in batches]
    # The jackknife, which unlike a plain variance allows for one batch outweighing the rest.
    return sqrt(sum((mean - shares / deals) ** 2 for mean in without))
