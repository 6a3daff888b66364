"""Turns counting into short steps, and gives up on a count that is too large.

The counting is written as `Work`: it yields how much it has just done, and knows nothing of
progress or limits. A unit is about one card added to one hand.
"""

import math
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from operator import mul
from typing import TypeVar

from ..steps import Progress, Steps, batched

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

Work = Generator[int, None, T]

WORK_PER_STEP = 800
LIGHT_PER_WORK = 8  # sums or comparisons of ints, in a unit of work
LIGHT_BATCH = 512
BATCH = 32  # turns of a loop that are each too short to be worth a yield of their own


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
        while self.spent < spent:
            try:
                done = next(work)  # which may itself add to `spent`
            except StopIteration as stop:
                return [stop.value]
            self.spent += done
            if self.spent >= self.next_step:
                self.expect(0)
                self.next_step = self.spent + WORK_PER_STEP
                yield Progress(self.spent / self.allowed)
        return []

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


def in_batches(compute: Callable[[Sequence[T]], Iterable[V]], items: Sequence[T]) -> Work[list[V]]:
    """A light comprehension over a list of any length."""
    results: list[V] = []
    for batch in batched(items, LIGHT_BATCH):
        results += compute(batch)
        yield 1 + len(batch) // LIGHT_PER_WORK
    return results


def weighted_sum(weights: Sequence[int], values: Sequence[int]) -> Work[int]:
    total = 0
    for part, others in zip(batched(weights, LIGHT_BATCH), batched(values, LIGHT_BATCH)):
        total += sum(map(mul, part, others))
        yield 1 + len(part) // LIGHT_PER_WORK
    return total
