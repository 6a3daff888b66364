"""Works out the parts of the `workbench` reply, which share their ranges and their counts."""

from typing import NotRequired, TypedDict, cast

from ...errors import InputError
from ...fields import Fields
from ...method import Method
from ...poker.boards import board_text
from ...poker.classes.catalogue import classes_of
from ...poker.classes.ticks import NO_TICKS
from ...poker.equity.solve import solve
from ...poker.equity.spot import MOST_COMBOS_SHOWN, Detail, make_spot
from ...poker.equity.tally import Tally
from ...poker.line.equities import HandEquities
from ...poker.line.marks import GroupName
from ...poker.line.playing import BOARD_SIZES, Line, Point, Street
from ...poker.outs.count import count_outs
from ...poker.recent import Recent
from ...steps import Steps, as_part
from ..equity import range as range_ask
from ..equity import read as read_ask
from ..equity.equity_reply import EquityReply, equity_reply
from ..equity.outs_reply import OutsReply, outs_reply
from ..equity.players import Players
from ..equity.spot import read_players
from ..equity.table import read_game, read_table
from ..method import read_method
from .groups import Weighed, read_bet, weighed
from .holdings import Counted, PlayerHoldings, count_player
from .line import MOST_STEPS
from .marks import StepResult, read_marked_step, step_result
from .picks import limited, live_weights, read_steady_method

# Most edits leave some of the streets, and every change of view all of them, as they were.
TALLIES: Recent[Tally] = Recent(12)


class Figure(TypedDict):
    equity: float
    stderr: NotRequired[float]


class Layer(TypedDict):
    group: GroupName
    goes_on: bool
    weights: dict[str, float]


class SeatShown(TypedDict):
    text: str
    """The hands that are left."""
    weight: float
    share: float
    """Of the starting range's live hands."""
    layers: NotRequired[list[Layer]]
    """In two-card games, once a step has touched the range: the hands that reach it, by group."""


class LineShown(TypedDict):
    board: str
    seats: list[SeatShown]
    preflop: list[str]
    """The hands that see the flop."""
    steps: list[StepResult]
    notes: list[str]


