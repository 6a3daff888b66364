"""Turns counting into short steps, and gives up on a count that is too large.

The counting is written as `Work`: it yields how much it has just done, and knows nothing of
progress or limits. A unit is about one card added to one hand.
"""

import math
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Sequence
from operator import mul
from typing import TypeVar

from ..steps import Progress, Steps

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

Work = Generator[int, None, T]

WORK_PER_STEP = 800
LIGHT_PER_WORK = 8  # sums or comparisons of ints, in a unit of work
LIGHT_BATCH = 512
BATCH = 32


class TooLargeError(Exception):
    """The work has used all that it was allowed."""


class Meter:
    """Counts work and not time, so that the choice to simulate is the same on every machine."""

    def __init__(self, allowed: float = math.inf) -> None:
        self.allowed = allowed
        self.spent = 0
        self.next_step = WORK_PER_STEP

    def run(self, work: Work[T]) -> Steps[T]:
        """The work as steps. Raises TooLargeError once more is spent than is allowed."""
        [result] = yield from self.run_until(work, math.inf)
        return result

    def run_until(self, work: Work[T], spent: float) -> Steps[list[T]]:
        """The work's result, or nothing if this much is spent first. It can then be run on."""
        result: list[T] = []
        while self.spent < spent and not (result := self._step(work)):
            self.expect(0)
            self.next_step = self.spent + WORK_PER_STEP
            yield Progress(self.spent / self.allowed)
        return result

    def pooled(self, work: Work[T]) -> Work[T]:
        """The same work, yielding once a step. Each yield has to pass through all its callers."""
        while not (result := self._step(work)):
            yield 0
        return result[0]

    def _step(self, work: Work[T]) -> list[T]:
        try:
            while True:
                done = next(work)  # which may itself add to `spent`
                self.spent += done
                if self.spent >= self.next_step:
                    return []
        except StopIteration as stop:
            return [stop.value]

    def expect(self, work: float) -> None:
        """Gives up now if this much more work would be too much."""
        if self.spent + work > self.allowed:
            raise TooLargeError


class Memo(dict[K, V]):
    """A function's results, each worked out when first looked up. A hit costs no call.

    A look-up cannot yield, so the `cost` of each new result goes straight to the meter.
    """

    __slots__ = ("cost", "function", "meter")

    def __init__(self, function: Callable[[K], V], meter: Meter, cost: int = 1) -> None:
        self.function, self.meter, self.cost = function, meter, cost

    def __missing__(self, key: K) -> V:
        self.meter.spent += self.cost
        value = self[key] = self.function(key)
        return value


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """For a loop whose every turn is too short to be worth a yield of its own."""
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


def in_batches(compute: Callable[[Sequence[T]], Iterable[V]], items: Sequence[T]) -> Work[list[V]]:
    """A light comprehension over a list of any length."""
    results: list[V] = []
    for start in range(0, len(items), LIGHT_BATCH):
        results += compute(batch := items[start : start + LIGHT_BATCH])
        yield 1 + len(batch) // LIGHT_PER_WORK
    return results


def weighted_sum(weights: Sequence[int], values: Sequence[int]) -> Work[int]:
    total = 0
    for start in range(0, len(weights), LIGHT_BATCH):
        batch = slice(start, start + LIGHT_BATCH)
        total += sum(map(mul, part := weights[batch], values[batch]))
        yield 1 + len(part) // LIGHT_PER_WORK
    return total
