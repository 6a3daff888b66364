"""Fetches cannot find more lands of a colour than the deck holds.

With one Island, two Evolving Wilds do not pay for UU. The rest must come from other cards.
"""

from collections.abc import Mapping
from functools import lru_cache

from ...planes.logic import Plane, without
from .board import Card
from .cost import COLOURED, Pips, needs
from .sources import Land, ManaBase, Source, mana_of
from .supply import Mana, Supply, merged

Shortfall = tuple[tuple[int, int], ...]  # the mana of some kinds that no search can bring


class Stock:
    """`decks` has the games that are played with each deck."""

    def __init__(self, lanes: Plane, decks: Mapping[ManaBase, Plane]) -> None:
        self.lanes = lanes
        self.decks = merged((targets(base), games) for base, games in decks.items()).items()
        self.targets = {land for lands, _ in self.decks for land in lands}
        self.others = Supply(lanes)

    def draw(self, card: Card) -> None:
        self.others.add(merged((self._own(source), games) for source, games in card.items()))

    def allows(self, pips: Pips) -> Plane:
        """The games whose other cards could make up what the searches cannot find."""
        games = self.lanes
        for lacking, where in merged((shortfall(x, pips), g) for x, g in self.decks).items():
            for kinds, need in lacking:
                games = without(games, without(where, self.others.count(kinds).at_least(need)))
        return games

    def _own(self, source: Source) -> Mana:
        """All that it can make, unless that is some land of the stock."""
        if source.searches or source in self.targets:
            return Mana()
        if isinstance(source, Land):
            return Mana(mana_of(source, source.makes, True).every_unit)
        return Mana((source.mana.every_unit or source.at_once) + source.saved)


def targets(base: ManaBase) -> tuple[Land, ...]:
    """Each land that some card can find."""
    wanted = {x.searches for x in base.sources if x.searches}
    return tuple(x for x in base.lands if not x.searches and any(map(x.is_among, wanted)))


def shortfall(stock: tuple[Land, ...], pips: Pips) -> Shortfall:
    """Of a colour that no search finds, there is nothing to correct."""
    coloured = ((kinds, need) for kinds, need in needs(pips).items() if not kinds & ~COLOURED)
    held = ((kinds, need, _mana_in(stock, kinds)) for kinds, need in coloured if need > 1)
    return tuple((kinds, need - have) for kinds, need, have in held if 0 < have < need)


@lru_cache(maxsize=4096)
def _mana_in(lands: tuple[Land, ...], kinds: int) -> int:
    return sum(bool(unit & kinds) for x in lands for unit in mana_of(x, x.makes, True).every_unit)
