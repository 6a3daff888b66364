"""Reads and writes card facts, and the places that they are looked up in."""

from typing import Any, NotRequired, TypedDict, cast

from ...decks.cards.catalogue import Catalogue
from ...decks.cards.facts import (
    BASIC_TYPES,
    COLOURS,
    MOST_DRAWS,
    Facts,
    KnownCard,
    card_key,
    in_colour_order,
)
from ...decks.cards.pack import Pack, PackCard, code_key
from ...decks.cards.table import with_true_rule
from ...decks.mana.cost import read_cost
from ...decks.mana.discounts import read_discounts
from ...decks.mana.land_words import read_filter, read_intake, read_only, read_unless
from ...errors import InputError, quote
from ...fields import Fields

MOST_NAMES = 500
MOST_ENTERED = 5_000
MOST_COPIES = 10_000
NUMBERS = {"amount": (1, 9), "draws": (0, MOST_DRAWS)}  # the least and the most
MOST_TYPES = 8
LONGEST_TEXT = 200


class CardFacts(TypedDict, total=False):
    """A `cost` or `makes` that is left out is not known, and an empty one is nothing."""

    types: list[str]
    """Such as `["Pokémon", "Basic"]`. A card with mana, and no types or cost, is a land."""
    subtypes: list[str]
    """A land's basic land types."""
    cost: str
    """Such as `1WW`, or `4` outside Magic. With the type `Land` too, it is a spell or a land."""
    makes: str
    """Letters of `WUBRGC`. Each of its mana is any one of them."""
    amount: int
    """Mana a turn, from 1 (default) to 9."""
    tapped: bool
    """The land or artifact enters tapped. For a fetch land, the land that it finds does."""
    unless: str
    """What untaps it: `Plains Island`, `2 basic`, `at most 2 lands`, `reveal Swamp Forest`."""
    fetches: str
    """The lands that it can put into play: `basic`, `Plains Island`, `basic Forest`, `lands`."""
    one_each: bool
    """It makes one mana of each letter of `makes`, as a bounce land or a Signet does."""
    returns: bool
    """A bounce land: as it enters, it returns a land to the hand."""
    only: str
    """The part of `makes` that needs other lands in play: `UB if Swamp`, `C if 4 lands`."""
    filter: str
    """The one mana, `1` or `W/U`, that its colours take. It gives back that and `amount` more."""
    ritual: bool
    """Its mana comes once, on the turn it is cast."""
    treasure: bool
    """Its mana comes once, and can be saved for a later turn."""
    to_hand: str
    """The lands of which it puts one in the hand, written as `fetches` is."""
    draws: int
    """Cards that casting it draws, up to 3."""
    cycling: str
    """What `to_hand` and `draws` cost, if not the card's own cost."""
    reduces: bool
    """It lowers its own cost, so it has no chance on curve until `pays` is given."""
    pays: str
    """What you usually pay for it, which stands in for `cost` in casting."""
    discounts: str
    """The spells that it makes one generic mana cheaper: `Instant Sorcery`, `R` or `spells`."""
    chooses: bool
    """A land that makes just one of its colours, chosen as it enters, as a Pathway does."""
    scries: bool
    """A land that scries or surveils as it enters, as a Temple does."""
    corrected: bool
    """These facts stand as they are. Otherwise a card that we know gains any rule they lack."""


class CardWithFacts(CardFacts):
    """`tags` is allowed so that the cards of a `deck` request can be sent as they are."""

    name: str
    copies: NotRequired[int]
    tags: NotRequired[list[str]]


class EnteredCard(TypedDict):
    """A card that the user has entered or looked up."""

    name: str
    facts: CardFacts
    code: NotRequired[str]
    """Its passcode, which it then names in a list of numbers."""


class CatalogueKeys(TypedDict, total=False):
    pack: str
    """The text of a card pack."""
    known: list[EnteredCard]
    """Facts that stand over every other source, unless they lack what the game needs."""


def read_catalogue(fields: Fields) -> Catalogue:
    entered = {}
    for given in fields.few("known", MOST_ENTERED, "different cards"):
        card = Fields(given, EnteredCard, "known")
        facts = card.record("facts", CardFacts)
        known = entered[card_key(card.text("name"))] = PackCard(card.text("name"), _facts(facts))
        if card.has("code"):
            entered[code_key(card.text("code"))] = known
    return Catalogue(Pack(fields.text("pack")) if fields.has("pack") else None, entered)


def read_known_cards(
    fields: Fields, key: str, game: str, catalogue: Catalogue | None
) -> list[KnownCard]:
    """A card that comes with no facts is looked up, if there is a `catalogue`."""
    cards = []
    for index, given in enumerate(fields.few(key, MOST_NAMES, "different cards")):
        name = None
        try:
            card = Fields(given, CardWithFacts, key)
            name = _short(card, "name")
            facts = _facts(card)
            if catalogue and facts == Facts():
                facts = catalogue.facts(game, name) or facts
            facts = with_true_rule(name, facts, game)
            check_facts(facts)
            cards.append(KnownCard(name, card.whole("copies", 1, most=MOST_COPIES), facts))
        except InputError as error:
            message = f"{name}: {error.message}" if name else error.message
            raise InputError(key, message, index=index) from None
    return cards


def _short(fields: Fields, key: str) -> str:
    if len(text := fields.text(key)) > LONGEST_TEXT:
        raise fields.error(key, f"{quote(text)} is over {LONGEST_TEXT} characters. Shorten it.")
    return " ".join(text.split())


def _words(fields: Fields, key: str) -> tuple[str, ...]:
    words = fields.texts(key)
    if len(words) > MOST_TYPES or any(not 0 < len(w.strip()) <= LONGEST_TEXT for w in words):
        raise fields.error(key, f"{key} must list at most {MOST_TYPES} words, not {quote(words)}.")
    return tuple(word.strip().capitalize() for word in words)


def _facts(fields: Fields) -> Facts:
    facts = Facts(**{key: _fact(fields, key) for key in Facts._fields if fields.has(key)})
    if not facts.makes:
        return facts
    if set(makes := facts.makes.upper()) - set(COLOURS) - set("{}/, "):
        raise fields.error("makes", f"{quote(makes)} is not mana. Use letters of WUBRGC, as in WU.")
    return facts._replace(makes=in_colour_order(makes))


def _fact(fields: Fields, key: str) -> Any:
    usual = Facts._field_defaults[key]
    if isinstance(usual, tuple):
        return _words(fields, key)
    if isinstance(usual, bool):
        return fields.flag(key)
    if isinstance(usual, int):
        return fields.whole(key, least=NUMBERS[key][0], most=NUMBERS[key][1])
    return _short(fields, key)


def check_facts(facts: Facts) -> None:
    for text, read in (
        (facts.cost, read_cost),
        (facts.unless, read_unless),
        (facts.fetches, read_filter),
        (facts.only, read_only),
        (facts.filter, read_intake),
        (facts.to_hand, read_filter),
        (facts.cycling, read_cost),
        (facts.pays, read_cost),
        (facts.discounts, read_discounts),
    ):
        if text:
            read(text)
    if facts.is_land and (odd := set(facts.subtypes) - set(BASIC_TYPES)):
        raise InputError("subtypes", f"{quote(min(odd))} is not one of {', '.join(BASIC_TYPES)}.")


def write_facts(facts: Facts) -> CardFacts:
    """Those that differ from what is taken for granted."""
    written = {
        key: list(value) if isinstance(value, tuple) else value
        for key, value, usual in zip(Facts._fields, facts, Facts())
        if value != usual
    }
    return cast(CardFacts, written)
