"""The `deck_check` request: what a deck's facts add up to, and how it stands to its game's rules.

No card is looked up, so a link gives the same answer on every device, whatever packs it has.
"""

from typing import NotRequired, TypedDict

from ...decks.advice.summary import Described, describe
from ...decks.cards.facts import KnownCard
from ...decks.cards.unsettled import Listed, as_known, could_be_lands, doubt_about, unknown_lands
from ...decks.games import copy_limits, size_warning
from ...decks.lists.boards import likely_commander
from ...decks.lists.entries import Entry
from ...decks.presets import PRESETS
from ...decks.question.types import Card, tag_key
from ...errors import InputError
from ...fields import Fields
from ...steps import Progress, Steps
from .card_facts import DeckSummary, write_summary
from .decklist import ListedCard
from .known_cards import CardWithFacts, read_known_cards

MOST = 1_000_000  # faults in a deck are for the requests that count it


class Request(TypedDict):
    game: str
    deck: int
    cards: list[CardWithFacts]
    commanders: NotRequired[int]
    lands: NotRequired[str]
    """The number of lands that the player says the deck has, as typed."""


class CheckReply(DeckSummary):
    size_warning: str | None
    full: list[str]
    """The cards of which the deck may have no further copy."""
    may_lead: list[str]
    """While a commander is still shuffled in, the cards that could be it."""
    cannot_lead: list[str]
    """The cards whose facts rule them out as a commander."""
    likely_commander: str | None
    could_be_lands: list[str]
    unknown_lands: int | None
    """How many of those are lands, by the request's `lands`."""
    lands_error: str | None
    lacks_mana: bool
    """What some land makes is not known."""
    unsettled: bool
    """Unknown cards could be those that the game's keep rule counts: lands, or Basic Pokémon."""
    unsure: dict[str, list[str]]
    """The tags that are counted short, each with the cards that could have it."""
    as_known: list[ListedCard]
    """The cards with their kinds as tags, less those."""


def steps(fields: Fields) -> Steps[CheckReply]:
    game, size = fields.choice("game", PRESETS), fields.whole("deck", most=MOST)
    commanders = fields.whole("commanders", 0, most=MOST)
    known = read_known_cards(fields, "cards", game, None)
    yield Progress(0.5)
    described = describe(known, game)
    cards = list(map(_listed, fields.items("cards"), described))
    unsettled, lands, lands_error = could_be_lands(cards, game), None, None
    if unsettled and (typed := fields.text("lands", "").strip()):
        try:
            lands = unknown_lands(cards, unsettled, typed)
        except InputError as error:
            lands_error = error.message
    doubt = doubt_about(cards, game, not unsettled or lands == 0)
    limits = copy_limits(game, map(_counted, cards))
    unled = not commanders and 0 < sum(c.copies for c in cards) == PRESETS[game].with_commanders
    return {
        **write_summary(described),
        "size_warning": size_warning(game, size, commanders),
        "full": [card.name for card, most in zip(cards, limits) if card.copies == most],
        "may_lead": [
            card.name
            for card, (_, copies, facts) in zip(cards, known)
            if unled and copies == 1 and facts.may_lead and not card.is_land
        ],
        "cannot_lead": [card.name for card in known if not card.facts.may_lead],
        "likely_commander": _commander(known) if unled else None,
        "could_be_lands": [card.name for card in unsettled],
        "unknown_lands": lands,
        "lands_error": lands_error,
        "lacks_mana": any(card.copies and card.is_land and not card.complete for card in cards),
        "unsettled": doubt.unsettled,
        "unsure": dict(doubt.tags),
        "as_known": [
            {"name": card.name, "copies": card.copies, "tags": list(card.tags)}
            for card in as_known(cards, doubt, unsettled, lands)
        ],
    }


def _listed(given: object, about: Described) -> Listed:
    tags = Fields(given, CardWithFacts, "cards").texts("tags", [])
    return Listed(about.card.name, about.card.copies, tags, about.tags, about.complete)


def _counted(card: Listed) -> Card:
    keys = map(tag_key, [card.name, *card.tags, *card.kinds])
    return Card(card.name, card.copies, frozenset(keys))


def _commander(cards: list[KnownCard]) -> str | None:
    deck = [Entry(card.name, card.copies) for card in cards if card.copies]
    leaders = likely_commander(deck, {card.name: card.facts for card in cards})
    return leaders[0].name if leaders else None
