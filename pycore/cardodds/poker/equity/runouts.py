"""Every way to finish the board, one to a lane, a chunk at a time."""

from collections.abc import Iterator
from functools import cache
from math import comb
from typing import NamedTuple

from ...planes.machine import Machine, Sheet, all_lanes
from ...planes.subsets import subsets
from ...steps import Progress
from ..cards import CardSet, cards_in
from ..strength.board import describe

LARGEST_SUBSET = 4  # cards; the planes for five would take 17 MB


class Boards(NamedTuple):
    cards: Sheet
    described: Sheet
    legal: Sheet

    @classmethod
    def of(cls, machine: Machine, cards: Sheet) -> "Boards":
        """With every lane legal."""
        return cls(cards, machine.run(describe, cards), all_lanes(machine, cards.lanes))


class Stretch(NamedTuple):
    """The part of the whole work that a chunk is."""

    start: float
    length: float

    def at(self, fraction: float) -> Progress:
        return Progress(self.start + self.length * fraction)


def runouts(
    machine: Machine, board: CardSet, unseen: CardSet, chunk: int
) -> Iterator[tuple[Boards, Stretch]]:
    """`chunk` is a multiple of 8, so that it starts on a byte of `subset_planes`."""
    deck = cards_in(unseen)[::-1]
    total, done = comb(len(deck), 5 - board.bit_count()), 0
    for planes, lanes in _chunks(board, deck, chunk):
        yield Boards.of(machine, machine.load(planes, lanes)), Stretch(done / total, lanes / total)
        done += lanes


def _chunks(board: CardSet, deck: list[int], chunk: int) -> Iterator[tuple[list[bytes], int]]:
    to_come = 5 - board.bit_count()
    if to_come > LARGEST_SUBSET:
        for place, highest in enumerate(deck):
            yield from _chunks(board | 1 << highest, deck[:place], chunk)
        return
    planes, total = dict(zip(deck, subset_planes(to_come))), comb(len(deck), to_come)
    for start in range(0, total, chunk):
        lanes = min(chunk, total - start)
        size = -(-lanes // 8)
        part, fixed = slice(start // 8, start // 8 + size), (bytes(size), b"\xff" * size)
        yield [planes[c][part] if c in planes else fixed[board >> c & 1] for c in range(52)], lanes


@cache
def subset_planes(size: int) -> list[bytes]:
    """The subsets of a whole deck. Those of fewer cards come first, so it serves every deck."""
    return [plane.to_bytes(comb(52, size) // 8 + 1, "little") for plane in subsets(52, size)]
