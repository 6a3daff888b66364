"""The hands of a range that have enough equity, or its best share. Give either or both.

Where equities must be simulated, the seed is 0 unless one is given, so the same request always
keeps the same hands. An Omaha range can have at most 5,000 live hands.
"""

from functools import partial
from typing import NotRequired, TypedDict

from ...fields import Fields
from ...poker.holdings.live import held_by_others, live_hands
from ...poker.line.division import divide
from ...poker.line.equities import HandEquities
from ...poker.line.picks import Claim
from ...poker.line.point import Point
from ...steps import Steps
from ..equity.players import blaming_hand_or_against, notes_on, read_hand_against
from ..equity.table import TableKeys, read_table
from ..method import MethodKeys
from .picks import read_pick, read_steady_method


class SelectRequest(TableKeys, MethodKeys):
    hand: str
    against: str | list[str]
    min_equity: NotRequired[float]
    """The least equity that a hand must have of its own, from 0 to 1."""
    top: NotRequired[float]
    """The best share by weight. Hands of equal equity at the cut are all taken in part."""


class SelectReply(TypedDict):
    """The live hands that pass."""

    combos: int
    weight: float
    text: str
    notes: list[str]


REQUEST = SelectRequest


def steps(fields: Fields) -> Steps[SelectReply]:
    table, solver = read_table(fields), HandEquities(read_steady_method(fields))
    pick = read_pick(fields, table.game, bool(table.board))
    if not pick.needs_equity:
        raise fields.error("min_equity", 'Give "min_equity" or "top", from 0 to 1.')
    texts, ranges = yield from read_hand_against(fields, table)
    others = held_by_others(ranges, 0)
    yield from live_hands(ranges[0], texts[0], table, others)
    equities = partial(solver.of, 0, Point(table, (*ranges,), (*texts,)))
    with blaming_hand_or_against():
        claims = [Claim("keep", pick)]
        division = yield from divide(ranges[0], claims, table, table.known | others, equities)
    part = yield from division.part(["keep"])
    notes = [*notes_on(table, ranges), *solver.notes]
    return {"combos": part.combos, "weight": part.weight, "text": part.text, "notes": notes}
