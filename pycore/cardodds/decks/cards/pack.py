"""A pack: the facts about every card of a game, as text that is searched without being parsed.

The first line is a JSON header. Each other is a key and its card's cells, between tabs, in order
of key. A key is a `card_key`, or # and a card's number; only a number's line has the name.
After the name comes a cell for each fact, in the order of `Facts`, so a new fact goes last there.
"""

import json
from bisect import bisect_left
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ...errors import InputError, quote
from .facts import Facts, card_key

VERSION = 1
LONGEST_PACK = 8_000_000
NOTHING = "-"  # a blank cell is a fact that is not known, or is as usual


class PackCard(NamedTuple):
    name: str
    facts: Facts


def code_key(code: int | str) -> str:
    return f"#{code}"


def write_pack(game: str, notice: str, cards: Mapping[str, PackCard]) -> str:
    """The pack of these cards, which are given by key."""
    header = json.dumps({"version": VERSION, "game": game, "notice": notice})
    return "\n".join([header, *sorted(_line(key, card) for key, card in cards.items() if key), ""])


def _line(key: str, card: PackCard) -> str:
    name = " ".join(card.name.split()) if key.startswith("#") else ""
    cells = ("" if fact == usual else _cell(fact) for fact, usual in zip(card.facts, Facts()))
    return "\t".join((key, name, *cells)).rstrip("\t")


def _cell(fact: object) -> str:
    if isinstance(fact, tuple):
        return " ".join(fact)
    return "T" if fact is True else str(fact) or NOTHING


def _fact(cell: str, usual: object) -> Any:
    """A cell as a fact of the same type as its `usual` value."""
    if not cell:
        return usual
    if isinstance(usual, tuple):
        return tuple(cell.split())
    if isinstance(usual, int):
        return isinstance(usual, bool) or int(cell)
    return "" if cell == NOTHING else cell


class Pack:
    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_PACK:
            raise InputError("pack", f"The pack is over the limit of {LONGEST_PACK:,} characters.")
        first, *self._lines = text.rstrip().split("\n")
        header = None
        with suppress(ValueError, RecursionError):
            header = json.loads(first)
        if not isinstance(header, dict) or header.get("version") != VERSION:
            raise _damaged(first)
        self.game = str(header.get("game"))

    def named(self, name: str) -> PackCard | None:
        return self._find(card_key(name))

    def numbered(self, code: str) -> PackCard | None:
        return self._find(code_key(code))

    def _find(self, key: str) -> PackCard | None:
        place = bisect_left(self._lines, f"{key}\t")
        line = self._lines[place].rstrip("\r ") if place < len(self._lines) else ""
        if not line.startswith(f"{key}\t"):
            return None
        _, name, *cells = line.split("\t")
        try:
            return PackCard(name, Facts(*map(_fact, cells, Facts())))
        except ValueError:
            raise _damaged(line) from None


def _damaged(line: str) -> InputError:
    return InputError(
        "pack",
        f"{quote(line)} is not part of a version {VERSION} card pack. "
        "Make the pack again with `python build.py cards`.",
    )
