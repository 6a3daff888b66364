"""Which next cards help a hand, or the chance of a number of outs. Give a spot or a count."""

from typing import TypedDict

from ...errors import InputError, quote
from ...fields import Fields
from ...poker.outs.count import Chance, count_outs
from ...steps import Steps
from ..method import MethodKeys, read_method
from .outs_reply import OutsChance, OutsReply, chance_reply, outs_reply
from .players import blaming_hand_or_against, read_hand_against
from .table import DeckKeys, read_table


class OutsRequest(DeckKeys, MethodKeys):
    hand: str
    """A hand or a range."""
    against: str | list[str]
    board: str
    """Three or four cards."""


class OutsCountRequest(TypedDict):
    outs: int
    unseen: int
    to_come: int
    """1 or 2 cards."""


Request = OutsRequest | OutsCountRequest


def steps(fields: Fields) -> Steps[OutsReply | OutsChance]:
    if not any(map(fields.has, OutsCountRequest.__annotations__)):
        return (yield from outs_of_hand(fields))
    for key in filter(fields.has, OutsRequest.__annotations__):
        raise InputError(
            key,
            f"{quote(key)} does not go with a count of outs. Give either hand, against and board, "
            "or outs, unseen and to_come.",
        )
    unseen = fields.whole("unseen", least=1, most=52)
    to_come = fields.whole("to_come", least=1, most=min(2, unseen))
    return chance_reply(Chance(fields.whole("outs", most=unseen), unseen, to_come))


def outs_of_hand(fields: Fields) -> Steps[OutsReply]:
    table, method = read_table(fields), read_method(fields)
    if len(table.board) not in (3, 4):
        raise InputError(
            "board",
            f"Outs need a flop or a turn, and {quote(fields.text('board', ''))} has "
            f"{len(table.board)} cards. Give 3 or 4.",
        )
    texts, ranges = yield from read_hand_against(fields, table)
    with blaming_hand_or_against():
        return outs_reply((yield from count_outs(table, ranges, method, texts)))
