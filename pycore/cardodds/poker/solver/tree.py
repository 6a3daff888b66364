"""The tree of bets: a hand's legal actions, branching. It is the same whatever cards come."""

import re
from collections.abc import Hashable, Iterator, Sequence
from math import floor, isclose, log10
from operator import add, mul
from typing import NamedTuple

from ...errors import InputError, quote
from ...figures import decimal
from ...steps import Progress, Steps
from ..hand.hand import Hand, Move
from ..hand.sizes import read_size, total_of
from ..hand.streets import RIVER
from .sizes import Sizes

MOST_POINTS, LONGEST_LINE = 50_000, 80
POINTS_BETWEEN_PAUSES = 100
ROUNDING = 1e-5  # of an amount as it is written here
SAME_AMOUNT = 0.005  # An amount as typed may be rounded by so much of itself.
NEAR_AMOUNT = 0.25  # A size that was played takes the place of a usual one as near as this.
ACTION = re.compile(r"(check|fold|call)s?|(bet|raise)s? *(?:to *)?(.+)|all[- ]?in")


class Action(NamedTuple):
    move: Move
    total: float = 0  # of a bet or a raise: the player's on this street

    def __str__(self) -> str:
        if not self.total:
            return self.move
        return f"{self.move} {decimal(self.total, max(1, 5 - floor(log10(self.total))))}"


class Point:
    """A point in the betting. Lines that leave the hand in the same state share one."""

    __slots__ = ("actions", "counts", "hand", "next", "player")

    def __init__(self, hand: Hand[float]) -> None:
        self.hand, self.player = hand, hand.to_act
        self.actions: list[Action] = []
        self.next: list[Point] = []  # after each action, or after the next card
        # From here on: each player's actions by street, where there is a choice, and all points.
        self.counts = [0] * (2 * (RIVER + 1)) + [1]

    @property
    def deals(self) -> bool:
        return bool(self.next) and not self.actions

    def past_checks(self) -> "Point":
        """The first point from here on that is more than a forced check."""
        return self.next[0].past_checks() if len(self.actions) == 1 else self

    def find(self, text: str, field: str) -> int:
        """The place among `actions` of one as it is written."""
        wanted = read_action(text, self.hand)
        if wanted and (near := nearest(wanted, self.actions, SAME_AMOUNT)):
            return self.actions.index(near)
        choice = ", ".join(map(str, self.actions))
        raise InputError(field, f"{quote(text)} is not an action at that point. Use {choice}.")


def read_action(text: str, hand: Hand[float]) -> Action | None:
    """The action, if it is legal."""
    match, seat = ACTION.fullmatch(" ".join(text.lower().split())), hand.to_act
    if not match or seat is None:
        return None
    moves, most = hand.moves(), hand.all_in(seat)
    if match[1]:
        return next((Action(move) for move in moves if move == match[1]), None)
    if moves[-1] == "call":
        return None if match[2] else Action("call")
    if not (size := read_size(match[3] or "all in")):
        return None
    total = total_of(size, hand, seat)
    total = most if most * (1 - ROUNDING) <= total <= most * (1 + SAME_AMOUNT) else total
    legal = match[2] in (None, moves[-1]) and hand.highest < total <= most
    return Action(moves[-1], total) if legal else None


def nearest(wanted: Action, actions: Sequence[Action], within: float) -> Action | None:
    alike = (a for a in actions if a.move == wanted.move)
    near = (a for a in alike if isclose(a.total, wanted.total, rel_tol=within))
    return min(near, key=lambda action: abs(action.total - wanted.total), default=None)


class TooLarge(Exception):
    """The tree has passed a limit, and the rest of it was not grown."""


class Tree:
    """`played` is a line that it must have. `costs` are the bytes of each of a point's `counts`."""

    root: Point

    def __init__(self, sizes: Sizes, played: Sequence[Action] = (), replace: bool = False) -> None:
        self.sizes, self.played, self.replace = sizes, played, replace
        self.points: dict[Hashable, Point] = {}

    def grow(self, hand: Hand[float], costs: Sequence[float], room: float) -> Steps[None]:
        self._costs, self._room = costs, room
        self.root = yield from self._point(hand, 0, None, 0, 0)

    def _point(
        self, hand: Hand[float], bets: int, bettor: int | None, played: int | None, depth: int
    ) -> Steps[Point]:
        """`bets` are this street's, and `played` counts the actions of that line, while on it."""
        played = played if played is not None and played < len(self.played) else None
        stakes = ((p.paid, p.bet, p.folded, p.acted < hand.round) for p in hand.players)
        key = hand.street, hand.to_act, hand.least_raise, *stakes, bets, bettor, played
        if key in self.points:
            return self.points[key]
        if depth > LONGEST_LINE:
            raise TooLarge
        if len(self.points) % POINTS_BETWEEN_PAUSES == POINTS_BETWEEN_PAUSES - 1:
            yield Progress(0)
        self.points[key] = point = Point(hand)
        if (seat := point.player) is not None:
            real = None if played is None else self.played[played]
            point.actions = self._actions(hand, seat, bets, bettor, real)
            point.counts[2 * hand.street + seat] = len(point.actions) * (len(point.actions) > 1)
            for action in point.actions:
                along = played + 1 if played is not None and action == real else None
                betting = (bets + 1, seat) if action.total else (bets, bettor)
                after = yield from self._point(hand.after(*action), *betting, along, depth + 1)
                self._add(point, after)
        elif len(hand.live) > 1 and hand.street < RIVER:
            led_into = bettor if bets and not self.sizes.leads else None
            self._add(point, (yield from self._point(hand.dealt(), 0, led_into, played, depth)))
        return point

    def _add(self, point: Point, after: Point) -> None:
        point.next.append(after)
        point.counts = list(map(add, point.counts, after.counts))
        size = sum(map(mul, point.counts, self._costs))
        if size > self._room or point.counts[-1] > MOST_POINTS:
            raise TooLarge

    def _actions(
        self, hand: Hand[float], seat: int, bets: int, bettor: int | None, real: Action | None
    ) -> list[Action]:
        moves, cap = hand.moves(), self.sizes.raises
        actions = [Action(move) for move in moves if move not in ("bet", "raise")]
        would_lead = not bets and seat == 0 and bettor == 1
        if len(actions) < len(moves) and not would_lead and (cap is None or bets <= cap):
            actions += [Action(moves[-1], total) for total in self.sizes.totals(hand, seat)]
        if real and real.total:
            cheap = [action for action in actions if action.total != hand.all_in(seat)]
            gone = nearest(real, cheap, NEAR_AMOUNT) if self.replace else None
            actions = [*(action for action in actions if action != gone), real]
        distinct = {str(action): action for action in actions}
        return sorted(distinct.values(), key=lambda action: action.total)

    def endings(self) -> Iterator[Point]:
        return (point for point in self.points.values() if not point.next)
