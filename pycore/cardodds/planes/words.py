"""Between one 64-bit word a lane and one plane a bit."""

import sys
from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from .logic import Plane, Planes

WORD, HALF = 64, 32
ALL_ONES = (1 << WORD) - 1


def transpose(rows: Planes, each_word: Callable[[int], Plane]) -> list[Plane]:
    """64 rows of words, with every 64 x 64 square of bits turned about its diagonal.

    Swapping a square's two off-diagonal quarters, then those of each quarter, and so on, does it
    in six rounds. Given 32 rows, the squares are 32 x 32. `each_word` gives a row that repeats one
    word.
    """
    rows = list(rows)
    for size in (32, 16, 8, 4, 2, 1):
        for i in range(len(rows) - size):
            if not i & size:
                rows[i], rows[i + size] = trade(rows[i], rows[i + size], size, each_word)
    return rows


def trade(a: Plane, b: Plane, size: int, each_word: Callable[[int], Plane]) -> tuple[Plane, Plane]:
    """Two rows, with every second run of bits in `a` swapped for the run before it in `b`."""
    swapped = (a >> size ^ b) & each_word(ALL_ONES // ((1 << size) + 1))
    return a ^ swapped << size, b ^ swapped


def pack(words: Iterable[int]) -> bytes:
    """The words as little-endian bytes."""
    return little_endian(array("Q", words)).tobytes()


def to_planes(words: Sequence[int], width: int) -> list[Plane]:
    """The lowest `width` bits of each word, with word i in lane i."""
    column = array("Q", words)
    rows = [int.from_bytes(pack(column[i::WORD]), "little") for i in range(WORD)]
    return _transpose_ints(rows, -(-len(words) // WORD))[:width]


def to_words(planes: Planes, lanes: int) -> "array[int]":
    """For each lane, the word whose bit i is plane i."""
    squares = -(-lanes // WORD)
    words = array("Q", bytes(8 * WORD * squares))
    for i, row in enumerate(_transpose_ints([*planes, *[0] * (WORD - len(planes))], squares)):
        words[i::WORD] = little_endian(array("Q", row.to_bytes(8 * squares, "little")))
    return words[:lanes]


def join_words(columns: Sequence[Iterable[int]]) -> Iterable[int]:
    """Wide words, from columns of 64 bits each, lowest first."""
    *lower, words = columns
    for column in reversed(lower):
        words = [high << WORD | low for high, low in zip(words, column)]
    return words


def _transpose_ints(rows: Planes, squares: int) -> list[Plane]:
    return transpose(rows, cache(lambda word: int.from_bytes(pack([word]) * squares, "little")))


def little_endian(words: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        words.byteswap()
    return words
