"""A solve that the page holds by handle."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import pairwise
from math import fsum
from typing import NotRequired, TypedDict

from ...errors import InputError, quote
from ...fields import Fields
from ...poker.cards import card_texts, hand_text
from ...poker.hand.pots import Rake
from ...poker.hand.streets import STREETS, Street
from ...poker.solver import scoring
from ...poker.solver.lines import Position, follow
from ...poker.solver.plan import Plan
from ...poker.solver.saving import Saving
from ...poker.solver.solve import FIRST_CHECK, Solve
from ...poker.solver.view import look
from ...steps import Steps, as_part
from ...wasm.helper import HelperHost
from ..money.rake import RakeKey, read_rake
from .read import read_hand, read_line, read_plan, read_room, read_within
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
    """Finishes the round and measures it."""


class PointRequest(TypedDict):
    line: list[str]


class CardsReply(TypedDict):
    cards: list[CardView]
    """From high to low."""


class ReviewRequest(PointRequest):
    player: int
    cards: str
    skip: NotRequired[int]
    """So many steps only lead to where the review begins."""
    rakes: NotRequired[list[RakeKey]]
    """Others that the room may take. A decision that one of them reverses gets no verdict."""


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
    """Of the same tree with no locks. Without it, that is solved too."""


class GainReply(TypedDict):
    gains: list[float]
    """Each player's value with the locks, less their value without."""
    toss_up: bool
    """Both are within the two solves' accuracy."""
    unlocked: Standing


class SaveRequest(TypedDict):
    piece: int


class SaveReply(TypedDict):
    pieces: int
    bytes: bytes


class RestoreRequest(TypedDict):
    bytes: bytes


class RestoreReply(TypedDict):
    rounds: int
    """0 until the last piece has come."""


