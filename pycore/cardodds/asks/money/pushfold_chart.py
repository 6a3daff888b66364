"""Heads-up push/fold: the stacks at which each hand shoves, and calls.

A stack is the shorter one, in big blinds before posting. Every tenth of a big blind is solved, from
the deepest down to 1. A hand's stretch of stacks starts where it plays at least half the time, and
lasts while it loses under 0.006 big blinds, so that toss-ups do not break it.
"""

from typing import NotRequired, TypedDict

from ...fields import Fields
from ...poker.money.pushfold.chart import Chart, chart
from ...poker.money.pushfold.table import names
from ...steps import Steps
from .blinds import BlindKeys, read_blinds

USUAL_DEPTH, MOST_DEPTH = 20, 50  # big blinds


class Request(BlindKeys):
    deepest: NotRequired[int]
    """1 to 50. Default 20."""


class PushFoldChartReply(TypedDict):
    deepest: float
    shallowest: float
    """Of the stacks solved so far."""
    exploitability: float
    """The worst at any of them."""
    shoves: dict[str, list[list[float]]]
    """Each class's stretches as `[deep, shallow]`, deepest first."""
    calls: dict[str, list[list[float]]]


def steps(fields: Fields) -> Steps[PushFoldChartReply]:
    deepest = fields.whole("deepest", USUAL_DEPTH, least=1, most=MOST_DEPTH)
    return _reply((yield from chart(read_blinds(fields, 2), deepest, _reply)))


def _reply(found: Chart) -> PushFoldChartReply:
    shoves, calls = (
        {name: list(map(list, spans)) for name, spans in zip(names(), stretches)}
        for stretches in (found.shoves, found.calls)
    )
    return {
        "deepest": found.deepest,
        "shallowest": found.shallowest,
        "exploitability": found.exploitability,
        "shoves": shoves,
        "calls": calls,
    }
