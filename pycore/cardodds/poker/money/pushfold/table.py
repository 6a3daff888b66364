"""How each of the 169 classes of hand fares against a range of classes, blockers included."""

import sys
from array import array
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, compress
from math import comb
from operator import mul, sub
from typing import NamedTuple

from ....steps import Progress, Steps
from ...cards import RANKS, CardSet, class_name
from ...data import matchups
from ...games import GAMES
from ...ranges import write_range
from ...recent import Recent

# A figure for each class, in the order of `matchups.classes`.
ByClass = Sequence[float]

SIDE = len(RANKS)
CELLS = [divmod(index, SIDE) for index in range(SIDE**2)]
COMBOS = [6 if a == b else 4 if a > b else 12 for a, b in CELLS]
CHANCES = [combos / comb(52, 2) for combos in COMBOS]
# Of a class's combos, those that hold one given card. A pair's count once in its row and once in
# its column, so they are halved.
HOLDING = [1.5 if a == b else 1 if a > b else 3 for a, b in CELLS]
OTHER_HANDS = comb(50, 2)
WEIGHT_UNITS = 1 << 29  # one digit of a big int, which multiplies fastest
CLASSES_BETWEEN_PAUSES = 16


@cache
def names() -> list[str]:
    return [class_name(next(iter(combos))) for combos in matchups.classes()]


def by_class(weights: Mapping[CardSet, float]) -> ByClass:
    """The mean weight of each class's combos."""
    return [sum([weights.get(hand, 0) for hand in kind]) / len(kind) for kind in matchups.classes()]


def range_text(weights: ByClass) -> str:
    """The range as players write it, with weights to the nearest percent."""
    kept = ((kind, round(weight, 2)) for kind, weight in zip(matchups.classes(), weights))
    hands = {hand: weight for kind, weight in kept if weight for hand in kind}
    return write_range(hands, GAMES["holdem"])


def meets(weights: ByClass) -> list[float]:
    """For each class held, the mean weight of another player's hand.

    That is all hands, less those with either of our cards, plus our own, which was taken twice.
    """
    held = list(map(mul, weights, HOLDING))
    by_card = [sum(held[SIDE * r : SIDE * (r + 1)]) + sum(held[r::SIDE]) for r in range(SIDE)]
    total = 2 * sum(by_card)  # four cards to a rank, and two to a hand
    return [
        (total - by_card[a] - by_card[b] + own) / OTHER_HANDS for (a, b), own in zip(CELLS, weights)
    ]


class Matrix:
    """Each column is one big int of 64-bit fields, so that a product takes one term a column."""

    def __init__(self, columns: Sequence[Sequence[int]], whole: int) -> None:
        self._columns = [int.from_bytes(array("Q", column), sys.byteorder) for column in columns]
        self._unit = 1 / (whole * WEIGHT_UNITS)

    def times(self, weights: ByClass) -> list[float]:
        """The product with weights from 0 to 1."""
        units = [int(weight * WEIGHT_UNITS) for weight in filter(None, weights)]
        packed = sum(map(mul, units, compress(self._columns, weights)))
        fields, unit = array("Q", packed.to_bytes(8 * len(CELLS), sys.byteorder)), self._unit
        return [field * unit for field in fields]


class Table(NamedTuple):
    """For each class held, the chance that a range is met and beaten, or met and tied.

    `shares` counts a tie as half a win.
    """

    shares: Matrix
    ties: Matrix


LOADED: Recent[Table] = Recent(1)


def load() -> Steps[Table]:
    return LOADED.recall(matchups.FILE, _from_matchups())


def _from_matchups() -> Steps[Table]:
    """Sums the stored half of the match-ups by class, and turns it around for the other half."""
    entries, starts = matchups.entries(), list(accumulate(COMBOS, initial=0))
    shares, ties = ([[0] * len(CELLS) for _ in CELLS] for _ in range(2))
    at = 0
    for ours, first in enumerate(starts[:-1]):
        if not ours % CLASSES_BETWEEN_PAUSES:
            yield Progress(0)
        sums = list(accumulate(entries[at : (at := at + starts[-1] - first)], initial=0))
        edges = [sums[start - first] for start in starts[ours:]]
        met = meets([other == ours for other in range(len(CELLS))])
        for theirs, both in enumerate(map(sub, edges[1:], edges), ours):
            tied, won = divmod(both, 1 << 32)
            shares[theirs][ours], ties[theirs][ours] = 2 * won + tied, tied
            # The same deals, counted for one hand of theirs against all of ours.
            won, tied = (n * COMBOS[ours] // COMBOS[theirs] for n in (won, tied))
            deals = round(met[theirs] * OTHER_HANDS) * matchups.RUNOUTS
            shares[ours][theirs], ties[ours][theirs] = 2 * (deals - won) - tied, tied
    whole = OTHER_HANDS * matchups.RUNOUTS
    return Table(Matrix(shares, 2 * whole), Matrix(ties, whole))