class Screen:
    """Each method gives one part. `read` comes first, and `play` before any that needs a line."""

    def __init__(self, fields: Fields) -> None:
        self.fields, self.game, self.typed = fields, read_game(fields), fields.texts("players")
        self.street = cast(Street, fields.choice("street", BOARD_SIZES, "river"))
        self.counted: list[Counted] = []

    def read(self) -> Steps[read_ask.ReadReply]:
        self.reading = yield from read_ask.steps(self.fields)
        return self.reading

    def ranges(self) -> Steps[list[object]]:
        told: list[object] = []
        detail, reading = "weights" if self.game.hole == 2 else "samples", self.reading
        for seat, text in enumerate(self.typed):
            others = (each["cards"] for at, each in enumerate(reading["players"]) if at != seat)
            known = {*reading["board"][: BOARD_SIZES[self.street]], *reading["dead"]}.union(*others)
            keys = {
                "game": self.game.name,
                "text": text,
                "dead": "".join(known),
                "detail": [detail],
            }
            try:
                told.append((yield from range_ask.steps(Fields(keys, keys))))
            except InputError as error:
                told.append({"field": error.field, "message": error.message, **error.where})
        return told

    def play(self) -> Steps[LineShown]:
        texts = tuple(text if text.strip() else "random" for text in self.typed)
        # Text that is no board goes as it was typed, for the error to quote.
        keys = {**self.fields.given, "board": "".join(self.reading["board"])}
        table = read_table(Fields(keys, keys) if keys["board"] else self.fields)
        self.method = read_method(self.fields)
        start = Point(table, (*(yield from read_players(table, texts)),), texts)
        items = limited(self.fields, "steps", MOST_STEPS)
        steps = [read_marked_step(item, self.game, len(texts)) for item in items]
        self.line = Line(start, HandEquities(read_steady_method(self.fields)))
        yield from self.line.play(steps)
        street = self.street if self.street in self.line.streets else [*self.line.streets][-1]
        _, self.now = self.line.streets[street]
        played = [(step, self.line.played[place]) for place, step in enumerate(steps)]
        self.open = {step.player: (step, one) for step, one in played if step.street == street}
        seats = []
        for seat in range(len(texts)):
            seats.append((yield from self.seat(seat, start._replace(table=self.now.table))))
        return {
            "board": board_text(self.now.table.board),
            "seats": seats,
            "preflop": [*self.line.streets["preflop"][1].texts],
            "steps": [step_result(*pair) for pair in played],
            "notes": [*self.line.equities.notes],
        }

    def seat(self, seat: int, start: Point) -> Steps[SeatShown]:
        if self.now.ranges[seat] is start.ranges[seat] and seat not in self.open:
            return {"text": start.texts[seat], "weight": 0, "share": 1}
        left, whole = (yield from self.now.part(seat)), (yield from start.part(seat))
        told = SeatShown(text=left.text, weight=left.weight, share=left.share_of(whole))
        parts, go_on = {"keep": left}, {"keep"}
        if seat in self.open and (opened := self.open[seat])[1].status == "applied":
            parts, go_on = {**opened[1].groups}, {*opened[0].go_on}
        if self.game.hole == 2:
            told["layers"] = [
                Layer(
                    group=cast(GroupName, name),
                    goes_on=name in go_on,
                    weights=live_weights(part, self.now.known_to(seat)),
                )
                for name, part in parts.items()
            ]
        return told

    def reaching(self, seat: int) -> Point:
        """The point on screen, with one player's range as it reaches the step that is open."""
        return (
            self.now.with_part(seat, self.open[seat][1].before) if seat in self.open else self.now
        )

    def tally(self, point: Point, method: Method, *details: Detail) -> Steps[Tally]:
        def work() -> Steps[Tally]:
            spot = yield from make_spot(point.table, point.ranges, details, texts=point.texts)
            return (yield from solve(spot, method, equity_reply))

        seed = self.fields.given.get("seed")
        key = point.table, point.texts, method.name, method.trials, seed, details
        return TALLIES.recall(key, work())

    def equity(self, *details: Detail) -> Steps[EquityReply]:
        return equity_reply((yield from self.tally(self.now, self.method, *details)))

    def holds(self) -> Steps[list[PlayerHoldings]]:
        for seat in range(len(self.typed)) if self.now.table.board else ():
            table, ranges, texts = self.reaching(seat)
            work = count_player(Players([*texts], [*ranges]), seat, table, NO_TICKS, Method(), True)
            self.counted.append((yield from work))
        told = [each.told(None) for each in self.counted]
        for holding in (holding for each in told for holding in each["or_better"].values()):
            holding["combos"] = []  # They would be most of the reply, and are never lit.
        return told

    def class_equities(self) -> Steps[list[dict[str, Figure]]]:
        told: list[dict[str, Figure]] = [{} for _ in self.counted]
        for seat, each in enumerate(self.counted):
            if each.found.combos <= MOST_COMBOS_SHOWN and not self.now.ranges[seat].hand:
                work = self.tally(self.reaching(seat), self.method, "combos")
                tally = yield from as_part(work, 0, 1)
                for name, *_ in classes_of(self.game):
                    if dealt := tally.among(seat, each.found.by_name[name].hands):
                        told[seat][name] = figure(dealt.equity, dealt.stderr, tally)
        return told

    def outs(self) -> Steps[list[OutsReply | None]]:
        """Of each player whose cards are known, on a flop or a turn."""
        table, ranges, texts = self.now
        told: list[OutsReply | None] = [None] * len(ranges)
        for seat, holding in enumerate(self.reading["players"]):
            if holding["cards"] and len(table.board) in (3, 4):
                order = sorted(range(len(ranges)), key=lambda other: other != seat)
                held, named = [ranges[at] for at in order], [texts[at] for at in order]
                told[seat] = outs_reply((yield from count_outs(table, held, self.method, named)))
        return told

    def balance(self) -> Steps[list[Weighed | None]]:
        told: list[Weighed | None] = [None] * len(self.typed)
        bet = read_bet(self.fields)
        for seat, (_, played) in self.open.items():
            if played.groups.keys() & {"value", "bluff"}:
                told[seat] = yield from weighed(played.groups, played.known, self.now.table, bet)
        return told

    def streets(self) -> Steps[dict[str, list[Figure]]]:
        """Each player's equity as each street ends. An earlier one may be too large to count."""
        told: dict[str, list[Figure]] = {}
        for street, (_, point) in reversed(self.line.streets.items()):
            exact = self.method.name == "exact" and point.table != self.now.table
            method = self.method._replace(name="auto") if exact else self.method
            try:
                tally = yield from as_part(self.tally(point, method), 0, 1)
            except InputError:
                continue
            told[street] = [figure(*tally.equity(seat), tally) for seat in range(len(self.typed))]
        return told


def figure(equity: float, stderr: float, tally: Tally) -> Figure:
    return {"equity": equity, "stderr": stderr} if tally.sampled else {"equity": equity}
