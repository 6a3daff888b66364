"""The back end that runs anywhere: a plane is a Python int, its blocks end to end."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any

from ..loops.trace import ITEM, Array, Kind, Loop
from .logic import Plane, Planes
from .machine import Stage, shape
from .urn import Urn
from .words import WORD, join_words, to_planes, to_words


def _bytes_for(lanes: int) -> int:
    return -(-lanes // 8)


class IntSheet:
    """In a sheet of constants, a plane has one bit a block."""

    def __init__(self, planes: Planes, blocks: int, lanes: int) -> None:
        self.planes, self.blocks, self.lanes = planes, blocks, lanes
        self.width = len(planes)

    @cached_property
    def _bytes(self) -> list[bytes]:
        size = self.blocks * _bytes_for(self.lanes)
        return [plane.to_bytes(size, "little") for plane in self.planes]

    def block(self, index: int, count: int = 1) -> "IntSheet":
        if size := _bytes_for(self.lanes):
            part = slice(index * size, (index + count) * size)
            planes = [int.from_bytes(raw[part], "little") for raw in self._bytes]
        else:
            planes = [plane >> index & (1 << count) - 1 for plane in self.planes]
        return IntSheet(planes, count, self.lanes)

    def plane(self, index: int, count: int = 1) -> "IntSheet":
        return IntSheet(self.planes[index : index + count], self.blocks, self.lanes)

    def spread(self, blocks: int, lanes: int) -> Planes:
        """The planes, broadcast to a larger shape."""
        if (blocks, lanes) == (self.blocks, self.lanes):
            return self.planes
        size = _bytes_for(lanes)
        if self.lanes:
            return [int.from_bytes(raw * blocks, "little") for raw in self._bytes]
        if self.blocks == 1:
            full = (1 << 8 * size * blocks) - 1
            return [plane and full for plane in self.planes]
        off, on = bytes(size), b"\xff" * size
        return [
            plane and int.from_bytes(f"{plane:b}".encode().replace(b"0", off).replace(b"1", on))
            for plane in self.planes
        ]


class IntDice:
    def __init__(self, machine: "IntMachine", seed: int) -> None:
        self._machine, self._random = machine, Random(seed)

    def run(self, stage: Stage, noise: int, lanes: int, *sheets: IntSheet) -> IntSheet:
        planes = [self._random.getrandbits(lanes) for _ in range(noise)]
        return self._machine.run(stage, IntSheet(planes, 1, lanes), *sheets)

    def pick(self, urn: Urn, lanes: int) -> IntSheet:
        words = self._random.choices(urn.words, cum_weights=urn.running_weights, k=lanes)
        return IntSheet(to_planes(words, urn.width), 1, lanes)


class IntCensus:
    def __init__(self, machine: "IntMachine") -> None:
        self._machine, self._counts = machine, Counter[int]()

    def add(self, stage: Stage, *sheets: IntSheet) -> None:
        self._counts.update(join_words(self._machine.words(stage, *sheets)[0]))

    def take(self) -> Counter[int]:
        counts, self._counts = self._counts, Counter()
        return counts


class IntMachine:
    name = "bigint"
    chunk = 1 << 16
    wide_chunk = chunk  # Longer ints fall out of the cache.
    padding = 8
    loop_rounds = 5000
    speed = 2e10

    def load(self, planes: Sequence[bytes], lanes: int) -> IntSheet:
        return IntSheet([int.from_bytes(plane, "little") for plane in planes], 1, lanes)

    def constants(self, words: Sequence[int], width: int) -> IntSheet:
        if len(words) == 1:
            return IntSheet([words[0] >> bit & 1 for bit in range(width)], 1, 0)
        return IntSheet(to_planes(words, width), len(words), 0)

    def run(self, stage: Stage, *sheets: IntSheet) -> IntSheet:
        blocks, lanes = shape(sheets)
        full = (1 << 8 * _bytes_for(lanes) * blocks) - 1
        return IntSheet(stage(full, *(s.spread(blocks, lanes) for s in sheets)), blocks, lanes)

    def count(self, stage: Stage, *sheets: IntSheet) -> Sequence[int]:
        return [plane.bit_count() for plane in self.run(stage, *sheets).planes]

    def count_blocks(self, stage: Stage, *sheets: IntSheet) -> list[Sequence[int]]:
        sheet = self.run(stage, *sheets)
        return [_block_counts(p, sheet.blocks, _bytes_for(sheet.lanes)) for p in sheet.planes]

    def dice(self, seed: int) -> IntDice:
        return IntDice(self, seed)

    def census(self) -> IntCensus:
        return IntCensus(self)

    def words(self, stage: Stage, *sheets: IntSheet) -> tuple[list[Any], int]:
        sheet = self.run(stage, *sheets)
        length, starts = 8 * _bytes_for(sheet.lanes) * sheet.blocks, range(0, sheet.width, WORD)
        return [to_words(sheet.planes[i : i + WORD], length) for i in starts], length

    def array(self, kind: Kind, values: Iterable[Any]) -> Array:
        return array(kind, values)

    def zeros(self, kind: Kind, length: int) -> Array:
        return array(kind, bytes(ITEM[kind] * length))

    def values(self, source: Sequence[Any], length: int) -> Sequence[Any]:
        return source[:length]

    def loop(self, loop: Loop, *arguments: Array | int) -> None:
        loop(*arguments)


def planes_of(sheet: Any) -> list[Plane]:
    """The planes of an IntSheet of one block, without its padding."""
    full = (1 << sheet.lanes) - 1
    return [plane & full for plane in sheet.planes]


def _block_counts(plane: Plane, blocks: int, size: int) -> Sequence[int]:
    if not plane:
        return bytes(blocks)
    raw = plane.to_bytes(blocks * size, "little")
    return [int.from_bytes(raw[i : i + size]).bit_count() for i in range(0, len(raw), size)]
