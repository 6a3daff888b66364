"""Each hand's own equity, for the picks that ask for it."""

from collections.abc import Mapping
from typing import NamedTuple

from ...method import Method
from ...steps import Steps, as_part
from ..cards import CardSet
from ..equity.solve import solve
from ..recent import Recent
from .picks import EQUITY_DECIMALS
from .point import Point

SAMPLED = "Equities were simulated, so a hand near the cut may fall on either side of it."


class Solved(NamedTuple):
    by_seat: dict[int, dict[CardSet, float]]
    sampled: bool


# Editing a later step, or sliding a cut, asks again for the same equities.
SOLVED: Recent[Solved] = Recent(8)


class HandEquities:
    """Solves spots by one method, and keeps a note if that meant a simulation."""

    def __init__(self, method: Method) -> None:
        self.method = method
        self.notes: dict[str, None] = {}

    def of(self, seat: int, point: Point) -> Steps[Mapping[CardSet, float]]:
        solved = yield from SOLVED.recall((point.key, self.method), self.solved(point))
        if solved.sampled:
            self.notes[SAMPLED] = None
        return solved.by_seat.get(seat, {})

    def solved(self, point: Point) -> Steps[Solved]:
        spot = yield from point.spot(["combos"])
        tally = yield from as_part(solve(spot, self.method), 0, 1)
        by_seat = {
            seat: {h: round(part.equity, EQUITY_DECIMALS) for h, part in tally.by_combo(at).items()}
            for at, seat in enumerate(point.live)
        }
        return Solved(by_seat, tally.sampled)
