"""Applies the steps of a line to the starting ranges, street by street."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from ...errors import InputError
from ...steps import Steps, as_part, gathered
from ..hand.streets import BOARD_SIZES, STREETS, Street
from .division import divide
from .equities import HandEquities
from .parts import NOTHING, Part
from .picks import Claim
from .point import Point


class Narrowing(NamedTuple):
    """What one player goes on with."""

    player: int
    street: Street
    claims: Sequence[Claim] | None  # None leaves the range as it is
    go_on: Collection[str] = ()
    groups: Sequence[str] = ()  # those to count one by one
    folds: bool = False


class Played(NamedTuple):
    """Only a step that is `applied` changes a range. An `empty` one would have left no hand."""

    status: Literal["applied", "waiting", "empty", "refused"]
    point: Point  # afterwards
    before: Part = NOTHING
    after: Part = NOTHING
    groups: Mapping[str, Part] = {}
    why: str = ""  # it was refused

    @property
    def kept(self) -> float:
        return self.after.share_of(self.before) if self.before.weight else 1.0


class Narrowed:
    """The ranges all along a line, once `play` has applied its steps."""

    def __init__(self, start: Point, equities: HandEquities) -> None:
        self.now, self.equities = start, equities
        # For each street that is dealt, the points before and after its steps.
        self.streets: dict[Street, tuple[Point, Point]] = {}
        self.played: dict[int, Played] = {}  # by the step's place

    def play(self, steps: Sequence[Narrowing]) -> Steps[None]:
        table = self.now.table
        for street, size in zip(STREETS, BOARD_SIZES, strict=True):
            self.now = start = self.now._replace(table=table._replace(board=table.board[:size]))
            dealt = size <= len(table.board)
            for place, step in enumerate(steps):
                if step.street == street:
                    work, done = self.apply(step, dealt), len(self.played) / len(steps)
                    try:
                        played = yield from as_part(work, done, done)
                    except InputError as error:
                        played = Played("refused", self.now, why=error.message)
                    self.played[place] = played
                    self.now = played.point.without(step.player) if step.folds else played.point
            if dealt:
                self.streets[street] = start, self.now

    def apply(self, step: Narrowing, dealt: bool) -> Steps[Played]:
        now, seat = self.now, step.player
        if step.claims is None:
            return Played("applied" if dealt else "waiting", now)
        before = yield from now.part(seat)
        if not dealt:
            return Played("waiting", now, before, before)
        division = yield from divide(now, seat, step.claims, self.equities)
        parts = yield from gathered(division.part([name]) for name in step.groups)
        groups = dict(zip(step.groups, parts))
        after = yield from division.part(step.go_on)
        if not after.combos:
            return Played("empty", now, before, before, groups)
        return Played("applied", now.with_part(seat, after), before, after, groups)
