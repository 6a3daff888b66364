"""The `pushfold_chart` request: heads-up, the largest stack at which each hand shoves and calls."""

from typing import TypedDict

from ..fields import Fields
from ..poker.money.pushfold.chart import DEEPEST, Chart, chart
from ..poker.money.pushfold.table import names
from ..steps import Steps
from .parts.blinds import BlindKeys, read_blinds


class PushFoldChartReply(TypedDict):
    deepest: float
    shallowest: float
    exploitability: float
    shoves: dict[str, list[list[float]]]
    calls: dict[str, list[list[float]]]


REQUEST = BlindKeys


def steps(fields: Fields) -> Steps[PushFoldChartReply]:
    return _reply((yield from chart(read_blinds(fields), _reply)))


def _reply(found: Chart) -> PushFoldChartReply:
    shoves, calls = (
        {name: list(map(list, spans)) for name, spans in zip(names(), stretches)}
        for stretches in (found.shoves, found.calls)
    )
    return {
        "deepest": DEEPEST,
        "shallowest": found.shallowest,
        "exploitability": found.exploitability,
        "shoves": shoves,
        "calls": calls,
    }
