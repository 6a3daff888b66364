"""How near an opening hand is to each alternative, before any of its cards leave."""

from ..model.compiled import CompiledQuestion
from ..model.goal_states import AlternativeState
from ..model.kinds import Kind, Memo, Tags

Alternatives = tuple[
    AlternativeState, ...
]  # every alternative, even one that the hand has gone over


class Nearness:
    """Less `distance` is nearer: fewer cards missing, then the smaller, then the first listed."""

    __slots__ = ("after", "distances", "excess", "missing", "plans", "race")

    def __init__(self, race: "NearnessTable", plans: Alternatives) -> None:
        self.race, self.plans = race, plans
        self.after: dict[Kind, Nearness] = {}
        self.missing = 0
        self.distances, self.excess = [], []
        for plan, rank, barred in zip(plans, race.ranks, race.barred):
            self.missing += plan.missing
            self.distances.append(plan.missing * len(plans) + rank)
            self.excess.append(_must_leave(plan, barred) if barred else plan.excess)

    def add(self, card: Kind) -> "Nearness":
        if not (after := self.after.get(card)):
            # A barred card can fill no need. All such cards are counted under one barred tag.
            plans = [
                plan.after[barred & -barred if card & barred else card]
                for plan, barred in zip(self.plans, self.race.barred)
            ]
            self.race.meter.spent += len(plans) // 2
            after = self.after[card] = self.race.standings[tuple(plans)]
        return after

    def nearest(self, leaving: int) -> int:
        """The index of the nearest alternative that this many cards leaving can make room for."""
        _, distance = min(zip([over > leaving for over in self.excess], self.distances))
        return self.distances.index(distance)

    def lag(self, aim: int, leaving: int, coming: Tags) -> int:
        """How many more needs the aim must fill to pass the alternatives that cannot go over."""
        own = best = self.distances[aim]
        for distance, over, plan in zip(self.distances, self.excess, self.plans):
            if distance < best and over <= leaving and not plan.limited & coming:
                best = distance
        return -((best - own) // len(self.plans))


def _must_leave(plan: AlternativeState, barred: Tags) -> int:
    """The barred cards, and then those over any other maximum."""
    others = max((-n for tag, n in plan.room if n < 0 and not tag & barred), default=0)
    return others - sum(n for tag, n in plan.room if tag & barred)


class NearnessTable:
    """Every standing that one question has met so far. `start` is that of an empty hand."""

    def __init__(self, model: CompiledQuestion) -> None:
        self.meter = model.meter
        sizes = [(plan.missing, index) for index, plan in enumerate(model.plans)]
        self.ranks = [sorted(sizes).index(size) for size in sizes]
        self.barred = [plan.full for plan in model.plans]
        self.standings: Memo[Alternatives, Nearness] = Memo(lambda plans: Nearness(self, plans))
        self.start = self.standings[tuple(model.plans)]
