"""The `decklist` request: the cards of a pasted list, in whatever format it is."""

from typing import NotRequired, TypedDict

from ...decks.lists.entries import Entry, total
from ...decks.lists.read import read_list
from ...decks.presets import PRESETS
from ...fields import Fields
from ...steps import Steps
from .known_cards import CardFacts, CatalogueKeys, read_catalogue, write_facts


class DecklistRequest(CatalogueKeys):
    """`game` is the user's choice. `usual_game` is the guess for a list that gives nothing away."""

    text: str
    game: NotRequired[str]
    usual_game: NotRequired[str]


REQUEST = DecklistRequest


class ListedCard(TypedDict):
    """A card with all its printings added together, and the tags that the list gives it."""

    name: str
    copies: int
    tags: list[str]


class LeftOut(ListedCard):
    """A card that is not shuffled into the deck; `part` says where the list has it."""

    part: str


class Unread(TypedDict):
    """A line, counted from 1, that is not a card, a heading or a comment."""

    line: int
    text: str


class DecklistReply(TypedDict):
    """`size`, `copies` and `cards` are of the shuffled deck. `notes` has each guess made."""

    size: int
    copies: dict[str, int]
    cards: list[ListedCard]
    left_out: list[LeftOut]
    unread: list[Unread]
    format: str
    game: str | None
    guess: str | None
    commander_guessed: bool
    facts: dict[str, CardFacts]
    codes: dict[str, str]
    wants_pack: str | None
    notes: list[str]
    size_warning: str | None


def steps(fields: Fields) -> Steps[DecklistReply]:
    game, usual = (
        fields.choice(key, PRESETS) if fields.has(key) else None for key in ("game", "usual_game")
    )
    deck = yield from read_list(fields.text("text"), game, read_catalogue(fields), usual)
    return {
        "size": total(deck.cards),
        "copies": {card.name: card.copies for card in deck.cards},
        "cards": [_listed(card) for card in deck.cards],
        "left_out": [{**_listed(card), "part": str(card.apart)} for card in deck.left_out],
        "unread": [{"line": line, "text": text} for line, text in deck.unread.items()],
        "format": deck.format,
        "game": deck.game,
        "guess": deck.guess,
        "commander_guessed": deck.commander_guessed,
        "facts": {name: write_facts(facts) for name, facts in deck.facts.items()},
        "codes": {card.name: card.code for card in deck.cards + deck.left_out if card.code},
        "wants_pack": deck.wants_pack,
        "notes": deck.notes,
        "size_warning": deck.size_warning,
    }


def _listed(card: Entry) -> ListedCard:
    return {"name": card.name, "copies": card.copies, "tags": list(card.tags)}
