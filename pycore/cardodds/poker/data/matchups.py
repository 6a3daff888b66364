"""Wins and ties of every heads-up Hold'em match-up before the flop.

Suits are interchangeable, so one hand stands for each of the 169 classes. The file holds that
hand's results against every combo of its own class and of later ones, as three bytes of wins and
three of ties. Its results against earlier classes are theirs against it, turned around.
"""

from array import array
from collections.abc import Mapping
from functools import cache
from itertools import accumulate, permutations
from math import comb
from typing import Any, NamedTuple

from ...loops.trace import Array
from ...planes.words import little_endian
from ..cards import CardSet, Suits, cards_in
from . import read

FILE = "matchups.bin"
RUNOUTS = comb(48, 5)
COLUMNS = comb(52, 2)
FIGURE = 3  # bytes


class Combo(NamedTuple):
    """Plain numbers, so that a loop can read them from an array."""

    cards: CardSet
    high: int
    low: int
    suits: int  # the renaming that makes it its class's first, as two bits a suit
    start: int  # where its class's column 0 would be among the entries, so later classes have more


@cache
def classes() -> list[dict[CardSet, Suits]]:
    """The combos of each class, each with the renaming that makes it the class's first."""
    renamings = {suits[:2]: tuple(map(suits.index, range(4))) for suits in permutations(range(4))}
    suited = {(a, a): renamings[a, (a + 1) % 4] for a in range(4)}
    paired = {(a, b): suits for (a, b), suits in renamings.items() if a < b}
    return [
        {1 << 4 * first + a | 1 << 4 * second + b: suits for (a, b), suits in kinds.items()}
        for first in range(13)
        for second in range(13)
        for kinds in [paired if first == second else suited if first > second else renamings]
    ]


@cache
def places() -> dict[CardSet, tuple[int, Suits]]:
    """Every combo in column order, with its class's row and its renaming."""
    return {hand: (i, suits) for i, kind in enumerate(classes()) for hand, suits in kind.items()}


def is_by_class(weights: Mapping[CardSet, float]) -> bool:
    """Whether every class's combos have one weight."""
    return all(len(set(map(weights.get, kind))) == 1 for kind in classes())


@cache
def combos() -> dict[CardSet, Combo]:
    skipped = list(accumulate(map(len, classes()), initial=0))
    starts = list(accumulate((COLUMNS - columns for columns in skipped), initial=0))
    found = {}
    for hand, (row, suits) in places().items():
        high, low = cards_in(hand)
        packed = sum(new << 2 * old for old, new in enumerate(suits))
        found[hand] = Combo(hand, high, low, packed, starts[row] - skipped[row])
    return found


@cache
def columns() -> list[int]:
    """The column of two cards, at 52 times either plus the other."""
    found = [0] * 52**2
    for column, (_, high, low, _, _) in enumerate(combos().values()):
        found[52 * high + low] = found[52 * low + high] = column
    return found


@cache
def entries() -> "array[int]":
    """Each stored match-up as one number: its ties above 32 bits of wins."""
    data = read(FILE)
    wide = bytearray(len(data) // FIGURE * 4)
    for byte in range(FIGURE):
        wide[byte::4] = data[byte::FIGURE]
    return little_endian(array("Q", wide))


def look_up(ours: Combo, theirs: Combo, columns: Array, entries: Array) -> tuple[Any, Any]:
    """Our wins and ties. It has no branch, so that a loop can use it."""

    def place(a: Combo, b: Combo) -> Any:
        high, low = (card & ~3 | a.suits >> 2 * (card & 3) & 3 for card in (b.high, b.low))
        return a.start + columns[52 * high + low]

    stored, turned = ours.start <= theirs.start, ours.start > theirs.start
    entry = entries[stored * place(ours, theirs) + turned * place(theirs, ours)]
    ties, ahead = entry >> 32, entry & (1 << 32) - 1
    return stored * ahead + turned * (RUNOUTS - ahead - ties), ties


def one(hand: CardSet, other: CardSet) -> tuple[int, int]:
    """The wins and ties of one hand against another."""
    return look_up(combos()[hand], combos()[other], columns(), entries())
