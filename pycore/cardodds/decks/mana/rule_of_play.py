"""The line of play with ramp. It never looks ahead, and is the same for every spell.

On each turn before the spell's, one ramp card is cast if any land drop allows it: the one that
makes the most mana, then the most colours, then the cheapest. It makes mana from the next turn on.
Of the lands that allow it, the one played adds a new colour, then enters tapped, then makes the
most colours. On the spell's own turn, the land is whichever pays.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from ...planes.logic import Plane, any_of, first_of, without
from ...steps import Progress, Steps
from .cost import COLOURED, Pips, seen_by
from .land_words import Unless
from .sources import Land, ManaBase, Ramp, colour_count
from .supply import Count, Mana, Supply, merged, most_needed

S = TypeVar("S", Land, Ramp)

EACH_COLOUR = [1 << bit for bit in range(COLOURED.bit_length())]


def in_order_of_play(base: ManaBase) -> tuple[list[Land], list[Ramp]]:
    """Each different land and ramp card. Ties go to the first in the list."""
    return (
        sorted(dict.fromkeys(base.lands), key=lambda land: -colour_count(land)),
        sorted(dict.fromkeys(base.ramp), key=lambda r: (-r.amount, -colour_count(r), len(r.cost))),
    )


class RuleOfPlay:
    def __init__(self, lanes: Plane, base: ManaBase, costs: Iterable[Pips]) -> None:
        self.lanes = lanes
        self.lands, self.ramp = in_order_of_play(base)
        cards = len(base.lands) + len(base.ramp)
        self.held: dict[Land | Ramp, Count] = {
            source: Count(lanes, cards) for source in self.lands + self.ramp
        }
        colours = [(colour,) for colour in EACH_COLOUR]
        self.supply = Supply(lanes, most_needed([*costs, *colours, *(r.cost for r in self.ramp)]))
        self.conditions = {land.unless for land in self.lands if land.unless}
        self.in_play = {c: Count(lanes, c.number + 1) for c in self.conditions if not c.in_hand}

    def draw(self, card: Mapping[Land | Ramp, Plane]) -> None:
        for source, games in card.items():
            self.held[source].add(games)

    def pays(self, pips: Pips, turn: int) -> Plane:
        return self.supply.pays_with(pips, self._drops)

    def end_turn(self) -> Steps[None]:
        """Plays a land and casts a ramp card."""
        payable = {}
        for cost in {ramp.cost for ramp in self.ramp}:
            payable[cost] = self.supply.pays_with(cost, self._drops)
            yield Progress(0)
        castable = (self.held[ramp].at_least(1) & payable[ramp.cost] for ramp in self.ramp)
        cast = dict(zip(self.ramp, first_of(castable)))
        allowed = yield from self._lands_allowing(cast)
        played = self._choose(allowed)
        for unless, count in self.in_play.items():
            count.add(any_of(g for land, g in played.items() if land.is_among(unless.lands)))
        self._put_in_play(played)
        self._put_in_play(cast)
        del self._untapped, self._drops  # they are this turn's

    def _put_in_play(self, card: Mapping[S, Plane]) -> None:
        for source, games in card.items():
            self.held[source].remove(games)
        self.supply.add(merged(((x.makes, x.amount), games) for x, games in card.items()))

    @cached_property
    def _untapped(self) -> dict[Land, Plane]:
        """For each land, the games that hold it and in which it would enter untapped now."""
        holds = {None: self.lanes} | {unless: self._holds(unless) for unless in self.conditions}
        return {x: self.held[x].at_least(1) & holds[x.unless] for x in self.lands if x.at_once}

    def _holds(self, unless: Unless) -> Plane:
        if unless.in_hand:
            shown = (land for land in self.lands if land.is_among(unless.lands))
            return any_of(self.held[land].at_least(1) for land in shown)
        if unless.at_most:
            return self.lanes ^ self.in_play[unless].at_least(unless.number + 1)
        return self.in_play[unless].at_least(unless.number)

    @cached_property
    def _drops(self) -> dict[Mana, Plane]:
        """The mana that this turn's land could give at once."""
        return merged(((x.at_once, x.amount), games) for x, games in self._untapped.items())

    def _lands_allowing(self, cast: Mapping[Ramp, Plane]) -> Steps[dict[Land, Plane]]:
        """For each land, the games that hold it and that can cast their ramp card with it."""
        waiting = 0  # on the land drop
        helps = dict.fromkeys(self._drops, 0)
        for cost, games in merged((ramp.cost, games) for ramp, games in cast.items()).items():
            if games := without(games, self.supply.pays(cost)):
                waiting |= games
                alike = {(seen_by(cost, makes), amount) for makes, amount in helps}
                pays = {mana: games & self.supply.pays(cost, *mana) for mana in alike}
                for makes, amount in helps:
                    helps[makes, amount] |= pays[seen_by(cost, makes), amount]
                yield Progress(0)
        allowed = {land: without(self.held[land].at_least(1), waiting) for land in self.lands}
        for land, games in self._untapped.items():
            allowed[land] |= games & helps[land.at_once, land.amount]
        return allowed

    def _choose(self, allowed: dict[Land, Plane]) -> dict[Land, Plane]:
        lacks = {c: self.lanes ^ self.supply.counts[c].at_least(1) for c in EACH_COLOUR}
        new_colour = {x: any_of(lacks[c] for c in EACH_COLOUR if c & x.makes) for x in allowed}
        tapped = {x: self.lanes ^ self._untapped.get(x, 0) if x.makes else 0 for x in allowed}
        for virtue in (new_colour, tapped):
            better = {land: games & virtue[land] for land, games in allowed.items()}
            any_better = any_of(better.values())
            allowed = {x: better[x] | without(games, any_better) for x, games in allowed.items()}
        return dict(zip(allowed, first_of(allowed.values())))
