"""Mana costs, and what it takes to pay one."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ...errors import InputError, quote
from ...planes.logic import any_of

# A set of kinds of mana is an int. Snow mana is its colour and S as well.
BITS = {letter: 1 << place for place, letter in enumerate("WUBRGCS")}
COLOURED = 0b11111
ANY = 0b1111111

LONGEST_COST = 120
MOST_MANA = 30
MOST_TWO_OR_COLOUR = 6
SYMBOL = re.compile(r"[2WUBRGC]/[WUBRG](?:/P)?|[WUBRGC]/P|[0-9]{1,2}(?![0-9])|[WUBRGCSXYZ]")

Pips = tuple[int, ...]  # for each mana to pay, the kinds that will do


class Cost(NamedTuple):
    """`ways` has the fewest pips first. There is just one unless a symbol is like {2/W}."""

    symbols: tuple[str, ...]
    mana_value: int
    ways: tuple[Pips, ...]

    @property
    def least_mana(self) -> int:
        return len(self.ways[0])


def kinds_of(letters: str) -> int:
    return sum(bit for letter, bit in BITS.items() if letter in letters)


def letters_of(kinds: int) -> str:
    return "".join(letter for letter, bit in BITS.items() if kinds & bit)


@lru_cache(maxsize=1024)
def read_cost(text: str) -> Cost:
    """A cost such as 1WW or {X}{1}{B/G}{C}."""
    spaced = re.sub(r"[\s{}()]+", " ", text[:LONGEST_COST].upper())
    symbols = tuple(SYMBOL.findall(spaced))
    if not symbols or len(text) > LONGEST_COST or "".join(symbols) != spaced.replace(" ", ""):
        raise InputError(
            "cost", f"{quote(text)} is not a mana cost. Write it like 1WW or {{X}}{{2}}{{B/G}}."
        )
    value = sum(map(_mana_value, symbols))
    if value > MOST_MANA:
        raise InputError("cost", f"{quote(text)} is over the limit of {MOST_MANA} mana.")
    if sum(symbol.startswith("2/") for symbol in symbols) > MOST_TWO_OR_COLOUR:
        raise InputError(
            "cost", f"{quote(text)} is over the limit of {MOST_TWO_OR_COLOUR} symbols like {{2/W}}."
        )
    ways = {tuple(sorted(sum(choice, ()))) for choice in product(*map(_ways, symbols))}
    return Cost(symbols, value, tuple(sorted(ways, key=lambda pips: (len(pips), pips))))


def _mana_value(symbol: str) -> int:
    number = symbol.partition("/")[0]
    return int(number) if number.isdigit() else 0 if symbol in "XYZ" else 1


def _ways(symbol: str) -> list[Pips]:
    """X is nothing, and life pays for a Phyrexian symbol."""
    if symbol in "XYZ" or symbol.endswith("/P"):
        return [()]
    if symbol.isdigit():
        return [(ANY,) * int(symbol)]
    return [(kinds_of(symbol),), *([(ANY, ANY)] if symbol.startswith("2/") else [])]


@lru_cache(maxsize=1024)
def needs(pips: Pips) -> dict[int, int]:
    """For some sets of kinds, how much of the mana must be able to be one of them.

    By Hall's theorem the pips can be paid exactly when all of these hold. {1}{W}{U} needs one
    that can be W, one that can be U, two that can be W or U, and three in all.
    """
    unions: set[int] = set()
    for pip in set(pips):
        unions |= {pip, *(pip | union for union in unions)}
    return {union: sum(pip | union == union for pip in pips) for union in sorted(unions)}


@lru_cache(maxsize=8192)
def seen_by(pips: Pips, kinds: int) -> int:
    """The kinds, less any difference that these pips cannot tell."""
    named = any_of(pip for pip in pips if pip != ANY)
    unnamed = ANY ^ named
    return kinds & named | (unnamed if kinds and ANY in pips else 0)
