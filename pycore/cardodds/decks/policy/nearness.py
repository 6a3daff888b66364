"""How near an opening hand is to each alternative, before any of its cards leave."""

from ..meter import Memo
from ..model.compiled import CompiledQuestion
from ..model.goal_states import AlternativeState
from ..model.kinds import Kind, Tags

Alternatives = tuple[AlternativeState, ...]  # every one, even one that the hand has gone over


class Nearness:
    """Less `distance` is nearer: fewer cards missing, then the smaller, then the first listed."""

    __slots__ = ("after", "alternatives", "distances", "excess", "missing", "table")

    def __init__(self, table: "NearnessTable", alternatives: Alternatives) -> None:
        self.table, self.alternatives = table, alternatives
        self.after = Memo(self._after, table.meter, 1 + len(alternatives) // 2)
        self.missing = 0
        self.distances, self.excess = [], []
        for way, rank, barred in zip(alternatives, table.ranks, table.barred):
            self.missing += way.missing
            self.distances.append(way.missing * len(alternatives) + rank)
            self.excess.append(_must_leave(way, barred) if barred else way.excess)

    def _after(self, card: Kind) -> "Nearness":
        # A barred card can fill no need. All such cards are counted under one barred tag.
        alternatives = [
            way.after[barred & -barred if card & barred else card]
            for way, barred in zip(self.alternatives, self.table.barred)
        ]
        return self.table.known[tuple(alternatives)]

    def nearest(self, leaving: int) -> int:
        """The index of the nearest alternative that this many cards leaving can make room for."""
        _, distance = min(zip([over > leaving for over in self.excess], self.distances))
        return self.distances.index(distance)

    def lag(self, aim: int, leaving: int, coming: Tags) -> int:
        """How many more needs the aim must fill to pass the alternatives that cannot go over."""
        own = best = self.distances[aim]
        for distance, over, way in zip(self.distances, self.excess, self.alternatives):
            if distance < best and over <= leaving and not way.limited & coming:
                best = distance
        return -((best - own) // len(self.alternatives))


def _must_leave(way: AlternativeState, barred: Tags) -> int:
    """The barred cards, and then those over any other maximum."""
    others = max((-n for tag, n in way.room if n < 0 and not tag & barred), default=0)
    return others - sum(n for tag, n in way.room if tag & barred)


class NearnessTable:
    """Every nearness that one question has met so far. `start` is that of an empty hand."""

    def __init__(self, model: CompiledQuestion) -> None:
        self.meter = model.meter
        sizes = [(way.missing, index) for index, way in enumerate(model.alternatives)]
        self.ranks = [sorted(sizes).index(size) for size in sizes]
        self.barred = [way.full for way in model.alternatives]
        self.known: Memo[Alternatives, Nearness] = Memo(lambda key: Nearness(self, key), self.meter)
        self.start = self.known[tuple(model.alternatives)]
