"""The `deck_check` request: how a deck that is being edited stands to its game's rules."""

from typing import NotRequired, TypedDict

from ...decks.games import copy_limits, size_warning
from ...decks.presets import PRESETS
from ...decks.question.types import Card, tag_key
from ...fields import Fields
from ...steps import Progress, Steps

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


REQUEST = CheckRequest


class CheckReply(TypedDict):
    """The deck may have no further copy of the cards that are `full`."""

    size_warning: str | None
    full: list[str]
    wants_commander: bool


def steps(fields: Fields) -> Steps[CheckReply]:
    game, size = fields.choice("game", PRESETS), fields.whole("deck", most=MOST)
    commanders = fields.whole("commanders", 0, most=MOST)
    given = [Fields(card, CheckedCard.__annotations__, "cards") for card in fields.items("cards")]
    cards = list(map(_card, given))
    yield Progress(1)
    listed = sum(card.copies for card in cards)
    return {
        "size_warning": size_warning(game, size, commanders),
        "full": [c.name for c, most in zip(cards, copy_limits(game, cards)) if c.copies == most],
        "wants_commander": not commanders and 0 < listed == PRESETS[game].with_commanders,
    }


def _card(card: Fields) -> Card:
    keys = map(tag_key, [card.text("name"), *card.texts("tags"), *card.texts("kinds")])
    return Card(card.text("name"), card.whole("copies", most=MOST), frozenset(keys))
