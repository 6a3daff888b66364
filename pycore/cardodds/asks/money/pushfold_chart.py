"""The `pushfold_chart` request: heads-up, the largest stack at which each hand shoves and calls."""

from typing import NotRequired, TypedDict

from ...fields import Fields
from ...poker.money.pushfold.chart import Chart, chart
from ...poker.money.pushfold.table import names
from ...steps import Steps
from .blinds import BlindKeys, read_blinds

USUAL_DEPTH, MOST_DEPTH = 20, 50  # big blinds


class PushFoldChartRequest(BlindKeys):
    deepest: NotRequired[int]


class PushFoldChartReply(TypedDict):
    deepest: float
    shallowest: float
    exploitability: float
    shoves: dict[str, list[list[float]]]
    calls: dict[str, list[list[float]]]


REQUEST = PushFoldChartRequest


def steps(fields: Fields) -> Steps[PushFoldChartReply]:
    deepest = fields.whole("deepest", USUAL_DEPTH, least=1, most=MOST_DEPTH)
    return _reply((yield from chart(read_blinds(fields), deepest, _reply)))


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
