"""The point of a line that is on screen: each player's range there, and how they came by it."""

from typing import NotRequired, TypedDict, cast

from ...fields import Fields
from ...poker.boards import board_text
from ...poker.cards import hand_text
from ...poker.hand.streets import Street
from ...poker.line.equities import HandEquities
from ...poker.line.marks import GroupName
from ...poker.line.playing import Narrowed, Narrowing, Played
from ...poker.line.point import Point
from ...poker.ranges.starting import is_model_written
from ...steps import Steps
from ..equity.spot import read_players
from ..equity.table import read_table
from ..money.hand_keys import MOST_ACTIONS
from .line import MOST_STEPS
from .marks import StepResult, read_marked_step, step_result
from .picks import live_weights, read_steady_method


class Layer(TypedDict):
    group: GroupName
    weights: dict[str, float]


class Left(TypedDict):
    weight: float
    share: float
    """Of the starting range's live hands."""


class SeatShown(TypedDict):
    text: str
    """The hands that are left."""
    reaching: str
    """Those that reach the player's open step."""
    folded: bool
    model_written: bool
    left: NotRequired[Left]
    """Once a step has narrowed the range."""
    layers: NotRequired[list[Layer]]
    """With `left`, in two-card games: the hands that reach the open step, by group."""


class FlopSpot(TypedDict):
    """Those who see the flop, as a `flops` request takes them."""

    seats: list[int]
    players: list[str]
    dead: str


class LineShown(TypedDict):
    board: str
    seats: list[SeatShown]
    preflop: FlopSpot
    steps: list[StepResult]
    notes: list[str]


class Screen:
    start: Point
    line: Narrowed
    now: Point
    # By seat: the place of the step that the brush marks, if it has marks and has been played.
    open: dict[int, int]

    def __init__(self, street: Street) -> None:
        self.street = street

    def play(self, fields: Fields) -> Steps[LineShown]:
        names = tuple(name.strip() for name in fields.texts("names", []))
        # The page draws the cards of a board such as K72r, so they need no note.
        table = read_table(fields)._replace(names=names, notes=())
        texts = [text if text.strip() else "random" for text in fields.texts("players")]
        self.start = start = Point(table, (yield from read_players(table, texts)), texts)
        items = fields.few("steps", MOST_ACTIONS + MOST_STEPS)
        read = [read_marked_step(item, table.game, len(texts)) for item in items]
        self.steps = [step for step, _ in read]
        self.line = Narrowed(start, HandEquities(read_steady_method(fields)))
        yield from self.line.play(self.steps)
        self.find_point(fields)
        seats = []
        for seat in range(len(texts)):
            seats.append((yield from self.seat(seat, start._replace(table=self.now.table))))
        flop = self.line.streets["preflop"][1]
        seen, _, players, _ = flop.still_in()
        return {
            "board": board_text(self.now.table.board),
            "seats": seats,
            "preflop": {"seats": flop.live, "players": [*players], "dead": hand_text(seen.dead)},
            "steps": [
                step_result(s, self.line.played[at], why) for at, (s, why) in enumerate(read)
            ],
            "notes": [*self.line.equities.notes],
        }

    def find_point(self, fields: Fields) -> None:
        here = [place for place, step in enumerate(self.steps) if step.street == self.street]
        self.now = self.line.streets[self.street][0 if fields.flag("start") else 1]
        if fields.flag("start"):
            here = []
        elif (at := fields.given.get("at")) in here:
            here = [place for place in here if place <= at]
            self.now = self.line.played[here[-1]].point
        marked = (p for p in here if p in fields.items("open", []) and self.line.played[p].groups)
        self.open = {self.steps[place].player: place for place in marked}

    def opened(self, seat: int) -> tuple[Narrowing, Played]:
        return self.steps[self.open[seat]], self.line.played[self.open[seat]]

    def reaching(self, seat: int) -> Point:
        """The point on screen, with one player's range as it reaches the open step."""
        return (
            self.now.with_part(seat, self.opened(seat)[1].before) if seat in self.open else self.now
        )

    def seat(self, seat: int, start: Point) -> Steps[SeatShown]:
        told = SeatShown(
            text=self.now.texts[seat],
            reaching=self.reaching(seat).texts[seat],
            folded=seat in self.now.folded,
            model_written=is_model_written(start.texts[seat]),
        )
        if self.now.ranges[seat] is start.ranges[seat]:
            return told
        left, whole = (yield from self.now.part(seat)), (yield from start.part(seat))
        told["left"] = {"weight": left.weight, "share": left.share_of(whole)}
        applied = seat in self.open and self.opened(seat)[1].status == "applied"
        parts = self.opened(seat)[1].groups if applied else {"keep": left}
        if start.table.game.hole == 2:
            known = self.now.known_to(seat)
            told["layers"] = [
                Layer(group=cast(GroupName, name), weights=live_weights(part, known))
                for name, part in parts.items()
            ]
        return told
