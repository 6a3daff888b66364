"""A deck's lands and ramp, with each fetch turned into what it can find in that deck."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ..cards.facts import Facts, KnownCard
from .cost import BITS, COLOURED, Pips, kinds_of, read_cost
from .land_words import LandFilter, Unless, read_filter, read_unless


class Land(NamedTuple):
    """It makes `at_once` on the turn it is played, provided that any `unless` holds."""

    makes: int
    at_once: int
    amount: int = 1
    unless: Unless | None = None
    basic: bool = False
    subtypes: frozenset[str] = frozenset()

    def is_among(self, lands: LandFilter) -> bool:
        return lands.admits(self.basic, self.subtypes)

    def sure_at_once(self, others: int) -> int:
        """What it makes at once beside this many other lands, whichever they are."""
        return self.at_once if not self.unless or self.unless.settled_by(others) else 0


class Ramp(NamedTuple):
    """A rock, a creature or a search for a land."""

    makes: int
    amount: int
    cost: Pips


class ManaBase(NamedTuple):
    """Every copy that matters to mana, in the order of the list."""

    lands: tuple[Land, ...]
    ramp: tuple[Ramp, ...]

    @property
    def is_plain(self) -> bool:
        """Whether the order of play matters only through which land comes last."""
        return not self.ramp and not any(land.unless or land.amount > 1 for land in self.lands)


def mana_base(cards: Sequence[KnownCard]) -> ManaBase:
    cards = [card for card in cards if card.copies]
    lands: list[Land] = []
    ramp: list[Ramp] = []
    for (_, copies, facts), source in zip(cards, as_lands([card.facts for card in cards])):
        if facts.is_land:
            lands += [source] * copies
        elif source.makes and facts.cost:
            ramp += [Ramp(source.makes, source.amount, read_cost(facts.cost).ways[0])] * copies
    return ManaBase(tuple(lands), tuple(ramp))


def colours_made(deck: Sequence[Facts]) -> list[int]:
    return [land.makes for land in as_lands(deck)]


def as_lands(deck: Sequence[Facts]) -> list[Land]:
    """What each card gives once it is in play."""
    targets = {_land(facts) for facts in deck if facts.is_land and not facts.cost}

    @cache
    def found(fetches: str) -> Land:
        wanted = read_filter(fetches)
        return _any_one_of([land for land in targets if land.is_among(wanted)])

    return [_land(facts, found(facts.fetches) if facts.fetches else None) for facts in deck]


def _any_one_of(lands: list[Land]) -> Land:
    makes = at_once = 0
    for land in lands:
        makes |= land.makes
        at_once |= 0 if land.unless else land.at_once
    subtypes = frozenset(name for land in lands for name in land.subtypes)
    basic = bool(lands) and all(land.basic for land in lands)
    return Land(makes, at_once, basic=basic, subtypes=subtypes)


def _land(facts: Facts, found: Land | None = None) -> Land:
    own = kinds_of(facts.makes or "")
    own |= BITS["S"] if own and "Snow" in facts.types else 0
    found = found or Land(0, 0, basic="Basic" in facts.types, subtypes=frozenset(facts.subtypes))
    unless = read_unless(facts.unless) if facts.tapped and facts.unless else None
    # For a fetch with mana of its own, it is the land that it finds that is tapped.
    if_tapped = own if facts.fetches else 0
    at_once = if_tapped if facts.tapped and not unless else own | found.at_once
    return Land(own | found.makes, at_once, facts.amount, unless, found.basic, found.subtypes)


def colour_count(source: Land | Ramp) -> int:
    return (source.makes & COLOURED).bit_count()
