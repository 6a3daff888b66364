"""Whether to count or to simulate, and how far a simulated figure can be trusted."""

from math import sqrt
from typing import Literal, NamedTuple

MethodName = Literal["auto", "exact", "simulate"]

Z_95 = 1.959964  # standard errors in a 95% margin


class Method(NamedTuple):
    name: MethodName = "auto"
    trials: int | None = None  # None leaves it to the engine
    seed: int = 0
    margin: float = 0.0005  # where a poker simulation without trials stops


AUTO, EXACT = Method("auto"), Method("exact")


class Estimate(NamedTuple):
    """A mean and its standard error, which is 0 if the mean was counted."""

    mean: float
    stderr: float = 0.0

    @property
    def margin(self) -> float:
        return Z_95 * self.stderr


def standard_error(trials: float, variance: float, span: float = 1.0) -> float:
    """Of the mean of some trials with this variance. `span` is the best result less the worst."""
    if trials < 2:
        return span / 2
    # What n trials never showed may still happen 3 times in n, so no margin is less than that.
    unseen = 3 / trials / Z_95 * span
    return min(span / 2, max(sqrt(max(0.0, variance) / (trials - 1)), unseen))
