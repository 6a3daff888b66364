"""The mean and margin of a whole number that each game has, held as a plane for each digit."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from ...method import standard_error
from ...planes.logic import Plane, Planes
from ...planes.numbers import add
from ..results import Figure


def weighted_sum(parts: Iterable[tuple[Plane, int]], most: int) -> list[Plane]:
    """In each game, the sum of the weights whose plane it is in. The last digit is its sign."""
    number = [0] * (most.bit_length() + 1)
    for plane, weight in parts:
        number = add(number, [plane * (weight >> i & 1) for i in range(weight.bit_length())])
    return number


@dataclass
class Sums:
    games: int = 0
    total: int = 0
    squares: int = 0

    def add(self, number: Planes, games: Plane) -> None:
        """Of the given games. The number is in two's complement."""
        worth = [*(1 << place for place in range(len(number) - 1)), -1 << len(number) - 1]
        first = (games & -games).bit_length() - 1
        digits = [((digit & games) >> first, each) for digit, each in zip(number, worth)]
        self.games += games.bit_count()
        for digit, each in digits:
            self.total += digit.bit_count() * each
            self.squares += each * sum((digit & other).bit_count() * its for other, its in digits)

    def estimate(self, unit: int) -> Figure:
        """The mean, in units of this size."""
        mean = self.total / self.games
        variance = (self.squares / self.games - mean**2) / unit**2
        return Figure(Fraction(self.total, self.games * unit), standard_error(self.games, variance))
