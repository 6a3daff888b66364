"""The line of play with lands alone, in the order that turns out best for the spell.

Only the land played on the spell's turn can be held back by entering tapped. If the lands can pay
at all, then any one that can help is part of some way to pay, so it can be the one played last.
"""

from collections.abc import Mapping

from ...planes.logic import Plane, any_of
from ...steps import Progress, Steps
from .cost import Pips, seen_by
from .sources import Land, Ramp
from .supply import Supply, merged


class BestOrder:
    def __init__(self, lanes: Plane, most: Mapping[int, int]) -> None:
        self.supply = Supply(lanes, most)  # of every land but the newest card
        self.earlier: dict[Land, Plane] = {}
        self.newest: dict[Land, Plane] = {}  # drawn this turn
        self.lasts: dict[int, dict[tuple[int, int], Plane]] = {}  # by the mana to pay

    def draw(self, card: Mapping[Land | Ramp, Plane]) -> None:
        self._take_in_newest()
        self.newest = {land: games for land, games in card.items() if isinstance(land, Land)}

    def end_turn(self) -> Steps[None]:
        self._take_in_newest()
        yield Progress(0)

    def _take_in_newest(self) -> None:
        self.supply.add(merged(((land.makes, 1), games) for land, games in self.newest.items()))
        self.earlier = merged([*self.earlier.items(), *self.newest.items()])
        self.newest, self.lasts = {}, {}

    def drawn(self, kinds: int, number: int) -> Plane:
        """At the end of a turn, the games that have drawn so many lands making one of the kinds."""
        return self.supply.counts[kinds].at_least(number)

    def _may_come_last(self, mana: int, turn: int) -> dict[tuple[int, int], Plane]:
        """By the mana that the land gives at once, and what the supply already counts it as."""
        lasts = [((x.sure_at_once(mana - 1), 0), games) for x, games in self.newest.items()]
        if mana == turn:
            lasts += [((x.sure_at_once(mana - 1), x.makes), g) for x, g in self.earlier.items()]
        return merged(last for last in lasts if last[0][0])

    def pays(self, pips: Pips, turn: int) -> Plane:
        if len(pips) > turn:
            return 0
        if len(pips) not in self.lasts:
            self.lasts[len(pips)] = self._may_come_last(len(pips), turn)
        lasts = self.lasts[len(pips)].items()
        alike = merged(((seen_by(pips, a), seen_by(pips, b)), games) for (a, b), games in lasts)
        paid = any_of(
            games & self.supply.pays(pips, gained=at_once, lost=counted)
            for (at_once, counted), games in alike.items()
            if at_once
        )
        return paid | self.supply.pays(pips) if len(pips) < turn else paid
