"""Each hand's own equity, for the picks that ask for it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...method import Method
from ...steps import Steps, as_part
from ..cards import CardSet
from ..equity.solve import solve
from ..equity.spot import make_spot
from ..ranges import Range
from ..recent import Recent
from ..table import Table
from .picks import EQUITY_DECIMALS

SAMPLED = "Equities were simulated, so a hand near the cut may fall on either side of it."


class Solved(NamedTuple):
    by_seat: list[dict[CardSet, float]]
    sampled: bool


# Editing a later step, or sliding a cut, asks again for the same equities.
SOLVED: Recent[Solved] = Recent(8)


class HandEquities:
    """Solves spots by one method, and keeps a note if that meant a simulation."""

    def __init__(self, method: Method) -> None:
        self.method = method
        self.notes: dict[str, None] = {}

    def of(
        self, seat: int, table: Table, ranges: Sequence[Range], texts: Sequence[str]
    ) -> Steps[Mapping[CardSet, float]]:
        key = table, tuple(texts), self.method
        solved = yield from SOLVED.recall(key, self.solved(table, ranges, texts))
        if solved.sampled:
            self.notes[SAMPLED] = None
        return solved.by_seat[seat]

    def solved(self, table: Table, ranges: Sequence[Range], texts: Sequence[str]) -> Steps[Solved]:
        spot = yield from make_spot(table, ranges, ["combos"], texts=texts)
        tally = yield from as_part(solve(spot, self.method), 0, 1)
        by_seat = [
            {hand: round(part.equity, EQUITY_DECIMALS) for hand, part in tally.by_combo(s).items()}
            for s in range(len(ranges))
        ]
        return Solved(by_seat, tally.sampled)
