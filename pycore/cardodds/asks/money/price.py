"""The `price` request: pot odds, and what a call is worth if no more is bet."""

from typing import NotRequired, TypedDict

from ...errors import InputError
from ...fields import Fields
from ...method import Estimate
from ...poker.money.price import Price
from ...steps import Steps
from .price_reply import PriceReply, price_reply

__all__ = ["REQUEST", "PriceReply", "steps"]

MOST_CHIPS = 10**15


class PriceRequest(TypedDict):
    pot: float
    bet: float
    raise_to: NotRequired[float]
    equity: NotRequired[float]
    stderr: NotRequired[float]


REQUEST = PriceRequest


def steps(fields: Fields) -> Steps[PriceReply]:
    yield from ()
    price = _read_price(fields)
    stderr = fields.number("stderr", 0, most=1)
    equity = Estimate(fields.number("equity", most=1), stderr) if fields.has("equity") else None
    return price_reply(price, equity)


def _read_price(fields: Fields) -> Price:
    pot, bet = (fields.number(key, most=MOST_CHIPS) for key in ("pot", "bet"))
    if fields.has("raise_to"):
        if (raised := fields.number("raise_to", most=MOST_CHIPS)) <= bet:
            message = f"A raise to {raised:,g} is no more than the bet of {bet:,g}. Give its total."
            raise InputError("raise_to", message)
        return Price.heads_up(pot, raised, paid=bet)
    if not pot and not bet:
        raise InputError("pot", "The pot and the bet are both 0. Give at least one of them.")
    return Price.heads_up(pot, bet)
