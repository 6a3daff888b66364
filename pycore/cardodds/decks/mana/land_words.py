"""The words that say which lands a card fetches, and which lands it needs beside it."""

import re
from typing import NamedTuple

from ...errors import InputError, quote
from ..cards.facts import BASIC_TYPES
from .cost import kinds_of, read_cost

FILLERS = {"land", "lands", "any", "or", "a", "an", "other"}
UNLESS = re.compile(r"\s*(at most|reveal)?\s*([0-9]{1,2}(?![0-9]))?(.*)", re.DOTALL)
ONLY = re.compile(r"\s*([wubrgc]+)\s+if\s+([0-9]{1,2}(?![0-9]))?(.*)", re.DOTALL)


class LandFilter(NamedTuple):
    """Lands that are basic if `basic`, and have one of the `subtypes` if there are any."""

    basic: bool = False
    subtypes: frozenset[str] = frozenset()


class Unless(NamedTuple):
    """A land is untapped with at least, or `at_most`, so many others in play or `in_hand`."""

    lands: LandFilter
    number: int = 1
    at_most: bool = False
    in_hand: bool = False

    @property
    def is_one_in_play(self) -> bool:
        return self.number == 1 and not (self.at_most or self.in_hand)

    def settled_by(self, others: int) -> bool:
        """Whether it holds with this many other lands in play, whichever they are."""
        if self.in_hand or self.lands != LandFilter():
            return False
        return others <= self.number if self.at_most else others >= self.number


def read_filter(text: str, key: str = "fetches") -> LandFilter:
    """Such as "basic", "Plains Island" or "land"."""
    words = set(text.lower().replace(",", " ").split())
    subtypes = frozenset(name for name in BASIC_TYPES if name.lower() in words)
    if not words or words - FILLERS - {"basic"} - {name.lower() for name in subtypes}:
        raise InputError(
            key, f'{quote(text)} names no lands. Write "land", "basic", or types: "Plains Island".'
        )
    return LandFilter("basic" in words, subtypes)


def read_unless(text: str) -> Unless:
    """Such as "Plains Island", "2 basic", "at most 2 lands" or "reveal Swamp Forest"."""
    how, number, lands = UNLESS.findall(text.lower())[0]
    return Unless(read_filter(lands, "unless"), int(number or 1), how == "at most", how == "reveal")


def read_only(text: str) -> tuple[int, Unless]:
    """Some kinds of mana, and the other lands that they need: "UB if Swamp", "C if 4 lands"."""
    if not (found := ONLY.fullmatch(text.lower())):
        raise InputError(
            "only", f'{quote(text)} is not mana and its condition. Write it like "UB if Swamp".'
        )
    return kinds_of(found[1].upper()), Unless(read_filter(found[3], "only"), int(found[2] or 1))


def read_intake(text: str) -> int:
    """The kinds of mana that a filter takes: "1" or "W/U"."""
    match read_cost(text).ways:
        case [[pip]]:
            return pip
    raise InputError("filter", f'{quote(text)} is not one mana. Write it like "1" or "W/U".')
