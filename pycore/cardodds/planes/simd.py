"""The fast back end: each stage is traced once, and then runs as a WebAssembly SIMD loop."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from ..loops.trace import ITEM, Kind, Loop
from ..wasm.host import Call
from ..wasm.runtime import Buffer, Runtime
from .codegen import MOST_ROWS, VECTOR
from .kernels import (
    KERNELS_KEPT,
    Trace,
    loop_module,
    module_for,
    trace_constants,
    trace_count,
    trace_run,
    trace_words,
    word_kind,
)
from .machine import Stage, same, shape
from .numbering import HashCensus
from .simd_dice import pick_recipe, trace_noisy
from .urn import Urn
from .words import WORD, pack

ROW = 128
TILE = 1 << 12  # lanes whose sheets all stay in the cache

# Where an operand starts, and the bytes from one row to the next and from one block to the next.
Layout = tuple[int, int, int]


class SimdSheet:
    """A view of a buffer. Rows follow one another, each with one vector for every plane."""

    __slots__ = ("blocks", "buffer", "lanes", "layout", "width")

    def __init__(self, buffer: Buffer, layout: Layout, width: int, blocks: int, lanes: int) -> None:
        self.buffer, self.layout = buffer, layout
        self.width, self.blocks, self.lanes = width, blocks, lanes

    def block(self, index: int, count: int = 1) -> "SimdSheet":
        address, row, block = self.layout
        layout = (address + index * block, row, block if count > 1 else 0)
        return SimdSheet(self.buffer, layout, self.width, count, self.lanes)

    def plane(self, index: int, count: int = 1) -> "SimdSheet":
        address, row, block = self.layout
        layout = (address + index * VECTOR, row, block)
        return SimdSheet(self.buffer, layout, count, self.blocks, self.lanes)


class SimdArray(NamedTuple):
    buffer: Buffer
    kind: Kind


class Kernel(NamedTuple):
    run: Callable[..., None]
    width: int  # planes stored or counted


def _rows(lanes: int) -> int:
    return -(-lanes // ROW) or 1


class SimdMachine:
    name = "simd"
    chunk = 1 << 16
    wide_chunk = 1 << 20
    padding = ROW
    loop_rounds = 1 << 20
    speed = 4e11

    def __init__(self, runtime: Runtime | None = None) -> None:
        self.runtime = runtime or Runtime()
        self.kernel = lru_cache(KERNELS_KEPT)(self._compile)
        self._loop = lru_cache(KERNELS_KEPT)(self.runtime.instantiate)
        self._calls: list[Call] | None = None  # of the round that is being recorded
        self.constants([0], 52)  # Fails here if the browser cannot compile SIMD.

    def _compile(self, trace: Trace, *arguments: Hashable) -> Kernel:
        code, width = module_for(trace, *arguments)
        return Kernel(self.runtime.instantiate(code), width)

    def call(
        self,
        kernel: Kernel,
        blocks: int,
        lanes: int,
        operands: list[Layout],
        counts: tuple[int, int] = (0, 0),
    ) -> None:
        rows = _rows(lanes)
        arguments = [blocks, rows, *counts]
        for address, row, block in operands:
            arguments += address, row, block - rows * row
        kernel.run(*arguments)
        if self._calls is not None:
            self._calls.append((kernel.run, arguments))

    def upload(self, data: bytes | memoryview) -> Buffer:
        self._calls = None  # Calls alone could not repeat this, so the next round is recorded.
        buffer = self.runtime.buffer(len(data))
        self.runtime.write(buffer.address, data)
        return buffer

    def blank(self, width: int, blocks: int, lanes: int) -> SimdSheet:
        row = width * VECTOR
        block = row * _rows(lanes)
        buffer = self.runtime.buffer(block * blocks)
        layout = (buffer.address, row if lanes else 0, block if blocks > 1 else 0)
        return SimdSheet(buffer, layout, width, blocks, lanes)

    def load(self, planes: Sequence[bytes], lanes: int) -> SimdSheet:
        size = _rows(lanes) * VECTOR
        source = self.upload(b"".join([plane.ljust(size, b"\0") for plane in planes]))
        sheet = self.blank(len(planes), 1, lanes)
        # From planes end to end into rows, by a copy that takes each plane as a block.
        layouts = [(source.address, VECTOR, size), (*sheet.layout[:2], VECTOR)]
        self.call(self.kernel(trace_run, same, 1), sheet.width, lanes, layouts)
        return sheet

    def constants(self, words: Sequence[int], width: int) -> SimdSheet:
        source, sheet = self.upload(pack(words)), self.blank(width, len(words), 0)
        kernel = self.kernel(trace_constants, width)
        self.call(kernel, len(words), 0, [(source.address, 0, 8), sheet.layout])
        return sheet

    def run(self, stage: Stage, *sheets: SimdSheet) -> SimdSheet:
        kernel = self.kernel(trace_run, stage, *[sheet.width for sheet in sheets])
        blocks, lanes = shape(sheets)
        result = self.blank(kernel.width, blocks, lanes)
        self.call(kernel, blocks, lanes, [sheet.layout for sheet in (*sheets, result)])
        return result

    def count(self, stage: Stage, *sheets: SimdSheet) -> Sequence[int]:
        kernel = self._counter(stage, sheets)
        self._add_counts(kernel, sheets, counts := self.zeros("I", kernel.width))
        return self.values(counts, kernel.width)

    def count_blocks(self, stage: Stage, *sheets: SimdSheet) -> list[Sequence[int]]:
        kernel = self._counter(stage, sheets)
        size = kernel.width * shape(sheets)[0]
        self._add_counts(kernel, sheets, counts := self.zeros("I", size), step=kernel.width)
        values = self.values(counts, size)
        return [values[i :: kernel.width] for i in range(kernel.width)]

    def count_rounds(
        self, stage: Stage, width: int, deal: Callable[[], Sequence[Any]], rounds: int
    ) -> Sequence[int]:
        """The sums of `count` over so many deals. One is recorded, and the host repeats it."""
        counts, calls = self.zeros("I", width), None
        while rounds and not calls:
            self._calls = []
            try:
                sheets = deal()
                self._add_counts(self._counter(stage, sheets), sheets, counts)
            finally:
                calls, self._calls = self._calls, None
            rounds -= 1
        if calls:
            self.runtime.repeat(calls, rounds)
        return self.values(counts, width)

    def _counter(self, stage: Stage, sheets: Sequence[SimdSheet]) -> Kernel:
        return self.kernel(trace_count, stage, *[sheet.width for sheet in sheets])

    def _add_counts(
        self, kernel: Kernel, sheets: Sequence[SimdSheet], counts: SimdArray, step: int = 0
    ) -> None:
        blocks, lanes = shape(sheets)
        if _rows(lanes) > MOST_ROWS:
            raise OverflowError(f"A block of {lanes:,} lanes is too long to count.")
        layouts = [sheet.layout for sheet in sheets]
        self.call(kernel, blocks, lanes, layouts, (counts.buffer.address, ITEM["I"] * step))

    def dice(self, seed: int) -> "SimdDice":
        return SimdDice(self, seed)

    def census(self) -> HashCensus:
        return HashCensus(self)

    def words(self, stage: Stage, *sheets: SimdSheet) -> tuple[list[Any], int]:
        kernel = self.kernel(trace_words, stage, *[sheet.width for sheet in sheets])
        blocks, lanes = shape(sheets)
        kind, size = word_kind(kernel.width), blocks * _rows(lanes) * ROW
        vectors = ROW * ITEM[kind] // VECTOR
        columns = [self.blank(vectors, blocks, lanes) for _ in range(0, kernel.width, WORD)]
        self.call(kernel, blocks, lanes, [sheet.layout for sheet in (*sheets, *columns)])
        return [SimdArray(column.buffer, kind) for column in columns], size

    def array(self, kind: Kind, values: Iterable[Any]) -> Any:
        return SimdArray(self.upload(memoryview(array(kind, values)).cast("B")), kind)

    def zeros(self, kind: Kind, length: int) -> Any:
        buffer = self.runtime.buffer(ITEM[kind] * length)
        self.runtime.clear(buffer.address, ITEM[kind] * length)
        return SimdArray(buffer, kind)

    def values(self, source: SimdArray, length: int) -> Sequence[Any]:
        return array(
            source.kind, self.runtime.read(source.buffer.address, ITEM[source.kind] * length)
        )

    def loop(self, loop: Loop, *arguments: Any) -> None:
        kinds = [None if isinstance(given, int) else given.kind for given in arguments]
        numbers = [given.buffer.address if kind else given for given, kind in zip(arguments, kinds)]
        self._loop(loop_module(loop, *kinds))(*numbers)


class SimdDice:
    def __init__(self, machine: SimdMachine, seed: int) -> None:
        self._machine = machine
        self._state = machine.upload(Random(seed).randbytes(64))
        self._tables: dict[Urn, list[Buffer]] = {}  # TABLE and SIZE

    def run(self, stage: Stage, noise: int, lanes: int, *sheets: SimdSheet) -> SimdSheet:
        layouts, widths = [sheet.layout for sheet in sheets], [sheet.width for sheet in sheets]
        return self._roll(lanes, layouts, trace_noisy, stage, noise, *widths)

    def pick(self, urn: Urn, lanes: int) -> SimdSheet:
        if urn not in self._tables:
            words = [w for slot in urn.slots() for w in (*slot, 0)] if urn.weights else urn.words
            # A list of hands can take 12 MB, so one that is packed already is not copied.
            table = memoryview(words).cast("B") if isinstance(words, array) else pack(words)
            self._tables[urn] = list(map(self._machine.upload, (table, pack([len(urn.words)] * 2))))
        tables = [(buffer.address, 0, 0) for buffer in self._tables[urn]]
        return self._roll(lanes, tables, *pick_recipe(urn))

    def _roll(self, lanes: int, more: list[Layout], *recipe: Any) -> SimdSheet:
        kernel = self._machine.kernel(*recipe)
        sheet = self._machine.blank(kernel.width, 1, lanes)
        operands = [(self._state.address, 0, 0), sheet.layout, *more]
        self._machine.call(kernel, 1, lanes, operands)
        return sheet
