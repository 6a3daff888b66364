"""What the `cast` and `cast_table` requests share."""

from fractions import Fraction
from typing import Any, NotRequired, TypedDict

from ...decks.cards.catalogue import Catalogue
from ...decks.cards.facts import COLOURS, KnownCard, is_complete
from ...decks.cards.table.basics import BASICS
from ...decks.mana.cost import letters_of
from ...decks.mana.question import Casting, ManaDeck, Payment
from ...decks.mana.sources import mana_base
from ...decks.results import Figure
from ...errors import InputError
from ...fields import Fields
from ..method import MethodKeys
from .deck_question import DeckAdvice, method_used
from .known_cards import CardFacts, CardWithFacts, read_known_cards, write_facts
from .land_mulligan import read_land_mulligan
from .read_cards import check_listed
from .values import Value, value

MOST_CARDS = 500
MOST_HAND = 20
MOST_SOURCES = 100  # different lands and ramp cards


class ManaRules(TypedDict):
    deck: int
    """Cards in the shuffled deck. Those that `cards` does not list make no mana."""
    hand: int
    cards: list[CardWithFacts]
    mulligan: NotRequired[dict[str, Any]]
    """A `london` rule as in `deck`, whose `keep` and `keep_free` are one condition on `Land`."""


class ManaDeckKeys(ManaRules, MethodKeys):
    """`trials` is 60,000 unless given, for a 95% margin of at most 0.4 points."""


class ShortColour(TypedDict):
    """The chance of enough lands, but too few that make `colour`, and no other way to pay."""

    colour: str
    probability: Value


class Cause(TypedDict):
    """A reason that a spell is late, in `words`, and its chance. `colour` is one that is short."""

    words: str
    colour: str | None
    probability: Value


class CastChances(TypedDict):
    """The chance of paying on the turn, and of each way to fail."""

    probability: Value
    given_lands: Value | None
    """The chance in games that have drawn as many lands as the cost; null if none has."""
    too_few_lands: Value
    """The chance of failing with fewer lands than that."""
    colours: list[ShortColour]
    """Worst first. A game can be short of two."""
    tapped_or_mixed: Value
    """The chance of failing with enough lands of each colour, which cannot all be used in time."""
    short: str | None
    """The worst of `colours`, or null if none is ever short."""
    cause: Cause | None
    """The largest of all these reasons, or null if the spell is never late."""


class LandSwap(TypedDict):
    """One copy of `cut` gives way to the basic land `add`, whose `facts` these are.

    The `gain` is in `probability`, or in the table's `average`. It is judged on mana alone.
    """

    cut: str
    add: str
    facts: CardFacts
    gain: Value


class CastCommon(DeckAdvice):
    """`swaps` has the best three, and is null in a partial reply.

    The `unknown` cards were taken to make no mana."""

    trials: NotRequired[int]
    seed: NotRequired[int]
    swaps: list[LandSwap] | None
    unknown: list[str]


def read_cards(fields: Fields, key: str) -> list[KnownCard]:
    return read_known_cards(fields, key, "magic", Catalogue())


def read_mana_deck(fields: Fields) -> ManaDeck:
    """The deck before its draws are known."""
    size = fields.whole("deck", least=1, most=MOST_CARDS)
    hand = fields.whole("hand", most=min(size, MOST_HAND))
    fields.value("cards")
    cards = read_cards(fields, "cards")
    check_listed(cards, size)
    if (sources := sum(len(set(part)) for part in mana_base(cards))) > MOST_SOURCES:
        raise InputError(
            "cards", f"{sources} different sources of mana are over the limit of {MOST_SOURCES}."
        )
    deck = ManaDeck(size, hand, (), tuple(cards))
    if fields.has("mulligan"):
        return deck._replace(mulligan=read_land_mulligan(fields.value("mulligan"), hand))
    return deck


def write_chances(casting: Casting, payment: Payment) -> CastChances:
    outcome = casting.outcomes[payment]

    def share(part: int, whole: int = outcome.games) -> Value:
        return value(Figure.share(Fraction(part, whole), casting.trials and whole))

    colours: list[ShortColour] = [
        {"colour": "/".join(letters_of(pip)), "probability": share(games)}
        for pip, games in outcome.short.most_common()
    ]
    with_lands, paid_with_lands = outcome.with_lands, outcome.paid_with_lands
    too_few = share(outcome.games - with_lands - (outcome.paid - paid_with_lands))
    causes = [Cause(words="too few lands", colour=None, probability=too_few)]
    for each in colours:
        names = (COLOURS.get(letter, "snow").lower() for letter in each["colour"].split("/"))
        causes.append(Cause(words=f"too little {' or '.join(names)} mana", **each))
    unready = "tapped lands" if len(colours) < 2 else "tapped or mismatched lands"
    causes.append(Cause(words=unready, colour=None, probability=share(outcome.otherwise)))
    cause = max(causes, key=lambda cause: cause["probability"]["float"])
    return {
        "probability": share(outcome.paid),
        "given_lands": share(paid_with_lands, with_lands) if with_lands else None,
        "too_few_lands": too_few,
        "colours": colours,
        "tapped_or_mixed": share(outcome.otherwise),
        "short": colours[0]["colour"] if outcome.short.total() else None,
        "cause": cause if cause["probability"]["float"] else None,
    }


def write_common(casting: Casting, deck: ManaDeck, seed: int, assumptions: str) -> CastCommon:
    swaps: list[LandSwap] = [
        {"cut": cut, "add": add, "facts": write_facts(BASICS[add]), "gain": value(gain)}
        for (cut, add), gain in (casting.swaps or {}).items()
    ]
    common: CastCommon = {
        "method": method_used(casting.trials),
        "swaps": None if casting.swaps is None else swaps,
        "unknown": [c.name for c in deck.cards if c.copies and not is_complete(c.facts, "magic")],
        "assumptions": assumptions,
    }
    if casting.trials is not None:
        common["trials"], common["seed"] = casting.trials, seed
    return common
