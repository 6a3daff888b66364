"""What a sample has shown of one flop, and of the flops of one texture together."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from ...method import Z_95, standard_error
from .distinct import DistinctFlop


class Figures(NamedTuple):
    """Of one flop or several. The equity is the first player's."""

    flops: int
    weight: float  # in proportion to the chance of coming, given both ranges
    equity: float
    stderr: float
    first_strong: float
    second_strong: float


@dataclass(slots=True, eq=False)
class FlopSums:
    flop: DistinctFlop
    lanes: int = 0  # those tried
    deals: int = 0  # those that were legal
    shares: float = 0.0
    squares: float = 0.0
    strong: Sequence[int] = (0, 0)  # the deals in which each player flops a very strong hand

    @property
    def variance(self) -> float:
        return self.squares / self.deals - (self.shares / self.deals) ** 2

    @property
    def widest_margin(self) -> float:
        """Of the equity and the two shares of very strong hands."""
        strong = (hits / self.deals * (1 - hits / self.deals) for hits in self.strong)
        return Z_95 * standard_error(self.deals, max(self.variance, *strong))

    def figures(self) -> Figures:
        weight, (first, second) = self.flop.alike * self.deals / self.lanes, self.strong
        equity, stderr = self.shares / self.deals, standard_error(self.deals, self.variance)
        return Figures(1, weight, equity, stderr, first / self.deals, second / self.deals)


def together(parts: Sequence[Figures]) -> Figures:
    """Means by chance. The flops share their deals, so their errors may all lean one way."""
    flops, weights, *columns = zip(*parts)
    whole = fsum(weights)
    means = (fsum(map(float.__mul__, weights, column)) / whole for column in columns)
    return Figures(sum(flops), whole, *means)


def by_texture(flops: Iterable[tuple[DistinctFlop, Figures]]) -> dict[str, Figures]:
    alike, named = defaultdict(list), defaultdict(list)
    for flop, figures in flops:
        alike[flop.textures].append(figures)
    for textures, parts in alike.items():
        summed = together(parts)
        for name in textures:
            named[name].append(summed)
    return {name: together(parts) for name, parts in named.items()}
