"""A solve, or one part of it, that the page holds by handle.

Every part is opened with the same keys and its own `part`. `run` stops at each exchange with that
part's bytes, and goes on when it is sent all the parts' bytes, joined in order. Any part answers
for the first street. `holder` says which one answers for a later point.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import fsum
from typing import NotRequired, TypedDict

from ...errors import InputError, quote
from ...fields import Fields
from ...poker.cards import card_texts, hand_text
from ...poker.hand.streets import STREETS, Street
from ...poker.solver import scoring
from ...poker.solver.lines import Position, follow
from ...poker.solver.saving import Saving
from ...poker.solver.solve import FIRST_CHECK, Solve
from ...poker.solver.view import look
from ...steps import Progress, Steps, as_part
from .read import check_plan, read_hand, read_line, read_plan, read_within
from .solve import read_rounds, running
from .solve_plan import MOST_PARTS, Opening
from .solve_reply import ActionReply, Standing, actions_of, standing, started
from .views import CardView, DecisionReply, PointView, card_view, decision_reply, point_view

LAST_SEED = 2**53


class RunRequest(TypedDict, total=False):
    within: float
    """By default, the opening's."""
    rounds: int
    stop: bool
    """Finishes the round and measures it. Send it to all parts at the same exchange."""
    bytes: bytes


class RunReply(TypedDict):
    done: float
    standing: Standing | None
    """At the last measure. A new one also comes as progress."""
    bytes: NotRequired[bytes]
    """If it is waiting for the other parts."""


class LineRequest(TypedDict):
    line: list[str]
    rounds: NotRequired[int]
    """Unused, so that a view can be asked for again as the solve goes on."""


class HolderRequest(TypedDict, total=False):
    line: list[str]
    seed: int


class HolderReply(TypedDict):
    part: int


class CardsReply(TypedDict):
    cards: list[CardView]
    """Those that this part holds, from high to low."""


class ReviewRequest(LineRequest):
    player: int
    cards: str


class ReviewReply(TypedDict):
    decisions: list[DecisionReply]
    loss: float
    """Of the mistakes."""
    in_range: bool


class PlayRequest(TypedDict):
    seed: int
    player: int
    choices: list[str]
    """The player's actions so far, but for forced checks."""


class MoveReply(ActionReply):
    player: int
    street: Street


class HandReply(TypedDict):
    review: ReviewReply
    cards: str
    line: list[str]
    moves: list[MoveReply]
    """The actions of the line."""
    board: list[str]
    pot: float
    to_call: float
    options: list[ActionReply]
    """With frequencies of 0. Empty once the hand is over."""
    shown: NotRequired[str]
    """The other hand, once it is over."""
    result: NotRequired[float]


class GainRequest(TypedDict):
    unlocked: NotRequired[Standing]
    """Of the same tree with no locks. Without it, a solve of one part solves that too."""
    rounds: NotRequired[int]


class GainReply(TypedDict):
    gains: list[float]
    """Each player's value with the locks, less their value without."""
    toss_up: bool
    """Both are within the two solves' accuracy."""


class SaveRequest(TypedDict):
    piece: int


class SaveReply(TypedDict):
    pieces: int
    bytes: bytes


class RestoreRequest(TypedDict):
    bytes: bytes


class RestoreReply(TypedDict):
    standing: Standing | None
    """Once the last piece has come."""


