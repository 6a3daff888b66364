"""The `workbench` request: all that the equity tool shows, part by part, the quickest first."""

from collections.abc import Iterator
from typing import Literal, NotRequired, TypedDict, cast, get_args

from ...errors import InputError
from ...fields import Fields
from ...poker.hand.line import Line
from ...poker.hand.streets import BOARD_SIZES, STREETS, Street, street_of
from ...steps import Progress, Steps, relay
from ..equity import range as range_ask
from ..equity import read as read_ask
from ..equity.equity_reply import EquityReply
from ..equity.outs_reply import OutsReply
from ..equity.range import RangeReply
from ..equity.read import ReadReply
from ..equity.story import StoryReply
from ..equity.table import TableKeys, read_game
from ..method import MethodKeys
from ..money.hand_keys import HandKeys, read_line
from .betting import Betting, betting
from .groups import Weighed
from .holdings import PlayerHoldings
from .marks import MarkedStep
from .screen import LineShown, Screen
from .solving import SolveKeys, Solving, solving
from .views import Figure, Views

Shown = Literal["story", "holds", "combos", "next_card", "categories", "outs", "balance", "streets"]
# These need no legal deal, so they are given even while the spot has none.
ALWAYS = ("ranges", "betting")


class Request(TableKeys, MethodKeys):
    players: list[str]
    """As typed. An empty text is a random hand."""
    names: NotRequired[list[str]]
    hand: NotRequired[HandKeys]
    steps: NotRequired[list[MarkedStep]]
    """One for each action of the hand, and then those that have no action."""
    street: NotRequired[Street]
    """The one on screen. The default is the last that is dealt."""
    at: NotRequired[int]
    """The step on screen. Without it the street is shown after all its steps."""
    start: NotRequired[bool]
    """Shows the street before any of them."""
    open: NotRequired[list[int]]
    """The steps that the brush marks, whose groups are drawn."""
    show: NotRequired[list[Shown]]
    solve: NotRequired[SolveKeys]


class Fault(TypedDict):
    field: str
    message: str
    index: NotRequired[int]
    start: NotRequired[int]
    end: NotRequired[int]


class WorkbenchReply(TypedDict):
    """A part that failed is in `faults`, and the one still being simulated is named in `rough`."""

    faults: dict[str, Fault]
    rough: NotRequired[str]
    reading: ReadReply
    ranges: NotRequired[list[RangeReply | Fault]]
    betting: NotRequired[Betting]
    line: NotRequired[LineShown]
    solving: NotRequired[Solving]
    story: NotRequired[StoryReply]
    equity: NotRequired[EquityReply]
    holds: NotRequired[list[PlayerHoldings]]
    class_equities: NotRequired[list[dict[str, Figure]]]
    combos: NotRequired[EquityReply]
    next_card: NotRequired[EquityReply]
    categories: NotRequired[EquityReply]
    outs: NotRequired[list[OutsReply | None]]
    balance: NotRequired[list[Weighed | None]]
    streets: NotRequired[dict[str, list[Figure]]]


def steps(fields: Fields) -> Steps[WorkbenchReply]:
    reading = yield from read_ask.steps(fields)
    parts: dict[str, object] = {"reading": reading}
    faults: dict[str, Fault] = {}
    for name, work in Workbench(fields, reading).plan(fields.texts("show", [])):
        so_far = {**parts, "faults": {**faults}}
        yield Progress(0, so_far)
        if name in ALWAYS or not faults.keys() & {"line", "equity"}:
            try:
                parts[name] = yield from as_rough(name, work, so_far)
            except InputError as error:
                faults[name] = fault(error)
    return cast(WorkbenchReply, {**parts, "faults": faults})


class Workbench:
    def __init__(self, fields: Fields, reading: ReadReply) -> None:
        self.fields, self.reading, self.game = fields, reading, read_game(fields)
        self.dealt = street_of(len(reading["board"]))
        asked = fields.choice("street", STREETS, "river")
        self.street = min(STREETS.index(asked), self.dealt)
        self.screen, self.hand = Screen(STREETS[self.street]), cast(Line | None, None)

    def plan(self, show: list[str]) -> Iterator[tuple[str, Steps[object]]]:
        views = Views(self.fields, self.screen)
        # The outs of whole ranges are shown only among the next cards.
        if "next_card" not in show and not any(each["cards"] for each in self.reading["players"]):
            show = [name for name in show if name != "outs"]
        if self.fields.has("hand"):
            yield "betting", self.betting()
        works: dict[str, Steps[object]] = {
            "ranges": self.ranges(),
            "line": self.screen.play(self.fields),
            "story": views.story(),
            "holds": views.holds(),
            "equity": views.equity(),
            "balance": views.balance(self.hand),
            "next_card": views.equity("next_card"),
            "outs": views.outs(),
            "combos": views.equity("combos"),
            "class_equities": views.class_equities(),
            "categories": views.equity("categories"),
            "streets": views.streets(),
        }
        order = list(works)
        if self.game.hole > 2:  # Counting a wide Omaha range is slow.
            order[:5] = "line", "story", "equity", "ranges", "holds"
        for name in order:
            asked = "holds" if name == "class_equities" else name
            if asked in show or asked not in get_args(Shown):
                yield name, works[name]
            if name == "line" and self.fields.has("solve"):
                yield "solving", solving(self.fields, self.screen, self.hand)

    def betting(self) -> Steps[Betting]:
        yield Progress(0)
        self.hand = read_line(self.fields, len(self.reading["players"]), self.dealt)
        return betting(self.fields, self.hand, self.street, self.game)

    def ranges(self) -> Steps[list[RangeReply | Fault]]:
        told: list[RangeReply | Fault] = []
        players, board = self.reading["players"], self.reading["board"]
        table = {*board[: BOARD_SIZES[self.street]], *self.reading["dead"]}
        detail = ["weights" if self.game.hole == 2 else "samples"]
        for seat, text in enumerate(self.fields.texts("players")):
            known = table.union(*(each["cards"] for at, each in enumerate(players) if at != seat))
            keys = Fields.of(game=self.game.name, text=text, dead="".join(known), detail=detail)
            try:
                told.append((yield from range_ask.steps(keys)))
            except InputError as error:
                told.append(fault(error))
        return told


def fault(error: InputError) -> Fault:
    return cast(Fault, error.as_json())


def as_rough(name: str, work: Steps[object], so_far: dict[str, object]) -> Steps[object]:
    def placed(progress: Progress) -> Progress:
        partial = progress.partial and {**so_far, name: progress.partial, "rough": name}
        return Progress(progress.done, partial)

    return relay(work, placed)
