"""The `card_facts` request: what is known of a deck's cards, and its groups, curve and colours.

A card that comes without facts is looked up in `known`, the `pack` and our own table, in that
order, and never online. The limits are 500 cards, 5,000 `known` and a pack of 8 million characters.
"""

from typing import TypedDict

from ...decks.advice import summary
from ...decks.cards.facts import COLOURS, Facts
from ...decks.presets import PRESETS
from ...fields import Fields
from ...steps import Progress, Steps
from .known_cards import (
    CardFacts,
    CardWithFacts,
    CatalogueKeys,
    read_catalogue,
    read_known_cards,
    write_facts,
)


class Request(CatalogueKeys):
    game: str
    cards: list[CardWithFacts]


class DescribedCard(TypedDict):
    name: str
    facts: CardFacts | None
    group: str
    symbols: list[str]
    """Those of its cost."""
    mana_value: int | None
    colours: str
    """Those of its cost, as letters."""
    tags: list[str]
    """For goals: its types, `Basic land`, `Basic Energy`, `Ramp`, `2-drop`, `White source`."""
    unknown: bool
    """It lacks a fact that the game's report needs."""


class CardGroup(TypedDict):
    name: str
    copies: int


class CurvePoint(TypedDict):
    mana_value: int
    copies: int


class DeckColour(TypedDict):
    """The symbols in costs that the colour can pay, and the cards that can make it."""

    colour: str
    pips: int
    sources: int


class DeckSummary(TypedDict):
    cards: list[DescribedCard]
    """In the request's order."""
    groups: list[CardGroup]
    """Copies by type, in the order to show them."""
    curve: list[CurvePoint]
    mean_value: float | None
    """The mean mana value of the cards that have a cost."""
    colours: list[DeckColour]
    unknown: list[str]


class CardFactsReply(DeckSummary):
    wants_pack: str | None
    """The pack that may know more."""


def steps(fields: Fields) -> Steps[CardFactsReply]:
    game, catalogue = fields.choice("game", PRESETS), read_catalogue(fields)
    yield Progress(0)
    known = read_known_cards(fields, "cards", game, catalogue)
    yield Progress(0.5)
    cards = summary.describe(known, game)
    lacking = any(not each.complete or each.card.facts == Facts() for each in cards)
    return {**write_summary(cards), "wants_pack": catalogue.lacks_pack(game) if lacking else None}


def write_summary(cards: list[summary.Described]) -> DeckSummary:
    curve = summary.curve(cards)
    spells = curve.total()
    return {
        "cards": [_card(each) for each in cards],
        "groups": [{"name": name, "copies": n} for name, n in summary.groups(cards).items()],
        "curve": [
            {"mana_value": value, "copies": curve[value]}
            for value in range(max(+curve, default=-1) + 1)
        ],
        "mean_value": sum(value * n for value, n in curve.items()) / spells if spells else None,
        "colours": [
            {"colour": colour, "pips": pips, "sources": summary.sources(cards, colour)}
            for colour in COLOURS
            if (pips := summary.pips(cards, colour))
        ],
        "unknown": [each.card.name for each in cards if each.card.copies and not each.complete],
    }


def _card(described: summary.Described) -> DescribedCard:
    return {
        "name": described.card.name,
        "facts": write_facts(described.card.facts) or None,
        "group": described.group,
        "symbols": list(described.symbols),
        "mana_value": described.mana_value,
        "colours": described.colours,
        "tags": described.tags,
        "unknown": not described.complete,
    }
