"""One seat's shoves or calls in a push/fold game. Its lists follow the reply's `classes`."""

from typing import TypedDict

from ...poker.money.pushfold.decisions import Decision
from ...poker.money.pushfold.table import range_text


class SeatRange(TypedDict):
    seat: int
    against: int | None
    share: float
    text: str
    to_win: float
    play: list[float]
    gains: list[float | None]
    equity: list[float | None]
    called: list[float] | None


def seat_range(decision: Decision) -> SeatRange:
    return {
        "seat": decision.seat,
        "against": decision.against,
        "share": decision.share,
        "text": range_text(decision.play),
        "to_win": decision.to_win,
        "play": list(decision.play),
        "gains": list(decision.gains),
        "equity": list(decision.equity),
        "called": None if decision.called is None else list(decision.called),
    }
