"""Follows games one draw at a time, where it matters when a card comes or what it can do."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from ...steps import batched
from ..meter import Work
from .starts import Chances

Game = TypeVar("Game", bound=Hashable)
Edges = list[tuple[int, int]]  # the index of a game one draw later, and the copies that lead there


class DrawTree(Generic[Game]):
    """The different games after each number of draws. Those that come out alike are one."""

    def __init__(self, starts: Sequence[Game], library: int) -> None:
        self.games, self.library = starts, library
        self.edges: list[list[Edges]] = []

    def draw(self, outcomes: Callable[[Game], Iterable[tuple[Game, int]]], cost: int) -> Work[None]:
        """Moves `games` on by one card. `outcomes` gives each next game, with its copies."""
        places: dict[Game, int] = {}
        self.edges.append([])
        for game in self.games:
            self.edges[-1].append(edges := [])
            for after, copies in outcomes(game):
                edges.append((places.setdefault(after, len(places)), copies))
                yield cost
        self.games = list(places)

    def from_starts(self, chances: Chances) -> Work[Chances]:
        """The chance from each start, given the chance from each of the games as they now stand."""
        ways, total = chances
        for drawn, layer in reversed(list(enumerate(self.edges))):
            ways = yield from _summed(layer, ways)
            total *= self.library - drawn
        return Chances(ways, total)


def _summed(layer: list[Edges], later: list[int]) -> Work[list[int]]:
    sums: list[int] = []
    for some in batched(layer, 16):
        sums += [sum([later[game] * copies for game, copies in edges]) for edges in some]
        yield 2 + sum(map(len, some)) // 8
    return sums
