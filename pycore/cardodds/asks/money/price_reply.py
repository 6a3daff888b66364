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
    """The fields from `equity` on need an equity."""

    cost: float
    """Of the call."""
    to_win: float
    """What it can win."""
    final_pot: float
    """Their sum."""
    pot_odds: float | None
    """`to_win` / `cost`, to one. `null` with no bet."""
    break_even: float
    """`cost` / `final_pot`: the equity needed."""
    equity: NotRequired[float]
    equity_margin: NotRequired[float]
    call_ev: NotRequired[float]
    """equity × `final_pot` − `cost`: the gain over folding if no more is bet."""
    call_ev_margin: NotRequired[float]
    implied: NotRequired[float]
    """For a losing call, what each win must bring from later bets to break even."""
    verdict: NotRequired[CallVerdict]
    """`unclear` is within the margin."""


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
