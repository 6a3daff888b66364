"""Writes the formats that are made anew and not line by line: lists of numbers, and JSON."""

import json
import re
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from ..entries import APART, DECK, PLACES, Entry, Reading, name_key, numbered
from ..exports import YDK_PARTS
from ..hearthstone import CODE, numbers_in
from ..json_lists import COMMENTS_FIRST, COUNTS, HOLDERS, IN_THE_DECK, NAMES, entry_of
from .changes import Changes, Edited


def _entries(changes: Changes) -> list[Entry]:
    """Raises ValueError if a new card has no number."""
    added = [
        numbered(int(card.source), copies, None if place == DECK else place)
        for card, place, copies, *_ in changes.added
    ]
    return [entry for entry in changes.entries + added if entry.copies]


def _codes(entries: list[Entry], apart: str | None) -> list[int]:
    return [int(e.name) for e in entries if e.apart == apart for _ in range(e.copies)]


def write_ydk(text: str, _: Reading, changes: Changes) -> str:
    entries = _entries(changes)
    credit = [line for line in text.splitlines() if line.lower().startswith("#created")]
    parts = ([title, *map(str, _codes(entries, apart))] for title, apart in YDK_PARTS.items())
    return "\n".join([*credit, *(line for part in parts for line in part)])


def write_ydke(text: str, _: Reading, changes: Changes) -> str:
    entries = _entries(changes)
    parts = (
        b64encode(b"".join(code.to_bytes(4, "little") for code in _codes(entries, apart))).decode()
        for apart in YDK_PARTS.values()
    )
    return "ydke://" + "!".join([*parts, "".join(text.strip().split("!", 3)[3:])])


def write_hearthstone_code(text: str, _: Reading, changes: Changes) -> str:
    """The heroes before the cards, and the sideboards after them, stay as they were."""
    numbers = numbers_in(b64decode(CODE.findall(text)[0].rstrip("=") + "=="))
    head = list(islice(numbers, 4))
    head += islice(numbers, head[-1])
    for width in (1, 1, 2):
        list(islice(numbers, next(numbers) * width))
    cards = sorted(Counter(_codes(_entries(changes), None)).items())
    ones, twos = ([code for code, copies in cards if copies == n] for n in (1, 2))
    more = [number for card in cards if card[1] > 2 for number in card]
    written = [*head, len(ones), *ones, len(twos), *twos, len(more) // 2, *more, *numbers]
    return b64encode(bytes(_sevens(written))).decode()


def _sevens(numbers: Iterable[int]) -> Iterator[int]:
    for number in numbers:
        shifts = range(0, max(1, number.bit_length()), 7)
        yield from (number >> shift & 0x7F | 0x80 * (shift != shifts[-1]) for shift in shifts)


def write_json(text: str, reading: Reading, changes: Changes) -> str:
    given = json.loads(COMMENTS_FIRST.sub("", text.strip("\ufeff \n")))
    parts = given if isinstance(given, dict) else {DECK: given}
    for holder in HOLDERS:
        parts = parts[holder] if isinstance(parts.get(holder), dict) else parts
    now: dict[tuple[str | None, str], list[Entry]] = {}
    for old, new in zip(reading.entries, changes.entries):
        now.setdefault((old.apart, name_key(old.name)), []).append(new)
    waiting = list(changes.added)
    for title, part in parts.items():
        apart = APART.get(title.lower())
        if not (apart or title.lower() in IN_THE_DECK) or not isinstance(part, list):
            continue
        items = []
        model: Any = next((item for item in reversed(part) if entry_of(item, apart)), {})
        for item in part:
            entry = entry_of(item, apart)
            items += (
                _counted(item, now[apart, name_key(entry.name)].pop(0).copies) if entry else [item]
            )
        for added in [each for each in waiting if each.place == PLACES.get(apart)]:
            waiting.remove(added)
            items += _counted(_like(model, added.card), added.copies)
        part[:] = items
    indent = re.search(r"\n([ \t]*)", text.strip())
    return json.dumps(given, ensure_ascii=False, indent=indent and indent[1])


def _like(model: Any, card: Edited) -> Any:
    if isinstance(model, str):
        return card.name
    keys = [key for key in model if key.lower() in NAMES]
    name = keys[0] if len(keys) == 1 and "card_digest" not in model else "name"
    return {name: card.name, _count_key(model) or "count": 0}


def _count_key(item: Iterable[str]) -> str | None:
    return next((key for key in item if key.lower() in COUNTS), None)


def _counted(item: Any, copies: int) -> list[Any]:
    """An item with no count of its own stands once for each copy."""
    count = _count_key(item) if isinstance(item, dict) else None
    return [item | {count: copies}] * bool(copies) if count else [item] * copies
