"""How unusual a run of all-ins was.

Each all-in is a `Swing`. A few of them add up to nothing like a bell curve, so the largest are
added exactly. Only the rest, which are many or small, are taken together as a normal variable.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import erfc, sqrt

# What an all-in can pay above or below its mean, with the chance of each.
Swing = Sequence[tuple[float, float]]

MOST_SWINGS = 10
MOST_SUMS = 2500
# Odd chips move a result a little. This many standard deviations short of it counts as the same.
SLACK = 0.01


def variance(swing: Swing) -> float:
    return sum(chance * gain * gain for gain, chance in swing)


class Luck:
    def __init__(self, swings: Iterable[Swing]) -> None:
        by_size = sorted(swings, key=variance, reverse=True)
        self.largest = by_size[:MOST_SWINGS]
        self.other_variance = sum(map(variance, by_size[MOST_SWINGS:]))
        self.deviation = sqrt(self.other_variance + sum(map(variance, self.largest)))

    def chance_of(self, luck: float) -> float:
        """Of being at least this lucky, or if it is negative at least this unlucky."""
        sums, rest = {0.0: 1.0}, self.other_variance
        for swing in self.largest:
            if len(sums) * len(swing) > MOST_SUMS:
                rest += variance(swing)
                continue
            before, sums = sums, defaultdict(float)
            for gain, chance in swing:
                for total, so_far in before.items():
                    sums[total + gain] += so_far * chance
        side = 1 if luck >= 0 else -1
        bar, spread = abs(luck) - SLACK * self.deviation, sqrt(2 * rest)
        if not spread:
            return min(1.0, sum(chance for total, chance in sums.items() if side * total >= bar))
        return (
            sum(chance * erfc((bar - side * total) / spread) for total, chance in sums.items()) / 2
        )
