"""The equity of a class of hands, put together from one pass over the range's combos."""

from collections.abc import Iterable
from math import fsum, sqrt
from typing import TypedDict

from ...asks.parts.equity_reply import EquityReply


class ClassEquity(TypedDict, total=False):
    equity: float
    stderr: float


def class_equity(played: EquityReply, combos: Iterable[str]) -> ClassEquity:
    """The first player's equity when holding one of the combos."""
    player = played["players"][0]
    equity, dealt = player["combos"], player["combo_share"]
    shares = {combo: dealt[combo] for combo in combos if combo in dealt}
    if not shares:
        return {}
    total = fsum(shares.values())
    mean = fsum(share * equity[combo] for combo, share in shares.items()) / total
    if played["method"] == "exact":
        return {"equity": mean}
    # A simulation errs in each combo's equity, and in how often it deals each combo.
    within = fsum((share * player["combo_stderr"][combo]) ** 2 for combo, share in shares.items())
    between = fsum(share * (equity[combo] - mean) ** 2 for combo, share in shares.items())
    return {"equity": mean, "stderr": sqrt(within + between / played["deals"]) / total}
