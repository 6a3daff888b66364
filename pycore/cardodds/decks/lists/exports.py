"""Formats that only programs write: Yu-Gi-Oh!'s .ydk and links, and Marvel Snap's."""

import re
from base64 import b64decode

from ...errors import InputError, quote
from .entries import Entry, Reading, few, numbered

YDK_PARTS = {"#main": None, "#extra": "extra deck", "!side": "sideboard"}
PASSCODE = re.compile(r"([0-9]{1,10})(?:\s*(?:#|--).*)?")
SNAP_CARD = re.compile(r"#\s+\((\d)\)\s+(\S.*)")
SNAP_CODE = re.compile(r"[A-Za-z0-9+/]{20,}=*")


def read_ydk(lines: list[str]) -> Reading | None:
    lines = [line.strip().lower() for line in lines]
    codes = sum(1 for line in lines if len(line) > 4 and PASSCODE.fullmatch(line))
    headed = "#main" in lines and any(map(PASSCODE.fullmatch, lines))
    if not headed and codes <= sum(map(bool, lines)) / 2:
        return None
    reading, apart = Reading("Yu-Gi-Oh! .ydk", "yugioh"), None
    for index, line in enumerate(lines):
        if (title := line.replace("#side", "!side")) in YDK_PARTS:
            apart = YDK_PARTS[title]
        elif code := PASSCODE.fullmatch(line):
            reading.entries.append(numbered(int(code[1]), 1, apart))
        elif line and not line.startswith("#"):
            reading.unread.append(index)
    return reading


def read_ydke(lines: list[str]) -> Reading | None:
    """A link holds the main, extra and side decks, each as four-byte passcodes in base 64.

    The deck's name may follow them.
    """
    link = "".join("".join(lines).split())
    if not link.lower().startswith("ydke://"):
        return None
    try:
        parts = [b64decode(part, validate=True) for part in link[7:].split("!")[:3]]
    except ValueError:
        parts = []
    if len(parts) < 3 or any(len(part) % 4 for part in parts):
        raise InputError("text", f"The link {quote(link)} is damaged. Copy the whole of it again.")
    entries = [
        numbered(int.from_bytes(part[start : start + 4], "little"), 1, apart)
        for part, apart in zip(parts, YDK_PARTS.values())
        for start in few(range(0, len(part), 4))
    ]
    return Reading("Yu-Gi-Oh! link", "yugioh", entries)


def read_snap(lines: list[str]) -> Reading | None:
    """Marvel Snap copies a comment for each card, with its cost, and then a code."""
    lines = [line.strip() for line in lines]
    cards = [
        Entry(card[2], 1, cost=card[1], line=line)
        for line, card in enumerate(map(SNAP_CARD.fullmatch, lines))
        if card
    ]
    if not cards or not all(line[:1] in "#" or SNAP_CODE.fullmatch(line) for line in lines):
        return None
    return Reading("Marvel Snap", "snap", cards)
