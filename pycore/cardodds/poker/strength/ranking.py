"""The order of hands, and how a high hand is written as a number."""

from collections.abc import Mapping
from typing import NamedTuple

from ...planes.logic import Plane, Planes, first_of
from ...planes.numbers import each_value, position

ACE = 12
CATEGORY_DIGITS = 4


class Ranking(NamedTuple):
    categories: tuple[str, ...]  # best first
    lowest_rank: int  # in a straight, the ace also plays just below it

    def best(self, qualifies: Mapping[str, Plane]) -> dict[str, Plane]:
        """For each category, the lanes where it is the best that the hand qualifies for."""
        firsts = first_of(qualifies[name] for name in self.categories)
        return dict(zip(self.categories, firsts))

    def windows(self, ranks: Planes) -> dict[int, Planes]:
        """The five ranks of each possible straight, by its top rank."""
        row = [ranks[ACE], *ranks[self.lowest_rank :]]
        return {self.lowest_rank + i + 3: row[i : i + 5] for i in range(len(row) - 4)}

    def strength(self, made: Mapping[str, Plane], major: Planes, minor: Planes) -> list[Plane]:
        """The category decides first, then the major ranks, then the minor ones.

        A set of ranks, read as binary with the ace highest, compares just as kickers do.
        """
        return [*minor, *major, *position([made[name] for name in reversed(self.categories)])]

    def made(self, strength: Planes, lanes: Plane) -> dict[str, Plane]:
        """The lanes of each category, read back from a strength."""
        values = each_value(strength[-CATEGORY_DIGITS:], lanes)[: len(self.categories)]
        return dict(zip(self.categories, reversed(values)))

    def category_of(self, strength: int) -> int:
        """The index in `categories` of one lane's strength."""
        return len(self.categories) - 1 - (strength >> 2 * (ACE + 1))


def _order(*middle: str) -> tuple[str, ...]:
    return ("straight_flush", "quads", *middle, "two_pair", "pair", "high_card")


STANDARD = Ranking(_order("full_house", "flush", "straight", "trips"), lowest_rank=0)
SHORT = Ranking(_order("flush", "full_house", "straight", "trips"), lowest_rank=4)
SHORT_TRIPS = Ranking(_order("flush", "full_house", "trips", "straight"), lowest_rank=4)
