"""A choice of classes: any of some, all of some, and none of some."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...planes.logic import Plane, all_of, any_of, without
from ..games import Game
from .ladders import OR_BETTER, ladders, members

Classes = Mapping[str, Plane]


class Ticks(NamedTuple):
    """Each name may end in +, for "or better". An empty list asks nothing."""

    any_of: tuple[str, ...] = ()
    all_of: tuple[str, ...] = ()
    none_of: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return any(self)

    def matching(self, classes: Classes, game: Game, full: Plane) -> Plane:
        """Of the lanes of `full`, those that pass all three lists."""
        some, every, none = ([lanes_in(n, classes, game) for n in names] for names in self)
        return without(all_of(every, any_of(some) & full if some else full), any_of(none))


NO_TICKS = Ticks()


def lanes_in(name: str, classes: Classes, game: Game) -> Plane:
    return any_of(classes[each] for each in members(name, game))


def with_better(classes: Classes, game: Game) -> dict[str, Plane]:
    """The lanes of each class that takes a +. Each rung adds to those above it."""
    found: dict[str, Plane] = {}
    for ladder in ladders(game):
        lanes = 0
        for rung in ladder:
            lanes |= any_of(classes[name] for name in rung)
            found |= {name + OR_BETTER: lanes for name in rung}
    return found


def in_lanes(plane: Plane, items: Sequence[int]) -> list[int]:
    """Of some hands or flops, one to a lane, those whose lanes are set."""
    return [item for item, bit in zip(items, f"{plane:b}"[::-1]) if bit == "1"]
