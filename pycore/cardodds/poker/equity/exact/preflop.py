"""Exact equity for two ranges before the flop, from the table of match-ups."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import add, itemgetter, mul

from ....planes.machine import Machine
from ....steps import Progress, Steps
from ...cards import CardSet
from ...data import matchups
from ..spot import Choices, Spot
from ..totals import Totals, weigh

# A hand's deals, wins and ties against a range: counted, and weighed.
Results = tuple[Sequence[int], Sequence[float]]
COUNT_BITS = 32  # enough for 1,326 combos on every board


def can_use_matchups(spot: Spot) -> bool:
    """Two fixed hands are left to the engine, which takes milliseconds and needs no table."""
    known = sum(seat.hand or 0 for seat in spot.seats)
    plain = spot.unseen | known == spot.game.deck and spot.details <= {"combos"}
    return bool(spot.game.matchups and spot.ranged) and len(spot.seats) == 2 and plain


def from_matchups(spot: Spot, _machine: Machine) -> Steps[Totals]:
    totals, choices, us = Totals(spot), (yield from spot.choices([0, 1])), spot.leading
    sides = [us, 1 - us] if spot.details else [us]
    for done, side in enumerate(sides):
        against = _Opponent(choices[1 - side], choices[side].hands)
        for i, (hand, weight) in enumerate(choices[side].each()):
            yield Progress((done + i / len(choices[side].hands)) / len(sides))
            counts, weights = against.results(hand)
            weights = [weight * value for value in weights]
            if side == us:
                totals.add_duel(us, hand, counts, weights)
            else:
                totals.combos[side][hand].add(weights[0], weights[1] + weights[2] / 2)
    return totals


class _Opponent:
    """The table has a row for one hand of each class. For another, rename the range's suits.

    Most ranges treat nearly all suits alike. So a range is its even classes, which every renaming
    leaves as they are, and the combos of the others.
    """

    def __init__(self, choices: Choices, our_hands: Iterable[CardSet]) -> None:
        weights = dict(choices.each())
        self._even = [0.0] * len(matchups.classes())  # weights, by class
        for index, kind in enumerate(matchups.classes()):
            if len(found := {weights.get(hand) for hand in kind}) == 1 and None not in found:
                for hand in kind:
                    self._even[index] = weights.pop(hand)
        self._uneven = weights and _Uneven(weights, {matchups.places()[h][1] for h in our_hands})
        self._rows: dict[int, Results] = {}

    def results(self, hand: CardSet) -> Results:
        row, suits = matchups.places()[hand]
        if row not in self._rows:
            totals, even = matchups.row_by_class(row), self._even
            self._rows[row] = (
                [sum(compress(figures, even)) for figures in totals],
                [weigh(figures, even) for figures in totals],
            )
        if not self._uneven:
            return self._rows[row]
        (counts, weights), (more, heavier) = self._rows[row], self._uneven.results(row, suits)
        return list(map(add, counts, more)), list(map(add, weights, heavier))


class _Uneven:
    """Sums a row over some combos, counted and weighed, under every renaming in one pass.

    A column has one big int, with a field for each renaming: the weight of the combo that is
    renamed to it, as a whole number, above a count of 1. No field can carry into the next.
    """

    def __init__(self, weights: dict[CardSet, float], renamings: Iterable[matchups.Suits]) -> None:
        ratios = [weight.as_integer_ratio() for weight in weights.values()]
        self._scale = max(below for _, below in ratios)  # All are powers of two.
        fields = [above * self._scale // below << COUNT_BITS | 1 for above, below in ratios]
        width = (sum(fields) * matchups.RUNOUTS).bit_length()
        self._mask = (1 << width) - 1
        self._shifts = {suits: i * width for i, suits in enumerate(renamings)}
        columns = Counter[int]()
        for suits, shift in self._shifts.items():
            for hand, field in zip(weights, fields):
                columns[matchups.column(hand, suits)] |= field << shift
        self._pick = itemgetter(*columns, 0)  # With one index it would not give a tuple.
        self._columns = list(columns.values())
        self._sums: dict[int, list[int]] = {}

    def results(self, row: int, suits: matchups.Suits) -> Results:
        if row not in self._sums:
            picked = map(self._pick, matchups.row(row))
            self._sums[row] = [sum(map(mul, figures, self._columns)) for figures in picked]
        fields = [total >> self._shifts[suits] & self._mask for total in self._sums[row]]
        counts = [field % (1 << COUNT_BITS) for field in fields]
        return counts, [(field >> COUNT_BITS) / self._scale for field in fields]
