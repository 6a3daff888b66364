"""Patterns of boards, one to a lane, and how many boards each stands for.

A pattern with a flush has it in clubs.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import comb

from ....planes.logic import Plane, Planes, any_of, exactly, without
from ....planes.machine import Machine, load_ints
from ....planes.numbers import multiply
from ....planes.subsets import subsets
from ....planes.words import to_planes
from ...cards import CardSet, cards_in
from ...strength.board import RANKS
from ..runouts import Boards


def _ways(loose: int, most: int, full: Plane, pattern: Planes, unseen: Planes) -> list[Plane]:
    """How many boards a pattern stands for, up to `most`.

    Its cards in suits from `loose` on stand for any unseen ones of their rank in those suits.
    Its cards in earlier suits stand for themselves.
    """
    missing = any_of(without(pattern[c], unseen[c]) for c in range(52) if c % 4 < loose)
    ways = [full ^ missing, *[0] * (most.bit_length() - 1)]
    for r in RANKS:
        suits = slice(4 * r + loose, 4 * r + 4)
        wanted, left = (exactly(cards[suits], 4 - loose, full) for cards in (pattern, unseen))
        choices = [(comb(n, k), a & b) for n, a in enumerate(left) for k, b in enumerate(wanted)]
        digits = range(max(choice for choice, _ in choices).bit_length())
        ways = multiply(ways, [any_of(lanes for n, lanes in choices if n >> d & 1) for d in digits])
    return ways


WAYS_OF_RANKS = partial(_ways, 0, 4**5)
WAYS_OF_FLUSH = partial(_ways, 1, 3**2)


def _rank_sets(size: int, first_suit: int) -> list[CardSet]:
    """Every choice of ranks, with repeats, whose copies take the suits in order."""
    by_size: list[list[CardSet]] = [[0], *[[] for _ in range(size)]]
    for r in RANKS:
        copies = [(1 << n) - 1 << 4 * r + first_suit for n in range(5 - first_suit)]
        by_size = [
            [cards | more for more, fewer in zip(copies, by_size[k::-1]) for cards in fewer]
            for k in range(size + 1)
        ]
    return by_size[size]


@cache
def flush_patterns() -> tuple[list[Plane], int]:
    """52 planes and their lanes: for each set of other ranks, a run of every set of clubs."""
    planes, lanes = [0] * 52, 0
    for suited in (3, 4, 5):
        clubs, run = subsets(13, suited), comb(13, suited)
        for others in _rank_sets(5 - suited, 1):
            for r in RANKS:
                planes[4 * r] |= clubs[r] << lanes
            for card in cards_in(others):
                planes[card] |= (1 << run) - 1 << lanes
            lanes += run
    return planes, lanes


@cache
def rank_patterns() -> tuple[list[Plane], int]:
    boards = _rank_sets(5, 0)
    return to_planes(boards, 52), len(boards)


@lru_cache(4)  # or it would keep every machine alive
def patterns(machine: Machine, kind: Callable[[], tuple[list[Plane], int]]) -> Boards:
    return Boards.of(machine, load_ints(machine, *kind()))
