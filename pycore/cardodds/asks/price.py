"""The `price` request: pot odds, and what a call is worth if no more is bet."""

from math import isclose
from typing import Literal, NotRequired, TypedDict

from ..errors import InputError
from ..fields import Fields
from ..steps import Steps

KEYS = ("pot", "bet", "equity", "stderr")

MOST_CHIPS = 10**15
SMALLEST_BET = 1e-9
STANDARD_ERRORS_IN_MARGIN = 1.96

Verdict = Literal["call", "fold", "even", "unclear"]


class PriceReply(TypedDict):
    pot_odds: float | None
    break_even: float
    call_ev: NotRequired[float]
    call_ev_margin: NotRequired[float]
    verdict: NotRequired[Verdict]


def steps(fields: Fields) -> Steps[PriceReply]:
    yield from ()
    pot, bet = (fields.number(key, most=MOST_CHIPS) for key in ("pot", "bet"))
    if not pot and not bet:
        raise InputError("pot", "The pot and the bet are both 0. Give at least one of them.")
    final_pot = pot + 2 * bet
    reply: PriceReply = {
        "pot_odds": (pot + bet) / bet if bet >= SMALLEST_BET else None,
        "break_even": bet / final_pot,
    }
    margin = STANDARD_ERRORS_IN_MARGIN * fields.number("stderr", 0, most=1)
    if fields.has("equity"):
        equity = fields.number("equity", most=1)
        reply["call_ev"] = equity * final_pot - bet
        reply["call_ev_margin"] = margin * final_pot
        reply["verdict"] = verdict(equity, reply["break_even"], margin)
    return reply


def verdict(equity: float, break_even: float, margin: float) -> Verdict:
    if margin and abs(equity - break_even) <= margin:
        return "unclear"
    if isclose(equity, break_even, abs_tol=1e-12):
        return "even"
    return "call" if equity > break_even else "fold"
