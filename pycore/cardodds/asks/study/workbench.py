"""The `workbench` request: all that the equity tool shows, part by part, the quickest first."""

from collections.abc import Iterator
from typing import Literal, NotRequired, TypedDict, cast, get_args

from ...errors import InputError
from ...fields import Fields
from ...poker.line.playing import Street
from ...steps import Progress, Steps, relay
from ..equity.equity_reply import EquityReply
from ..equity.outs_reply import OutsReply
from ..equity.range import RangeReply
from ..equity.read import ReadReply
from ..equity.table import TableKeys
from ..method import MethodKeys
from .groups import Weighed
from .holdings import PlayerHoldings
from .marks import MarkedStep
from .screen import Figure, LineShown, Screen

Shown = Literal["holds", "combos", "next_card", "categories", "outs", "balance", "streets"]


class WorkbenchRequest(TableKeys, MethodKeys):
    players: list[str]
    """As typed. An empty text is a random hand."""
    steps: NotRequired[list[MarkedStep]]
    street: NotRequired[Street]
    """The one on screen. The default is the last that is dealt."""
    pot: NotRequired[float]
    bet: NotRequired[float]
    show: NotRequired[list[Shown]]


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
    line: NotRequired[LineShown]
    equity: NotRequired[EquityReply]
    holds: NotRequired[list[PlayerHoldings]]
    class_equities: NotRequired[list[dict[str, Figure]]]
    combos: NotRequired[EquityReply]
    next_card: NotRequired[EquityReply]
    categories: NotRequired[EquityReply]
    outs: NotRequired[list[OutsReply | None]]
    balance: NotRequired[list[Weighed | None]]
    streets: NotRequired[dict[str, list[Figure]]]


REQUEST = WorkbenchRequest


def steps(fields: Fields) -> Steps[WorkbenchReply]:
    screen, show = Screen(fields), fields.texts("show", [])
    parts: dict[str, object] = {"reading": (yield from screen.read())}
    faults: dict[str, object] = {}
    for name, work in plan(screen, show):
        so_far = {**parts, "faults": {**faults}}
        yield Progress(0, so_far)
        if name != "ranges" and faults.keys() & {"line", "equity"}:
            continue
        try:
            parts[name] = yield from as_rough(name, work, so_far)
        except InputError as error:
            faults[name] = {"field": error.field, "message": error.message, **error.where}
    return cast(WorkbenchReply, {**parts, "faults": faults})


def plan(screen: Screen, show: list[str]) -> Iterator[tuple[str, Steps[object]]]:
    works: dict[str, Steps[object]] = {
        "ranges": screen.ranges(),
        "line": screen.play(),
        "holds": screen.holds(),
        "equity": screen.equity(),
        "balance": screen.balance(),
        "outs": screen.outs(),
        "combos": screen.equity("combos"),
        "class_equities": screen.class_equities(),
        "next_card": screen.equity("next_card"),
        "categories": screen.equity("categories"),
        "streets": screen.streets(),
    }
    order = list(works)
    if screen.game.hole > 2:  # Counting a wide Omaha range is slow.
        order[:4] = "line", "equity", "ranges", "holds"
    for name in order:
        asked = "holds" if name == "class_equities" else name
        if asked in show or asked not in get_args(Shown):
            yield name, works[name]


def as_rough(name: str, work: Steps[object], so_far: dict[str, object]) -> Steps[object]:
    def placed(progress: Progress) -> Progress:
        partial = progress.partial and {**so_far, name: progress.partial, "rough": name}
        return Progress(progress.done, partial)

    return relay(work, placed)
