"""Exact equity for two wide ranges of two cards, in time that grows with combos, not with pairs.

All combos on all runouts are sorted by strength, and a sweep goes from the weakest up. For each
runout it keeps the weight of the opponent's combos that it has passed: in all, and by card. A combo
is ahead of those passed before its own strength, less those that hold either of its cards.
"""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise, repeat
from math import ceil, log10
from operator import sub
from typing import NamedTuple

from ....loops.trace import Array
from ....planes.logic import Plane, Planes, overlap, without
from ....planes.machine import Machine, Sheet, same
from ....planes.numbering import Numbering
from ....steps import Progress, Steps, as_part
from ...cards import CardSet, cards_of
from ...showdown import showdown
from ..runouts import Boards, runouts
from ..spot import Choices, Spot
from ..totals import Results, Totals
from .sweep_loops import (
    AT_END,
    BELOW,
    LAST_LANE,
    PARTS,
    SUBTOTALS,
    UP_TO,
    add_by_card,
    lay_out_runs,
    place_entries,
    sweep_up,
)

MOST_ENTRIES = 5 << 17  # combos times runouts in one chunk
MOST_STRENGTHS = 7462  # of five cards


class Combos(NamedTuple):
    """Both ranges' combos, in parts, so that one that is in both is ranked and sorted once."""

    hands: list[CardSet]
    edges: list[int]

    @classmethod
    def of(cls, first: Choices, second: Choices) -> "Combos":
        a, b = set(first.hands), set(second.hands)
        parts = [sorted(part) for part in (a - b, a & b, b - a)]
        return cls(list(chain(*parts)), list(accumulate(map(len, parts), initial=0)))

    def of_seat(self, seat: int) -> slice:
        return slice(self.edges[seat], self.edges[seat + 2])


def can_sweep(spot: Spot) -> bool:
    return len(spot.seats) == 2 and spot.game.hole == 2 and len(spot.game.pots) == 1


