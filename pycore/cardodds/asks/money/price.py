"""Pot odds against one opponent, and for a known equity, what a call gains if no more is bet."""

from typing import NotRequired, TypedDict

from ...errors import InputError
from ...fields import Fields
from ...method import Estimate
from ...poker.hand.streets import FLOP
from ...poker.money.call import price_of
from ...poker.money.price import Price
from ...steps import Steps
from .chips import checked_size
from .hand_keys import read_line
from .price_reply import PriceReply, price_reply

NAMES = {"pot": "The pot", "bet": "The bet", "raise_to": "The raise"}


class Request(TypedDict):
    pot: float
    """The pot before the bet."""
    bet: float
    """The bet to call."""
    raise_to: NotRequired[float]
    """The total of a raise. The caller then made `bet`."""
    equity: NotRequired[float]
    """The caller's, from 0 to 1."""
    stderr: NotRequired[float]
    """Of `equity`, if it was simulated."""


def steps(fields: Fields) -> Steps[PriceReply]:
    yield from ()
    price = _read_price(fields)
    stderr = fields.number("stderr", 0, most=1)
    equity = Estimate(fields.number("equity", most=1), stderr) if fields.has("equity") else None
    return price_reply(price, equity)


def _read_price(fields: Fields) -> Price:
    """The caller is the first seat. Sizes may be typed, as in `33%` or `3x`."""
    keys = ("bet", "raise_to") if fields.has("raise_to") else ("bet",)
    for key in ("pot", *keys):
        checked_size(fields.value(key), key, NAMES[key])
    actions = [
        {"seat": seat, "move": move, "size": fields.given[key]}
        for key, move, seat in zip(keys, ("bet", "raise"), range(2 - len(keys), 2))
    ]
    hand = {"pot": fields.given["pot"], "actions": actions}
    try:
        line = read_line(Fields.of(hand=hand), 2, FLOP)
    except InputError as error:
        key = keys[error.where["index"]] if error.field == "actions" else "pot"
        raise InputError(key, error.message) from None
    if len(keys) > 1 and line.turns[-1].move != "raise" and line.turns[0].total:
        raise InputError("raise_to", "The raise is no more than the bet. Give its total.")
    if not line.end.pot:
        raise InputError("pot", "The pot and the bet are both 0. Give at least one of them.")
    return price_of(line.end, 0)
