"""Exact equity for fixed hands before the flop, over patterns of boards rather than boards.

Only a suit with three or more cards on the board can make a flush, so two million boards fall into
far fewer patterns, each weighed by the number of boards that the unseen cards can make of it:

      every set of five ranks, played without suits           6,175 patterns
    - every board with three of a suit, played without suits  36,608, alike for each suit
    + the same boards, played with that suit                  36,608 for each suit
"""

import operator
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import repeat
from typing import NamedTuple

from ....planes.logic import Plane, Planes
from ....planes.machine import Machine, Sheet, Stage
from ....planes.numbers import add
from ....steps import Progress, Steps
from ...cards import CLUBS, rename_suits
from ...showdown import Showdown, showdown
from ...strength.board import ignoring_suits, knowing_suit
from ..splits import WinnerCounts
from ..spot import Spot
from ..totals import Totals
from .pattern_sheets import WAYS_OF_FLUSH, WAYS_OF_RANKS, patterns

# Patterns have their flush in clubs. Each of these swaps a suit with clubs.
SUIT_SWAPS = ((0, 1, 2, 3), (1, 0, 2, 3), (2, 1, 0, 3), (3, 1, 2, 0))
MOST_TERMS = 8
MOST_COUNTS = 512  # in one stage


def can_use_patterns(spot: Spot) -> bool:
    return not spot.ranged and not spot.board and "next_card" not in spot.details


@cache
def _ranking_stages(rules: Showdown) -> tuple[Stage, Stage]:
    """`rank` for a pattern played without suits, and with clubs. Tracing drops the unused gates."""

    def without_suits(full: Plane, hole: Planes, board: Planes) -> Planes:
        return rules.rank(full, hole, ignoring_suits(board))

    def with_clubs(full: Plane, hole: Planes, board: Planes) -> Planes:
        return rules.rank(full, hole, knowing_suit(board, [full, 0, 0, 0]))

    return without_suits, with_clubs


def _sum(_full: Plane, *ways: Planes) -> Planes:
    total: Planes = [0] * (len(ways[0]) + 2)
    for number in ways:
        total = add(total, number)
    return total


class Term(NamedTuple):
    """Some patterns as they were played, each to be added or taken away `ways` times."""

    sign: int
    ways: Sheet
    legal: Sheet
    strengths: list[Sheet]


def by_patterns(spot: Spot, machine: Machine) -> Steps[Totals]:
    totals, rules = Totals(spot), showdown(spot.game)
    for done, term in enumerate(_terms(spot, machine)):
        progress = Progress(done / MOST_TERMS)
        yield progress
        counts = _boards(machine, term, rules.settle, *term.strengths)
        totals.add(counts, counts)
        if spot.pots:
            yield progress
            winners = WinnerCounts(spot, machine)
            winners.add(term.legal, term.strengths, term.ways)
            for boards, won, lanes in winners.take():
                totals.splits.add(won, term.sign * boards * lanes)
        for seat, strength in enumerate(term.strengths if "categories" in spot.details else []):
            totals.add_categories(seat, _boards(machine, term, rules.categories, strength))
        yield progress
    return totals


def _terms(spot: Spot, machine: Machine) -> Iterator[Term]:
    run, (without_suits, with_clubs) = machine.run, _ranking_stages(showdown(spot.game))
    sets = [*(seat.hand or 0 for seat in spot.seats), spot.unseen]
    swapped = machine.constants([rename_suits(s, swap) for s in sets for swap in SUIT_SWAPS], 52)
    *hands, unseen = (swapped.block(4 * i, 4) for i in range(len(sets)))
    as_dealt = [hand.block(0) for hand in hands]

    cards, legal, board = patterns(machine)
    ways = run(WAYS_OF_RANKS, cards, unseen.block(0))
    yield Term(1, ways, legal, [run(without_suits, hand, board) for hand in as_dealt])

    cards, legal, board = patterns(machine, 4, 5)
    ways = run(WAYS_OF_FLUSH, cards, unseen)
    yield Term(1, ways, legal, [run(with_clubs, hand, board) for hand in hands])
    ways = run(_sum, *map(ways.block, range(4)))
    yield Term(-1, ways, legal, [run(without_suits, hand, board) for hand in as_dealt])

    # Most patterns have just three of a suit, which changes only a hand that holds two more.
    suited = [[(hand & CLUBS << suit).bit_count() > 1 for hand in sets[:-1]] for suit in range(4)]
    if suits := [suit for suit in range(4) if any(suited[suit])]:
        cards, legal, board = patterns(machine, 3)
        ways = run(WAYS_OF_FLUSH, cards, unseen)
        plain = [run(without_suits, hand, board) for hand in as_dealt]
        yield Term(-1, run(_sum, *map(ways.block, suits)), legal, plain)
        for suit in suits:
            strengths = [
                run(with_clubs, hand.block(suit), board) if changes else strength
                for hand, changes, strength in zip(hands, suited[suit], plain)
            ]
            yield Term(1, ways.block(suit), legal, strengths)


def _by_digit(_full: Plane, planes: Planes, digits: Planes) -> Planes:
    return [plane & digit for plane in planes for digit in digits]


def _boards(machine: Machine, term: Term, stage: Stage, *strengths: Sheet) -> Sequence[int]:
    """How many boards each plane of the stage stands for, by the binary digits of `ways`."""
    planes, ways = machine.run(stage, term.legal, *strengths), term.ways
    at_once, boards = max(1, MOST_COUNTS // planes.width), [0] * planes.width
    for first in range(0, ways.width, at_once):
        digits = min(at_once, ways.width - first)
        counts = machine.count(_by_digit, planes, ways.plane(first, digits))
        for digit in range(digits):
            worth = repeat(term.sign << first + digit)
            boards = list(
                map(operator.add, boards, map(operator.mul, counts[digit::digits], worth))
            )
    return boards
