"""The `decklist` request: the cards of a pasted list, in whatever format it is."""

from typing import TypedDict

from ..decks.lists.entries import Entry, total
from ..decks.lists.read import read_list
from ..fields import Fields
from ..steps import Steps


class DecklistRequest(TypedDict):
    text: str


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
    notes: list[str]


def steps(fields: Fields) -> Steps[DecklistReply]:
    deck = yield from read_list(fields.text("text"))
    return {
        "size": total(deck.cards),
        "copies": {card.name: card.copies for card in deck.cards},
        "cards": [_listed(card) for card in deck.cards],
        "left_out": [{**_listed(card), "part": str(card.apart)} for card in deck.left_out],
        "unread": [{"line": line, "text": text} for line, text in deck.unread.items()],
        "format": deck.format,
        "game": deck.game,
        "notes": deck.notes,
    }


def _listed(card: Entry) -> ListedCard:
    return {"name": card.name, "copies": card.copies, "tags": list(card.tags)}
