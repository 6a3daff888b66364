"""What is in play and in hand in many games at once, under the cards' own rules."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...planes.logic import Plane, any_of, first_of, without
from .land_words import LandFilter, Unless
from .sources import Land, Source, Support, mana_of
from .supply import Count, Mana, Supply, merged

Card = dict[Source, Plane]  # one card: the games in which it is each source


class Drop(NamedTuple):
    """What playing a land does at once: its own mana, and the gates that it counts toward."""

    mana: Mana = Mana()
    opens: frozenset[LandFilter] = frozenset()


class Board:
    """`lands` are all the different ones, those that a bounce land would rather return last."""

    def __init__(self, lanes: Plane, lands: list[Land]) -> None:
        self.lanes, self.lands = lanes, lands
        self.held: dict[Source, Count] = defaultdict(lambda: Count(lanes))
        self.steady = Supply(lanes)  # all that no gate can change
        self.gates = {land.gate.lands for land in lands if land.gate}
        counted = {x.unless.lands for x in lands if x.unless and not x.unless.in_hand}
        self.among = {wanted: Count(lanes) for wanted in counted | self.gates}
        bounces = any(land.returns for land in lands)
        self.in_play = {land: Count(lanes) for land in lands if bounces or land.gate}

    def draw(self, card: Mapping[Source, Plane]) -> None:
        for source, games in card.items():
            self.held[source].add(games)

    def holds(self, source: Source) -> Plane:
        return self.held[_in_hand(source)].at_least(1)

    def playable(self) -> dict[Land, Plane]:
        """The lands in hand. A bounce land waits for another kind of land to return."""
        other = any_of(count.at_least(1) for x, count in self.in_play.items() if not x.returns)
        return {x: self.holds(x) & other if x.returns else self.holds(x) for x in self.lands}

    def untapped(self, land: Land) -> Plane:
        """The games in which the land would enter untapped now."""
        if not land.at_once:
            return 0
        return self._meets(land.unless) if land.unless else self.lanes

    def _meets(self, wanted: Unless, more: int = 0) -> Plane:
        """With so many `more` such lands in play."""
        if wanted.in_hand:
            return any_of(self.holds(land) for land in self.lands if land.is_among(wanted.lands))
        if wanted.at_most:
            return self.lanes ^ self.among[wanted.lands].at_least(wanted.number + 1)
        return self.among[wanted.lands].at_least(wanted.number - more)

    def drops(self, land: Land, games: Plane) -> dict[Drop, Plane]:
        """What the land would do if it were played now in these games."""
        opens = frozenset(wanted for wanted in self.gates if land.is_among(wanted))
        untapped = games & self.untapped(land)
        opened = untapped & self._meets(land.gate) if land.gate else 0
        ways = (
            (Mana(), games ^ untapped),
            (mana_of(land, land.at_once, False), untapped ^ opened),
            (mana_of(land, land.at_once, True), opened),
        )
        return merged((Drop(mana, opens), games) for mana, games in ways if games)

    def supply(self, opens: frozenset[LandFilter]) -> Supply:
        """The mana in play, once a land that counts toward these gates has joined it."""
        supply = Supply(self.lanes, self.steady)
        for land, copies in self.in_play.items():
            if gate := land.gate:
                opened = self._meets(gate, (gate.lands in opens) - land.is_among(gate.lands))
                shut, open_ = (mana_of(land, land.makes, state) for state in (False, True))
                for games in copies.planes:
                    supply.add(merged([(shut, without(games, opened)), (open_, games & opened)]))
        return supply

    def play(self, played: Mapping[Land, Plane]) -> None:
        if bounced := any_of(games for land, games in played.items() if land.returns):
            others = [land for land in reversed(self.lands) if not land.returns]
            others.sort(key=lambda land: not land.at_once or bool(land.unless))
            back = first_of(self.in_play[land].at_least(1) & bounced for land in others)
            self._move(dict(zip(others, back)), leaves=True)
        self._move(played, leaves=False)

    def _move(self, lands: Mapping[Land, Plane], leaves: bool) -> None:
        """From the hand into play, or back."""
        enter, exit_ = (Count.remove, Count.add) if leaves else (Count.add, Count.remove)
        for land, games in lands.items():
            exit_(self.held[_in_hand(land)], games)
            if land in self.in_play:
                enter(self.in_play[land], games)
        for wanted, count in self.among.items():
            enter(count, any_of(games for land, games in lands.items() if land.is_among(wanted)))
        steady = ((mana_of(x, x.makes, False), games) for x, games in lands.items() if not x.gate)
        self.steady.add(merged(steady), leaves)

    def resolve(self, spells: Iterable[Mapping[Support, Plane]]) -> None:
        """The turn's spells make mana from now on."""
        for cast in spells:
            self.steady.add(merged((spell.mana, games) for spell, games in cast.items()))


def _in_hand(source: Source) -> Source:
    return source.face_of or source if isinstance(source, Land) else source
