"""The `card_facts` request: what is known of a deck's cards, and its groups, curve and colours."""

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


class CardFactsRequest(CatalogueKeys):
    game: str
    cards: list[CardWithFacts]


REQUEST = CardFactsRequest


class DescribedCard(TypedDict):
    """`colours` are those of its cost. `tags` follow from its facts. If `unknown`, some lack."""

    name: str
    facts: CardFacts | None
    group: str
    symbols: list[str]
    mana_value: int | None
    colours: str
    tags: list[str]
    unknown: bool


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


class CardFactsReply(TypedDict):
    """`cards` is in the request's order. `wants_pack` names a pack that may know the `unknown`."""

    cards: list[DescribedCard]
    groups: list[CardGroup]
    curve: list[CurvePoint]
    mean_value: float | None
    colours: list[DeckColour]
    unknown: list[str]
    wants_pack: str | None


def steps(fields: Fields) -> Steps[CardFactsReply]:
    game, catalogue = fields.choice("game", PRESETS), read_catalogue(fields)
    yield Progress(0)
    known = read_known_cards(fields, "cards", game, catalogue)
    yield Progress(0.5)
    cards = summary.describe(known, game)
    curve = summary.curve(cards)
    spells = curve.total()
    lacking = any(not each.complete or each.card.facts == Facts() for each in cards)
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
        "wants_pack": catalogue.lacks_pack(game) if lacking else None,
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
