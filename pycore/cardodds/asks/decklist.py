"""The `decklist` request: the cards of a pasted list, in whatever format it is."""

import re
from typing import TypedDict

from ..decks.lists.entries import MOST_LINES, Entry, Reading, clean, name_key
from ..decks.lists.exports import read_dek, read_hearthstone, read_snap, read_ydk, read_ydke
from ..decks.lists.table import read_table
from ..decks.lists.text import read_text
from ..errors import InputError, quote
from ..fields import Fields
from ..steps import Steps

KEYS = ("text",)

LONGEST_TEXT = 200_000
COMMANDER_DECK = 100
JSON = re.compile(r'[\s\ufeff]*(?:\[\s*)?\{\s*"')

# Each gives None for a list that is not in its format. Whatever is left is read as text.
READERS = (read_dek, read_ydke, read_hearthstone, read_snap, read_ydk, read_table)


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
    lines = _lines(fields.text("text"))
    reading = next(filter(None, (reader(lines) for reader in READERS)), None)
    reading = reading or (yield from read_text(lines))
    parts = _by_part(reading.entries)
    if not parts:
        first = next((line.strip() for line in lines if line.strip()), None)
        problem = f"No card was found in the list that starts {quote(first)}."
        raise InputError(
            "text",
            f'{problem if first else "The list is empty."} Give a card a line, like "4 Opt", or '
            "paste a site's text export. Links to sites cannot be opened.",
        )
    return _reply(reading, parts.pop(None, []), parts, lines)


def _lines(text: str) -> list[str]:
    if len(text) > LONGEST_TEXT:
        raise InputError(
            "text", f"The list is over {LONGEST_TEXT:,} characters. Paste one deck at a time."
        )
    if "\0" in text:
        raise InputError(
            "text", "This is not plain text. Export the list as text or CSV, or open it as a file."
        )
    if JSON.match(text):
        raise InputError("text", f"{quote(text)} is JSON. Export the list as text or CSV instead.")
    # A Windows file that is converted once too often ends its lines in two carriage returns.
    lines = re.split("\r{0,2}\n|[\r\u2028\u2029]", text.rstrip())
    if len(lines) > MOST_LINES:
        raise InputError(
            "text", f"The list is over {MOST_LINES:,} lines. Paste one deck at a time."
        )
    return [clean(line) for line in lines]


def _by_part(entries: list[Entry]) -> dict[str | None, list[ListedCard]]:
    """The cards of each part of the list, with each card and tag as it was first spelled."""
    parts: dict[str | None, dict[str, ListedCard]] = {}
    spellings: dict[str, str] = {}
    for written, copies, tags, apart in entries:
        name = " ".join(clean(written).split())
        if not (copies and name):
            continue
        empty = ListedCard(name=name, copies=0, tags=[])
        card = parts.setdefault(apart, {}).setdefault(name_key(name), empty)
        card["copies"] += copies
        spelled = (spellings.setdefault(tag.casefold(), tag) for tag in tags)
        card["tags"] = list(dict.fromkeys([*card["tags"], *spelled]))
    return {part: list(cards.values()) for part, cards in parts.items()}


def _reply(
    reading: Reading,
    cards: list[ListedCard],
    apart: dict[str | None, list[ListedCard]],
    lines: list[str],
) -> DecklistReply:
    size = sum(card["copies"] for card in cards)
    notes = reading.notes
    if size == COMMANDER_DECK and "commander" not in apart:
        notes = [*notes, "If one of these 100 cards is a commander, take it out of the deck."]
    return {
        "size": size,
        "copies": {card["name"]: card["copies"] for card in cards},
        "cards": cards,
        "left_out": [{**card, "part": str(part)} for part in apart for card in apart[part]],
        "unread": [{"line": i + 1, "text": lines[i].strip()} for i in sorted({*reading.unread})],
        "format": reading.format,
        "game": "commander" if "commander" in apart else reading.game,
        "notes": notes,
    }
