"""Every seat's range when each player can only go all in or fold before the flop, in Hold'em.

It solves the real game for 2 to 9 seats: overcalls, side pots, every player's cards blocking, and
stacks under a blind. Heads-up is exact. With more seats it samples deals until no seat can add 0.01
big blinds a hand, margin included. Partial replies show the play as it tightens.
"""

from ...fields import Fields
from ...poker.money.pushfold.solution import Solution
from ...poker.money.pushfold.solve import solver_of
from ...poker.money.pushfold.tree import Spot, Tree
from ...steps import Progress, Steps, as_part
from ..method import read_seed
from .pushfold_game import PushFoldFigures, PushFoldRequest, figures, read_tree
from .seat_range import SeatRange, seat_range

MOST_PREVIEWED = 64  # spots
RARE_DEALS = 8  # in a round, for each spot that seldom comes


class PushFoldReply(PushFoldFigures):
    """A partial reply for seven seats or more has only the spots with up to one seat all in."""

    ranges: list[SeatRange]
    """For each seat that can be first in: its shoves, and then each later seat's answer to them."""
    overcalls: list[SeatRange]
    """For each seat that faces two or more players."""
    reshoves: list[SeatRange]
    """After the raise of `opening`: who goes all in over it, and the opener's calls."""


Request = PushFoldRequest


def steps(fields: Fields) -> Steps[PushFoldReply]:
    seed = read_seed(fields) if fields.has("seed") else 0
    tree, notes = yield from read_tree(fields)
    solver, is_final = (yield from solver_of(tree, seed)), False
    while not is_final:
        solution = yield from solver.improve()
        is_final, done = solution.is_final, solution.done
        spots = [s for s in tree.spots if len(s.after) < 2 or len(tree.spots) <= MOST_PREVIEWED]
        yield Progress(
            done, (yield from as_part(whole_reply(tree, solution, spots, notes), done, done))
        )
    solution = yield from solver.sharpen(solution, tree.turns, RARE_DEALS)
    return (yield from as_part(whole_reply(tree, solution, list(tree.spots), notes), 1, 1))


def _order(spot: Spot) -> tuple[object, ...]:
    return (*spot.after, spot.seat)[0], len(spot.after), spot.after, spot.seat


def whole_reply(
    tree: Tree, solution: Solution, spots: list[Spot], notes: list[str]
) -> Steps[PushFoldReply]:
    reply = PushFoldReply(**figures(tree, solution, notes), ranges=[], overcalls=[], reshoves=[])
    for spot in sorted(spots, key=_order):
        unraised = reply["overcalls"] if len(spot.after) > 1 else reply["ranges"]
        found = yield from seat_range(tree, solution, spot)
        (reply["reshoves"] if spot.raised else unraised).append(found)
        yield Progress(0)
    return reply
