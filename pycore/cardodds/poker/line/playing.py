"""Applies the steps of a line to the starting ranges, street by street."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple

from ...errors import InputError
from ...steps import Steps, as_part
from ..cards import CardSet
from ..holdings.live import held_by_others
from ..ranges import Range
from ..table import Table
from .division import divide
from .equities import HandEquities
from .parts import Part, part_of
from .picks import Claim

Street = Literal["preflop", "flop", "turn", "river"]
BOARD_SIZES: dict[Street, int] = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}


class Narrowing(NamedTuple):
    """What one player goes on with."""

    player: int
    street: Street
    claims: Sequence[Claim]
    go_on: Collection[str]
    groups: Sequence[str] = ()  # those to count one by one


class Point(NamedTuple):
    """The board and the players' ranges at one moment of a line."""

    table: Table
    ranges: tuple[Range, ...]
    texts: tuple[str, ...]

    def known_to(self, seat: int) -> CardSet:
        """The cards that a player cannot hold."""
        return self.table.known | held_by_others(self.ranges, seat)

    def part(self, seat: int) -> Steps[Part]:
        return part_of(self.ranges[seat], self.texts[seat], self.known_to(seat))

    def with_part(self, seat: int, part: Part) -> "Point":
        ranges, texts = list(self.ranges), list(self.texts)
        ranges[seat], texts[seat] = part.range, part.text
        return self._replace(ranges=tuple(ranges), texts=tuple(texts))


class Played(NamedTuple):
    """A step that would leave no hand is `empty`, and changes nothing."""

    status: Literal["applied", "waiting", "empty"]
    before: Part
    after: Part
    known: CardSet
    groups: Mapping[str, Part]

    @property
    def kept(self) -> float:
        return self.after.share_of(self.before) if self.before.weight else 1.0


class Line:
    def __init__(self, start: Point, equities: HandEquities) -> None:
        self.now, self.equities = start, equities
        # For each street that is dealt, the points before and after its steps.
        self.streets: dict[Street, tuple[Point, Point]] = {}
        self.played: dict[int, Played] = {}  # by the step's place

    def play(self, steps: Sequence[Narrowing]) -> Steps[None]:
        table = self.now.table
        for street, size in BOARD_SIZES.items():
            self.now = start = self.now._replace(table=table._replace(board=table.board[:size]))
            dealt = size <= len(table.board)
            for place, step in enumerate(steps):
                if step.street == street:
                    work, done = self.apply(step, dealt), len(self.played) / len(steps)
                    try:
                        self.played[place] = yield from as_part(work, done, done)
                    except InputError as error:
                        raise step_error(place, error) from None
            if dealt:
                self.streets[street] = start, self.now

    def apply(self, step: Narrowing, dealt: bool) -> Steps[Played]:
        before, known = (yield from self.now.part(step.player)), self.now.known_to(step.player)
        if not dealt:
            return Played("waiting", before, before, known, {})
        equities = partial(self.equities.of, step.player, *self.now)
        division = yield from divide(before.range, step.claims, self.now.table, known, equities)
        groups = {}
        for name in step.groups:
            groups[name] = yield from division.part([name])
        after = yield from division.part(step.go_on)
        if not after.combos:
            return Played("empty", before, before, known, groups)
        self.now = self.now.with_part(step.player, after)
        return Played("applied", before, after, known, groups)


def step_error(place: int, error: InputError) -> InputError:
    return InputError("steps", f"Step {place + 1}: {error.message}", index=place)