class HeldSolve:
    """Nothing that it holds refers back to it, so its helpers end as soon as it is dropped."""

    def __init__(self, request: Opening) -> None:
        self._helpers = ExitStack()
        self._fields = fields = Fields(request, Opening)
        self._parts, self._within = fields.whole("parts", 0, most=MOST_PARTS), read_within(fields)
        self._setting_up = _set_up(fields, self._parts, self._helpers)
        self._made: Solve | Exception | None = None
        self._saving: Saving | None = None

    def __del__(self) -> None:
        self._helpers.close()

    def _solve(self) -> Steps[Solve]:
        """Any ask that waits takes the setting up further, so cancelling one loses nothing."""
        while not self._made:
            try:
                progress = next(self._setting_up)
            except StopIteration as stop:
                self._made = stop.value or RuntimeError("The solve was not set up.")
            else:
                yield progress
        if not isinstance(self._made, Solve):
            raise self._made
        return self._made

    def _measured(self) -> Steps[Solve]:
        solve = yield from self._solve()
        if not solve.measures:
            yield from solve.run(self._within, FIRST_CHECK)
        return solve

    def run(self, request: RunRequest) -> Steps[Standing]:
        """Each measure comes as progress. Cancel it at any time: a later one goes on from there."""
        fields, solve = Fields(request, RunRequest), (yield from self._solve())
        self._within = within = read_within(fields, self._within)
        yield from running(solve, within, 1 if fields.flag("stop") else read_rounds(fields))
        return standing(solve, within)

    def point(self, request: PointRequest) -> Steps[PointView]:
        solve = yield from self._measured()
        view = yield from look(solve, _end(solve, Fields(request, PointRequest)))
        return (yield from point_view(solve, view))

    def cards(self, request: PointRequest) -> Steps[CardsReply]:
        """The first choice after each card to come, or else the line with each last card."""
        solve, found = (yield from self._measured()), []
        path = _end(solve, Fields(request, PointRequest)).path()
        deals = [n for n, at in enumerate(path) if at.point.deals]
        cards = sorted(path[deals[-1]].cards(), reverse=True) if deals else []
        for done, card in enumerate(cards):
            at = path[deals[-1]].with_card(card)
            for step in path[deals[-1] + 2 :]:
                at = at.after(step.taken)
            while len(at.point.actions) == 1 and len(at.point.next[0].actions) > 1:
                at = at.after(0)
            share = done / len(cards)
            if (view := (yield from as_part(look(solve, at), share, share))).chance:
                found.append((yield from as_part(card_view(view), share, share)))
        return {"cards": found}

    def review(self, request: ReviewRequest) -> Steps[ReviewReply]:
        """What each of a hand's decisions on a line lost. It must be in the range, or a guest."""
        fields = Fields(request, ReviewRequest)
        solve = yield from self._measured()
        end, player = _end(solve, fields), fields.whole("player", most=1)
        text = fields.text("cards")
        hand = read_hand(text, solve.plan.spot.table._replace(board=end.board), "cards")
        if hand not in solve.plan.boards.numbers[player]:
            raise InputError("cards", f"{quote(text)} was not solved. Add it to the range.")
        rakes = [read_rake(Fields.of(rake=one)) for one in fields.items("rakes", [])]
        return (yield from _reviewed(solve, end, player, hand, request.get("skip", 0), rakes))

    def play(self, request: PlayRequest) -> Steps[HandReply]:
        """The same seed and choices give the same hand, for as long as the solve stands still."""
        fields, solve = Fields(request, PlayRequest), (yield from self._measured())
        dealt = scoring.deal(solve.plan, fields.whole("seed", most=LAST_SEED))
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
        solve = yield from self._measured()
        free = request.get("unlocked") or (yield from self._unlocked(solve.plan))
        gains = [ours - theirs for ours, theirs in zip(solve.measure.values, free["values"])]
        accuracy = solve.measure.exploitability + free["exploitability"]
        return {"gains": gains, "toss_up": max(map(abs, gains)) <= accuracy, "unlocked": free}

    def _unlocked(self, plan: Plan) -> Steps[Standing]:
        if self._parts and 2 * plan.size > read_room(self._fields):
            raise InputError("locks", "To see what the locks gain, solve once without them.")
        with ExitStack() as helpers:
            free = plan._replace(spot=plan.spot._replace(locks=()))
            solve = yield from started(free, _start_helpers(self._parts, helpers))
            yield from solve.run(self._within)
            return standing(solve, self._within)

    def save(self, request: SaveRequest) -> Steps[SaveReply]:
        """A piece of it, counted from 0. The solve must have ended or been stopped."""
        saving = self._saving = self._saving or Saving((yield from self._solve()))
        piece = Fields(request, SaveRequest).whole("piece", most=saving.pieces - 1)
        return {"pieces": saving.pieces, "bytes": (yield from saving.piece(piece))}

    def restore(self, request: RestoreRequest) -> Steps[RestoreReply]:
        """Takes the pieces in order, before any other ask. After an error it can still be run."""
        saving = self._saving = self._saving or Saving((yield from self._solve()))
        saving.restore(request["bytes"])
        return {"rounds": saving.solve.rounds}


def _start_helpers(count: int, stack: ExitStack) -> list[HelperHost]:
    return [stack.enter_context(closing(HelperHost())) for _ in range(count)]


def _set_up(fields: Fields, parts: int, stack: ExitStack) -> Steps[Solve | InputError]:
    try:
        helpers = _start_helpers(parts, stack)  # They load while the tree grows.
        plan, _ = yield from as_part(read_plan(fields), 0, 0)
        return (yield from started(plan, helpers))
    except InputError as error:
        stack.close()
        return error


def _end(solve: Solve, fields: Fields) -> Position:
    return follow(solve.plan, read_line(fields, "line"), "line")


def _moves(end: Position) -> Iterator[MoveReply]:
    for before, after in pairwise(end.path()):
        if (player := before.point.player) is not None:
            street = STREETS[before.point.hand.street]
            yield {**actions_of(before.point)[after.taken], "player": player, "street": street}


def _reviewed(
    solve: Solve, end: Position, player: int, hand: int, skip: int = 0, rakes: Sequence[Rake] = ()
) -> Steps[ReviewReply]:
    made = yield from scoring.decisions(solve, end, player, hand, skip, rakes)
    return {
        "decisions": [decision_reply(solve, each) for each in made],
        "loss": fsum(each.loss for each in made if each.verdict == "mistake"),
        "in_range": hand in solve.plan.spot.ranges[player],
    }
