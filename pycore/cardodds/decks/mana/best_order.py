"""The line of play with lands alone, in the order that turns out best for the spell.

Each land counts as the one mana that it makes unaided, or as a filter. Only the land played on the
spell's turn can be held back by entering tapped. If the lands can pay at all, then any that can
pay a pip each are part of some way to pay. So any land that helps can be the one played last, and
any other that helps can be in play to let it enter untapped.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import permutations

from ...planes.logic import Plane, any_of
from .cost import Pips, seen_by
from .sources import Land, Source, mana_of
from .supply import Mana, Supply, merged

Last = tuple[int, int]  # the mana that a land gives at once, and what the supply counts it as


class BestOrder:
    def __init__(self, lanes: Plane) -> None:
        self.lanes = lanes
        self.supply = Supply(lanes)  # of every land but the newest card
        self.earlier: dict[Land, Plane] = {}
        self.newest: dict[Land, Plane] = {}  # drawn this turn

    def draw(self, card: Mapping[Source, Plane]) -> None:
        self.take_in_newest()
        self.newest = {land: games for land, games in card.items() if isinstance(land, Land)}

    def take_in_newest(self) -> None:
        self.supply.add(merged((_one_mana(land), games) for land, games in self.newest.items()))
        self.earlier = merged([*self.earlier.items(), *self.newest.items()])
        self.newest = {}

    def _may_come_last(self, on_curve: bool) -> Iterator[tuple[Land, int, Plane]]:
        """With a turn to spare, an earlier land need not."""
        yield from ((land, 0, games) for land, games in self.newest.items())
        yield from ((x, x.unaided, games) for x, games in self.earlier.items() if on_curve)

    def _checked(self, pips: Pips, turn: int) -> Iterator[tuple[Last, Plane]]:
        """The lands that enter untapped beside one other land, where that can be in play."""
        for land, counted, games in self._may_come_last(len(pips) == turn):
            if turn > 1 and land.unless and land.unless.is_one_in_play:
                at_once = land.at_once & land.unaided
                others = any_of(
                    drawn
                    for other, drawn in self.earlier.items()
                    if other != land and other.is_among(land.unless.lands) and not other.returns
                    if len(pips) < turn or _both_help(pips, at_once, other.unaided)
                )
                yield (at_once, counted), games & others

    def pays(self, pips: Pips, turn: int) -> Plane:
        if (mana := len(pips)) > turn:
            return 0
        lasts = self._may_come_last(mana == turn)
        sure = merged(((x.sure_at_once(mana - 1), n), games) for x, n, games in lasts)
        every = (*sure.items(), *self._checked(pips, turn))
        alike = merged(((seen_by(pips, a), seen_by(pips, b)), games) for (a, b), games in every)
        paid = any_of(
            self.supply.covers(pips, games, (at_once,), (counted,))
            for (at_once, counted), games in alike.items()
            if at_once
        )
        paid |= self.supply.covers(pips, self.lanes) if mana < turn else 0
        # A filter is untapped, so it can be the last.
        every_land = Supply(self.lanes, self.supply)
        every_land.add(merged((_one_mana(x), g) for x, g in self.newest.items() if _is_untapped(x)))
        return paid | every_land.pays_by_filters(pips, self.lanes ^ paid, turn)


def _is_untapped(land: Land) -> bool:
    return land.at_once == land.makes and not land.unless


def _one_mana(land: Land) -> Mana:
    if land.takes and land.amount == 1 and _is_untapped(land):
        return mana_of(land, land.makes, False)
    return Mana((land.unaided,))


@lru_cache(maxsize=4096)
def _both_help(pips: Pips, one: int, other: int) -> bool:
    return any(a & one and b & other for a, b in permutations(pips, 2))
