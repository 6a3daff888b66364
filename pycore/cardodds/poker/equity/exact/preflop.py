"""Exact equity for two ranges before the flop, from the table of match-ups."""

from array import array
from collections.abc import Sequence
from itertools import compress
from operator import add, mul

from ....loops.trace import Array, each
from ....planes.backends import quickest
from ....planes.machine import Machine
from ....steps import Progress, Steps
from ...cards import CardSet
from ...data import matchups
from ..spot import Choices, Spot
from ..totals import Results, Totals, weigh

# So many pairs are looked up before a range could be split, or whole rows worked out.
HANDFUL, FEW_PAIRS = 100, 2000
ROWS_A_STEP = 8
SECONDS_A_PAIR = 1e-6  # in a loop that Python runs


def can_use_matchups(spot: Spot) -> bool:
    known = sum(seat.hand or 0 for seat in spot.seats)
    plain = spot.unseen | known == spot.game.deck and spot.details <= {"combos"}
    return spot.game.matchups and len(spot.seats) == 2 and plain


def from_matchups(spot: Spot, _machine: Machine) -> Steps[Totals]:
    totals, us = Totals(spot), spot.leading
    ours, theirs = yield from spot.choices([us, 1 - us])
    totals.add_duels(us, ours.hands, *(yield from _results(ours, theirs)))
    if spot.details:
        totals.add_combos(1 - us, theirs.hands, (yield from _results(theirs, ours))[1])
    return totals


def _results(ours: Choices, theirs: Choices) -> Steps[tuple[Results, Results]]:
    """Our combos' results, counted and weighed.

    The table has a row for one hand of each class. For another, rename the range's suits. Most
    ranges treat nearly all suits alike, so a range is split into its even classes, which every
    renaming leaves as they are, and the combos of the others.
    """
    if len(ours.hands) * len(theirs.hands) <= HANDFUL:
        sums = yield from _against_combos(ours.hands, dict(theirs.each()))
    else:
        even, uneven = _even_classes(theirs)
        sums = yield from _against_classes(ours.hands, even)
        if uneven:
            way = _against_combos if len(ours.hands) * len(uneven) <= FEW_PAIRS else _against_many
            more = yield from way(ours.hands, uneven)
            sums = [list(map(add, *pair)) for pair in zip(sums, more)]
    if ours.weights:
        sums[3:] = [list(map(mul, ours.weights, column)) for column in sums[3:]]
    return sums[:3], sums[3:]


def _even_classes(choices: Choices) -> tuple[list[float], dict[CardSet, float]]:
    """Each class's weight, or 0 if its combos differ, and the combos of the classes that do."""
    weights, even = dict(choices.each()), [0.0] * len(matchups.classes())
    for index, kind in enumerate(matchups.classes()):
        if len(found := set(map(weights.get, kind))) == 1 and None not in found:
            for hand in kind:
                even[index] = weights.pop(hand)
    return even, weights


def _against_classes(hands: Sequence[CardSet], even: list[float]) -> Steps[list[Sequence[float]]]:
    """For each hand, its deals, wins and ties, and then the same by weight: as six columns."""
    rows, sums = [matchups.places()[hand][0] for hand in hands], {}
    plain = set(even) <= {0, 1}
    for done, row in enumerate(set(rows)):
        if not done % ROWS_A_STEP:
            yield Progress(0)
        figures = matchups.row_by_class(row)
        counts = [sum(compress(by_class, even)) for by_class in figures]
        sums[row] = counts + (counts if plain else [weigh(by_class, even) for by_class in figures])
    return list(zip(*map(sums.__getitem__, rows)))


def _against_combos(
    hands: Sequence[CardSet], weights: dict[CardSet, float]
) -> Steps[list[Sequence[float]]]:
    """The same six columns, pair by pair."""
    sums = []
    for done, hand in enumerate(hands):
        if not done % HANDFUL:
            yield Progress(0)
        found = [
            (0, 0, 0) if hand & other else (matchups.RUNOUTS, *matchups.one(hand, other))
            for other in weights
        ]
        figures, by = list(zip(*found)), list(weights.values())
        sums.append([*map(sum, figures), *(weigh(figure, by) for figure in figures)])
    return list(zip(*sums))


def _against_many(
    hands: Sequence[CardSet], weights: dict[CardSet, float]
) -> Steps[list[Sequence[float]]]:
    """The same again, by a loop over whole rows."""
    machine = quickest(len(hands) * len(weights) * SECONDS_A_PAIR)
    places = [matchups.places()[hand] for hand in hands]
    table, row_starts = array("I"), dict[int, int]()
    for row in {row for row, _ in places}:
        row_starts[row] = len(table)
        table += sum(matchups.row(row), array("I"))
        yield Progress(0)
    renamed, renaming_starts = array("I"), dict[matchups.Suits, int]()
    for suits in {suits for _, suits in places}:
        renaming_starts[suits] = len(renamed)
        renamed.extend(map(matchups.renamed_columns(suits).__getitem__, weights))
    starts = [at for row, suits in places for at in (row_starts[row], renaming_starts[suits])]
    sums, size = machine.zeros("d", 6 * len(hands)), len(weights)
    arrays = [machine.array("I", values) for values in (starts, table, renamed)]
    arrays += machine.array("d", weights.values()), sums
    step = max(1, machine.loop_rounds // size)
    for first in range(0, len(hands), step):
        yield Progress(first / len(hands))
        machine.loop(_sum_pairs, first, min(len(hands), first + step), size, *arrays)
    values = machine.values(sums, 6 * len(hands))
    return [values[column::6] for column in range(6)]


def _sum_pairs(first: int, stop: int, combos: int, *arrays: Array) -> None:
    starts, table, renamed, weights, sums = arrays
    for hand in each(first, stop):
        row, renaming = starts[2 * hand], starts[2 * hand + 1]
        for combo in each(0, combos):
            entry, weight = row + renamed[renaming + combo], weights[combo]
            for figure in range(3):
                found = table[entry + figure * matchups.COLUMNS]
                sums[6 * hand + figure] += found
                sums[6 * hand + figure + 3] += weight * found
