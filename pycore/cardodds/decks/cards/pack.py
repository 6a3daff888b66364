"""A pack: the facts about every card of a game, as text that is searched without being parsed.

The first line is a JSON header. Each other is a key and its card's cells, between tabs, in order
of key. A key is a `card_key`, or # and a card's number; only a number's line has the name.
The facts that few cards have share the last cell, as JSON.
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
CELLS = 10
RARE = dict(list(Facts._field_defaults.items())[CELLS - 2 :])
NOTHING = "-"  # a blank cell is a fact that is not known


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
    facts = card.facts
    rare = {key: value for key, value in facts._asdict().items() if value != RARE.get(key, value)}
    cells = (
        " ".join(card.name.split()) if key.startswith("#") else "",
        " ".join(facts.types),
        " ".join(facts.subtypes),
        *("" if known is None else known or NOTHING for known in (facts.cost, facts.makes)),
        "" if facts.amount == 1 else str(facts.amount),
        "T" if facts.tapped else "",
        facts.unless,
        facts.fetches,
        json.dumps(rare, separators=(",", ":")) if rare else "",
    )
    return "\t".join((key, *cells)).rstrip("\t")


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
        line = self._lines[place].rstrip("\r") if place < len(self._lines) else ""
        if not line.startswith(f"{key}\t"):
            return None
        cells = [*line.split("\t")[1:], *[""] * CELLS][:CELLS]
        name, types, subtypes, cost, makes, amount, tapped, unless, fetches, rare = cells
        if amount and not (amount.isdecimal() and len(amount) < 3):
            raise _damaged(line)
        facts = Facts(
            tuple(types.split()),
            tuple(subtypes.split()),
            _known(cost),
            _known(makes),
            int(amount or 1),
            bool(tapped),
            unless,
            fetches,
        )
        return PackCard(name, facts._replace(**_rare(rare)) if rare else facts)


def _rare(cell: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError, AttributeError, KeyError):
        facts: dict[str, Any] = json.loads(cell)
        if all(type(value) is type(RARE[key]) for key, value in facts.items()):
            return facts
    raise _damaged(cell)


def _known(cell: str) -> str | None:
    return "" if cell == NOTHING else cell or None


def _damaged(line: str) -> InputError:
    return InputError(
        "pack",
        f"{quote(line)} is not part of a version {VERSION} card pack. "
        "Make the pack again with `python build.py cards`.",
    )
