"""Reads the marks of the page's brush, and tells what they make of each range."""

import re
from typing import Literal, NotRequired, TypedDict, cast

from ...fields import Fields
from ...poker.games import Game
from ...poker.line.marks import GROUPS, GroupName, narrowing
from ...poker.line.picks import Claim
from ...poker.line.playing import BOARD_SIZES, Narrowing, Played, Street
from .picks import HandPick, limited, read_keep, read_pick

MOST_MARKS = 3000
CUT = re.compile(r"(best|equity)(\d{1,3})")


class Mark(TypedDict):
    group: GroupName
    rule: str
    """A class, a class or better (`top_pair+`), `best30`, `equity50`, or a painted `@AKs`."""
    weight: float
    """In percent. Only a painted hand can weigh 0, which takes it out of the group."""


class MarkedStep(TypedDict):
    seat: int
    street: Street
    marks: list[Mark]
    checks: NotRequired[bool]


class MarkedGroup(TypedDict):
    name: GroupName
    goes_on: bool
    share: float
    weight: float


class StepResult(TypedDict):
    status: Literal["applied", "waiting", "empty"]
    kept: float
    groups: list[MarkedGroup]


def read_marked_step(item: object, game: Game, players: int) -> Narrowing:
    fields = Fields(item, tuple(MarkedStep.__annotations__), "steps")
    street = cast(Street, fields.choice("street", BOARD_SIZES))
    marks = [read_mark(mark, game, street) for mark in limited(fields, "marks", MOST_MARKS)]
    return narrowing(fields.whole("seat", most=players - 1), street, marks, fields.flag("checks"))


def read_mark(item: object, game: Game, street: Street) -> Claim:
    fields = Fields(item, tuple(Mark.__annotations__), "steps")
    group, rule = fields.choice("group", GROUPS), fields.text("rule")
    weight = fields.number("weight", most=100) / 100
    if rule.startswith("@"):
        painted = Fields({"hands": {rule[1:]: weight}, "keep": []}, ("hands", "keep"), "steps")
        return read_keep(painted, group, game, has_board=False)[0]
    pick: dict[str, object] = {"any_of": [rule]}
    if cut := CUT.fullmatch(rule):
        pick = {"top" if cut[1] == "best" else "min_equity": int(cut[2]) / 100}
    picked = Fields({**pick, "weight": weight}, tuple(HandPick.__annotations__), "steps")
    return Claim(group, read_pick(picked, game, street != "preflop"))


def step_result(step: Narrowing, played: Played) -> StepResult:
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
    return {"status": played.status, "kept": played.kept, "groups": groups}
