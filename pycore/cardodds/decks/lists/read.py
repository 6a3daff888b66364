"""The cards of a pasted list, in whatever format it is."""

import re
from typing import NamedTuple

from ...errors import InputError, quote
from ...steps import Steps
from .entries import MOST_LINES, Entry, clean, name_key, total
from .exports import read_dek, read_hearthstone, read_snap, read_ydk, read_ydke
from .table import read_table
from .text import read_text

LONGEST_TEXT = 200_000
COMMANDER_DECK = 100
JSON = re.compile(r'[\s\ufeff]*(?:\[\s*)?\{\s*"')

# Each gives None for a list that is not in its format. Whatever is left is read as text.
READERS = (read_dek, read_ydke, read_hearthstone, read_snap, read_ydk, read_table)


class DeckList(NamedTuple):
    """`cards` are shuffled into the deck, and `left_out` are not. `notes` has each guess made."""

    cards: list[Entry]
    left_out: list[Entry]
    unread: dict[int, str]  # by line, counted from 1
    format: str
    game: str | None
    notes: list[str]


def read_list(text: str) -> Steps[DeckList]:
    lines = _lines(text)
    reading = next(filter(None, (reader(lines) for reader in READERS)), None)
    reading = reading or (yield from read_text(lines))
    entries = _added_up(reading.entries)
    if not entries:
        first = next((line.strip() for line in lines if line.strip()), None)
        problem = f"No card was found in the list that starts {quote(first)}."
        raise InputError(
            "text",
            f'{problem if first else "The list is empty."} Give a card a line, like "4 Opt", or '
            "paste a site's text export. Links to sites cannot be opened.",
        )
    cards = [entry for entry in entries if not entry.apart]
    led = any(entry.apart == "commander" for entry in entries)
    notes = reading.notes
    if total(cards) == COMMANDER_DECK and not led:
        notes = [*notes, "If one of these 100 cards is a commander, take it out of the deck."]
    return DeckList(
        cards=cards,
        left_out=[entry for entry in entries if entry.apart],
        unread={index + 1: lines[index].strip() for index in sorted(reading.unread)},
        format=reading.format,
        game="commander" if led else reading.game,
        notes=notes,
    )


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


def _added_up(entries: list[Entry]) -> list[Entry]:
    """One entry for each card of each part, with each card and tag as it was first spelled."""
    parts: dict[str | None, dict[str, Entry]] = {}
    spellings: dict[str, str] = {}
    for entry in entries:
        name = " ".join(clean(entry.name).split())
        if not (entry.copies and name):
            continue
        part, key = parts.setdefault(entry.apart, {}), name_key(name)
        card = part.get(key, entry._replace(name=name, copies=0, tags=()))
        spelled = (spellings.setdefault(tag.casefold(), tag) for tag in entry.tags)
        tags = tuple(dict.fromkeys([*card.tags, *spelled]))
        part[key] = card._replace(copies=card.copies + entry.copies, tags=tags)
    return [card for part in parts.values() for card in part.values()]
