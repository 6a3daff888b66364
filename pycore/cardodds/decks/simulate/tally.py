"""The results of simulated games, and how far they can be trusted."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from random import Random
from typing import NamedTuple

from ...steps import Steps
from ..meter import Meter
from ..model.compiled import CompiledQuestion
from ..question.types import Question
from .dealer import Dealer

MOST_REMEMBERED = 20_000  # sets of wants


class Sample(NamedTuple):
    """Simulated games, which stand for this `share` of all games. The rest were counted."""

    share: Fraction
    games: int
    wins: Counter[int]  # by draws
    sizes: Counter[int]
    sizes_vary: bool = False

    def part(self, count: int) -> Fraction:
        """The share of all games that this many simulated ones stand for."""
        return self.share * count / self.games

    def variance(self, count: int) -> float:
        """Of `part(count)`. Two more hits and misses keep it honest near none and all."""
        chance = (count + 2) / (self.games + 4)
        return float(self.share) ** 2 * chance * (1 - chance) / self.games

    def variance_of_size(self, size: int) -> float:
        return self.variance(self.sizes[size]) if self.sizes_vary and self.sizes[size] else 0

    def variance_of_mean_size(self) -> float:
        """Two more hands a card from the mean allow for a size too rare to have come up."""
        if not self.sizes_vary:
            return 0
        mean = sum(self.sizes[size] * size for size in self.sizes) / self.games
        spread = (2 + sum(n * (size - mean) ** 2 for size, n in self.sizes.items())) / self.games
        return float(self.share) ** 2 * spread / self.games


class Tally:
    """One question's games so far, each of which starts after `redeals` hands were thrown back."""

    def __init__(
        self, question: Question, draws: Collection[int], redeals: int, meter: Meter, random: Random
    ) -> None:
        self.draws, self.redeals, self.random = draws, redeals, random
        self.dealer = Dealer(CompiledQuestion(question, meter), random)
        self.wins: Counter[int] = Counter()
        self.sizes: Counter[int] = Counter()
        mulligan = question.mulligan
        self.sizes_vary = mulligan.rule == "london" and mulligan.floor < question.hand

    def play(self) -> Steps[None]:
        model = self.dealer.model
        if len(model.book.wants) + len(model.book.plans) > MOST_REMEMBERED:
            self.dealer = Dealer(CompiledQuestion(model.question, model.meter), self.random)
        opening = yield from self.dealer.open(self.redeals)
        self.sizes[len(opening.hand)] += 1
        for draws in (yield from self.dealer.successes(opening, self.draws)):
            self.wins[draws] += 1
