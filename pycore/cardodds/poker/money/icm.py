"""The independent chip model, by Malmuth and Harville: what stacks are worth in prizes.

A player wins as often as their share of the chips, and each later place is decided in the same way
among those left. That is a race of exponential clocks whose rates are the stacks: the first to ring
takes first place. So a mean prize is one integral over the time at which the player's clock rings,
of the prize that the number of earlier clocks leaves.
"""

from cmath import rect
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import cos, exp, expm1, log, pi, prod, sqrt
from operator import mul
from typing import NamedTuple

from ...steps import Progress, Steps

MOST_PLAYERS = 2000
NEVER = 30  # A chance of exp(-30) counts as none.
POINTS = 10  # in each stretch of the integral
# A stretch is at most this long in log time, and this many standard deviations of the count rung.
LONGEST, DEVIATIONS = 1.0, 4.0
WORK_BETWEEN_PAUSES = 30_000

Stacks = Mapping[float, int]  # how many players have each stack, which is above 0


class Moment(NamedTuple):
    time: float
    weight: float  # in the integral


@cache
def _gauss_rule() -> list[Moment]:
    """Gauss and Legendre's points and weights from 0 to 1, by Newton's method."""
    rule = []
    for point in range(POINTS):
        x = -cos(pi * (point + 0.75) / (POINTS + 0.5))
        for _ in range(6):
            value, before = x, 1.0
            for n in range(2, POINTS + 1):
                value, before = ((2 * n - 1) * x * value - (n - 1) * before) / n, value
            slope = POINTS * (x * value - before) / (x * x - 1)
            x -= value / slope
        rule.append(Moment((1 + x) / 2, 1 / ((1 - x * x) * slope * slope)))
    return rule


def moments(stacks: Stacks, chips: float, more: int = 0) -> Iterator[Moment]:
    """The integral's points, without end, and closest where the most clocks are ringing.

    `chips` are all in play, those of `more` players with unknown stacks included.
    """
    start = 1 / chips
    yield from (Moment(start * at, start * weight) for at, weight in _gauss_rule())
    while True:
        ringing = ((stack * start, count) for stack, count in stacks.items())
        pace = 1 + more + sum(count * x * x / expm1(x) for x, count in ringing if x < NEVER)
        length = min(LONGEST, DEVIATIONS / sqrt(pace))
        for at, weight in _gauss_rule():
            time = start * exp(length * at)
            yield Moment(time, time * length * weight)
        start *= exp(length)


class Rung:
    """How many clocks have rung by some time, held as the Fourier transform of its chances.

    There the clocks multiply, so one is left out by a division, and about 25 terms are enough.
    """

    def __init__(self, stacks: Stacks, time: float) -> None:
        self.chances = [-expm1(-stack * time) for stack in stacks]
        clocks = list(zip(self.chances, stacks.values()))
        mean = sum(count * p for p, count in clocks)
        variance = sum(count * p * (1 - p) for p, count in clocks)
        reach = 1 + NEVER / 3 + sqrt(NEVER**2 / 9 + 2 * NEVER * variance)  # Bernstein's bound
        self.fewest = max(0, int(mean - reach))
        most = min(sum(stacks.values()), int(mean + reach) + 1)
        size = (most - self.fewest + 1) | 1  # Odd, so that no clock's term is 0.
        self._roots = [rect(1, 2 * pi * k / size) for k in range(size)]
        self._waves = [z for z in self._roots[: size // 2 + 1] if variance * (1 - z.real) < NEVER]
        self._terms = [
            prod([(1 + p * step) ** count for p, count in clocks]) / z**self.fewest * 2 / size
            for z in self._waves
            for step in [z - 1]
        ]
        self._terms[0] /= 2  # Every other term stands for its mirror image too.
        self.work = len(self._waves) * (len(clocks) + size)

    def _turns(self, step: int, count: int) -> list[complex]:
        """The first powers of the conjugate of a root."""
        size = len(self._roots)
        return [self._roots[-step * k % size] for k in range(count)]

    def counts(self) -> list[float]:
        """The chance of each count, from `fewest` up."""
        steps, terms = range(len(self._roots)), self._terms
        return [sum(map(mul, terms, self._turns(step, len(terms)))).real for step in steps]

    def prizes_left(self, prizes: Sequence[float]) -> list[float]:
        """For each stack, the mean prize of the place after the others who have rung."""
        within = prizes[self.fewest : self.fewest + len(self._roots)]
        terms = [
            (term * sum(map(mul, within, self._turns(k, len(within)))), z - 1)
            for k, (term, z) in enumerate(zip(self._terms, self._waves))
        ]
        return [sum([term / (1 + p * step) for term, step in terms]).real for p in self.chances]


def values(stacks: Sequence[float], *payouts: Sequence[float]) -> Steps[list[list[float]]]:
    """For each list of prizes, each player's mean prize. Those with no chips share last places."""
    alive = Counter(stack for stack in stacks if stack)
    sums = [[0.0] * len(alive) for _ in payouts]
    paid, chips, work = min(alive.total(), max(map(len, payouts))), sum(stacks), 0
    end = NEVER / min(alive)
    for time, weight in moments(alive, chips):
        rung = Rung(alive, time)
        if time > end or rung.fewest >= paid:
            break
        rings = [weight * stack * exp(-stack * time) for stack in alive]
        for found, prizes in zip(sums, payouts):
            found[:] = [s + r * p for s, r, p in zip(found, rings, rung.prizes_left(prizes))]
            if (work := work + rung.work) > WORK_BETWEEN_PAUSES:
                work = 0
                yield Progress(max(rung.fewest / paid, log(1 + time * chips, 1 + end * chips) / 2))
    out = len(stacks) - alive.total()
    by_stack = [
        {0.0: sum(prizes[alive.total() : len(stacks)]) / (out or 1), **dict(zip(alive, found))}
        for found, prizes in zip(sums, payouts)
    ]
    return [[_trimmed(found[stack]) for stack in stacks] for found in by_stack]


def _trimmed(value: float) -> float:
    """Without the digits that the integral cannot reach, so that a sure 100 is not 99.99…"""
    return max(0.0, float(f"{value:.12g}"))
