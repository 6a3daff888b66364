"""The price of a call, as both `price` and `call` give it."""

from typing import Literal, NotRequired, TypedDict

from ...method import Estimate
from ...poker.money.price import Price, Verdict, verdict

CallVerdict = Literal["call", "fold", "even", "unclear"]

CALL_VERDICTS: dict[Verdict, CallVerdict] = {
    "gains": "call",
    "loses": "fold",
    "even": "even",
    "unclear": "unclear",
}


class PriceReply(TypedDict):
    cost: float
    to_win: float
    final_pot: float
    pot_odds: float | None
    break_even: float
    equity: NotRequired[float]
    equity_margin: NotRequired[float]
    call_ev: NotRequired[float]
    call_ev_margin: NotRequired[float]
    implied: NotRequired[float]
    verdict: NotRequired[CallVerdict]


def price_reply(price: Price, equity: Estimate | None) -> PriceReply:
    reply: PriceReply = {
        "cost": price.cost,
        "to_win": price.to_win,
        "final_pot": price.final_pot,
        "pot_odds": price.odds,
        "break_even": price.break_even,
    }
    if equity:
        gain = price.gain(equity)
        reply["equity"], reply["equity_margin"] = equity.mean, equity.margin
        reply["call_ev"], reply["call_ev_margin"] = gain.mean, gain.margin
        reply["verdict"] = CALL_VERDICTS[verdict(gain, price.final_pot)]
        if implied := price.implied(equity.mean):
            reply["implied"] = implied
    return reply
