"""The line of play that follows every card's rules. It never looks ahead.

On each turn before the spell's, the first card in the order of play that any land drop allows is
cast. Of the lands that allow it, the one played is a bounce land, then adds a new colour, then
enters tapped, then makes the most colours. Two more cards may be cast with the mana left, and a
land that they bring is played if none was. A land that scries puts the next card under
if it is neither a land nor one of those cards. On the spell's own turn the land is whichever pays,
and discounts, Treasures, rituals and rocks that give more than they cost all help.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ...planes.logic import Plane, any_of, first_of, without
from ...steps import Progress, Steps
from .board import Board, Card, Drop
from .cost import ANY, COLOURED, Pips
from .discounts import Traits
from .land_words import LandFilter
from .sources import Land, ManaBase, Source, Support
from .supply import Count, Filter, Mana, Supply, Units, merged, unpaid

EACH_COLOUR = [1 << bit for bit in range(COLOURED.bit_length())]
CASTS_PER_TURN = 3

Cast = dict[Support, Plane]  # one spell of a turn
Spent = dict[tuple[Pips, Units], Plane]  # what a turn has paid, and what its last spell made
Supplies = dict[frozenset[LandFilter], Supply]  # by the gates that the land drop counts toward
Choices = list[tuple[Supply, Plane]]  # the mana after a land drop, and the games that can make it


def in_order_of_play(base: ManaBase) -> tuple[list[Land], list[Support]]:
    """Each different land and spell. Ties go to the first in the list."""

    def merit(spell: Support) -> tuple[int, ...]:
        mana = spell.mana
        sure = spell.discount or spell.finds or spell.saved
        return -mana.amount, -_colours(any_of(mana.every_unit)), not sure, len(spell.cost)

    lands = dict.fromkeys([*base.lands, *(spell.finds for spell in base.support if spell.finds)])
    return (
        sorted(lands, key=lambda land: -_colours(land.makes)),
        sorted(dict.fromkeys(base.support), key=merit),
    )


class RuleOfPlay:
    """`extra` are the cards that spells draw or scrying uncovers, in order."""

    def __init__(
        self, lanes: Plane, lands: list[Land], spells: list[Support], extra: Sequence[Card]
    ) -> None:
        self.lanes, self.spells, self.extra = lanes, spells, extra
        # Where only the spell itself asks for colours, a land's choice can be made for that spell.
        if any(pip != ANY for spell in spells for pip in spell.cost):
            faces = (face for land in lands for face in land.faces)
            lands = sorted(faces, key=lambda land: (-_colours(land.makes), bool(land.face_of)))
        self.board = Board(lanes, lands)
        self.next_extra = [lanes * (place == 0) for place in range(len(extra))]
        self.uncovered: list[Card] = []  # the extra cards, as they came
        self.scried: Plane = 0  # the games that have seen the card that they draw next
        self.treasures: list[dict[Mana, Plane]] = []
        self.discounts: list[dict[Traits, Plane]] = []

    def draw(self, card: Mapping[Source, Plane]) -> None:
        self.board.draw(card)
        if scried := self.scried:
            self.scried = 0
            self._draw_extra(without(scried, any_of(card.values())))

    def pays(self, pips: Pips, games: Plane, discounts: frozenset[Traits]) -> Plane:
        """Those of the games that could pay for this in place of anything else this turn."""
        cheaper = Count(self.lanes)
        for card in self.discounts:
            cheaper.add(any_of(card.get(discount, 0) for discount in discounts))
        return any_of(
            _pays(pips[: len(pips) - less], games & cheaper.at_least(less), self._all_in)
            for less in range(min(pips.count(ANY), len(cheaper.planes)) + 1)
        )

    def end_turn(self) -> Steps[list[Cast]]:
        """Plays a land and casts spells."""
        supplies = self._supplies()
        first: Cast = {}
        waiting, choices = self.lanes, self._choices(supplies)
        for spell in self.spells:
            if not spell.is_ritual and (games := waiting & self.board.holds(spell)):
                first[spell] = _pays(spell.cost, games, choices)
                waiting ^= first[spell]
                if len(first) % 8 == 0:
                    yield Progress(0)
        played = self._choose((yield from self._lands_allowing(first, supplies)), supplies)
        drops = merged(pair for x, g in played.items() for pair in self.board.drops(x, g).items())
        no_land = without(self.lanes, any_of(played.values()))
        now = _after(merged([*drops.items(), (Drop(), no_land)]), supplies)
        casts = yield from self._cast(first, now)
        late = self._choose({x: g & no_land for x, g in self.board.playable().items()}, supplies)
        played = merged([*played.items(), *late.items()])
        self.board.play(played)
        self.scried = any_of(games for land, games in played.items() if land.scries)
        self.board.resolve(casts)
        for name in "_drops", "_all_in":  # they were this turn's
            vars(self).pop(name, None)
        return casts

    @cached_property
    def _drops(self) -> dict[Drop, Plane]:
        lands = self.board.playable().items()
        drops = (pair for land, games in lands for pair in self.board.drops(land, games).items())
        return merged([(Drop(), self.lanes), *drops])

    def _supplies(self) -> Supplies:
        return {opens: self.board.supply(opens) for opens in {drop.opens for drop in self._drops}}

    @cached_property
    def _all_in(self) -> Choices:
        """The choices with all that is worth using up for one spell."""
        cards = list(self.treasures)
        for spell in self.spells:
            if (burst := Filter(spell.cost, spell.at_once + spell.saved)).gain:
                cards += [{Mana((), burst): games} for games in self.board.held[spell].planes]
        supplies = self._supplies()
        for supply in supplies.values():
            for card in cards:
                supply.add(card)
        return self._choices(supplies)

    def _choices(self, supplies: Supplies) -> Choices:
        """Lands of one mana are one choice: a land that makes whatever any of them can."""
        plain = {x: g for x, g in self._drops.items() if x.mana.amount < 2 and not x.mana.filter}
        others = ({drop: games} for drop, games in self._drops.items() if drop not in plain)
        return [choice for drops in (plain, *others) for choice in _after(drops, supplies)]

    def _lands_allowing(self, cast: Cast, supplies: Supplies) -> Steps[dict[Land, Plane]]:
        """For each land, the games that may play it and can cast their spell with it."""
        waiting = 0  # on the land drop
        helps = dict.fromkeys(self._drops, 0)
        each = {drop: _after({drop: games}, supplies) for drop, games in self._drops.items()}
        for cost, games in merged((spell.cost, games) for spell, games in cast.items()).items():
            if games := without(games, supplies[frozenset()].pays(cost, games)):
                waiting |= games
                for drop, choice in each.items():
                    helps[drop] |= _pays(cost, games, choice)
                yield Progress(0)
        return {
            land: without(games, waiting)
            | any_of(able & helps[drop] for drop, able in self.board.drops(land, games).items())
            for land, games in self.board.playable().items()
        }

    def _choose(self, allowed: dict[Land, Plane], supplies: Supplies) -> dict[Land, Plane]:
        allowed = {land: games for land, games in allowed.items() if games}
        lacks = {c: self.lanes ^ supplies[frozenset()].count(c).at_least(1) for c in EACH_COLOUR}
        for virtue in (
            {x: self.lanes * x.returns for x in allowed},
            {x: any_of(lacks[c] for c in EACH_COLOUR if c & x.makes) for x in allowed},
            {x: self.lanes ^ self.board.untapped(x) if x.makes else 0 for x in allowed},
        ):
            better = {land: games & virtue[land] for land, games in allowed.items()}
            any_better = any_of(better.values())
            allowed = {x: better[x] | without(games, any_better) for x, games in allowed.items()}
        return dict(zip(allowed, first_of(allowed.values())))

    def _cast(self, first: Cast, now: Choices) -> Steps[list[Cast]]:
        """The first spell, and those that the rest of the turn's mana pays for."""
        casts = [first]
        spent = merged(((x.cost, x.at_once), games) for x, games in first.items() if games)
        self._take_effect(first)
        while spent and len(casts) < CASTS_PER_TURN:
            cast, spent = yield from self._cast_next(spent, now)
            casts.append(cast)
            self._take_effect(cast)
        return casts

    def _cast_next(self, spent: Spent, now: Choices) -> Steps[tuple[Cast, Spent]]:
        held = [
            (x, games) for x in self.spells if not x.is_ritual and (games := self.board.holds(x))
        ]
        found: list[tuple[Support, Pips, Plane]] = []
        for (paid, made), games in spent.items():
            for supply, where in now:
                waiting = games & where
                for spell, holding in held if waiting else ():
                    for rest in unpaid(spell.cost, made) if waiting & holding else ():
                        total = tuple(sorted(paid + rest))
                        if able := supply.pays(total, waiting & holding):
                            found.append((spell, total, able))
                            waiting ^= able
            yield Progress(0)
        return (
            merged((spell, games) for spell, _, games in found),
            merged(((total, spell.at_once), games) for spell, total, games in found),
        )

    def _take_effect(self, cast: Cast) -> None:
        for spell, games in cast.items():
            self.board.held[spell].remove(games)
            if spell.finds:
                self.draw({spell.finds: games})
        if saved := merged((Mana(x.saved), games) for x, games in cast.items() if x.saved):
            self.treasures.append(saved)
        if offered := merged((x.discount, games) for x, games in cast.items() if x.discount):
            self.discounts.append(offered)
        for nth in range(max((spell.draws for spell in cast), default=0)):
            self._draw_extra(any_of(games for spell, games in cast.items() if spell.draws > nth))

    def _draw_extra(self, games: Plane) -> None:
        moving = [place & games for place in self.next_extra]
        cards = ((card, lanes) for card, lanes in zip(self.extra, moving) if lanes)
        drawn = merged((x, g & lanes) for card, lanes in cards for x, g in card.items())
        self.uncovered.append(drawn)
        self.draw(drawn)
        self.next_extra = [
            place ^ gone | come for place, gone, come in zip(self.next_extra, moving, [0, *moving])
        ]


def _colours(kinds: int) -> int:
    return (kinds & COLOURED).bit_count()


def _after(drops: dict[Drop, Plane], supplies: Supplies) -> Choices:
    """The mana once one of these lands is played."""
    choices = []
    for opens, games in merged((drop.opens, games) for drop, games in drops.items()).items():
        supply = Supply(supplies[opens].lanes, supplies[opens])
        supply.add({drop.mana: able for drop, able in drops.items() if drop.opens == opens})
        choices.append((supply, games))
    return choices


def _pays(pips: Pips, games: Plane, choices: Choices) -> Plane:
    paid = 0
    for supply, able in choices:
        paid |= supply.pays(pips, without(games & able, paid))
    return paid
