"""The hands of a history, each checked against its own totals and ready to replay.

Text with no hand in it at all is an error.
"""

from typing import NotRequired, TypedDict

from ...errors import InputError
from ...fields import Fields
from ...poker.histories.anonymous import without_names
from ...poker.histories.hands import History, no_hands, read_hands
from ...steps import Steps
from .history_reply import HistoryHand, HistoryReply, brief_hand, unread_hand, whole_hand

LONGEST_TEXT = 50_000_000


class Request(TypedDict):
    text: str
    """One hand or many, in up to 50,000,000 characters."""
    brief: NotRequired[bool]
    """Leaves out `players` and `streets`, to list a large file. Send a hand's `text` back for the
    rest."""
    anonymous: NotRequired[bool]
    """Gives each hand an `anonymous_text`."""


def steps(fields: Fields) -> Steps[HistoryReply]:
    text, anonymous = read_text(fields), fields.flag("anonymous")
    write = brief_hand if fields.flag("brief") else whole_hand
    hands: list[HistoryHand] = []

    def take(hand: History) -> None:
        hands.append(write(hand))
        if anonymous:
            hands[-1]["anonymous_text"] = without_names(hand)

    unread = yield from read_hands(text, take)
    return {"hands": hands, "unread": list(map(unread_hand, unread))}


def read_first_hand(fields: Fields) -> Steps[History]:
    text, hands = read_text(fields), list[History]()
    yield from read_hands(text, hands.append)
    if not hands:
        raise no_hands(text)
    return hands[0]


def read_text(fields: Fields) -> str:
    text = fields.text("text")
    if len(text) > LONGEST_TEXT:
        raise InputError("text", f"The text is over {LONGEST_TEXT:,} characters. Split the file.")
    return text