class HeldSolve:
    def __init__(self, request: Opening) -> None:
        self._fields = fields = Fields(request, Opening.__annotations__)
        self._parts = fields.whole("parts", 1, least=1, most=MOST_PARTS)
        self._part = fields.whole("part", 0, most=self._parts - 1)
        self._within, self._setting_up = read_within(fields), self._set_up()
        self._made: Solve | InputError | None = None
        self._saving: Saving | None = None

    def _set_up(self) -> Steps[None]:
        try:
            plan, _ = yield from read_plan(self._fields)
            check_plan(plan)
            self._made = yield from started(plan, self._part, self._parts)
        except InputError as error:
            self._made = error

    def _solve(self) -> Steps[Solve]:
        """Any ask that waits takes the setting up further, so cancelling one loses nothing."""
        while next(self._setting_up, None):
            yield Progress(0)
        if not isinstance(self._made, Solve):
            raise self._made or RuntimeError("The solve was not set up.")
        return self._made

    def _measured(self) -> Steps[Solve]:
        solve = yield from self._solve()
        if not solve.measures and self._parts == 1:
            yield from solve.run(self._within, FIRST_CHECK)
        if not solve.measures:
            raise InputError("line", "Nothing is solved yet. Let it run for a moment.")
        return solve

    def _at(self, solve: Solve, fields: Fields) -> Position:
        at = follow(solve.plan, read_line(fields, "line"), "line")
        if not solve.store.holds(at):
            raise InputError("line", "Another part of the solve has that card.")
        return at

    def _standing(self, solve: Solve) -> Standing | None:
        return standing(solve, self._within) if solve.measures else None

    def run(self, request: RunRequest) -> Steps[RunReply]:
        """Cancel it at any time. A later one goes on from there."""
        fields, solve = Fields(request, RunRequest.__annotations__), (yield from self._solve())
        self._within = within = read_within(fields, self._within)
        if "bytes" in request:
            given, size = request["bytes"], len(solve.share())
            if not solve.is_waiting or len(given) != size * self._parts:
                raise InputError("bytes", "The parts of the solve are out of step. Solve it again.")
            solve.finish_pass([given[n * size : (n + 1) * size] for n in range(self._parts)])
        yield from running(solve, within, 1 if fields.flag("stop") else read_rounds(fields))
        reply: RunReply = {"done": 1, "standing": self._standing(solve)}
        if solve.is_waiting:
            reply["done"], reply["bytes"] = solve.done(within), solve.share()
        return reply

    def holder(self, request: HolderRequest) -> Steps[HolderReply]:
        """The part that has a line, or the hand of a seed."""
        fields, plan = (
            Fields(request, HolderRequest.__annotations__),
            (yield from self._solve()).plan,
        )
        if fields.has("seed"):
            cards = scoring.deal(plan, fields.whole("seed", most=LAST_SEED)).cards
        else:
            board = follow(plan, read_line(fields, "line"), "line").board
            cards = list(board[len(plan.spot.table.board) :])
        return {"part": plan.boards.part_with(cards[0], self._parts) if cards else 0}

    def point(self, request: LineRequest) -> Steps[PointView]:
        solve = yield from self._measured()
        view = yield from look(solve, self._at(solve, Fields(request, LineRequest.__annotations__)))
        return (yield from point_view(solve, view))

    def cards(self, request: LineRequest) -> Steps[CardsReply]:
        """The first choice after each card to come, or else the line with each last card."""
        solve, found = (yield from self._measured()), []
        end = follow(
            solve.plan, read_line(Fields(request, LineRequest.__annotations__), "line"), "line"
        )
        path = end.path()
        deals = [n for n, at in enumerate(path) if at.point.deals]
        cards = sorted(path[deals[-1]].cards(), reverse=True) if deals else []
        for done, card in enumerate(cards):
            at = path[deals[-1]].with_card(card)
            for step in path[deals[-1] + 2 :]:
                at = at.after(step.taken)
            while len(at.point.actions) == 1 and len(at.point.next[0].actions) > 1:
                at = at.after(0)
            if solve.store.holds(at) and (view := (yield from look(solve, at))).chance:
                share = done / len(cards)
                found.append((yield from as_part(card_view(solve, view), share, share)))
        return {"cards": found}

    def review(self, request: ReviewRequest) -> Steps[ReviewReply]:
        """What each of a hand's decisions on a line lost. It must be in the range, or a guest."""
        fields, solve = (
            Fields(request, ReviewRequest.__annotations__),
            (yield from self._measured()),
        )
        end, player, text = (
            self._at(solve, fields),
            fields.whole("player", most=1),
            fields.text("cards"),
        )
        hand = read_hand(text, solve.plan.spot.table._replace(board=end.board), "cards")
        if hand not in solve.plan.boards.numbers[player]:
            raise InputError("cards", f"{quote(text)} was not solved. Add it to the range.")
        return (yield from _reviewed(solve, end, player, hand))

    def play(self, request: PlayRequest) -> Steps[HandReply]:
        """The same seed and choices give the same hand, for as long as the solve stands still."""
        fields, solve = Fields(request, PlayRequest.__annotations__), (yield from self._measured())
        dealt = scoring.deal(solve.plan, fields.whole("seed", most=LAST_SEED))
        if dealt.cards and solve.plan.boards.part_with(dealt.cards[0], self._parts) != self._part:
            raise InputError("seed", "Another part of the solve has that hand.")
        player = fields.whole("player", most=1)
        at = yield from scoring.play(solve, dealt, player, fields.texts("choices"))
        reply: HandReply = {
            "review": (yield from _reviewed(solve, at, player, dealt.hands[player])),
            "cards": hand_text(dealt.hands[player]),
            "line": at.line(),
            "moves": list(_moves(at)),
            "board": card_texts(at.board),
            "pot": at.point.hand.pot,
            "to_call": at.point.hand.owed(player) if at.point.actions else 0,
            "options": actions_of(at.point),
        }
        if not at.point.next:
            reply["shown"] = hand_text(dealt.hands[1 - player])
            reply["result"] = scoring.result(solve, dealt, at, player)
        return reply

    def gain(self, request: GainRequest) -> Steps[GainReply]:
        """What the locks are worth to each player."""
        solve, free = (yield from self._measured()), request.get("unlocked")
        if not free:
            if self._parts > 1:
                raise InputError("unlocked", "Solve the spot without its locks first.")
            other = yield from started(solve.plan._replace(spot=solve.plan.spot._replace(locks=())))
            yield from other.run(self._within)
            free = standing(other, self._within)
        gains = [ours - theirs for ours, theirs in zip(solve.measure.values, free["values"])]
        accuracy = solve.measure.exploitability + free["exploitability"]
        return {"gains": gains, "toss_up": max(map(abs, gains)) <= accuracy}

    def save(self, request: SaveRequest) -> Steps[SaveReply]:
        """A piece of this part, counted from 0. The solve must have ended or been stopped."""
        saving = self._saving = self._saving or Saving((yield from self._solve()))
        piece = Fields(request, SaveRequest.__annotations__).whole("piece", most=saving.pieces - 1)
        return {"pieces": saving.pieces, "bytes": saving.piece(piece)}

    def restore(self, request: RestoreRequest) -> Steps[RestoreReply]:
        """Takes the pieces in order, before any other ask. After an error it can still be run."""
        saving = self._saving = self._saving or Saving((yield from self._solve()))
        saving.restore(request["bytes"])
        return {"standing": self._standing(saving.solve)}


def _moves(end: Position) -> Iterator[MoveReply]:
    for before, after in pairwise(end.path()):
        if (player := before.point.player) is not None:
            street = STREETS[before.point.hand.street]
            yield {**actions_of(before.point)[after.taken], "player": player, "street": street}


def _reviewed(solve: Solve, end: Position, player: int, hand: int) -> Steps[ReviewReply]:
    made = yield from scoring.decisions(solve, end, player, hand)
    return {
        "decisions": [decision_reply(solve, each) for each in made],
        "loss": fsum(each.loss for each in made if each.verdict == "mistake"),
        "in_range": hand in solve.plan.spot.ranges[player],
    }
