"""What to bet, check or raise: an equilibrium of heads-up no-limit Hold'em or short deck, from a
flop, a turn or a river, with every combo and true blockers.

The answer holds for the two ranges and the tree of `sizes`. A tree has at most 50,000 points of
betting and 80 actions in a line. One that cannot fit is an error in `sizes`, which names the
nearest that does, before any memory is taken. With rake or prizes, one player's gain is not the
other's loss, so a solve may stay short of `within`: it then ends with `solved` false.
"""

from contextlib import closing
from typing import NotRequired

from ...fields import Fields
from ...poker.solver.lines import follow
from ...poker.solver.solve import MOST_ROUNDS, Solve
from ...poker.solver.view import look
from ...steps import Progress, Steps, as_part, relay
from .read import SpotKeys, read_line, read_plan, read_within
from .sizes import TreeReply, tree_reply
from .solve_reply import PointReply, Standing, point_reply, standing, started


class Request(SpotKeys):
    rounds: NotRequired[int]
    """The most rounds to run. The default, 5,000, is also the limit."""
    line: NotRequired[list[str]]
    """The way to the `point` to show, such as `["check", "bet 5", "call", "2c"]`."""


class SolveReply(Standing, TreeReply):
    point: PointReply
    notes: list[str]


def steps(fields: Fields) -> Steps[SolveReply]:
    within, rounds = read_within(fields), read_rounds(fields)
    plan, notes = yield from as_part(read_plan(fields), 0, 0)
    at = follow(plan, read_line(fields, "line"), "line")
    with closing((yield from started(plan))) as solve:
        yield from running(solve, within, rounds)
    point = point_reply((yield from as_part(look(solve, at), 1, 1)))
    return {**standing(solve, within), "point": point, **tree_reply(plan), "notes": notes}


def read_rounds(fields: Fields) -> int:
    return fields.whole("rounds", MOST_ROUNDS, least=1, most=MOST_ROUNDS)


def running(solve: Solve, within: float, rounds: int) -> Steps[None]:
    """Its progress carries each new measure."""
    told = 0

    def tell(progress: Progress) -> Progress:
        nonlocal told
        news, told = len(solve.measures) > told, len(solve.measures)
        return progress._replace(partial=standing(solve, within)) if news else progress

    return relay(solve.run(within, rounds), tell)
