"""Applies the steps of a line to the starting ranges, street by street."""

from collections.abc import Collection, Sequence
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


class Played(NamedTuple):
    """A step that would leave no hand is `empty`, and changes nothing."""

    status: Literal["applied", "waiting", "empty"]
    before: Part
    after: Part
    known: CardSet
    groups: tuple[Part, ...] = ()


class OnStreet(NamedTuple):
    """One street, with the players' texts before its steps and their ranges after them."""

    street: Street
    table: Table
    before: tuple[str, ...]
    after: tuple[str, ...]
    ranges: tuple[Range, ...]


class Line:
    def __init__(self, ranges: Sequence[Range], texts: Sequence[str], equities: HandEquities):
        self.ranges, self.texts, self.equities = list(ranges), list(texts), equities
        self.streets_played: list[OnStreet] = []
        self.played: dict[int, Played] = {}  # by the step's place

    def play(self, steps: Sequence[Narrowing], table: Table) -> Steps[None]:
        for street, size in BOARD_SIZES.items():
            now, before = table._replace(board=table.board[:size]), tuple(self.texts)
            dealt = size <= len(table.board)
            for place, step in enumerate(steps):
                if step.street == street:
                    work = self.apply(step, now) if dealt else self.wait(step, now)
                    done = len(self.played) / len(steps)
                    try:
                        self.played[place] = yield from as_part(work, done, done)
                    except InputError as error:
                        raise step_error(place, error) from None
            if dealt:
                self.streets_played.append(
                    OnStreet(street, now, before, (*self.texts,), (*self.ranges,))
                )

    def wait(self, step: Narrowing, table: Table) -> Steps[Played]:
        known = table.known | held_by_others(self.ranges, step.player)
        whole = yield from part_of(self.ranges[step.player], self.texts[step.player], known)
        return Played("waiting", whole, whole, known)

    def apply(self, step: Narrowing, table: Table) -> Steps[Played]:
        _, before, _, known, _ = yield from self.wait(step, table)
        equities = partial(self.equities.of, step.player, table, self.ranges, self.texts)
        division = yield from divide(before.range, step.claims, table, known, equities)
        groups = []
        for name in step.groups:
            groups.append((yield from division.part([name])))
        after = yield from division.part(step.go_on)
        if not after.combos:
            return Played("empty", before, before, known, tuple(groups))
        self.ranges[step.player], self.texts[step.player] = after.range, after.text
        return Played("applied", before, after, known, tuple(groups))


def step_error(place: int, error: InputError) -> InputError:
    return InputError("steps", f"Step {place + 1}: {error.message}", index=place)
