"""Counts opening hands together with their order of need, without listing them.

Which cards leave a hand depends on its nearest alternative, known only once the hand is whole. So
the hands are counted once for each alternative, as if it were the nearest, and a hand is used only
from the count that supposed right. A card that is sure to stay is forgotten except for the tags
that still matter, which is what lets thousands of hands share one state.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from math import comb
from operator import itemgetter
from typing import NamedTuple

from ..meter import Memo, Work
from ..model.compiled import CompiledQuestion
from ..model.goal_states import AlternativeState, GoalState
from ..model.kinds import Hand, Kind, Tags, seen_as, union
from ..policy.bottoming import BottomingOrder, Need
from ..policy.nearness import Nearness, NearnessTable

Undecided = tuple[tuple[Need, Kind], ...]  # most needed first
Placing = tuple[Need, Kind, int]  # a card's need, its tags, and the slots that the aim may yet want
HandState = tuple[
    GoalState, Nearness, AlternativeState
]  # all the cards so far, to the keep rule, the table and the aim
# The hand with one more card, that card's need, the slots that the aim may yet want, and the
# largest that the hand can now be if the aim is still to become the nearest.
Verdict = tuple[HandState, Need, int, int]

BY_NEED = itemgetter(0)


class Sorting:
    """What the goal wants after the cards `kept`, which are sure to stay, and the other cards."""

    __slots__ = ("after", "kept", "live", "size", "undecided", "wants")

    def __init__(self, wants: GoalState, kept: Hand, undecided: Undecided, live: Tags) -> None:
        self.wants, self.kept, self.undecided, self.live = wants, kept, undecided, live
        self.size = len(kept) + len(undecided)
        self.after: dict[Placing, Sorting] = {}


class RankedHands(NamedTuple):
    """`ways` hands that are all sorted alike."""

    keepable: bool
    sorting: Sorting
    ways: int


Hands = dict[HandState, dict[Sorting, int]]  # the number of ways to each
WAYS: Callable[[], dict[Sorting, int]] = partial(defaultdict, int)


class _Sorter:
    """Decides which cards are sure to stay, in the same way whatever the aim."""

    def __init__(self, model: CompiledQuestion, most_leaving: int) -> None:
        self.model, self.most_leaving = model, most_leaving
        # For each need, how many cards may be kept before a card of that need could have to leave.
        hand, self.slots = model.question.hand, [0] * len(Need)
        if model.question.mulligan.rule == "replace":
            self.slots[Need.NEEDED] = hand
        else:
            self.slots[Need.NEEDED] = self.slots[Need.USEFUL] = hand - most_leaving
        self.sortings: dict[tuple[GoalState, Hand, Undecided], Sorting] = {}
        self.empty = Sorting(model.goal, (), (), model.goal.live | model.watched)

    def sort(self, sorting: Sorting, placing: Placing) -> Sorting:
        need, card, reserve = placing
        wants, kept, waiting = sorting.wants, sorting.kept, (*sorting.undecided, (need, card))
        if len(waiting) > 1 and need < waiting[-2][0]:
            waiting = tuple(sorted(waiting, key=BY_NEED))
        # A card is sure to stay if enough cards rank below it, or if it has a slot even when
        # every card that the aim still needs turns up.
        while waiting and (
            len(waiting) > self.most_leaving
            or len(kept) + (reserve if (first := waiting[0][0]) else 0) < self.slots[first]
        ):
            sure, waiting = waiting[0][1], waiting[1:]
            wants, kept = wants.after[sure], (*kept, sure)
        if (live := wants.live | self.model.watched) != sorting.live:
            kept = seen_as(kept, live)
            waiting = tuple([(need, card & live) for need, card in waiting])
        elif kept is not sorting.kept:
            kept = tuple(sorted(kept))
        if not (after := self.sortings.get(key := (wants, kept, waiting))):
            after = self.sortings[key] = Sorting(wants, kept, waiting, live)
        sorting.after[placing] = after
        return after

    def forget(self) -> Work[None]:
        """Lets go of the sortings a few at a time. Freeing them all at once is a long pause."""
        self.empty.after.clear()
        while self.sortings:
            self.sortings.popitem()[1].after.clear()
            yield 1


class _Count:
    """The count that supposes the alternative at index `aim` to be the nearest."""

    def __init__(self, sorter: _Sorter, aim: int, least_leaving: int) -> None:
        self.sorter, self.model, self.hand = sorter, sorter.model, sorter.model.question.hand
        self.aim, self.least_leaving = aim, least_leaving
        self.order = BottomingOrder(self.model, aim)
        self.complete: Hands = defaultdict(WAYS)
        self.coming: Tags = -1
        self.lags = Memo(self._lag, self.model.meter)

    def run(self, empty: Nearness) -> Work[Hands]:
        model = self.model
        pile = sorted(model.deck, key=lambda entry: self.order.place[entry[0]])
        growing: Hands = defaultdict(WAYS)
        start = model.keep, empty, model.alternatives[self.aim]
        (growing if self.hand else self.complete)[start][self.sorter.empty] = 1
        for index, (kind, copies) in enumerate(pile):
            if (coming := union(later for later, _ in pile[index:])) != self.coming:
                self.coming = coming
                self.lags.clear()
            growing = yield from self._offer(growing, kind, copies)
        return self.complete

    def _offer(self, hands: Hands, card: Kind, copies: int) -> Work[Hands]:
        """The hands that are still short of cards, once each has taken any number of this kind."""
        sort, hand = self.sorter.sort, self.hand
        after: Hands = defaultdict(WAYS)
        choices = [comb(copies, taken) for taken in range(1, min(copies, hand) + 1)]
        verdicts: dict[HandState, Verdict] = {}
        for whole, sortings in hands.items():
            if not sortings or self.lags[whole[1]] is None:
                continue
            level = list(sortings.items())
            if (same := after.setdefault(whole, sortings)) is not sortings:
                for sorting, ways in level:
                    same[sorting] += ways
            for choice in choices:
                if not (verdict := verdicts.get(whole)):
                    verdict = verdicts[whole] = self._judge(whole, card)
                whole, need, reserve, room = verdict
                growing, complete = after[whole], self.complete[whole]
                smaller, level = level, []
                for sorting, ways in smaller:
                    if sorting.size < room:
                        placing = need, card & sorting.live, reserve
                        sorting = sorting.after.get(placing) or sort(sorting, placing)
                        if sorting.size == hand:
                            complete[sorting] += ways * choice
                        else:
                            growing[sorting] += ways * choice
                            level.append((sorting, ways))
                        yield 1
                yield 2
                if not level:
                    break
        return after

    def _judge(self, whole: HandState, card: Kind) -> Verdict:
        keep, before, way = whole
        nearness = before.after[card]
        need, way = self.order.judge(way, card, nearness.missing < before.missing)
        room = 0
        if (lag := self.lags[nearness]) is not None:
            # Cards that fill more needs come first, so none to come fills more than this one.
            filled = (card & self.model.alternatives[self.aim].wanted).bit_count() or 1
            room = self.hand + -lag // filled
        keep = keep.after[card].given_only[self.coming]
        return (keep, nearness, way), need, way.fillable[self.coming], room

    def _lag(self, nearness: Nearness) -> int | None:
        """The needs that the aim must fill to become the nearest, or None if it never can."""
        lag = nearness.lag(self.aim, self.least_leaving, self.coming)
        return lag if lag <= nearness.alternatives[self.aim].fillable[self.coming] else None


def ranked_hands(model: CompiledQuestion, leaving: range) -> Work[dict[int, list[RankedHands]]]:
    """Every opening hand, sorted for each number of cards leaving."""
    ranked: dict[int, list[RankedHands]] = {count: [] for count in leaving}
    sorter, empty = _Sorter(model, leaving[-1]), NearnessTable(model).start
    for aim in range(len(model.alternatives)):
        counted = yield from _Count(sorter, aim, leaving[0]).run(empty)
        for (keep, nearness, _), sortings in counted.items():
            if sortings:
                hands = [RankedHands(keep.met, *entry) for entry in sortings.items()]
                for count in leaving:
                    if nearness.nearest(count) == aim:
                        ranked[count] += hands
            yield 1 + len(sortings)
    yield from sorter.forget()
    return ranked
