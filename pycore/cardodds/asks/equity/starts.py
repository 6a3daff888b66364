"""Rough, model-written starting ranges for the seats of a six-handed table."""

from math import comb
from typing import TypedDict

from ...fields import Fields
from ...poker.games import GAMES
from ...poker.ranges import reading
from ...poker.ranges.starting import LABEL, Action, Seat, starting_ranges
from ...steps import Progress, Steps


class Request(TypedDict):
    pass


class StartRange(TypedDict):
    seat: Seat
    action: Action
    versus: Seat | None
    name: str
    text: str
    share: float


class StartsReply(TypedDict):
    label: str
    ranges: list[StartRange]


def steps(_fields: Fields) -> Steps[StartsReply]:
    ranges = []
    for start in starting_ranges():
        found = yield from reading(start.text, GAMES["holdem"], "text")
        share = (yield from found.live(0)).size / comb(52, 2)
        seat, action, versus, text = start
        ranges.append(
            StartRange(
                seat=seat, action=action, versus=versus, name=start.name, text=text, share=share
            )
        )
        yield Progress(0)
    return {"label": LABEL, "ranges": ranges}
