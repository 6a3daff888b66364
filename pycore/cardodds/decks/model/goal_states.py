"""What a goal still wants after some cards.

Two hands that leave the same wants are the same hand as far as the goal can tell. So each set of
wants exists once, and remembers where each further card leads.
"""

from collections.abc import Iterable
from functools import cached_property
from math import inf

from ..meter import Meter
from .kinds import Kind, Memo, Tags, union

Counts = tuple[tuple[Tags, int], ...]  # a number of cards for each set of tags


class AlternativeState:
    """What one alternative still needs, and how much room it has under its maximums.

    Where a card fills only one slot, tags that share cards compete for them. All their slots can
    be filled just when every subset of them has as many cards as slots (Hall's theorem), so each
    subset is a `joint` need, and the worst of those is the number of cards missing.
    """

    def __init__(self, book: "GoalStates", needs: Counts, joint: Counts, room: Counts) -> None:
        self.book = book
        self.needs, self.joint, self.room = needs, joint, room
        self.missing = sum(n for _, n in needs) + max((n for _, n in joint), default=0)
        self.excess = max((-n for _, n in room if n < 0), default=0)
        self.wanted = union(tags for tags, _ in needs + joint)
        self.limited = union(tags for tags, _ in room)
        self.full = union(tags for tags, n in room if n <= 0)
        self.after = Memo(self._after)
        self.fillable = Memo(self._fillable)

    def _fillable(self, coming: Tags) -> int:
        """At most how many of the missing cards these tags could supply."""
        joint = max((n for tags, n in self.joint if tags & coming), default=0)
        return joint + sum(n for tags, n in self.needs if tags & coming)

    def _after(self, card: Kind) -> "AlternativeState":
        if card & (live := self.wanted | self.limited) != card:
            return self.after[card & live]
        self.book.meter.spent += len(self.joint) + (len(self.needs) + len(self.room)) // 2
        room = tuple((tag, n - bool(tag & card)) for tag, n in self.room)
        joint = _unimplied(_lowered(self.joint, card))
        return self.book.plans[_lowered(self.needs, card), joint, room]

    def given_only(self, coming: Tags) -> "AlternativeState | None":
        """The plan when no other tags can still come, or None if it cannot be met."""
        self.book.meter.spent += (len(self.joint) + len(self.needs)) // 4
        if not all(tags & coming for tags, _ in self.needs + self.joint):
            return None
        room = tuple(entry for entry in self.room if entry[0] & coming)
        return self.book.plans[self.needs, self.joint, room]


def _lowered(needs: Counts, card: Kind) -> Counts:
    return tuple((tags, left) for tags, n in needs if (left := n - bool(tags & card)))


def _unimplied(joint: Counts) -> Counts:
    """The needs, less those that any cards meeting a narrower one would meet too."""
    needs, unimplied = dict(joint), []
    for tags, n in joint:
        rest = tags
        while rest and needs.get(tags ^ rest & -rest, 0) < n:
            rest &= rest - 1
        if not rest:
            unimplied.append((tags, n))
    return tuple(unimplied)


class GoalState:
    """The alternatives that can still be met. `live` holds the tags that still matter."""

    def __init__(self, book: "GoalStates", plans: tuple[AlternativeState, ...]) -> None:
        self.book = book
        self.plans = plans
        self.live = 0
        self.met = False
        for plan in plans:
            self.live |= plan.wanted | plan.limited
            self.met = self.met or not plan.missing
        self.after = Memo(self._after)
        self.given_only = Memo(self._given_only)
        book.meter.spent += len(plans)

    def _after(self, card: Kind) -> "GoalState":
        if card & self.live != card:
            return self.after[card & self.live]
        self.book.meter.spent += len(self.plans) // 4
        return self.book.any_of([plan.after[card] for plan in self.plans])

    def _given_only(self, coming: Tags) -> "GoalState":
        if self.live & coming == self.live:
            return self
        return self.book.any_of([left for plan in self.plans if (left := plan.given_only(coming))])

    @cached_property
    def distance(self) -> tuple[float, int, int]:
        """Less is better: the fewest cards missing, then more ways left, then those nearer."""
        missing = [plan.missing for plan in self.plans]
        return min(missing, default=inf), -len(missing), sum(missing)

    def after_all(self, cards: Iterable[Kind]) -> "GoalState":
        wants = self
        for card in cards:
            wants = wants.after[card]
        return wants


class GoalStates:
    """Every plan and set of wants that one question has met so far."""

    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self.plans: Memo[tuple[Counts, Counts, Counts], AlternativeState] = Memo(
            lambda key: AlternativeState(self, *key)
        )
        self.wants: Memo[tuple[AlternativeState, ...], GoalState] = Memo(
            lambda plans: GoalState(self, plans)
        )
        self.done = self.plans[(), (), ()]

    def any_of(self, plans: list[AlternativeState]) -> GoalState:
        if self.done in plans:
            return self.wants[self.done,]
        return self.wants[tuple([plan for plan in plans if not plan.excess])]
