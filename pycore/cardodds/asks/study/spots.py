"""The `spots` request: common spots, each with its ranges and its hand up to the flop."""

from typing import TypedDict

from ...fields import Fields
from ...poker.hand.hand import Move
from ...poker.ranges.starting import LABEL, CommonSpot, Seat, common_spots, seat_name
from ...steps import Progress, Steps
from ..money.hand_keys import HandAction

BLINDS: tuple[Seat, ...] = ("SB", "BB")
STACK = "100"


class SpotsRequest(TypedDict):
    pass


class SpotSetting(TypedDict):
    players: list[str]
    names: list[str]
    positions: list[str]
    stacks: list[str]
    small_blind: str
    big_blind: str
    actions: list[HandAction]


class NamedSpot(TypedDict):
    name: str
    kind: str
    setting: SpotSetting


class SpotsReply(TypedDict):
    label: str
    spots: list[NamedSpot]


REQUEST = SpotsRequest


def steps(_fields: Fields) -> Steps[SpotsReply]:
    yield Progress(0)
    spots = [NamedSpot(name=s.name, kind=s.kind, setting=setting(s)) for s in common_spots()]
    return {"label": LABEL, "spots": spots}


def setting(spot: CommonSpot) -> SpotSetting:
    """The opener sits first. A blind who folds has a seat, for the chips that they leave."""
    seats = list(dict.fromkeys([spot.opener, spot.other, *BLINDS]))
    moves: list[tuple[Move, str]] = [("raise", f"{size:g}") for size in spot.raises]
    moves.append(("call", ""))
    return {
        "players": [*spot.ranges],
        "names": [*map(seat_name, seats)],
        "positions": [*seats],
        "stacks": [STACK] * len(seats),
        "small_blind": "0.5",
        "big_blind": "1",
        "actions": [
            HandAction(street="preflop", seat=turn % 2, move=move, size=size)
            for turn, (move, size) in enumerate(moves)
        ],
    }
