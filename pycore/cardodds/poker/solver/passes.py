"""Makes passes over a store. Each walker has scratch of its own, so none disturbs another."""

from array import array
from collections.abc import Sequence

from ...loops.trace import Array, each
from ...loops.vectors import LANES, vectors
from ...steps import Steps
from .engine.walk import ONE, take_steps
from .store import Store

USUAL_ACTIONS = 6  # Trees with no more at a point share one module.


def add_values(start: int, count: int, scratch: Array, given: Array) -> None:
    for i in each(0, count):
        vectors(scratch)[start + i] += vectors(given)[i]


class Walker:
    def __init__(self, store: Store) -> None:
        self.store, self._memory, batches = store, store.memory, store.batches
        self._scratch = self._memory.zeros("f", LANES * batches.size)
        most = max([USUAL_ACTIONS, *(choice.actions for choice in batches.choices[0])])
        self._runs = [
            self._memory.bind(take_steps, (most,), 10, [self._scratch, *arrays])
            for arrays in store.arrays
        ]
        self._table, self._first = LANES * batches.stride, batches.records[0]
        self._write(self._first.reach, (array("f", [1.0]) * (LANES * self._table)).tobytes())
        # The values of all the lines that reach the first card to come, in one stretch.
        later = batches.flats[0].later
        self._ends = batches.records[later[0]].values if later else 0, len(later) * self._table
        self._given = self._memory.blank("f", LANES * self._ends[1])
        self._add = self._memory.bind(add_values, (), 2, [self._scratch, self._given])

    def begin(self, us: int, mode: int, keep: float = 0, gain: float = 0) -> None:
        self._run = self._runs[us]
        self._job = us, mode, self.store.batches.stride, round(keep * ONE), round(gain * ONE)

    def step(self, steps: int, board: int = 0, batch: int = 0, boards: range = range(0)) -> None:
        self._run(steps, board, batch, boards.start, boards.stop, *self._job)

    def rows(self, batch: int) -> Steps[bytes]:
        batches = self.store.batches
        return self._read(batches.records[batch].rows, batches.flats[batch].spare * batches.stride)

    def end_values(self) -> Steps[bytes]:
        """What the boards dealt so far have added."""
        return self._read(*self._ends)

    def set_end_values(self, parts: Sequence[bytes]) -> None:
        """Every part adds them in the same order, and so has the very same first street."""
        self._write(self._ends[0], parts[0])
        for values in parts[1:]:
            self._memory.write(self._given, 0, values)
            self._add(*self._ends)

    def _read(self, start: int, count: int) -> Steps[bytes]:
        return self._memory.read(self._scratch, LANES * start, LANES * count)

    def _write(self, start: int, data: bytes) -> None:
        self._memory.write(self._scratch, LANES * start, data)
