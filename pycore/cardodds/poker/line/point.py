"""The board and the players' ranges at one moment of a line."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...steps import Steps
from ..cards import CardSet
from ..equity.spot import Detail, Spot, make_spot
from ..holdings.live import held_by_others
from ..ranges import Range
from ..table import Table
from .parts import Part, part_of


class Point(NamedTuple):
    table: Table
    ranges: Sequence[Range]
    texts: Sequence[str]
    folded: tuple[int, ...] = ()

    @property
    def live(self) -> list[int]:
        return [seat for seat in range(len(self.ranges)) if seat not in self.folded]

    @property
    def key(self) -> tuple[object, ...]:
        """The same for points that have the same equities."""
        return self.table, tuple(self.texts), self.folded

    def known_to(self, seat: int) -> CardSet:
        """The cards that a player cannot hold."""
        return self.table.known | held_by_others(self.ranges, seat)

    def part(self, seat: int) -> Steps[Part]:
        return part_of(self.ranges[seat], self.texts[seat], self.known_to(seat))

    def with_part(self, seat: int, part: Part) -> "Point":
        ranges, texts = list(self.ranges), list(self.texts)
        ranges[seat], texts[seat] = part.range, part.text
        return self._replace(ranges=ranges, texts=texts)

    def without(self, seat: int) -> "Point":
        """After a fold. The last two stay, to be compared as they stood when the hand ended."""
        leaves = seat in self.live and len(self.live) > 2
        return self._replace(folded=(*self.folded, seat)) if leaves else self

    def still_in(self) -> "Point":
        """Of the `live` players alone, who keep their names. The others' known cards are dead."""
        if not self.folded:
            return self
        mucked = held_by_others([self.ranges[seat] for seat in self.folded], -1)
        names = tuple(map(self.table.name, self.live))
        table = self.table._replace(dead=self.table.dead | mucked, names=names)
        return Point(table, [self.ranges[s] for s in self.live], [self.texts[s] for s in self.live])

    def spot(self, details: Iterable[Detail] = ()) -> Steps[Spot]:
        """Its seats are those that are `live`."""
        table, ranges, texts, _ = self.still_in()
        return make_spot(table, ranges, details, texts=texts)
