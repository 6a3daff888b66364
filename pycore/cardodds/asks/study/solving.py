"""What the workbench hands to the solver: the ranges, the line, and marked hands as locks."""

from typing import NotRequired, TypedDict
from zlib import crc32

from ...errors import InputError, blaming
from ...fields import Fields
from ...poker.hand.line import Line
from ...poker.hand.sizes import as_typed
from ...poker.hand.streets import FLOP, STREETS, Street
from ...poker.line.by_hand import ByHand
from ...poker.line.division import divide
from ...poker.line.point import Point
from ...poker.ranges import write_range
from ...poker.ranges.starting import is_model_written
from ...steps import Steps
from ..solver.played import Taken, played, two_seats
from ..solver.read import MOST_LOCKS, LockKeys, check_table, read_line
from .marks import MOST_MARKS, Mark, read_mark
from .screen import Screen


class MarkedLock(TypedDict):
    seat: int
    line: list[str]
    marks: list[Mark]
    """Each group is an action. Where two want the same hand, the later one has it."""
    made_for: NotRequired[str]
    """The `checksum` of the only cards and ranges that it holds for."""


class SolveKeys(TypedDict):
    street: Street
    locks: NotRequired[list[MarkedLock]]


class SolvedStep(TypedDict):
    text: str
    """A card, or an action whose size follows the pot where it can."""
    street: Street
    seat: int | None
    action: int | None
    """Its place among the hand's actions, unless it goes without saying."""


class StartingRange(TypedDict):
    seat: int
    weight: float
    model_written: bool
    narrowed: bool


class Solving(TypedDict):
    street: Street
    players: list[str]
    """By seat, as that street begins."""
    ranges: list[StartingRange]
    """In order of acting."""
    line: list[SolvedStep]
    """To the end of the last street that is dealt."""
    locks: list[LockKeys]
    sources: list[int]
    """For each of those, the marked lock that it comes from."""
    checksum: str
    """Of the cards and the ranges."""


def solving(fields: Fields, screen: Screen, hand: Line | None) -> Steps[Solving]:
    keys = fields.record("solve", SolveKeys)
    street = keys.choice("street", STREETS[FLOP:])
    first, table = screen.start, screen.start.table
    check_table(table, 2)
    if street not in screen.line.streets:
        raise InputError("board", f"The solve starts on the {street}. Deal that card first.")
    if not hand:
        raise InputError("pot", "The solver needs a pot, a stack and actions that can be played.")
    start, number = screen.line.streets[street][0], STREETS.index(street)
    seats, ranges = two_seats(hand, number), list[StartingRange]()
    for seat in seats:
        ranges.append({
            "seat": seat,
            "weight": (yield from start.part(seat)).weight,
            "model_written": is_model_written(first.texts[seat]),
            "narrowed": start.ranges[seat] is not first.ranges[seat],
        })  # fmt: skip
    spot = table.game.title, sorted(start.table.board), table.dead, [start.texts[s] for s in seats]
    checksum, locks, sources = f"{crc32(repr(spot).encode()):x}", [], []
    for index, item in enumerate(keys.few("locks", MOST_LOCKS)):
        with blaming("locks", f"Lock {index + 1}: ", index=index):
            lock = Fields(item, MarkedLock, "locks")
            holds = lock.text("made_for", "") in ("", checksum)
            found = (yield from locked(lock, start, screen)) if holds else []
        locks += found
        sources += [index] * len(found)
    return {
        "street": street,
        "players": [*start.texts],
        "ranges": ranges,
        "line": [line_step(each, seats) for each in played(hand, number, table.board, close=True)],
        "locks": locks,
        "sources": sources,
        "checksum": checksum,
    }


def line_step(taken: Taken, seats: list[int]) -> SolvedStep:
    text, hand, action, turn = taken
    player = hand.to_act if action else None
    if action and action.total:
        text = f"{action.move} {as_typed(action.total, hand, player or 0)}"
    seat = None if player is None else seats[player]
    return {"text": text, "street": STREETS[hand.street], "seat": seat, "action": turn}


def locked(lock: Fields, start: Point, screen: Screen) -> Steps[list[LockKeys]]:
    """One for each action that has hands. Classes are those of the board at the lock's point."""
    seat, table = lock.whole("seat", most=len(start.ranges) - 1), start.table
    cards = [step for step in read_line(lock, "line") if isinstance(step, int)]
    board = [*dict.fromkeys([*table.board, *cards])][:5]
    point = start._replace(table=table._replace(board=tuple(board)))
    marks = lock.few("marks", MOST_MARKS)
    claims = [read_mark(mark, table.game, "flop", any_group=True) for mark in reversed(marks)]
    division = yield from divide(point, seat, claims, screen.line.equities)
    assert isinstance(division, ByHand)  # as every range of two cards is
    found: list[LockKeys] = []
    for action in dict.fromkeys(claim.group for claim in reversed(claims)):
        if shares := {h: w for h, w in division.shares[action].items() if round(w, 6)}:
            hands = write_range(shares, table.game)
            found.append({"line": lock.texts("line"), "hands": hands, "action": action})
    return found
