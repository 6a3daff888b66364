"""Lows and draws to them, in hi/lo."""

from ....planes.logic import Plane, all_of, at_least, either, first_few, without
from ....planes.numbers import compare
from ...strength import omaha
from ...strength.board import describe, unpack
from ..facts import CardFacts


def lows(hole: CardFacts, board: CardFacts, full: Plane) -> dict[str, Plane]:
    held, shown = ([ranks[r] for r in omaha.LOW_RANKS] for ranks in (hole.ranks, board.ranks))
    two_held, on_board = at_least(held, 2)[1], at_least(shown, 3)
    in_all = at_least(either(held, shown), 5)
    made = two_held & on_board[2] & in_all[4]
    draw = without(two_held & on_board[1] & in_all[3], made) if board.size < 5 else 0

    described = unpack(describe(full, board.cards))
    own, best = (omaha.low(full, cards, described) for cards in (hole.cards, [full] * 52))
    best_two = first_few((without(full, rank) for rank in shown), [full] * 2)
    return {
        "low": made,
        "nut_low": compare(own, best, made)[1],
        "low_draw": draw,
        "nut_low_draw": all_of((full ^ without(r, h) for r, h in zip(best_two, held)), draw),
    }
