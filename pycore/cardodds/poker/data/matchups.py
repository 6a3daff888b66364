"""Wins and ties of every heads-up Hold'em match-up before the flop.

Suits are interchangeable, so one hand stands for each of the 169 classes. The file holds that
hand's results against every combo of its own class and of later ones, as three bytes of wins and
three of ties. Its results against earlier classes are theirs against it, turned around.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise, permutations
from math import comb

from ..cards import CardSet, rename_suits
from . import read

FILE = "matchups.bin"
RUNOUTS = comb(48, 5)
COLUMNS = comb(52, 2)
FIGURE = 3  # bytes

Suits = tuple[int, ...]  # what each suit becomes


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


@cache
def _class_starts() -> list[int]:
    """The first column of each class, and then the number of columns."""
    return list(accumulate(map(len, classes()), initial=0))


@cache
def _columns() -> dict[CardSet, int]:
    return {hand: column for column, hand in enumerate(places())}


def column(hand: CardSet, suits: Suits) -> int:
    """The column of the combo that a hand is renamed to."""
    return _columns()[rename_suits(hand, suits)]


@cache
def renamed_columns(suits: Suits) -> dict[CardSet, int]:
    return {hand: column(hand, suits) for hand in places()}


@cache
def _file() -> tuple[bytes, list[int]]:
    """The data, and for each row where its column 0 would be."""
    skipped = _class_starts()
    starts = accumulate((len(places()) - n for n in skipped), initial=0)
    return read(FILE), [start - n for start, n in zip(starts, skipped)]


@cache
def row(index: int) -> list["array[int]"]:
    """The deals, wins and ties of a class's first hand against the combo of each column."""
    (data, starts), hand = _file(), next(iter(classes()[index]))
    deals, wins, ties = [], [], []
    renamed = {suits: column(hand, suits) for suits in permutations(range(4))}
    for place, (other, (other_row, suits)) in enumerate(places().items()):
        stored = other_row >= index
        entry = starts[index] + place if stored else starts[other_row] + renamed[suits]
        both = int.from_bytes(data[2 * FIGURE * entry : 2 * FIGURE * (entry + 1)], "little")
        level, ahead = divmod(both, 1 << 8 * FIGURE)
        deals.append(0 if hand & other else RUNOUTS)
        wins.append(ahead if stored else deals[-1] - ahead - level)
        ties.append(level)
    return [array("I", figures) for figures in (deals, wins, ties)]


@cache
def row_by_class(index: int) -> list[Sequence[int]]:
    """A row's deals, wins and ties, each summed over the combos of every class."""
    spans = list(pairwise(_class_starts()))
    return [array("I", [sum(figures[a:b]) for a, b in spans]) for figures in row(index)]


def one(hand: CardSet, other: CardSet) -> tuple[int, int]:
    """The wins and ties of one hand against another, without working out a whole row."""
    (index, suits), (data, starts) = places()[hand], _file()
    if places()[other][0] < index:
        losses, ties = one(other, hand)
        return RUNOUTS - losses - ties, ties
    entry = 2 * FIGURE * (starts[index] + column(other, suits))
    ties, wins = divmod(int.from_bytes(data[entry : entry + 2 * FIGURE], "little"), 1 << 8 * FIGURE)
    return wins, ties