def sweep(spot: Spot, machine: Machine) -> Steps[Totals]:
    choices, us = (yield from spot.choices([0, 1])), spot.leading
    listed = Combos.of(*choices)
    hands, combos = listed.hands, machine.constants(listed.hands, 52)
    cards = machine.array("I", chain.from_iterable(map(cards_of, hands)))

    ours = counted = _Sweeper(spot, machine, us, listed, choices, cards)
    sweepers = [ours]
    if choices[0].weights or choices[1].weights:
        counted = _Sweeper(spot, machine, us, listed, [Choices(h, None) for h, _ in choices], cards)
        sweepers.append(counted)
    if spot.details - {"next_card"}:
        sweepers.append(theirs := _Sweeper(spot, machine, 1 - us, listed, choices, cards))

    chunk = max(1, MOST_ENTRIES // len(hands) // 128) * 128
    for boards, stretch in runouts(machine, spot.board, spot.unseen, min(chunk, LAST_LANE + 1)):
        order = yield from as_part(
            _in_order(spot, machine, boards, combos, listed.edges), stretch.start, stretch.start
        )
        for sweeper in sweepers:
            yield stretch.at(0.5)
            sweeper.sweep(order, boards)

    totals = Totals(spot)
    totals.add_duels(us, hands[listed.of_seat(us)], counted.by_combo(), ours.by_combo())
    ours.add_next_cards(totals)
    if spot.details - {"next_card"}:
        totals.add_combos(1 - us, hands[listed.of_seat(1 - us)], theirs.by_combo())
        totals.categories[us], totals.categories[1 - us] = ours.categories(), theirs.categories()
    return totals


def where_it_fits(
    _full: Plane, legal: Planes, board: Planes, combo: Planes, strength: Planes
) -> Planes:
    """A combo's strength, or 0 where the runout has one of its cards."""
    fits = without(legal[0], overlap(board, combo))
    return [digit & fits for digit in strength]


class Order(NamedTuple):
    """A chunk's entries, sorted into a run for each strength that occurs and each part."""

    entries: Array
    starts: Array  # of each part's run, for each strength from the weakest up
    categories: Array  # of each strength, if they are wanted
    strengths: int


def _in_order(
    spot: Spot, machine: Machine, boards: Boards, combos: Sheet, edges: Sequence[int]
) -> Steps[Order]:
    """A counting sort, which suits the few hundred strengths that a board allows."""
    strengths = machine.run(showdown(spot.game).rank, combos, boards.described)
    [words], size = machine.words(where_it_fits, boards.legal, boards.cards, combos, strengths)
    yield Progress(0)
    step, numbering, so_far = size // combos.blocks, Numbering(machine, 1, MOST_STRENGTHS), []
    for first, stop in pairwise(edges):
        numbering.add([words], first * step, stop * step)
        so_far.append(numbering.counts())
    found = numbering.words()
    numbers = sorted(range(len(found)), key=found.__getitem__)
    starts, places = (machine.zeros("I", PARTS * len(found) + 1) for _ in range(2))
    counts = (machine.array("Q", [*some, *[0] * (len(found) - len(some))]) for some in so_far)
    machine.loop(lay_out_runs, len(found), machine.array("I", numbers), starts, places, *counts)
    entries, lanes = machine.zeros("I", size), boards.legal.lanes
    for part, (first, stop) in enumerate(pairwise(edges)):
        machine.loop(place_entries, part, first, stop, step, lanes, words, places, entries)
    wanted = numbers if "categories" in spot.details else []
    categories = [spot.game.ranking.category_of(found[number]) for number in wanted]
    by_strength = machine.array("I", categories or [0] * len(numbers))
    return Order(entries, starts, by_strength, len(numbers))


class _Sweeper:
    """Sums the deals that one player's combos meet, chunk after chunk."""

    def __init__(
        self,
        spot: Spot,
        machine: Machine,
        us: int,
        combos: Combos,
        choices: Sequence[Choices],
        cards: Array,
    ) -> None:
        self._spot, self._machine, self._us, self._combos = spot, machine, us, combos
        (ours, unit), (theirs, other_unit) = (_whole_weights(choices[s]) for s in (us, 1 - us))
        weights = (map(whole.get, combos.hands, repeat(0.0)) for whole in (ours, theirs))
        self._unit, self._cards = unit * other_unit, cards
        self._weights = [machine.array("d", column) for column in weights]
        self._by_combo = machine.zeros("d", 3 * len(combos.hands))
        self._by_card = machine.zeros("d", 3 * 52)
        self._by_category = machine.zeros("d", len(spot.game.ranking.categories))

    def sweep(self, order: Order, boards: Boards) -> None:
        machine, lanes = self._machine, boards.legal.lanes
        passed, by_lane = machine.zeros("d", SUBTOTALS * lanes), machine.zeros("d", 3 * lanes)
        combos = self._cards, *self._weights
        sums = self._by_combo, *([by_lane, self._by_category] if self._spot.details else [])
        machine.loop(sweep_up, self._us, order.strengths, *order[:3], *combos, passed, *sums)
        if "next_card" in self._spot.details:
            [words], _ = machine.words(same, boards.cards)
            machine.loop(add_by_card, lanes, 52, words, by_lane, self._by_card)

    def by_combo(self) -> Results:
        own = self._combos.of_seat(self._us)
        return _results(self._read(self._by_combo, 3 * own.stop)[3 * own.start :])

    def categories(self) -> list[float]:
        return self._read(self._by_category, len(self._spot.game.ranking.categories))

    def add_next_cards(self, totals: Totals) -> None:
        deals, wins, ties = _results(self._read(self._by_card, 3 * 52))
        for card in self._spot.next_cards:
            totals.add_next_card(self._us, card, deals[card], wins[card] + ties[card] / 2)

    def _read(self, sums: Array, length: int) -> list[float]:
        values = self._machine.values(sums, length)
        return list(values) if self._unit == 1 else [self._unit * value for value in values]


def _results(sums: list[float]) -> Results:
    return sums[AT_END::3], sums[BELOW::3], list(map(sub, sums[UP_TO::3], sums[BELOW::3]))


def _whole_weights(choices: Choices) -> tuple[dict[CardSet, float], float]:
    """The weights as whole numbers of a unit, which floats add and subtract without rounding."""
    if not choices.weights:
        return dict.fromkeys(choices.hands, 1.0), 1.0
    unit = 10.0 ** (ceil(log10(max(choices.weights))) - 12)
    return {hand: max(1, round(weight / unit)) for hand, weight in choices.each()}, unit
