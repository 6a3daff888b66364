"""Exact equity for two ranges before the flop, from the table of match-ups."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from operator import mul

from ....loops.trace import Array, each, record, when
from ....planes.backends import BIGINT, quickest
from ....planes.machine import Machine
from ....steps import Progress, Steps
from ...cards import CardSet
from ...data import matchups
from ...data.matchups import Combo
from ..spot import Choices, Spot
from ..totals import Results, Totals

FEW_PAIRS = 100  # Python has looked these up before the arrays could be copied.
SECONDS_A_PAIR = 5e-6  # in a loop that Python runs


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
    """Our combos' results, counted and weighed."""
    hands = ours.hands
    if len(hands) * len(theirs.hands) > FEW_PAIRS and matchups.is_by_class(dict(theirs.each())):
        # Suits make no difference against such a range, so a class's first combo stands for it.
        hands = [next(iter(matchups.classes()[matchups.places()[hand][0]])) for hand in hands]
    sums = yield from _against(list(set(hands)), theirs)
    columns: list[Sequence[float]] = list(zip(*map(sums.__getitem__, hands)))
    if ours.weights:
        columns[3:] = [list(map(mul, ours.weights, column)) for column in columns[3:]]
    return columns[:3], columns[3:]


def _against(hands: list[CardSet], theirs: Choices) -> Steps[dict[CardSet, Sequence[float]]]:
    """For each hand: its deals, wins and ties, and then the same by their weights."""
    others, pairs = len(theirs.hands), len(hands) * len(theirs.hands)
    machine = BIGINT if pairs <= FEW_PAIRS else quickest(pairs * SECONDS_A_PAIR)
    combos = (map(matchups.combos().__getitem__, side) for side in (hands, theirs.hands))
    arrays = [machine.array("Q", chain.from_iterable(side)) for side in combos]
    sums = machine.zeros("d", 6 * len(hands))
    arrays += machine.array("d", theirs.weights or [1] * others), sums, *_table(machine)
    step = max(1, machine.loop_rounds // others)
    for first in range(0, len(hands), step):
        yield Progress(first / len(hands))
        machine.loop(_sum_pairs, first, min(len(hands), first + step), others, *arrays)
    values = machine.values(sums, 6 * len(hands))
    return {hand: values[6 * at : 6 * at + 6] for at, hand in enumerate(hands)}


@lru_cache(2)  # or it would keep every machine alive
def _table(machine: Machine) -> tuple[Array, Array]:
    return machine.array("I", matchups.columns()), machine.array("Q", matchups.entries())


def _sum_pairs(first: int, stop: int, others: int, *arrays: Array) -> None:
    our_combos, their_combos, weights, sums, *table = arrays
    for hand in each(first, stop):
        ours = record(Combo, our_combos, hand)
        for other in each(0, others):
            theirs = record(Combo, their_combos, other)
            for _ in when((ours.cards & theirs.cards) == 0):
                found = matchups.RUNOUTS, *matchups.look_up(ours, theirs, *table)
                for column, figure in enumerate(found):
                    sums[6 * hand + column] += figure
                    sums[6 * hand + column + 3] += weights[other] * figure
