"""The `deck_check` request: how a deck that is being edited stands to its game's rules."""

from typing import NotRequired, TypedDict

from ...decks.cards.facts import MAGIC_GAMES, Facts
from ...decks.cards.unsettled import Listed, could_be_lands, unknown_lands
from ...decks.games import copy_limits, size_warning
from ...decks.lists.boards import likely_commander
from ...decks.lists.entries import Entry
from ...decks.presets import PRESETS
from ...decks.question.types import Card, tag_key
from ...errors import InputError
from ...fields import Fields
from ...steps import Progress, Steps
from .decklist import ListedCard

MOST = 1_000_000  # faults in a deck are for the requests that count it


class CheckedCard(TypedDict):
    """`tags` are the player's own, and `kinds` follow from its facts."""

    name: str
    copies: int
    tags: list[str]
    kinds: list[str]


class CheckRequest(TypedDict):
    game: str
    deck: int
    cards: list[CheckedCard]
    commanders: NotRequired[int]
    lands: NotRequired[str]
    """The number of lands that the player says the deck has, as typed."""


REQUEST = CheckRequest


class CheckReply(TypedDict):
    """The deck may have no further copy of the cards that are `full`."""

    size_warning: str | None
    full: list[str]
    wants_commander: bool
    likely_commander: str | None
    could_be_lands: list[str]
    unknown_lands: int | None
    """How many of those are lands, by the request's `lands`."""
    lands_error: str | None
    as_known: list[ListedCard]
    """The cards with their kinds as tags, less those that unknown lands leave counted short."""


def steps(fields: Fields) -> Steps[CheckReply]:
    game, size = fields.choice("game", PRESETS), fields.whole("deck", most=MOST)
    commanders = fields.whole("commanders", 0, most=MOST)
    given = [Fields(card, CheckedCard.__annotations__, "cards") for card in fields.items("cards")]
    cards = list(map(_card, given))
    yield Progress(1)
    copies = sum(card.copies for card in cards)
    wants_commander = not commanders and 0 < copies == PRESETS[game].with_commanders
    listed = list(map(_listed, given, cards)) if game in MAGIC_GAMES else []
    reply: CheckReply = {
        "size_warning": size_warning(game, size, commanders),
        "full": [c.name for c, most in zip(cards, copy_limits(game, cards)) if c.copies == most],
        "wants_commander": wants_commander,
        "likely_commander": _commander(given, cards) if wants_commander else None,
        "could_be_lands": [card.name for card in could_be_lands(listed)],
        "unknown_lands": None,
        "lands_error": None,
        "as_known": [],
    }
    if reply["could_be_lands"] and (lands := fields.text("lands", "").strip()):
        try:
            reply["unknown_lands"] = unknown_lands(listed, lands)
        except InputError as error:
            reply["lands_error"] = error.message
    more = reply["unknown_lands"]
    reply["as_known"] = _as_far_as_known(given, reply["could_be_lands"] if more != 0 else [], more)
    return reply


def _as_far_as_known(
    cards: list[Fields], unsettled: list[str], more: int | None
) -> list[ListedCard]:
    """`more` of the `unsettled` cards are lands. A basic land must be seen to have no limit."""
    sure = ("Land", "Basic land") if more else ("Basic land",)
    rows = []
    for card in cards:
        name, kinds = card.text("name"), card.texts("kinds")
        tags = card.texts("tags") + [kind for kind in kinds if not unsettled or kind in sure]
        tags = [tag for tag in tags if more or not unsettled or tag_key(tag) != "land"]
        if not (more and name in unsettled):
            rows.append(ListedCard(name=name, copies=card.whole("copies", most=MOST), tags=tags))
    return [*rows, ListedCard(name="Unknown lands", copies=more, tags=["Land"])] if more else rows


def _card(card: Fields) -> Card:
    keys = map(tag_key, [card.text("name"), *card.texts("tags"), *card.texts("kinds")])
    return Card(card.text("name"), card.whole("copies", most=MOST), frozenset(keys))


def _listed(given: Fields, card: Card) -> Listed:
    tagged = "land" in map(tag_key, [card.name, *given.texts("tags")])
    kinds = given.texts("kinds")
    return Listed(card.name, card.copies, tagged, bool(kinds), "Land" in kinds)


def _commander(given: list[Fields], cards: list[Card]) -> str | None:
    kinds = {card.text("name"): tuple(card.texts("kinds")) for card in given}
    facts = {name: Facts(types) for name, types in kinds.items()}
    deck = [Entry(card.name, card.copies) for card in cards if card.copies]
    return next((entry.name for entry in likely_commander(deck, facts)), None)
