"""Exact equity for fixed hands before the flop, over patterns of boards rather than boards.

Only a suit with three or more cards on the board can make a flush, so two million boards fall into
far fewer patterns, each weighed by the number of boards that the unseen cards can make of it:

      every set of five ranks, played without suits           6,175 patterns
    - every board with three of a suit, played without suits  36,608, alike for each suit
    + the same boards, played with that suit                  36,608 for each suit
"""

from collections.abc import Sequence
from functools import cache, partial
from math import comb
from typing import NamedTuple

from ....planes.logic import Plane, Planes, any_of, exactly, without
from ....planes.machine import Machine, Sheet, Stage, all_lanes, load_ints, masked
from ....planes.numbers import multiply, total
from ....planes.subsets import subsets
from ....planes.words import to_planes
from ....steps import Progress, Steps
from ...cards import CardSet, cards_in, rename_suits
from ...showdown import showdown
from ...strength.board import RANKS, describe, describe_ranks
from ..splits import WinnerCounts
from ..spot import Spot
from ..totals import Totals

# Patterns have their flush in clubs. Each of these swaps a suit with clubs.
SUIT_SWAPS = ((0, 1, 2, 3), (1, 0, 2, 3), (2, 1, 0, 3), (3, 1, 2, 0))


def can_use_patterns(spot: Spot) -> bool:
    return not spot.ranged and not spot.board and "next_card" not in spot.details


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


class Patterns(NamedTuple):
    cards: Sheet
    legal: Sheet
    described: Sheet
    without_suits: Sheet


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


def _flush_patterns() -> tuple[list[Plane], int]:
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


def _rank_patterns() -> tuple[list[Plane], int]:
    boards = _rank_sets(5, 0)
    return to_planes(boards, 52), len(boards)


@cache
def _patterns(machine: Machine, flush: bool) -> Patterns:
    planes, lanes = _flush_patterns() if flush else _rank_patterns()
    cards = load_ints(machine, planes, lanes)
    described = (machine.run(stage, cards) for stage in (describe, describe_ranks))
    return Patterns(cards, all_lanes(machine, lanes), *described)


def by_patterns(spot: Spot, machine: Machine) -> Steps[Totals]:
    def swapped(cards: CardSet) -> Sheet:
        swaps: Sheet = machine.constants([rename_suits(cards, swap) for swap in SUIT_SWAPS], 52)
        return swaps

    totals, rules = Totals(spot), showdown(spot.game)
    hands, unseen = [swapped(seat.hand or 0) for seat in spot.seats], swapped(spot.unseen)
    as_dealt = [hand.block(0) for hand in hands]
    ranks = _patterns(machine, flush=False)
    yield Progress(0)
    rank_ways = machine.run(WAYS_OF_RANKS, ranks.cards, unseen.block(0))
    yield Progress(0)
    flushes = _patterns(machine, flush=True)
    yield Progress(0)
    flush_ways = machine.run(WAYS_OF_FLUSH, flushes.cards, unseen)
    terms = [
        (1, rank_ways, ranks.legal, ranks.without_suits, as_dealt),
        (-1, flush_ways, flushes.legal, flushes.without_suits, as_dealt),
        (1, flush_ways, flushes.legal, flushes.described, hands),
    ]
    for done, (sign, ways, legal, board, holes) in enumerate(terms):
        strengths = []
        for hole in holes:
            yield Progress(done / len(terms))
            strengths.append(machine.run(rules.rank, hole, board))
        counts = _boards(machine, sign, ways, rules.settle, legal, *strengths)
        totals.add(counts, counts)
        if spot.pots:
            winners = WinnerCounts(spot, machine)
            winners.add(legal, strengths, ways)
            for boards, won, lanes in winners.take():
                totals.splits.add(won, sign * boards * lanes)
        for seat, strength in enumerate(strengths if "categories" in spot.details else []):
            totals.add_categories(
                seat, _boards(machine, sign, ways, rules.categories, legal, strength)
            )
    return totals


def _boards(
    machine: Machine, sign: int, ways: Sheet, stage: Stage, *sheets: Sheet
) -> Sequence[int]:
    """How many boards each plane of the stage stands for, a binary digit of `ways` at a time."""
    planes = machine.run(stage, *sheets)
    counts = [machine.count(masked, planes, ways.plane(digit)) for digit in range(ways.width)]
    return [sign * total(digits) for digits in zip(*counts)]
