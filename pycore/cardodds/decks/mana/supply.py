"""Counts of cards and of mana in many games at once, and whether they pay a cost."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import inf
from typing import NamedTuple, TypeVar

from ...planes.logic import Plane, Planes, any_of, count_down, without
from .cost import ANY, Pips, needs

K = TypeVar("K")

Units = tuple[int, ...]  # for each mana, the kinds that it can be

# Kinds that no cost takes. They count what the filters could give, which rules most games out.
GAINED = ANY + 1
FILTERED = GAINED << 1  # times the kinds that are given


class Filter(NamedTuple):
    """Turns mana into other mana, as a Signet or a ritual does, in place of making `idle`."""

    takes: Pips
    gives: Units
    idle: Units = ()

    @property
    def gain(self) -> int:
        return max(0, len(self.gives) - len(self.takes) - len(self.idle))

    @property
    def at_best(self) -> Units:
        return tuple(x * FILTERED | GAINED * (n < self.gain) for n, x in enumerate(self.gives))


class Mana(NamedTuple):
    """What one card gives in a turn."""

    units: Units = ()
    filter: Filter | None = None

    @property
    def amount(self) -> int:
        return len(self.units) + (self.filter.gain if self.filter else 0)

    @property
    def every_unit(self) -> Units:
        """With what its filter gives."""
        return self.units + (self.filter.gives if self.filter else ())


def merged(pairs: Iterable[tuple[K, Plane]]) -> dict[K, Plane]:
    """For each key, the games that have it."""
    games: dict[K, Plane] = {}
    for key, plane in pairs:
        games[key] = games[key] | plane if key in games else plane
    return games


class Count:
    """A number in each game, as the games where it is at least 1, at least 2, and so on."""

    def __init__(self, lanes: Plane, planes: Planes = ()) -> None:
        self.lanes, self.planes = lanes, list(planes)

    def at_least(self, number: int) -> Plane:
        if number <= 0:
            return self.lanes
        return self.planes[number - 1] if number <= len(self.planes) else 0

    def add(self, games: Plane) -> None:
        if games:
            room = [*self.planes, 0]
            self.planes = [now | less & games for now, less in zip(room, [games, *room])]
            if not self.planes[-1]:
                self.planes.pop()

    def remove(self, games: Plane) -> None:
        if games:
            self.planes = count_down(self.planes, games)


class Supply:
    """The mana at hand: for each set of kinds that a cost asks about, how much can be one.

    It starts as its `base`, which must not change meanwhile.
    """

    def __init__(self, lanes: Plane, base: "Supply | None" = None) -> None:
        self.lanes, self.base = lanes, base
        inherited = base.filters.items() if base else ()
        self.filters: dict[Filter, Count] = {f: Count(lanes, n.planes) for f, n in inherited}
        self._changes: list[tuple[bool, dict[int, Plane]]] = []  # one mana each, by its kind
        self._counts: dict[int, tuple[Count, int]] = {}  # with the changes that each has taken in

    def add(self, card: Mapping[Mana, Plane], leaves: bool = False) -> None:
        """Adds the mana of one card, which is a different card in different games.

        Where it is several cards of one mana each, it makes whatever any of them can.
        """
        units = {}
        for mana, games in card.items():
            if games:
                units[mana] = mana.units + (mana.filter.at_best if mana.filter else ())
                if mana.filter:
                    count = self.filters.setdefault(mana.filter, Count(self.lanes))
                    (count.remove if leaves else count.add)(games)
        for nth in range(max(map(len, units.values()), default=0)):
            by_kind = merged(
                (1 << bit, card[mana])
                for mana, each in units.items()
                if nth < len(each)
                for bit in range(each[nth].bit_length())
                if each[nth] >> bit & 1
            )
            self._changes.append((leaves, by_kind))

    def count(self, kinds: int) -> Count:
        if kinds not in self._counts:
            start = self.base.count(kinds).planes if self.base else ()
            self._counts[kinds] = Count(self.lanes, start), 0
        count, done = self._counts[kinds]
        if done < len(self._changes):
            for leaves, by_kind in self._changes[done:]:
                games = any_of(games for kind, games in by_kind.items() if kind & kinds)
                (count.remove if leaves else count.add)(games)
            self._counts[kinds] = count, len(self._changes)
        return count

    def covers(self, pips: Pips, games: Plane, gained: Units = (), lost: Units = ()) -> Plane:
        """Those of the games that can pay with no filter, with some mana gained and some lost."""
        for kinds, need in _needs_after(pips, gained, lost):
            if not (games := games & self.count(kinds).at_least(need)):
                break
        return games

    def pays(self, pips: Pips, games: Plane) -> Plane:
        """Those of the games that can pay."""
        paid = self.covers(pips, games)
        return paid | self.pays_by_filters(pips, games ^ paid)

    def pays_by_filters(self, pips: Pips, games: Plane, cards: float = inf) -> Plane:
        """The same by using a filter, and at most so many `cards` that each make one mana."""
        if not self.filters or not (games := self._may_pay(pips, games)):
            return 0
        filters = [(each, count.planes) for each, count in self.filters.items()]
        tried: dict[tuple[Pips, tuple[int, ...]], Plane] = {}

        def filtered(pips: Pips, games: Plane, used: tuple[int, ...], lost: Units) -> Plane:
            """The last filter to be used pays some pips, and what it takes joins the rest."""
            paid = 0
            for index, (each, copies) in enumerate(filters):
                if (nth := used.count(index)) >= len(copies) or not (has := games & copies[nth]):
                    continue
                takes, _, idle = each
                for rest in _worth_filtering(pips, each):
                    key = tuple(sorted(rest + takes)), tuple(sorted((*used, index)))
                    new = without(has, paid | tried.get(key, 0))
                    if new and sum(map(len, key)) <= cards:
                        tried[key] = tried.get(key, 0) | new
                        paid |= self.covers(key[0], new, (), lost + idle)
                        if new := without(new, paid):
                            paid |= filtered(key[0], new, key[1], lost + idle)
            return paid

        return filtered(pips, games, (), ())

    def _may_pay(self, pips: Pips, games: Plane) -> Plane:
        """Those that could if the filters' colours cost nothing."""
        games &= self.count(ANY | GAINED).at_least(len(pips))
        for kinds, need in needs(pips).items():
            if games and kinds != ANY:
                games &= self.count(kinds | kinds * FILTERED).at_least(need)
        return games


