"""The `decklist_text` request: an edited deck as a list, in the layout that it came in."""

from typing import NotRequired, TypedDict

from ...decks.lists.entries import DECK, LEADER, MOST_COPIES, SIDE
from ...decks.lists.writing.changes import Edited
from ...decks.lists.writing.rewrite import rewrite
from ...decks.presets import PRESETS
from ...fields import Fields
from ...steps import Steps
from .known_cards import MOST_NAMES
from .read_cards import read_label


class EditedCard(TypedDict):
    """`source` is its name or passcode in the list."""

    name: str
    copies: int
    source: NotRequired[str]
    side: NotRequired[int]
    leader: NotRequired[bool]
    tags: NotRequired[list[str]]
    cost: NotRequired[str]


class Request(TypedDict):
    """`text` is the list that the deck was read from. Without it, the layout is a plain one."""

    game: str
    cards: list[EditedCard]
    text: NotRequired[str]


class ListTextReply(TypedDict):
    text: str
    note: str | None


def steps(fields: Fields) -> Steps[ListTextReply]:
    given = fields.few("cards", MOST_NAMES, "different cards")
    cards = [_card(Fields(card, EditedCard, "cards")) for card in given]
    text, note = yield from rewrite(fields.text("text", ""), fields.choice("game", PRESETS), cards)
    return {"text": text, "note": note}


def _card(card: Fields) -> Edited:
    name = read_label(card, "name", card.text("name"))
    copies = {
        DECK: card.whole("copies", most=MOST_COPIES),
        SIDE: card.whole("side", 0, most=MOST_COPIES),
        LEADER: int(card.flag("leader")),
    }
    tags = frozenset(tag.lower() for tag in card.texts("tags", []))
    return Edited(name, card.text("source", name), copies, tags, card.text("cost", ""))
