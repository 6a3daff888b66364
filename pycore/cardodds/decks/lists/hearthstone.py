"""Hearthstone's copied text, and its bare deck codes."""

import re
from base64 import b64decode
from collections.abc import Iterator

from ...errors import InputError, quote
from .entries import MOST_COPIES, Entry, Reading, few, numbered

# Some sites put a square of the card's rarity before its count.
CARD = re.compile(r"#?(\s*)(?:[^\w\s#]{1,3} ?)?(\d{1,3})x\s+\((\d{1,2})\)\s+(\S.*)", re.IGNORECASE)
CODE = re.compile(r"(?<![\w+/])AAE[A-Z0-9+/]{12,}=*", re.IGNORECASE)
LONGEST_NUMBER = 35  # bits


def read_hearthstone(lines: list[str]) -> Reading | None:
    """Its cards look like comments, and those indented further are a card's own sideboard."""
    lines = [line.strip() for line in lines]
    cards = [CARD.fullmatch(line) for line in lines]
    codes = {index: code[0] for index, line in enumerate(lines) if (code := CODE.search(line))}
    if any(cards):
        margin = max(1, min(len(card[1]) for card in cards if card))
        entries = [
            Entry(
                card[4],
                int(card[2]),
                (),
                "sideboard" if len(card[1]) > margin else None,
                card[3],
                line=line,
            )
            for line, card in enumerate(cards)
            if card
        ]
        reading, read = Reading("Hearthstone", "hearthstone", entries), set(codes)
    elif codes:
        read = {min(codes)}
        reading = Reading("Hearthstone deck code", "hearthstone", _decoded(codes[min(codes)]))
    else:
        return None
    reading.unread = [
        index
        for index, (line, card) in enumerate(zip(lines, cards))
        if line and not (card or line.startswith("#") or index in read)
    ]
    return reading


def _decoded(code: str) -> list[Entry]:
    """After a header come the heroes, the cards by their copies, and perhaps sideboards."""
    try:
        numbers = numbers_in(b64decode(code.rstrip("=") + "=="))
        if [next(numbers) for _ in range(3)][:2] != [0, 1]:
            raise ValueError
        for _ in few(range(next(numbers))):
            next(numbers)
        entries = _cards(numbers, None)
        if next(numbers, 0) == 1:
            entries += _cards(numbers, "sideboard")
    except (ValueError, StopIteration):
        raise InputError(
            "text", f"The Hearthstone deck code {quote(code)} is damaged. Copy the whole of it."
        ) from None
    return list(few(entries))


def _cards(numbers: Iterator[int], apart: str | None) -> list[Entry]:
    entries = []
    for stated in (1, 2, None):
        for _ in few(range(next(numbers))):
            card, copies = next(numbers), stated or next(numbers)
            if copies > MOST_COPIES:
                raise ValueError
            if apart:
                next(numbers)  # the card whose sideboard it is in
            entries.append(numbered(card, copies, apart))
    return entries


def numbers_in(data: bytes) -> Iterator[int]:
    """Each has seven bits a byte, lowest first. A byte's top bit says that more follow."""
    number = shift = 0
    for byte in data:
        number |= (byte & 0x7F) << shift
        shift += 7
        if shift > LONGEST_NUMBER:
            raise ValueError
        if byte < 0x80:
            yield number
            number = shift = 0
