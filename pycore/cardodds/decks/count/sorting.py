"""An opening hand part-way through being sorted into cards that stay and cards that may leave.

A card that is sure to stay is forgotten except for the tags that still matter, which is what lets
thousands of hands share one state.
"""

from bisect import bisect_left
from operator import itemgetter

from ..meter import Work
from ..model.compiled import CompiledQuestion
from ..model.goal_states import GoalState
from ..model.kinds import Hand, Kind, seen_as
from ..policy.bottoming import Need
from .starts import Start, start_of

Undecided = tuple[tuple[Need, Kind], ...]  # most needed first
Placing = tuple[Need, Kind, int]  # a card's need, its tags, and the slots that the aim may yet want

BY_NEED = itemgetter(0)


class Sorting:
    """What the goal wants after the cards `kept`, which are sure to stay, and the other cards.

    Idle cards, which are spare and have no live tag, are not in it at all. They rank above the
    spare cards that are, so once it `has_spare` it must take in every further one.
    """

    __slots__ = ("after", "has_spare", "kept", "live", "room", "undecided", "wants")

    def __init__(
        self, sorter: "Sorter", wants: GoalState, kept: Hand, undecided: Undecided
    ) -> None:
        self.wants, self.kept, self.undecided = wants, kept, undecided
        self.live = wants.live | sorter.watched
        self.room = sorter.hand - len(kept) - len(undecided)  # which idle cards fill in the end
        self.has_spare = sorter.strict and Need.SPARE in map(BY_NEED, undecided)
        self.after: dict[Placing, Sorting] = {}

    def returned(self) -> Hand:
        """The cards of a whole hand that are not sure to stay."""
        return tuple(sorted([0] * self.room + [card for _, card in self.undecided]))

    def starts(self, model: CompiledQuestion, under: range) -> dict[int, Start]:
        """Those of a whole hand, by the number of cards under. The least needed go first."""
        others = [card for _, card in self.undecided]
        idle_at = bisect_left(self.undecided, Need.SPARE, key=BY_NEED)
        others[idle_at:idle_at] = [0] * self.room
        wants, dealt, starts, start = self.wants, (*self.kept, *others), {}, None
        for count in range(len(others), under.start - 1, -1):
            if count in under:
                if not start or start.wants is not wants or model.effects:
                    start = start_of(model, wants, dealt, tuple(others[len(others) - count :]))
                starts[count] = start
            if count:
                wants = wants.after[others[-count]]
        return starts


class Sorter:
    """Decides which cards are sure to stay, in the same way whatever the aim."""

    def __init__(self, model: CompiledQuestion, most_leaving: int) -> None:
        self.watched, self.most_leaving = model.watched, most_leaving
        # For each need, how many cards may be kept before a card of that need could have to leave.
        self.hand = hand = model.question.hand
        self.slots = [0] * len(Need)
        if model.question.mulligan.rule == "replace":
            self.slots[Need.NEEDED] = hand
        else:
            self.slots[Need.NEEDED] = self.slots[Need.USEFUL] = hand - most_leaving
        # Without maximums or effects, it is all one which of the spare cards leave.
        self.strict = bool(model.watched or any(way.limited for way in model.goal.alternatives))
        self.sortings: dict[tuple[GoalState, Hand, Undecided], Sorting] = {}
        self.empty = Sorting(self, model.goal, (), ())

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
        if (live := wants.live | self.watched) != sorting.live:
            kept = seen_as(kept, live)
            waiting = waiting and tuple([(need, card & live) for need, card in waiting])
        elif kept is not sorting.kept:
            kept = tuple(sorted(kept))
        if not (after := self.sortings.get(key := (wants, kept, waiting))):
            after = self.sortings[key] = Sorting(self, wants, kept, waiting)
        sorting.after[placing] = after
        return after

    def forget(self) -> Work[None]:
        """Lets go of the sortings a few at a time. Freeing them all at once is a long pause."""
        self.empty.after.clear()
        while self.sortings:
            self.sortings.popitem()[1].after.clear()
            if not len(self.sortings) % 64:
                yield 16
