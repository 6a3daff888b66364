"""A hash table that numbers words as it first meets them, and counts how often it does."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from ..loops.trace import Array, each, first, when
from .logic import any_of
from .machine import Machine, Sheet, Stage
from .words import ALL_ONES, WORD, join_words

SLOT_BITS = 17
LAST_SLOT = (1 << SLOT_BITS) - 1
MOST_WORDS = 1 << SLOT_BITS - 1  # so that half of the slots stay empty
GOLDEN = 0x9E3779B97F4A7C15  # Knuth's multiplier


def _number(
    start: int, stop: int, last: Array, slots: Array, counts: Array, *arrays: Array
) -> None:
    """`arrays` are the columns of the words, then those of the words met so far, by number.

    The word 0 has the number 0, which is also what an empty slot holds.
    """
    columns, met = arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :]
    for i in each(start, stop):
        word = [column[i] for column in columns]
        mixed = reduce(lambda mixed, part: (mixed ^ part) * GOLDEN & ALL_ONES, word, 0)
        home = mixed >> WORD - SLOT_BITS
        columns[0][i] = number = slots[home]
        for _ in when(_differs(word, number, met)):
            slot = _slot_of(word, home, slots, met)
            for _ in when(_differs(word, slots[slot], met)):
                slots[slot] = last[0] = last[0] + 1
                for column, part in zip(met, word):
                    column[last[0]] = part
            columns[0][i] = slots[slot]
        counts[columns[0][i]] += 1


def _differs(word: Sequence[int], number: int, met: Sequence[Array]) -> int:
    return any_of(column[number] ^ part for column, part in zip(met, word))


def _slot_of(word: Sequence[int], home: int, slots: Array, met: Sequence[Array]) -> int:
    """Where the word is, or else the empty slot where it belongs."""

    def ends_search(slot: int) -> object:
        number = slots[slot & LAST_SLOT]
        return (number == 0) | (_differs(word, number, met) == 0)

    slot: int = first(home, ends_search) & LAST_SLOT
    return slot


class Numbering:
    """Holds up to `most` different words besides 0, each as wide as so many columns."""

    def __init__(self, machine: Machine, columns: int, most: int = MOST_WORDS) -> None:
        self._machine, self._slots = machine, machine.zeros("I", LAST_SLOT + 1)
        self._counts, *self._met = (machine.zeros("Q", most + 1) for _ in range(columns + 1))
        self._last = machine.zeros("Q", 1)

    @property
    def size(self) -> int:
        return 1 + int(self._machine.values(self._last, 1)[0])

    def add(self, columns: Sequence[Array], start: int, stop: int) -> None:
        """Meets a stretch of words, and leaves their numbers in the first column."""
        table = self._last, self._slots, self._counts
        self._machine.loop(_number, start, stop, *table, *columns, *self._met)

    def counts(self) -> Sequence[int]:
        """How often each word was met, by number."""
        return self._machine.values(self._counts, self.size)

    def words(self) -> list[int]:
        size = self.size
        return list(join_words([self._machine.values(column, size) for column in self._met]))


class HashCensus:
    """A census that stays in the machine's memory for as long as a Numbering can hold it."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._counts = machine, Counter[int]()
        self._table: Numbering | None = None

    def add(self, stage: Stage, *sheets: Sheet) -> None:
        columns, size = self._machine.words(stage, *sheets)
        for start in range(0, size, MOST_WORDS // 2):
            if self._table and self._table.size > MOST_WORDS // 2:
                self._move_out()
            if not self._table:
                self._table = Numbering(self._machine, len(columns))
            self._table.add(columns, start, min(size, start + MOST_WORDS // 2))

    def take(self) -> Counter[int]:
        self._move_out()
        counts, self._counts = self._counts, Counter()
        return counts

    def _move_out(self) -> None:
        if self._table:
            met = zip(self._table.words(), self._table.counts())
            self._counts.update(dict(met))
            self._table = None
