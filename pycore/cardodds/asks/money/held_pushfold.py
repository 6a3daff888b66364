"""A push/fold game that the page's worker keeps, so that any of its spots opens at once."""

from typing import NotRequired, TypedDict, cast

from ...fields import Fields
from ...poker.money.pushfold.solution import Solution
from ...poker.money.pushfold.solve import SHOWN_DEALS, Solver, solver_of
from ...poker.money.pushfold.tree import Tree, Turn
from ...steps import Progress, Steps, as_part
from .pushfold import whole_reply
from .pushfold_game import PushFoldFigures, PushFoldRequest, figures, read_tree
from .pushfold_hand import HandOver, can_hand_over, hand_over
from .seat_range import PushFoldMove, SeatRange, move_of, seat_range


class SpotRequest(TypedDict):
    seat: int
    playing: list[int]
    """The seats that play if they have the choice. The others fold."""
    whole: NotRequired[bool]
    """Asks for `ranges`, which an embed hands to its host."""


class SpotReply(PushFoldFigures):
    moves: list[PushFoldMove | None]
    """By seat, for those who are in."""
    range: NotRequired[SeatRange]
    """Absent if the seat has no choice."""
    study: NotRequired[HandOver]
    ranges: NotRequired[list[SeatRange]]


class HeldPushFold:
    def __init__(self, request: PushFoldRequest) -> None:
        self._fields = Fields(request, PushFoldRequest)
        self._game: tuple[Tree, list[str], Solver] | None = None
        self._solution: Solution | None = None
        self._improving: Steps[Solution] | None = None

    def spot(self, request: SpotRequest) -> Steps[SpotReply]:
        """It carries the solve on from wherever the last ask left it."""
        if not self._game:
            tree, notes = yield from read_tree(self._fields, explain=False)
            solver = yield from solver_of(tree)
            self._game = self._game or (tree, notes, solver)
        tree, notes, solver = self._game
        turn, before = tree.walk(request["seat"], request["playing"])
        shown = None
        while not (self._solution and self._solution.is_final):
            if self._solution is not shown and (shown := self._solution):
                reply = yield from as_part(_reply(tree, shown, notes, turn, before), 0, 0)
                yield Progress(shown.done, reply)
                continue
            self._improving = self._improving or solver.improve()
            try:  # Not by `yield from`, which would end the solve when this ask is cancelled.
                progress = next(self._improving)
            except StopIteration as stop:
                self._solution, self._improving = stop.value, None
            else:
                yield progress
        if turn:
            self._solution = yield from solver.sharpen(self._solution, [turn], SHOWN_DEALS)
        reply = yield from _reply(tree, self._solution, notes, turn, before)
        if request.get("whole"):
            first = [spot for spot in tree.spots if len(spot.after) < 2]
            reply["ranges"] = (yield from whole_reply(tree, self._solution, first, notes))["ranges"]
        return reply


def _reply(
    tree: Tree, solution: Solution, notes: list[str], turn: Turn | None, before: dict[Turn, bool]
) -> Steps[SpotReply]:
    made: dict[int, PushFoldMove] = dict.fromkeys(turn.spot.after if turn else (), "no choice")
    made |= {earlier.spot.seat: move_of(earlier) for earlier, plays in before.items() if plays}
    moves = list(map(made.get, range(tree.seats)))
    reply = cast(SpotReply, {**figures(tree, solution, notes), "moves": moves})
    if turn:
        reply["range"] = yield from seat_range(tree, solution, turn.spot)
        if can_hand_over(tree, turn):
            reply["study"] = hand_over(tree, solution, turn)
    return reply