@lru_cache(maxsize=8192)
def _worth_filtering(pips: Pips, through: Filter) -> list[Pips]:
    """What the filter can leave unpaid, where it pays for a colour or adds to the total."""
    colours = len(pips) - pips.count(ANY)
    rests = unpaid(pips, through.gives)
    return [rest for rest in rests if through.gain or len(rest) - rest.count(ANY) < colours]


@lru_cache(maxsize=16_384)
def _needs_after(pips: Pips, gained: Units, lost: Units) -> list[tuple[int, int]]:
    def among(units: Units, kinds: int) -> int:
        return sum(bool(unit & kinds) for unit in units)

    wanted = ((k, need - among(gained, k) + among(lost, k)) for k, need in needs(pips).items())
    return [(kinds, need) for kinds, need in wanted if need > 0][::-1]


@lru_cache(maxsize=4096)
def unpaid(pips: Pips, units: Units) -> list[Pips]:
    """What can be left of a cost once this mana is spent on it, colours before generic mana."""
    if not units:
        return [pips]
    payable = {pip for pip in pips if pip & units[0]}
    places = [pips.index(pip) for pip in payable - {ANY} or payable]
    rests = [pips[:place] + pips[place + 1 :] for place in places] or [pips]
    return sorted({left for rest in rests for left in unpaid(rest, units[1:])})
