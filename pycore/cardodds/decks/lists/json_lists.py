"""Lists in JSON: an id for each copy, as for Tabletop Simulator, or an object of named parts."""

import json
import re
from collections.abc import Iterator

from ...errors import InputError, quote
from .entries import APART, MAIN, Entry, Reading, few, read_count

START = re.compile(r'(?:\[\s*)?\{\s*"|\[\s*"')
COMMENTS_FIRST = re.compile(r"\A(?:(?://|#).*+\s*+)++")
NAMES = ("name", "cardname", "id")
COUNTS = ("count", "quantity", "qty", "copies", "amount")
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
    if isinstance(inner := parts.get("data"), dict):
        parts = _lowered(inner)
    reading, skipped = Reading("JSON"), []
    for title, part in parts.items():
        if title not in (*APART, *MAIN, "cards"):
            continue
        for item in _items(part):
            if entry := _entry(item, APART.get(title)):
                reading.entries.append(entry)
            elif not (isinstance(item, str) and "://" in item):  # "Exported from" a site
                skipped.append(item)
    if not few(reading.entries):
        raise InputError(
            "text", f"{quote(text)} is JSON with no deck in it. Export the list as text or CSV."
        )
    if skipped:
        reading.notes.append(
            f"{len(skipped):,} of its items are not cards, as {quote(skipped[0])}."
        )
    if all(STAR_WARS_ID.fullmatch(entry.name) for entry in reading.entries):
        reading.game = "star-wars"
    return reading


def _lowered(given: dict[str, object]) -> dict[str, object]:
    return {key.lower(): value for key, value in given.items()}


def _items(part: object) -> Iterator[object]:
    """A part is a list of cards, one card, or counts by name."""
    if isinstance(part, list):
        yield from few(part)
    elif isinstance(part, dict) and any(key in NAMES for key in _lowered(part)):
        yield part
    elif isinstance(part, dict):
        for name, value in few(list(part.items())):
            yield {**(value if isinstance(value, dict) else {"count": value}), "name": name}
    elif part:
        yield part


def _entry(item: object, apart: str | None) -> Entry | None:
    card = _lowered(item) if isinstance(item, dict) else {"name": item}
    name = next((card[key] for key in NAMES if key in card), None)
    count = next((card[key] for key in COUNTS if key in card), 1)
    copies = read_count(str(count)) if isinstance(count, str | int | float) else None
    if not isinstance(name, str) or "://" in name or copies is None:
        return None
    # JSON can spell half of a surrogate pair, which no text may hold.
    return Entry(name.encode(errors="replace").decode(), copies, apart=apart)
