"""Counts opening hands together with their order of need, without listing them.

Which cards leave a hand depends on its nearest alternative, known only once the hand is whole. So
the hands are counted once for each alternative, as if it were the nearest, and a hand is used only
from the count that supposed right.

Most cards of a hand are idle: spare, and of no further interest. Hands that differ only in how
many they hold are counted together, as the coefficients of one polynomial.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from math import comb
from typing import NamedTuple

from ..meter import Memo, Work
from ..model.compiled import CompiledQuestion
from ..model.goal_states import AlternativeState, GoalState
from ..model.kinds import Kind, Tags, size_of, union
from ..policy.bottoming import BottomingOrder, Need
from ..policy.nearness import Nearness, NearnessTable
from .polynomials import Polynomial, Polynomials
from .sorting import Sorter, Sorting

# All the cards so far, as the keep rule, every alternative and the aim see them.
HandState = tuple[GoalState, Nearness, AlternativeState]
Level = dict[Sorting, Polynomial]  # the ways to each, by the idle cards held
Hands = dict[HandState, Level]

WAYS: Callable[[], dict[Sorting, int]] = partial(defaultdict, int)


class RankedHands(NamedTuple):
    """The ways to each sorting, which holds when any of these numbers of cards is `leaving`."""

    keepable: bool
    leaving: Sequence[int]
    sortings: dict[Sorting, int]


class _Count:
    """The count that supposes the alternative at index `aim` to be the nearest."""

    def __init__(
        self, model: CompiledQuestion, sorter: Sorter, aim: int, least_leaving: int
    ) -> None:
        self.model, self.sorter, self.hand = model, sorter, model.question.hand
        self.aim, self.least_leaving = aim, least_leaving
        self.order = BottomingOrder(model, aim)
        self.ring = Polynomials(size_of(model.deck), self.hand, model.meter)
        # For each number of cards that there is room for, the hands with at most so many idle.
        self.fitting = [(1 << self.ring.width * (room + 1)) - 1 for room in range(self.hand + 1)]
        self.full: Hands = defaultdict(WAYS)  # those with no room, even for an idle card
        self.coming: Tags = -1
        self.lags = self._lags()

    def _lags(self) -> Memo[Nearness, int]:
        # It must not refer to this count, or the hands would wait for the cycle collector.
        aim, leaving, coming = self.aim, self.least_leaving, self.coming
        return Memo(lambda nearness: nearness.lag(aim, leaving, coming), self.model.meter)

    def run(self, empty: Nearness) -> Work[list[tuple[HandState, Level]]]:
        model = self.model
        pile = sorted(model.deck, key=lambda entry: self.order.place[entry[0]])
        start = model.keep, empty, model.alternatives[self.aim]
        hands: Hands = {start: defaultdict(int, {self.sorter.empty: 1})}
        for index, (kind, copies) in enumerate(pile):
            before, self.coming = self.coming, union(later for later, _ in pile[index:])
            if (before ^ self.coming) & self.order.limited:
                self.lags = self._lags()
            hands = yield from self._offer(hands, kind, copies)
        return [*hands.items(), *self.full.items()]

    def _offer(self, hands: Hands, card: Kind, copies: int) -> Work[Hands]:
        """The hands once each has taken any number of this kind."""
        choices = [comb(copies, taken) for taken in range(min(copies, self.hand) + 1)]
        # For each number of copies, the ways to take that many or more, the last of them idle.
        or_more = [
            sum(ways << (more + 1) * self.ring.width for more, ways in enumerate(choices[taken:]))
            for taken in range(len(choices))
        ]
        after: Hands = defaultdict(WAYS)
        for state, sortings in hands.items():
            if (
                not sortings
                or self.lags[state[1]] > state[1].alternatives[self.aim].fillable[self.coming]
            ):
                continue
            level, larger, work = sortings, after[state], 2
            for sorting, ways in sortings.items():
                larger[sorting] += ways
            for taken in range(1, len(choices)):
                work += 2 * len(level)
                keep, nearness, way = state
                if card & (keep.live | nearness.live | way.live | self.model.playable):
                    state, need, most = self._judge(state, card)
                    larger = after[state]
                else:
                    need, most = Need.SPARE, self.hand
                    level = self._absorb(level, card, or_more[taken], larger)
                if not level or not (
                    level := self._add(level, state, need, card, most, choices[taken], larger)
                ):
                    break
            yield work
        return after

    def _absorb(self, level: Level, card: Kind, ways_to_take: Polynomial, into: Level) -> Level:
        """Gives any further copies to the hands in which they are idle, and returns the others."""
        noticing, fitting = {}, self.fitting
        for sorting, ways in level.items():
            if card & sorting.live or sorting.has_spare:
                noticing[sorting] = ways
            else:
                into[sorting] += ways * ways_to_take & fitting[sorting.room]
        return noticing

    def _add(
        self,
        level: Level,
        state: HandState,
        need: Need,
        card: Kind,
        most: int,
        ways_to_take: int,
        into: Level,
    ) -> Level:
        """Gives each hand one more copy, and returns those that still have room."""
        growing: Level = {}
        fitting, unusable = self.fitting, self.hand - most + 1
        reserve, spare = state[2].fillable[self.coming], need is Need.SPARE
        for sorting, ways in level.items():
            if sorting.room >= unusable and (ways := ways & fitting[sorting.room - unusable]):
                if spare and not (card & sorting.live or sorting.has_spare):
                    ways <<= self.ring.width
                else:
                    placing = need, card & sorting.live, reserve
                    sorting = sorting.after.get(placing) or self.sorter.sort(sorting, placing)
                if sorting.room:
                    into[sorting] += ways * ways_to_take
                    growing[sorting] = growing.get(sorting, 0) + ways
                else:
                    self.full[state][sorting] += ways * ways_to_take
        return growing

    def _judge(self, state: HandState, card: Kind) -> tuple[HandState, Need, int]:
        """The hand with the card, its need, and the most cards with which the aim can yet lead."""
        keep, before, way = state
        nearness = before.after[card & before.live]
        need, way = self.order.judge(way, card, nearness.missing < before.missing)
        most = self.hand
        if lag := self.lags[nearness]:
            # Cards that fill more needs come first, so none to come fills more than this one.
            most += -lag // ((card & self.model.alternatives[self.aim].wanted).bit_count() or 1)
            most *= lag <= nearness.alternatives[self.aim].fillable[self.coming]
        return (keep.after[card].given_only[self.coming], nearness, way), need, most


def ranked_hands(model: CompiledQuestion, leaving: range) -> Work[list[RankedHands]]:
    """Every opening hand, sorted for each number of cards leaving."""
    ranked: dict[tuple[bool, tuple[int, ...]], dict[Sorting, int]] = defaultdict(WAYS)
    sorter, empty = Sorter(model, leaving[-1]), NearnessTable(model).start
    for aim in range(len(model.alternatives)):
        counting = _Count(model, sorter, aim, leaving[0])
        for (keep, nearness, _), sortings in (yield from counting.run(empty)):
            if sortings and (counts := nearness.when_nearest(aim, leaving)):
                alike, width = ranked[keep.met, tuple(counts)], counting.ring.width
                for sorting, ways in sortings.items():
                    if whole := ways >> width * sorting.room:
                        alike[sorting] += whole
                yield 2 + len(sortings) // 2
    yield from sorter.forget()
    return [RankedHands(*key, sortings) for key, sortings in ranked.items()]
