"""The `card_search` request: finds cards by name, and plans and reads a look-up of the rest.

The page makes the calls, and sends what came back as `answers`.
"""

import json
from typing import NotRequired, TypedDict

from ...decks.cards.catalogue import Catalogue
from ...decks.cards.facts import is_complete
from ...decks.cards.pack import PackCard
from ...decks.cards.table import with_true_rule
from ...decks.databases.service import Service
from ...decks.databases.services import SERVICES
from ...decks.presets import PRESETS
from ...errors import InputError
from ...fields import Fields
from ...steps import Progress, Steps
from .known_cards import (
    LONGEST_TEXT,
    MOST_NAMES,
    CardFacts,
    CatalogueKeys,
    check_facts,
    read_catalogue,
    write_facts,
)

# What reading an answer in some other layout raises.
MISREADS = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


class Request(CatalogueKeys):
    game: str
    names: list[str]
    answers: NotRequired[list[str]]
    """The text that each call brought, blank if it found nothing. Later ones may be left off."""


class FoundCard(TypedDict):
    """`name` differs from what was `asked` if that was a passcode."""

    asked: str
    name: str
    facts: CardFacts


class ServiceCall(TypedDict):
    path: str
    body: str | None


class SearchReply(TypedDict):
    found: list[FoundCard]
    missing: list[str]
    wants_pack: str | None
    calls: list[ServiceCall]
    """Those that would look the `missing` up, if the game has a service."""


def steps(fields: Fields) -> Steps[SearchReply]:
    game, catalogue = fields.choice("game", PRESETS), read_catalogue(fields)
    names = [name for name in fields.texts("names") if 0 < len(name.strip()) <= LONGEST_TEXT]
    if len(names) > MOST_NAMES:
        raise InputError("names", f"{len(names):,} cards are over the limit of {MOST_NAMES}.")
    yield Progress(0)
    service = SERVICES.get(game)
    if service and fields.has("answers"):
        cards = _answered(service, names, fields.texts("answers"))
    else:
        cards = {name: card for name in names if (card := _at_hand(catalogue, game, name))}
    found: list[FoundCard] = []
    for asked, (name, facts) in cards.items():
        facts = with_true_rule(name, facts, game)
        if is_complete(facts, game):
            found.append({"asked": asked, "name": name, "facts": write_facts(facts)})
    known = {card["asked"] for card in found}
    missing = [name for name in names if name not in known]
    calls = service.calls(missing) if service else []
    return {
        "found": found,
        "missing": missing,
        "wants_pack": catalogue.lacks_pack(game) if missing else None,
        "calls": [{"path": path, "body": body} for path, body in calls],
    }


def _at_hand(catalogue: Catalogue, game: str, name: str) -> PackCard | None:
    if name.isdecimal() and (card := catalogue.numbered(game, name)):
        return card
    facts = catalogue.facts(game, name)
    return PackCard(name, facts) if facts else None


def _answered(service: Service, names: list[str], answers: list[str]) -> dict[str, PackCard]:
    try:
        cards = service.read(names, [json.loads(text) if text else None for text in answers])
        for card in cards.values():
            card.name.encode()
            check_facts(card.facts)
    except MISREADS:
        raise InputError(
            "answers", f"What {service.name} sent could not be read. Try again later."
        ) from None
    return cards
