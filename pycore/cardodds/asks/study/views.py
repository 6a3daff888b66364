"""The figures of the workbench's views, at the point on screen. They share their counts."""

from typing import NotRequired, TypedDict, cast

from ...errors import InputError
from ...fields import Fields
from ...method import Method
from ...poker.classes.catalogue import classes_of
from ...poker.classes.ticks import NO_TICKS
from ...poker.equity.solve import solve
from ...poker.equity.spot import MOST_COMBOS_SHOWN, Detail
from ...poker.equity.tally import Tally
from ...poker.hand.line import Line
from ...poker.hand.streets import STREETS
from ...poker.line.balance import Bet
from ...poker.line.point import Point
from ...poker.outs.count import outs_of
from ...poker.recent import Recent
from ...steps import Progress, Steps, as_part
from ..equity.equity_reply import EquityReply, PlayerEquity, equity_reply
from ..equity.outs_reply import OutsReply, outs_reply
from ..equity.story import StoryReply, story
from ..method import read_method
from .betting import SIZES, matched
from .groups import Weighed, weighed
from .holdings import Counted, PlayerHoldings, count_player
from .screen import Screen

# Most edits leave some of the streets, and every change of view all of them, as they were.
TALLIES: Recent[Tally] = Recent(12)
FOLDED = cast(PlayerEquity, dict.fromkeys(PlayerEquity.__required_keys__, 0) | {"lose": 1})


class Figure(TypedDict):
    equity: float
    stderr: NotRequired[float]


class Views:
    """Each method gives one part of the reply, once the screen has played its line."""

    def __init__(self, fields: Fields, screen: Screen) -> None:
        self.fields, self.screen = fields, screen
        self.counted: list[Counted] = []

    def tally(self, point: Point, *details: Detail, may_sample: bool = False) -> Steps[Tally]:
        method = read_method(self.fields)
        if may_sample and method.name == "exact":
            method = method._replace(name="auto")

        def work() -> Steps[Tally]:
            try:
                spot = yield from point.spot(details)
            except InputError as error:
                if "index" in error.where:
                    error.where["index"] = point.live[error.where["index"]]
                raise
            return (yield from solve(spot, method, lambda tally: by_seat(tally, point)))

        seed = method.seed if self.fields.has("seed") else None
        return TALLIES.recall((point.key, method.name, method.trials, seed, details), work())

    def equity(self, *details: Detail) -> Steps[EquityReply]:
        return by_seat((yield from self.tally(self.screen.now, *details)), self.screen.now)

    def story(self) -> Steps[StoryReply]:
        return (yield from story(self.screen.now))

    def holds(self) -> Steps[list[PlayerHoldings]]:
        now, counted = self.screen.now, []
        for seat in range(len(now.ranges)) if now.table.board else ():
            work = count_player(self.screen.reaching(seat), seat, NO_TICKS, Method(), blocking=True)
            counted.append((yield from work))
        self.counted = counted
        told = [each.told(None) for each in self.counted]
        for holding in (holding for each in told for holding in each["or_better"].values()):
            holding["combos"] = []  # They would be most of the reply, and are never lit.
        return told

    def class_equities(self) -> Steps[list[dict[str, Figure]]]:
        told: list[dict[str, Figure]] = [{} for _ in self.counted]
        for at, seat in enumerate(self.screen.now.live) if self.counted else ():
            point, found = self.screen.reaching(seat), self.counted[seat].found
            if found.combos <= MOST_COMBOS_SHOWN and not point.ranges[seat].hand:
                tally = yield from as_part(self.tally(point, "combos"), 0, 1)
                for name, *_ in classes_of(point.table.game):
                    if dealt := tally.among(at, found.by_name[name].hands):
                        told[seat][name] = figure(dealt.equity, dealt.stderr, tally)
        return told

    def outs(self) -> Steps[list[OutsReply | None]]:
        """All come from the deals that the next cards' equities do."""
        now = self.screen.now
        table, ranges, *_ = now.still_in()
        told: list[OutsReply | None] = [None] * len(now.ranges)
        for at, seat in enumerate(now.live) if len(table.board) in (3, 4) else ():
            tally = yield from as_part(self.tally(now, "next_card"), 0, 1)
            told[seat] = outs_reply((yield from outs_of(at, tally, table, ranges)))
        return told

    def balance(self, line: Line | None) -> Steps[list[Weighed | None]]:
        now = self.screen.now
        told: list[Weighed | None] = [None] * len(now.ranges)
        for seat, place in self.screen.open.items():
            groups = self.screen.opened(seat)[1].groups
            if groups.keys() & {"value", "bluff"}:
                street = STREETS.index(self.screen.street)
                bet = bet_of(line, place, seat, street) if line else None
                told[seat] = yield from weighed(groups, now.known_to(seat), now.table, bet)
        return told

    def streets(self) -> Steps[dict[str, list[Figure]]]:
        """Each player's equity as each street ends. An earlier one may be too large to count."""
        told: dict[str, list[Figure]] = {}
        for street, (_, point) in reversed(self.screen.line.streets.items()):
            work = self.tally(point, may_sample=point.table != self.screen.now.table)
            try:
                tally = yield from as_part(work, 0, 1)
            except InputError:
                continue
            players = by_seat(tally, point)["players"]
            told[street] = [figure(each["equity"], each["stderr"], tally) for each in players]
            yield Progress(0, {**told})
        return told


def by_seat(tally: Tally, point: Point) -> EquityReply:
    reply = equity_reply(tally)
    players = dict(zip(point.live, reply["players"], strict=True))
    return {**reply, "players": [players.get(seat, FOLDED) for seat in range(len(point.ranges))]}


def figure(equity: float, stderr: float, tally: Tally) -> Figure:
    return {"equity": equity, "stderr": stderr} if tally.sampled else {"equity": equity}


def bet_of(line: Line, place: int, seat: int, street: int) -> Bet | None:
    """The bet of a step. One with no action of its own has the street's last, if theirs."""
    turns = line.turns[place : place + 1] or [t for t in line.turns if t.before.street == street]
    if not turns or (turn := turns[-1]).seat != seat or turn.move not in SIZES:
        return None
    return Bet(turn.before.pot, matched(turn), max(map(turn.after.owed, turn.after.live)))
