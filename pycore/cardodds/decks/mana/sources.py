"""A deck's lands and the spells that support them. A fetch is what it can find in that deck."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ...planes.logic import any_of
from ..cards.facts import Facts, KnownCard
from .cost import BITS, COLOURED, Pips, kinds_of, read_cost
from .discounts import Traits, read_discounts
from .land_words import LandFilter, Unless, read_filter, read_intake, read_only, read_unless
from .supply import Filter, Mana, Units

COLOURLESS, SNOW = BITS["C"], BITS["S"]


class Land(NamedTuple):
    """It makes `at_once` on the turn it is played, provided that any `unless` holds."""

    makes: int
    at_once: int
    amount: int = 1
    unless: Unless | None = None
    basic: bool = False
    subtypes: frozenset[str] = frozenset()
    one_each: bool = False
    returns: bool = False
    gated: int = 0  # the kinds that it makes only while its `gate` holds
    gate: Unless | None = None
    takes: int = 0  # the kinds of the one mana that a filter takes
    searches: LandFilter | None = None  # the lands that a fetch takes out of the deck
    chooses: bool = False  # one of its colours as it enters
    scries: bool = False
    face_of: "Land | None" = None  # the land in hand, of which this is one choice

    def is_among(self, lands: LandFilter) -> bool:
        has_type = not lands.subtypes or bool(lands.subtypes & self.subtypes)
        return self.basic >= lands.basic and has_type

    @property
    def faces(self) -> list["Land"]:
        """What it can be once it is in play."""
        each = [bit | self.makes & SNOW for bit in BITS.values() if bit & self.makes & ~SNOW]
        if not self.chooses or len(each) < 2:
            return [self]
        return [self._replace(makes=x, at_once=self.at_once & x, face_of=self) for x in each]

    @property
    def unaided(self) -> int:
        """What one mana of it can be, whatever else is in play."""
        return 0 if self.returns else next(iter(mana_of(self, self.makes, False).units), 0)

    def sure_at_once(self, others: int) -> int:
        """What it makes at once beside this many other lands, whichever they are."""
        untapped = not self.unless or self.unless.settled_by(others)
        return self.at_once & self.unaided if untapped else 0


class Support(NamedTuple):
    """A spell, and how it brings mana nearer: a rock, a search, a Treasure, a ritual, a draw…"""

    cost: Pips
    mana: Mana = Mana()  # on each later turn
    at_once: Units = ()  # on the turn it is cast
    saved: Units = ()  # once, on any turn
    finds: Land | None = None  # for the hand
    draws: int = 0
    discount: Traits = frozenset()
    searches: LandFilter | None = None

    @property
    def is_ritual(self) -> bool:
        return bool(self.at_once) and not self.mana.units


Source = Land | Support


class ManaBase(NamedTuple):
    """Every copy that matters to mana, in the order of the list."""

    lands: tuple[Land, ...]
    support: tuple[Support, ...]

    @property
    def sources(self) -> tuple[Source, ...]:
        """In the order that the dealer numbers them."""
        return *self.lands, *self.support

    @property
    def is_plain(self) -> bool:
        """Whether the order of play matters only through which land comes last."""
        odd = (x.unless or x.scries or x.amount > 1 or x.unaided != x.makes for x in self.lands)
        return not self.support and not any(odd)

    @property
    def fetchable(self) -> list[int]:
        """The places of the lands that some fetch land can find."""
        wanted = {land.searches for land in self.lands if land.searches}
        plain = ((place, land) for place, land in enumerate(self.lands) if not land.searches)
        return [place for place, land in plain if any(map(land.is_among, wanted))]


@lru_cache(maxsize=2048)
def mana_of(land: Land, kinds: int, gate_open: bool) -> Mana:
    """What the land gives of these kinds, which are its `makes` or its `at_once`."""
    snow, kinds = kinds & SNOW, kinds & ~SNOW & ~(0 if gate_open else land.gated)

    def units(kinds: int, amount: int) -> Units:
        each = [bit for bit in BITS.values() if bit & kinds] if land.one_each else [kinds] * amount
        return tuple(unit | snow for unit in each if unit)

    if land.takes and kinds & COLOURED:
        idle = (COLOURLESS | snow,) if kinds & COLOURLESS else ()
        return Mana(idle, Filter((land.takes,), units(kinds & COLOURED, land.amount + 1), idle))
    return Mana(units(kinds, land.amount))


def base_of(sources: Sequence[Source | None]) -> ManaBase:
    lands = tuple(x for x in sources if isinstance(x, Land))
    return ManaBase(lands, tuple(x for x in sources if isinstance(x, Support)))


def mana_base(cards: Sequence[KnownCard]) -> ManaBase:
    copies: list[Source] = []
    for card, source in sources_of(cards):
        if isinstance(source, Land) or (source and source != Support(source.cost)):
            copies += [source] * card.copies
    return base_of(copies)


def sources_of(
    cards: Sequence[KnownCard], deck: Sequence[KnownCard] = ()
) -> list[tuple[KnownCard, Source | None]]:
    """Each card that has copies, and what it is to mana; None if it is neither land nor spell.

    They search the `deck`, or else each other.
    """
    found = _finder([card.facts for card in deck or cards if card.copies])
    return [
        (card, _source(card.facts, found if card.facts.fetches or card.facts.to_hand else None))
        for card in cards
        if card.copies
    ]


def colours_made(deck: Sequence[Facts]) -> list[int]:
    """The kinds that each card can make turn after turn."""
    found = _finder(deck)
    return [0 if x.ritual or x.treasure else _land(x, found).makes for x in deck]


def _finder(deck: Sequence[Facts]) -> Callable[[str], Land]:
    targets = {_land(facts) for facts in deck if facts.is_land and not facts.cost}

    @cache
    def found(fetches: str) -> Land:
        wanted = read_filter(fetches)
        return _any_one_of([land for land in targets if land.is_among(wanted)])

    return found


def _any_one_of(lands: list[Land]) -> Land:
    makes = any_of(land.unaided for land in lands)
    at_once = any_of(land.at_once & land.unaided for land in lands if not land.unless)
    subtypes = frozenset(name for land in lands for name in land.subtypes)
    basic = bool(lands) and all(land.basic for land in lands)
    chooses = bool(lands) and all((land.makes & ~SNOW).bit_count() == 1 for land in lands)
    return Land(makes, at_once, basic=basic, subtypes=subtypes, chooses=chooses)


@lru_cache(maxsize=1024)  # each swap reads the whole deck again
def _source(facts: Facts, finder: Callable[[str], Land] | None) -> Source | None:
    land = _land(facts, finder)
    if facts.is_land:
        return land
    if not (cost := facts.cycling or facts.pays or facts.cost):
        return None
    mana = mana_of(land, land.makes, False)
    finds = facts.to_hand and finder and finder(facts.to_hand)
    searches = (facts.fetches and land.makes) or (finds and finds.makes)
    spell = Support(
        read_cost(cost).ways[0],
        finds=finds if finds and finds.makes else None,
        draws=facts.draws,
        discount=read_discounts(facts.discounts),
        searches=read_filter(facts.fetches or facts.to_hand) if searches else None,
    )
    if facts.ritual:
        return spell._replace(at_once=mana.units)
    if facts.treasure:
        return spell._replace(saved=mana.units)
    rock = "Artifact" in facts.types and "Creature" not in facts.types
    ready = rock and not facts.tapped and not facts.fetches
    return spell._replace(mana=mana, at_once=mana.units if ready else ())


@lru_cache(maxsize=1024)
def _land(facts: Facts, finder: Callable[[str], Land] | None = None) -> Land:
    """What the card gives once it is in play."""
    own = kinds_of(facts.makes or "")
    own |= SNOW if own and "Snow" in facts.types else 0
    found = Land(0, 0, basic="Basic" in facts.types, subtypes=frozenset(facts.subtypes))
    found = finder(facts.fetches) if finder and facts.fetches else found
    unless = read_unless(facts.unless) if facts.tapped and facts.unless else None
    # For a fetch with mana of its own, it is the land that it finds that is tapped.
    if_tapped = own if facts.fetches else 0
    gated, gate = read_only(facts.only) if facts.only else (0, None)
    return found._replace(
        makes=own | found.makes,
        at_once=if_tapped if facts.tapped and not unless else own | found.at_once,
        amount=facts.amount,
        unless=unless,
        one_each=facts.one_each,
        returns=facts.returns,
        gated=gated,
        gate=gate,
        searches=read_filter(facts.fetches) if facts.fetches else None,
        chooses=facts.chooses or found.chooses,
        scries=facts.scries,
        takes=read_intake(facts.filter) if facts.filter else 0,
    )
