"""The report's land figures for a few lands fewer and more."""

from typing import TypedDict

from ...decks.advice.report import land_counts
from ...fields import Fields
from ...steps import Steps, as_part
from .deck_report import LandFigures, read_seat, write_lands
from .deck_report import Request as Request
from .values import Exact, exact


class LandCount(LandFigures):
    mulligan_rate: Exact | None


class LandCountsReply(TypedDict):
    rows: list[LandCount]


def steps(fields: Fields) -> Steps[LandCountsReply]:
    _, seat = yield from read_seat(fields)
    found = yield from as_part(land_counts(seat, fields.text("lands")), 0, 0)
    return {
        "rows": [
            {**write_lands(lands), "mulligan_rate": exact(mulligans.rate) if mulligans else None}
            for mulligans, lands in found
        ]
    }
