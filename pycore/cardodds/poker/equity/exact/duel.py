"""Exact equity for two ranges and one pot: rank each combo once, and only compare each pair.

Their combos are blocks and runouts are lanes. Each of our combos meets all of theirs at once.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....planes.logic import Plane, Planes, any_of, without
from ....planes.machine import Machine, Sheet, Stage, same
from ....planes.numbers import compare
from ....steps import Progress, Steps, gathered
from ...cards import cards_in
from ...showdown import clear_of, showdown
from ..runouts import Boards, runouts
from ..spot import Choices, Spot
from ..totals import Totals, Weights, weigh
from .lane_totals import MOST_ADDED, LaneTotals, Scale

MOST_LANES = 1 << 20  # in all of one player's ranked combos: 4 MB


def can_duel(spot: Spot) -> bool:
    short = all(seat.live.size <= MOST_ADDED for seat in spot.seats)
    return len(spot.seats) == 2 and len(spot.game.pots) == 1 and bool(spot.ranged) and short


def meet(
    _full: Plane, fits: Planes, ours: Planes, they_fit: Planes, theirs: Planes, *shared: Planes
) -> list[Plane]:
    """The legal lanes, those where we are ahead, and those that are level.

    `shared` has a plane for each of our cards, set where they hold it too.
    """
    legal = without(fits[0] & they_fit[0], any_of(card[0] for card in shared))
    return [legal, *compare(ours, theirs, legal)]


class Ranked(NamedTuple):
    """Some of a player's combos, a block each, on a chunk of runouts."""

    combos: Choices
    cards: Sheet
    fits: Sheet  # where the runout uses none of the combo's cards
    strength: Sheet

    def against(self, index: int, theirs: "Ranked") -> list[Sheet]:
        """The sheets for `meet`, between one of these combos and all of theirs."""
        shared = map(theirs.cards.plane, cards_in(self.combos.hands[index]))
        ours = self.fits.block(index), self.strength.block(index)
        return [*ours, theirs.fits, theirs.strength, *shared]


def rank_combos(
    spot: Spot, machine: Machine, boards: Boards, choices: Choices, progress: Progress
) -> Steps[list[Ranked]]:
    size = max(1, machine.wide_chunk // max(boards.legal.lanes, machine.padding))
    groups = []
    for start in range(0, len(choices.hands), size):
        combos = choices.part(slice(start, start + size))
        cards = machine.constants(combos.hands, 52)
        fits = machine.run(clear_of, boards.legal, cards, boards.cards)
        strength = machine.run(showdown(spot.game).rank, cards, boards.described)
        groups.append(Ranked(combos, cards, fits, strength))
        yield progress
    return groups


def duel(spot: Spot, machine: Machine) -> Steps[Totals]:
    totals, choices = Totals(spot), (yield from spot.choices([0, 1]))
    us = spot.leading  # Python loops over our combos.
    # Lane totals split only the other player's deals by category, so each needs a pass.
    passes = [us, 1 - us] if "categories" in spot.details else [us]
    chunk = min(machine.chunk, MOST_LANES // len(choices[1 - us].hands) // 128 * 128)
    for boards, stretch in runouts(machine, spot.board, spot.unseen, chunk):
        ranked = yield from gathered(
            rank_combos(spot, machine, boards, own, stretch.at(0)) for own in choices
        )
        for done, seat in enumerate(passes):
            one_pass = _Pass(totals, machine, seat, choices[seat], ranked[1 - seat])
            for met, _ in enumerate(one_pass.meet_all(ranked[seat], counting=seat == us)):
                yield stretch.at((done + met / len(choices[seat].hands)) / len(passes))
            progress = stretch.at((done + 1) / len(passes))
            if seat == us:
                yield from one_pass.add_combos_and_next_cards(boards, progress)
            yield from one_pass.add_categories(progress)
    return totals


class _Pass:
    """All of one player's combos against all of the other's, on one chunk of runouts."""

    def __init__(
        self, totals: Totals, machine: Machine, us: int, ours: Choices, theirs: list[Ranked]
    ) -> None:
        self.totals, self.machine, self.us, self.theirs = totals, machine, us, theirs
        self.details: list[LaneTotals] = []
        if totals.spot.details:
            scale = Scale(machine, ours.weights or [1.0])
            self.details = [LaneTotals(machine, scale, group.combos.weights) for group in theirs]

    def meet_all(self, ours: list[Ranked], counting: bool) -> Iterator[None]:
        """Pauses once for each of our combos."""
        for group in ours:
            for index, (hand, weight) in enumerate(group.combos.each()):
                for i, theirs in enumerate(self.theirs):
                    stage: Stage = meet
                    sheets = group.against(index, theirs)
                    if self.details:
                        stage, sheets = same, [self.machine.run(meet, *sheets)]
                        self.details[i].add(weight, *sheets)
                    if counting:
                        counts, weights = self._count(theirs.combos.weights, stage, sheets)
                        weighed = [[weight * w] for w in weights]
                        self.totals.add_duels(self.us, [hand], [[n] for n in counts], weighed)
                yield

    def _count(
        self, weights: Weights, stage: Stage, sheets: list[Sheet]
    ) -> tuple[Sequence[int], Sequence[float]]:
        if weights is None:
            counts = self.machine.count(stage, *sheets)
            return counts, counts
        blocks = self.machine.count_blocks(stage, *sheets)
        return list(map(sum, blocks)), [weigh(counts, weights) for counts in blocks]

    def add_combos_and_next_cards(self, boards: Boards, progress: Progress) -> Steps[None]:
        totals, spot, them = self.totals, self.totals.spot, 1 - self.us
        for group, sums in zip(self.theirs, self.details):
            if "combos" in spot.details:
                for (hand, weight), (met, ours) in zip(group.combos.each(), sums.by_block()):
                    totals.combos[them][hand].add(weight * met, weight * (met - ours))
                yield progress
            for card in spot.next_cards:
                totals.add_next_card(self.us, card, *sums.within(boards.cards.plane(card)))
                yield progress

    def add_categories(self, progress: Progress) -> Steps[None]:
        spot = self.totals.spot
        for group, sums in zip(self.theirs, self.details if "categories" in spot.details else []):
            made = self.machine.run(showdown(spot.game).categories, group.fits, group.strength)
            weights = [sums.within(made.plane(i))[0] for i in range(made.width)]
            self.totals.add_categories(1 - self.us, weights)
            yield progress
