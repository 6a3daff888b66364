"""Reads the steps that the page's brush has marked, and tells what became of each."""

import re
from typing import Literal, NotRequired, TypedDict, get_args

from ...errors import InputError
from ...fields import Fields
from ...poker.games import Game
from ...poker.hand.hand import Move
from ...poker.hand.setting import POSITIONS
from ...poker.hand.streets import STREETS, Street
from ...poker.line.marks import GROUPS, GroupName, narrowing
from ...poker.line.picks import Claim
from ...poker.line.playing import Narrowing, Played
from .picks import HandPick, read_keep, read_pick

MOST_MARKS = 10_000
CUT = re.compile(r"(best|equity)(\d{1,3})")


class Mark(TypedDict):
    group: str
    rule: str
    """A class, one or better (`top_pair+`), `best30`, `equity50`, `rest`, or a painted `@AKs`."""
    weight: float
    """In percent. Only a painted hand can weigh 0, which takes it out of the group."""


class MarkedStep(TypedDict):
    seat: int
    street: Street
    move: NotRequired[Move]
    marks: list[Mark]
    """Where two want the same hand, the later one has it."""


class MarkedGroup(TypedDict):
    name: GroupName
    goes_on: bool
    share: float
    weight: float


class StepResult(TypedDict):
    status: Literal["applied", "waiting", "empty", "refused"]
    why: str
    kept: float
    groups: list[MarkedGroup]


def read_marked_step(item: object, game: Game, players: int) -> tuple[Narrowing, str]:
    """The step, and why its marks cannot apply, as after a change of game. The line goes on."""
    fields = Fields(item, MarkedStep, "steps")
    seat = fields.whole("seat", most=len(POSITIONS))
    street = fields.choice("street", STREETS)
    move = fields.choice("move", get_args(Move)) if fields.has("move") else None
    try:
        items = fields.few("marks", MOST_MARKS) if seat < players else []
        return narrowing(seat, street, move, [read_mark(one, game, street) for one in items]), ""
    except InputError as error:
        return narrowing(seat, street, move, []), error.message


def read_mark(item: object, game: Game, street: Street, any_group: bool = False) -> Claim:
    fields = Fields(item, Mark, "steps")
    group = fields.text("group") if any_group else fields.choice("group", GROUPS)
    rule = fields.text("rule")
    weight = fields.number("weight", most=100) / 100
    if rule.startswith("@"):
        if game.hole > 2:
            raise InputError("steps", f"{game.label} has no grid, so painted hands do not apply.")
        painted = Fields({"hands": {rule[1:]: weight}, "keep": []}, ("hands", "keep"), "steps")
        return read_keep(painted, group, game, has_board=False)[0]
    pick: dict[str, object] = {} if rule == "rest" else {"any_of": [rule]}
    if cut := CUT.fullmatch(rule):
        pick = {"top" if cut[1] == "best" else "min_equity": min(1, int(cut[2]) / 100)}
    picked = Fields({**pick, "weight": weight}, HandPick, "steps")
    return Claim(group, read_pick(picked, game, street != "preflop"))


def step_result(step: Narrowing, played: Played, why: str) -> StepResult:
    parts = {name: played.groups.get(name) for name in GROUPS if name in step.groups}
    groups = [
        MarkedGroup(
            name=name,
            goes_on=name in step.go_on,
            share=part.share_of(played.before) if part else 0,
            weight=part.weight if part else 0,
        )
        for name, part in parts.items()
    ]
    status = "refused" if why else played.status
    return {"status": status, "why": why or played.why, "kept": played.kept, "groups": groups}
