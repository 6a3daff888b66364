"""The `decklist` request: the cards of a pasted list, in whatever format it is.

A text with no card in it is an error. The limits are 200,000 characters, 2,000 lines or entries,
and 999 copies in an entry. A card's line of over 400 characters is left unread.
"""

from typing import NotRequired, TypedDict

from ...decks.cards.facts import Facts
from ...decks.lists.entries import Entry, place_of, total
from ...decks.lists.read import read_list
from ...decks.presets import PRESETS
from ...fields import Fields
from ...steps import Steps
from .known_cards import CardFacts, CatalogueKeys, read_catalogue, write_facts


class Request(CatalogueKeys):
    text: str
    game: NotRequired[str]
    """The user's choice of game, which no guess overrides."""
    usual_game: NotRequired[str]
    """The guess for a list that gives nothing away."""


class ListedCard(TypedDict):
    """A card with all its printings added together, and the tags that the list gives it."""

    name: str
    copies: int
    tags: list[str]


class LeftOut(ListedCard):
    """A card that is not shuffled into the deck; `part` says where the list has it."""

    part: str
    place: str | None
    """`sideboard` or `commander`, if it counts as one of those."""


class Unread(TypedDict):
    """A line, counted from 1, that is not a card, a heading or a comment."""

    line: int
    text: str


class DecklistReply(TypedDict):
    size: int
    """Cards in the shuffled deck."""
    copies: dict[str, int]
    """Their copies by name."""
    cards: list[ListedCard]
    """The same as rows, ready for a `deck` request."""
    left_out: list[LeftOut]
    unread: list[Unread]
    format: str
    """The format's name, to show."""
    game: str | None
    """The chosen game, or else the one that the format points to."""
    guess: str | None
    """The likeliest game by format, lands and size, whatever was chosen."""
    commander_guessed: bool
    """The commander in `left_out` was not labelled as one."""
    may_lead: list[str]
    """The single cards that could be a commander, as far as they are known."""
    facts: dict[str, CardFacts]
    """By name, for the cards of which anything is known."""
    codes: dict[str, str]
    """By name, each card's number in a list of numbers."""
    wants_pack: str | None
    """The pack that may know more."""
    notes: list[str]
    """A sentence for each guess, and one if a stated total differs."""
    size_warning: str | None
    """A sentence, if the size does not fit the game."""


def steps(fields: Fields) -> Steps[DecklistReply]:
    game, usual = (
        fields.choice(key, PRESETS) if fields.has(key) else None for key in ("game", "usual_game")
    )
    deck = yield from read_list(fields.text("text"), game, read_catalogue(fields), usual)
    return {
        "size": total(deck.cards),
        "copies": {card.name: card.copies for card in deck.cards},
        "cards": [_listed(card) for card in deck.cards],
        "left_out": [
            {**_listed(card), "part": str(card.apart), "place": place_of(card, deck.left_out)}
            for card in deck.left_out
        ],
        "unread": [{"line": line, "text": text} for line, text in deck.unread.items()],
        "format": deck.format,
        "game": deck.game,
        "guess": deck.guess,
        "commander_guessed": deck.commander_guessed,
        "may_lead": [
            card.name
            for card in deck.cards + deck.left_out
            if card.copies == 1 and deck.facts.get(card.name, Facts()).may_lead
        ],
        "facts": {name: write_facts(facts) for name, facts in deck.facts.items()},
        "codes": {card.name: card.code for card in deck.cards + deck.left_out if card.code},
        "wants_pack": deck.wants_pack,
        "notes": deck.notes,
        "size_warning": deck.size_warning,
    }


def _listed(card: Entry) -> ListedCard:
    return {"name": card.name, "copies": card.copies, "tags": list(card.tags)}
