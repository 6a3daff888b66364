"""How near an opening hand is to each alternative, before any of its cards leave."""

from collections.abc import Sequence

from ..meter import Memo
from ..model.compiled import CompiledQuestion
from ..model.goal_states import AlternativeState
from ..model.kinds import Kind, Tags

Alternatives = tuple[AlternativeState, ...]  # every one, even one that the hand has gone over


class Nearness:
    """Less `distance` is nearer: fewer cards missing, then the smaller, then the first listed."""

    __slots__ = ("after", "alternatives", "distances", "excess", "live", "missing", "table")

    def __init__(self, table: "NearnessTable", alternatives: Alternatives) -> None:
        self.table, self.alternatives = table, alternatives
        self.after = Memo(self._after, table.meter, 1 + len(alternatives) // 2)
        self.missing = self.live = 0
        self.distances: list[int] = []
        for way in alternatives:
            self.missing += way.missing
            self.live |= way.live
            self.distances += [way.missing * len(alternatives) + table.ranks[len(self.distances)]]
        # The cards that each alternative would have to lose; empty if the goal has no maximum.
        self.excess = list(map(_must_leave, alternatives, table.barred)) if table.limited else []

    def _after(self, card: Kind) -> "Nearness":
        if not self.excess:
            return self.table.known[tuple([way.after[card] for way in self.alternatives])]
        # A barred card can fill no need. All such cards are counted under one barred tag.
        alternatives = [
            way.after[barred & -barred if card & barred else card]
            for way, barred in zip(self.alternatives, self.table.barred)
        ]
        return self.table.known[tuple(alternatives)]

    def nearest(self, leaving: int) -> int:
        """The index of the nearest alternative that this many cards leaving can make room for."""
        fitting = self.excess and [d for d, n in zip(self.distances, self.excess) if n <= leaving]
        return self.distances.index(min(fitting or self.distances))

    def when_nearest(self, aim: int, leaving: range) -> Sequence[int]:
        """The numbers of cards leaving with which this alternative is the nearest."""
        if self.excess:
            return [count for count in leaving if self.nearest(count) == aim]
        return leaving if self.distances[aim] == min(self.distances) else ()

    def lag(self, aim: int, leaving: int, coming: Tags) -> int:
        """How many more needs the aim must fill to pass the alternatives that cannot go over."""
        own, rivals = self.distances[aim], self.distances
        if self.excess:
            ways = zip(self.distances, self.excess, self.alternatives)
            rivals = [own, *(d for d, n, way in ways if n <= leaving and not way.limited & coming)]
        return -((min(rivals) - own) // len(self.alternatives))


def _must_leave(way: AlternativeState, barred: Tags) -> int:
    """The barred cards, and then those over any other maximum."""
    if not barred:
        return way.excess
    others = max((-n for tag, n in way.room if n < 0 and not tag & barred), default=0)
    return others - sum(n for tag, n in way.room if tag & barred)


class NearnessTable:
    """Every nearness that one question has met so far. `start` is that of an empty hand."""

    def __init__(self, model: CompiledQuestion) -> None:
        self.meter = model.meter
        sizes = [(way.missing, index) for index, way in enumerate(model.alternatives)]
        self.ranks = [sorted(sizes).index(size) for size in sizes]
        self.barred = [way.full for way in model.alternatives]
        self.limited = any(way.limited for way in model.alternatives)
        self.known: Memo[Alternatives, Nearness] = Memo(lambda key: Nearness(self, key), self.meter)
        self.start = self.known[tuple(model.alternatives)]
