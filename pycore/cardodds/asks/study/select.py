"""The hands of a range that have enough equity, or its best share. Give either or both.

Where equities must be simulated, the seed is 0 unless one is given, so the same request always
keeps the same hands. An Omaha range can have at most 5,000 live hands.
"""

from typing import NotRequired, TypedDict

from ...fields import Fields
from ...poker.line.picks import Claim
from ...steps import Steps
from ..equity.table import TableKeys, read_table
from ..method import MethodKeys
from .groups import divided_hand
from .picks import read_pick


class Request(TableKeys, MethodKeys):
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


def steps(fields: Fields) -> Steps[SelectReply]:
    table = read_table(fields)
    pick = read_pick(fields, table.game, bool(table.board))
    if not pick.needs_equity:
        raise fields.error("min_equity", 'Give "min_equity" or "top", from 0 to 1.')
    _, division, notes = yield from divided_hand(fields, table, [Claim("keep", pick)])
    part = yield from division.part(["keep"])
    return {"combos": part.combos, "weight": part.weight, "text": part.text, "notes": notes}
