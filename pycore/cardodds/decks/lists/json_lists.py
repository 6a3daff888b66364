"""Lists in JSON: an id for each copy, as for Tabletop Simulator, or an object of named parts."""

import json
import re
from collections.abc import Iterator

from ...errors import InputError, quote
from .card_line import LONGEST_LINE, split_count
from .entries import APART, MAIN, Entry, Reading, few, read_count, some

START = re.compile(r'(?:\[\s*)?\{\s*"|\[\s*"')
COMMENTS_FIRST = re.compile(r"\A(?:(?://|#).*+\s*+)++")
NAMES = ("name", "cardname", "id")
COUNTS = ("count", "quantity", "qty", "copies", "amount")
HOLDERS = ("data", "entries", "boards")  # of the parts
IN_THE_DECK = (*MAIN, "cards", "lands", "nonlands", "columna", "columnb")
STAR_WARS_ID = re.compile(r"[A-Z]{3}_\d{3}", re.IGNORECASE)


def read_json(text: str) -> Reading | None:
    text = text.replace("\ufeff", "").replace("\xa0", " ").strip()
    text = COMMENTS_FIRST.sub("", text)
    if not START.match(text):
        return None
    try:
        given = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(
            "text", f"{quote(text)} is JSON that is cut short or damaged. Copy the whole of it."
        ) from None
    parts = _lowered(given) if isinstance(given, dict) else {"deck": given}
    for holder in HOLDERS:
        if isinstance(inner := parts.get(holder), dict):
            parts = _lowered(inner)
    reading, skipped = Reading("JSON"), []
    for title, part in parts.items():
        if title not in (*APART, *IN_THE_DECK):
            continue
        for item in _items(part):
            if _is_filler(item):
                continue
            if entry := entry_of(item, APART.get(title)):
                reading.entries.append(entry)
            else:
                skipped.append(item)
    if not few(reading.entries):
        raise InputError(
            "text", f"{quote(text)} is JSON with no deck in it. Export the list as text or CSV."
        )
    if skipped:
        reading.notes.append(
            f"Items that are not cards were left out: {some(list(map(str, skipped)))}."
        )
    if all(STAR_WARS_ID.fullmatch(entry.name) for entry in reading.entries):
        reading.game = "star-wars"
    return reading


def _is_filler(item: object) -> bool:
    """Whether it is "Exported from" a site, or one of Scryfall's blank rows."""
    if isinstance(item, dict):
        return item.get("raw_text") == "" and not item.get("card_digest")
    return isinstance(item, str) and "://" in item


def _lowered(given: dict[str, object]) -> dict[str, object]:
    return {key.lower(): value for key, value in given.items()}


def _items(part: object) -> Iterator[object]:
    """A part is a list of cards, one card, or counts by name."""
    if isinstance(part, list):
        yield from few(part)
    elif isinstance(part, dict) and any(key in NAMES for key in _lowered(part)):
        yield part
    elif isinstance(part, dict) and isinstance(cards := part.get("cards"), dict):
        yield from few(list(cards.values()))
    elif isinstance(part, dict):
        for name, value in few(list(part.items())):
            yield {**(value if isinstance(value, dict) else {"count": value}), "name": name}
    elif part:
        yield part


def entry_of(item: object, apart: str | None) -> Entry | None:
    card = _lowered(item) if isinstance(item, dict) else {"name": item}
    # Scryfall and Moxfield give the count beside the card, and not in it.
    for inner in (card.get("card_digest"), card.get("card")):
        card |= _lowered(inner) if isinstance(inner, dict) else {}
    if "raw_text" in card:  # all that Scryfall has of a card that it did not find
        card.setdefault("name", split_count(str(card["raw_text"])[:LONGEST_LINE])[1])
    name = next((card[key] for key in NAMES if key in card), None)
    count = next((card[key] for key in COUNTS if key in card), 1)
    copies = read_count(str(count)) if isinstance(count, str | int | float) else None
    if not isinstance(name, str) or "://" in name or copies is None:
        return None
    # JSON can spell half of a surrogate pair, which no text may hold.
    return Entry(name.encode(errors="replace").decode(), copies, apart=apart)
