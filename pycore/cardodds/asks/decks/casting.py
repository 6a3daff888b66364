"""What the `cast` and `cast_table` requests share."""

from fractions import Fraction
from typing import Any, Literal, NotRequired, TypedDict, cast

from ...decks.cards.catalogue import Catalogue
from ...decks.cards.facts import KnownCard, is_complete
from ...decks.cards.table.basics import BASICS
from ...decks.mana.cost import letters_of
from ...decks.mana.question import Casting, Chance, ManaDeck, Payment
from ...decks.mana.sources import mana_base
from ...errors import InputError, quote
from ...fields import Fields
from ...method import Estimate, standard_error
from ..method import MethodKeys
from .known_cards import CardFacts, CardWithFacts, read_known_cards, write_facts
from .land_mulligan import read_land_mulligan
from .values import Value, exact

MOST_CARDS = 500
MOST_HAND = 20
MOST_SOURCES = 100  # different lands and ramp cards
MOST_TRIALS = 10_000_000


class ManaDeckKeys(MethodKeys):
    deck: int
    hand: int
    cards: list[CardWithFacts]
    mulligan: NotRequired[dict[str, Any]]


class ShortColour(TypedDict):
    """The chance of enough lands, but too few that make `colour`, and no other way to pay."""

    colour: str
    probability: Value


class CastChances(TypedDict):
    """`given_lands` is null if no game has the lands. `short` is the worst of `colours`."""

    probability: Value
    given_lands: Value | None
    too_few_lands: Value
    colours: list[ShortColour]
    tapped_or_mixed: Value
    short: str | None


class LandSwap(TypedDict):
    """One copy of `cut` gives way to the basic land `add`, whose `facts` these are."""

    cut: str
    add: str
    facts: CardFacts
    gain: Value


class CastCommon(TypedDict):
    """`swaps` is null in a partial reply. The `unknown` cards were taken to make no mana."""

    method: Literal["exact", "simulation"]
    trials: NotRequired[int]
    seed: NotRequired[int]
    swaps: list[LandSwap] | None
    unknown: list[str]
    assumptions: str


def read_cards(fields: Fields, key: str) -> list[KnownCard]:
    return read_known_cards(fields, key, "magic", Catalogue())


def read_mana_deck(fields: Fields) -> ManaDeck:
    """The deck before its draws are known."""
    size = fields.whole("deck", least=1, most=MOST_CARDS)
    hand = fields.whole("hand", most=min(size, MOST_HAND))
    fields.value("cards")
    cards = read_cards(fields, "cards")
    if (listed := sum(card.copies for card in cards)) > size:
        raise InputError(
            "cards",
            f"The cards add up to {listed:,}, but the deck has only {size:,}. "
            "Use fewer copies or a larger deck.",
        )
    names = [card.name.casefold() for card in cards]
    for index, card in enumerate(cards):
        if names.index(names[index]) < index:
            raise InputError(
                "cards", f"{quote(card.name)} is listed twice. Give it one entry.", index=index
            )
    if (sources := sum(len(set(part)) for part in mana_base(cards))) > MOST_SOURCES:
        raise InputError(
            "cards", f"{sources} different sources of mana are over the limit of {MOST_SOURCES}."
        )
    mulligan = (
        read_land_mulligan(fields.value("mulligan"), hand) if fields.has("mulligan") else None
    )
    if mulligan and mulligan.floor == hand and not mulligan.free:
        mulligan = None
    return ManaDeck(size, hand, (), tuple(cards), mulligan)


def write_chance(chance: Chance) -> Value:
    if isinstance(chance, Fraction):
        return cast(Value, exact(chance))
    return {"float": chance.mean, "stderr": chance.stderr}


def write_chances(casting: Casting, payment: Payment) -> CastChances:
    outcome = casting.outcomes[payment]

    def share(part: int, whole: int = outcome.games) -> Value:
        if casting.trials is None:
            return write_chance(Fraction(part, whole))
        mean = part / whole
        return write_chance(Estimate(mean, standard_error(whole, mean * (1 - mean))))

    colours: list[ShortColour] = [
        {"colour": "/".join(letters_of(pip)), "probability": share(games)}
        for pip, games in outcome.short.most_common()
    ]
    with_lands, paid_with_lands = outcome.with_lands, outcome.paid_with_lands
    return {
        "probability": share(outcome.paid),
        "given_lands": share(paid_with_lands, with_lands) if with_lands else None,
        "too_few_lands": share(outcome.games - with_lands - (outcome.paid - paid_with_lands)),
        "colours": colours,
        "tapped_or_mixed": share(outcome.otherwise),
        "short": colours[0]["colour"] if outcome.short.total() else None,
    }


def write_common(casting: Casting, deck: ManaDeck, seed: int, assumptions: str) -> CastCommon:
    swaps: list[LandSwap] = [
        {"cut": cut, "add": add, "facts": write_facts(BASICS[add]), "gain": write_chance(gain)}
        for (cut, add), gain in (casting.swaps or {}).items()
    ]
    common: CastCommon = {
        "method": "exact" if casting.trials is None else "simulation",
        "swaps": None if casting.swaps is None else swaps,
        "unknown": [c.name for c in deck.cards if c.copies and not is_complete(c.facts, "magic")],
        "assumptions": assumptions,
    }
    if casting.trials is not None:
        common["trials"], common["seed"] = casting.trials, seed
    return common
