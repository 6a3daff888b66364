"""A range that has been shared out among groups, and the parts that can be taken from it."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from ...steps import Progress, Steps, as_part
from ..cards import CardSet
from ..ranges import Listed, Range, range_text
from ..table import Table

REST = ""  # the group of the hands that no other takes


class Part(NamedTuple):
    """Some of a range. Its counts are of live hands."""

    range: Range
    text: str
    combos: int
    weight: float

    def share_of(self, whole: "Part") -> float:
        return min(1.0, self.weight / whole.weight) if whole.weight else 0.0


NOTHING = Part(Listed({}), "", 0, 0.0)


class Division(ABC):
    def __init__(self, table: Table, known: CardSet) -> None:
        self.table, self.known = table, known

    @abstractmethod
    def range_of(self, groups: Collection[str]) -> Steps[Range]: ...

    def part(self, groups: Collection[str]) -> Steps[Part]:
        """The hands of some groups together."""
        found = yield from self.range_of(groups)
        yield Progress(0)
        return (yield from part_of(found, range_text(found, self.table.game), self.known))


def part_of(found: Range, text: str, known: CardSet) -> Steps[Part]:
    live = yield from as_part(found.live(known), 0, 0)
    return Part(found, text, live.size, live.weight)
