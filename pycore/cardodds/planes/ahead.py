"""Makes the SIMD back end's modules where that back end cannot run, as for a snapshot of memory."""

from array import array
from collections.abc import Sequence
from typing import Any

from ..loops.trace import Array, Loop
from .bigint import IntDice, IntMachine, IntSheet
from .kernels import (
    loop_module,
    module_for,
    trace_constants,
    trace_count,
    trace_run,
    trace_words,
    word_kind,
)
from .machine import Stage, same
from .numbering import HashCensus
from .simd_dice import pick_recipe, trace_noisy
from .urn import Urn

MOST_BYTES = 16


def _widths(sheets: Sequence[IntSheet]) -> list[int]:
    return [sheet.width for sheet in sheets]


class Understudy:
    """Goes through the motions on big ints, and makes each module that SIMD would have run."""

    def __init__(self) -> None:
        self._machine = IntMachine()
        module_for(trace_run, same, 1)  # for loading and reading sheets

    def __getattr__(self, name: str) -> Any:
        return getattr(self._machine, name)

    def load(self, planes: Sequence[bytes], lanes: int) -> IntSheet:
        """Only the first lanes: a module is the same for any number, and results do not matter."""
        return self._machine.load(
            [plane[:MOST_BYTES] for plane in planes], min(lanes, 8 * MOST_BYTES)
        )

    def constants(self, words: Sequence[int], width: int) -> IntSheet:
        module_for(trace_constants, width)
        return self._machine.constants(words, width)

    def run(self, stage: Stage, *sheets: IntSheet) -> IntSheet:
        module_for(trace_run, stage, *_widths(sheets))
        return self._machine.run(stage, *sheets)

    def count(self, stage: Stage, *sheets: IntSheet) -> Sequence[int]:
        module_for(trace_count, stage, *_widths(sheets))
        return self._machine.count(stage, *sheets)

    def count_into(self, counts: Array, stage: Stage, *sheets: IntSheet) -> None:
        module_for(trace_count, stage, *_widths(sheets))
        self._machine.count_into(counts, stage, *sheets)

    def count_blocks(self, stage: Stage, *sheets: IntSheet) -> list[Sequence[int]]:
        module_for(trace_count, stage, *_widths(sheets))
        return self._machine.count_blocks(stage, *sheets)

    def words(self, stage: Stage, *sheets: IntSheet) -> tuple[list[Any], int]:
        kind = word_kind(module_for(trace_words, stage, *_widths(sheets)).width)
        columns, size = self._machine.words(stage, *sheets)
        return [array(kind, column) for column in columns], size

    def loop(self, loop: Loop, *arguments: Any) -> None:
        loop_module(loop, *(getattr(given, "typecode", None) for given in arguments))
        loop(*arguments)

    def census(self) -> HashCensus:
        return HashCensus(self)

    def dice(self, seed: int) -> IntDice:
        return _UnderstudyDice(self._machine, seed)


class _UnderstudyDice(IntDice):
    def run(self, stage: Stage, noise: int, lanes: int, *sheets: IntSheet) -> IntSheet:
        module_for(trace_noisy, stage, noise, *_widths(sheets))
        return super().run(stage, noise, lanes, *sheets)

    def pick(self, urn: Urn, lanes: int) -> IntSheet:
        module_for(*pick_recipe(urn))
        return super().pick(urn, lanes)
