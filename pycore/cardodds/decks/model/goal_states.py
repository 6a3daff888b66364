"""What a goal still wants after some cards.

Two hands that leave the same wants are the same hand as far as the goal can tell. So each state
exists once, and remembers where each further card leads. For "2 Land and 1 Bolt", a Land leads to
"1 Land and 1 Bolt", a Bolt from there to "1 Land", and a second Bolt nowhere new.
"""

from collections.abc import Iterable
from functools import cached_property
from math import inf

from ..meter import Memo, Meter, TooLargeError
from .kinds import Kind, Tags, union

Counts = tuple[tuple[Tags, int], ...]  # a number of cards for each set of tags


class AlternativeState:
    """What one alternative still needs, and how much room it has under its maximums.

    Where a card fills only one slot, tags that share cards compete for them. All their slots can
    be filled just when every subset of them has as many cards as slots (Hall's theorem), so each
    subset is a `joint` need, and the worst of those is the number of cards missing.
    """

    def __init__(self, states: "GoalStates", needs: Counts, joint: Counts, room: Counts) -> None:
        self.states = states
        self.needs, self.joint, self.room = needs, joint, room
        self.missing = sum(n for _, n in needs) + max((n for _, n in joint), default=0)
        self.excess = max((-n for _, n in room if n < 0), default=0)
        self.wanted = union(tags for tags, _ in needs + joint)
        self.limited = union(tags for tags, _ in room)
        self.full = union(tags for tags, n in room if n <= 0)
        self.live = self.wanted | self.limited
        size = 1 + len(joint) + (len(needs) + len(room)) // 2
        self.after = Memo(self._after, states.meter, size)
        self.given_only = Memo(self._given_only, states.meter, 1 + size // 2)
        self.implies = Memo(self._implies, states.meter)
        self.fillable = Memo(self._fillable, states.meter, 1 + size // 8)

    def _fillable(self, coming: Tags) -> int:
        """At most how many of the missing cards these tags could supply."""
        joint = max((n for tags, n in self.joint if tags & coming), default=0)
        return joint + sum(n for tags, n in self.needs if tags & coming)

    def _implies(self, other: "AlternativeState") -> bool:
        """Whether the other asks for only a part of what this one does, and for nothing else."""
        if self.room or self.joint or other.room or other.joint or other.missing >= self.missing:
            return False
        needs = dict(self.needs)
        return all(needs.get(tags, 0) >= n for tags, n in other.needs)

    def _after(self, card: Kind) -> "AlternativeState":
        if card & self.live != card:
            return self.after[card & self.live]
        room = tuple((tag, n - bool(tag & card)) for tag, n in self.room)
        joint = _unimplied(_lowered(self.joint, card))
        return self.states.alternatives[_lowered(self.needs, card), joint, room]

    def _given_only(self, coming: Tags) -> "AlternativeState":
        """The state when no other tags can still come."""
        if not all(tags & coming for tags, _ in self.needs + self.joint):
            return self.states.failed
        joint: dict[Tags, int] = {}
        for tags, n in self.joint:
            joint[tags & coming] = max(n, joint.get(tags & coming, 0))
        room = tuple(entry for entry in self.room if entry[0] & coming)
        return self.states.alternatives[self.needs, tuple(joint.items()), room]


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

    def __init__(self, states: "GoalStates", alternatives: tuple[AlternativeState, ...]) -> None:
        self.states = states
        self.alternatives = alternatives
        self.live = 0
        self.met = False
        for way in alternatives:
            self.live |= way.live
            self.met = self.met or not way.missing
        size = 1 + len(alternatives) // 2
        self.after = Memo(self._after, states.meter, size)
        self.given_only = Memo(self._given_only, states.meter, size)

    def _after(self, card: Kind) -> "GoalState":
        if card & self.live != card:
            return self.after[card & self.live]
        return self.states.any_of[tuple([way.after[card] for way in self.alternatives])]

    def _given_only(self, coming: Tags) -> "GoalState":
        if self.live & coming == self.live:
            return self
        return self.states.any_of[tuple([way.given_only[coming] for way in self.alternatives])]

    @cached_property
    def distance(self) -> tuple[float, int, int]:
        """Less is better: the fewest cards missing, then more ways left, then those nearer."""
        missing = [way.missing for way in self.alternatives]
        return min(missing, default=inf), -len(missing), sum(missing)

    def after_all(self, cards: Iterable[Kind]) -> "GoalState":
        wants = self
        for card in cards:
            wants = wants.after[card]
        return wants


class GoalStates:
    """Every state that one question has met so far.

    If it `simplifies`, "1 Land, or 2 Land and a Bolt" is "1 Land", and Bolts no longer matter.
    """

    def __init__(self, meter: Meter, simplifies: bool) -> None:
        self.meter, self.simplifies = meter, simplifies
        self.most = inf  # past which the question is too large, for the memory that they take
        self.alternatives = Memo(self._alternative, meter)
        self.any_of = Memo(self._any_of, meter, 2)
        self.done = self.alternatives[(), (), ()]
        self.failed = self.alternatives[(), (), ((0, -1),)]  # over a maximum for good

    def __len__(self) -> int:
        return len(self.alternatives) + len(self.any_of)

    def _alternative(self, key: tuple[Counts, Counts, Counts]) -> AlternativeState:
        if len(self) > self.most:
            raise TooLargeError
        return AlternativeState(self, *key)

    def _any_of(self, alternatives: tuple[AlternativeState, ...]) -> GoalState:
        done = self.done in alternatives
        left = (self.done,) if done else tuple([way for way in alternatives if not way.excess])
        if self.simplifies and len(left) > 1:
            left = tuple([way for way in left if not any(way.implies[other] for other in left)])
        return GoalState(self, left) if left == alternatives else self.any_of[left]
