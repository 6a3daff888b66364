"""What a solver has found so far. Its figures are in big blinds."""

from collections.abc import Callable, Sequence
from operator import mul
from typing import NamedTuple

from ....method import Estimate
from .table import CHANCES, COMBOS, ByClass
from .tree import Turn

GOAL = 0.01  # the most that any seat may be left able to add, in big blinds a hand

# None stands for a class with which the case never comes.
Figures = Sequence[float | None]


class Decision(NamedTuple):
    play: ByClass
    gains: Figures  # over folding
    margins: ByClass  # of the gains
    equity: Figures  # the share of the main pot at a showdown
    called: ByClass  # the chance of a showdown after playing
    reach: float  # the chance that a hand comes to this turn

    @property
    def share(self) -> float:
        """Of all hands, those that play."""
        return sum(map(mul, COMBOS, self.play)) / sum(COMBOS)


_NONE, _ZEROS = [None] * len(CHANCES), [0.0] * len(CHANCES)
NO_CHOICE = Decision([1.0] * len(CHANCES), _NONE, _ZEROS, _NONE, _ZEROS, 0.0)


class Solution(NamedTuple):
    values: Sequence[Estimate]  # each seat's mean gain over a hand
    regrets: Sequence[Estimate]  # the most that each seat could add by changing its play
    decision: Callable[[Turn], Decision]
    deals: int  # 0 if it is exact
    is_final: bool
    done: float

    @property
    def exploitability(self) -> Estimate:
        """Its error reaches as far as any seat's does."""
        most = max(regret.mean for regret in self.regrets)
        doubted = max(self.regrets, key=lambda regret: regret.mean + regret.margin)
        return Estimate(most, doubted.stderr * (1 - (most - doubted.mean) / (doubted.margin or 1)))
