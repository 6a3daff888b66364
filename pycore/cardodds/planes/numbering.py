"""A hash table that numbers words as it first meets them, and counts how often it does."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from .logic import any_of
from .loops import Array, each, first, when
from .machine import Machine, Sheet, Stage
from .words import ALL_ONES, WORD, join_words

SLOT_BITS = 17
LAST_SLOT = (1 << SLOT_BITS) - 1
MOST_WORDS = 1 << SLOT_BITS - 1  # so that half of the slots stay empty
GOLDEN = 0x9E3779B97F4A7C15  # Knuth's multiplier


def _number(start: int, stop: int, slots: Array, counts: Array, *arrays: Array) -> None:
    """`arrays` are the columns of the words, then those of the words met so far, by number.

    Numbers start at 1, so 0 is an empty slot, and `counts[0]` is free to hold the last number.
    """
    columns, met = arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :]
    for i in each(start, stop):
        word = [column[i] for column in columns]
        slot = _slot_of(word, slots, met)
        for _ in when(slots[slot] == 0):
            slots[slot] = counts[0] = counts[0] + 1
            for column, part in zip(met, word):
                column[counts[0]] = part
        columns[0][i] = number = slots[slot]
        counts[number] += 1


def _slot_of(word: Sequence[int], slots: Array, met: Sequence[Array]) -> int:
    """Where the word is, or else the empty slot where it belongs."""

    def ends_search(slot: int) -> object:
        number = slots[slot & LAST_SLOT]
        differs = any_of(column[number] ^ part for column, part in zip(met, word))
        return (number == 0) | (differs == 0)

    mixed = reduce(lambda mixed, part: (mixed ^ part) * GOLDEN & ALL_ONES, word, 0)
    slot: int = first(mixed >> WORD - SLOT_BITS, ends_search) & LAST_SLOT
    return slot


class Numbering:
    """Holds up to `most` different words, each as wide as so many columns."""

    def __init__(self, machine: Machine, columns: int, most: int = MOST_WORDS) -> None:
        self._machine, self._slots = machine, machine.zeros("I", LAST_SLOT + 1)
        self._counts, *self._met = (machine.zeros("Q", most + 1) for _ in range(columns + 1))

    def __len__(self) -> int:
        return int(self._machine.values(self._counts, 1)[0])

    def add(self, columns: Sequence[Array], start: int, stop: int) -> None:
        """Meets a stretch of words, and leaves their numbers in the first column."""
        self._machine.loop(_number, start, stop, self._slots, self._counts, *columns, *self._met)

    def counts(self) -> Sequence[int]:
        """How often each word was met, by number, after a 0 for no word."""
        return [0, *self._machine.values(self._counts, len(self) + 1)[1:]]

    def words(self) -> list[int]:
        """The words by number, likewise."""
        size = len(self) + 1
        return list(join_words([self._machine.values(column, size) for column in self._met]))


class HashCensus:
    """A census that stays in the machine's memory for as long as a Numbering can hold it."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._counts = machine, Counter[int]()
        self._table: Numbering | None = None

    def add(self, stage: Stage, *sheets: Sheet) -> None:
        columns, size = self._machine.words(stage, *sheets)
        for start in range(0, size, MOST_WORDS // 2):
            if self._table is not None and len(self._table) > MOST_WORDS // 2:
                self._move_out()
            if self._table is None:
                self._table = Numbering(self._machine, len(columns))
            self._table.add(columns, start, min(size, start + MOST_WORDS // 2))

    def take(self) -> Counter[int]:
        self._move_out()
        counts, self._counts = self._counts, Counter()
        return counts

    def _move_out(self) -> None:
        if self._table is not None:
            met = zip(self._table.words(), self._table.counts())
            self._counts.update(dict(met))
            self._table = None
