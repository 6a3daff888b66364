"""Chooses how an edited list is written, and checks that it reads back as the deck."""

import csv
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ....steps import Steps
from ...presets import PRESETS
from ..boards import sideboard_commanders
from ..entries import DECK, LEADER, SIDE, Reading, name_key, place_of
from ..read import FENCE, LINE_END, read_entries
from .changes import Edited, changes
from .codes import write_hearthstone_code, write_json, write_ydk, write_ydke
from .lines import edit_lines

WRITERS = {
    "JSON": write_json,
    "Yu-Gi-Oh! .ydk": write_ydk,
    "Yu-Gi-Oh! link": write_ydke,
    "Hearthstone deck code": write_hearthstone_code,
}
HEADINGS = {LEADER: "Commander", DECK: "Deck", SIDE: "Sideboard"}
PLAIN = "These edits cannot be written in the list's own layout, so this is a plain list."
NO_CODE = "The deck code is left out, since it would still give the deck as it was."


class Written(NamedTuple):
    text: str
    note: str | None = None


def rewrite(text: str | None, game: str, cards: Sequence[Edited]) -> Steps[Written]:
    """`text` is the list that the deck came from, if it is still at hand."""
    if not text:
        return Written(_plain(game, cards))
    text = FENCE.sub("", text).strip("\r\n")
    reading = yield from _read(text, game)
    edits = changes(reading.entries, cards)
    if edits.entries == reading.entries and not edits.added:
        return Written(text)
    # A new card with no number, or a layout that is too odd, can fail in any of these ways.
    with suppress(ValueError, LookupError, OverflowError, StopIteration, csv.Error):
        if writer := WRITERS.get(reading.format):
            written = writer(text, reading, edits)
        else:
            written = edit_lines(LINE_END.split(text), reading, edits)
        if _holds((yield from _read(written, game)), cards):
            written = written.replace("\n", "\r\n") if "\r\n" in text else written
            return Written(
                written, NO_CODE if reading.format in ("Hearthstone", "Marvel Snap") else None
            )
    return Written(_plain(game, cards), PLAIN)


def _read(text: str, game: str) -> Steps[Reading]:
    """A commander that is listed in the sideboard counts as one."""
    reading = yield from read_entries(text, game)
    if not any(entry.apart == LEADER for entry in reading.entries):
        for entry in sideboard_commanders(reading.entries, PRESETS[game].with_commanders):
            reading.entries[reading.entries.index(entry)] = entry._replace(apart=LEADER)
    return reading


def _holds(reading: Reading, cards: Sequence[Edited]) -> bool:
    """Whether the list is of these very cards. A commander may stand in the deck."""
    by_number = any(entry.code for entry in reading.entries)
    wanted: Counter[tuple[str, bool]] = Counter()
    listed: Counter[tuple[str, bool]] = Counter()
    for card in cards:
        for place, copies in card.copies.items():
            wanted[name_key(card.source if by_number else card.name), place == SIDE] += copies
    for entry in reading.entries:
        if held := place_of(entry, reading.entries):
            listed[name_key(entry.name.removeprefix("'")), held == SIDE] += entry.copies
    return +wanted == +listed


def _plain(game: str, cards: Sequence[Edited]) -> str:
    headings = HEADINGS | ({} if PRESETS[game].with_commanders else {LEADER: "Leader"})
    parts = [
        [title, *(f"{card.copies[place]} {card.name}" for card in cards if card.copies[place])]
        for place, title in headings.items()
    ]
    return "\n\n".join("\n".join(part) for part in parts if len(part) > 1)
