"""Exact equity for fixed hands before the flop, over patterns of boards rather than boards.

Only a suit with three or more cards on the board can make a flush, so two million boards fall into
far fewer patterns, each weighed by the number of boards that the unseen cards can make of it:

      every set of five ranks, played without suits           6,175 patterns
    - every board with three of a suit, played without suits  36,608, alike for each suit
    + the same boards, played with that suit                  36,608 for each suit
"""

from collections.abc import Iterator
from functools import cache, reduce
from typing import NamedTuple

from ....planes.logic import Plane, Planes
from ....planes.machine import Machine, Sheet, Stage
from ....planes.numbers import add, total
from ....steps import Progress, Steps
from ...cards import CardSet, rename_suits
from ...showdown import Showdown, showdown
from ...strength.board import ignoring_suits, knowing_suit
from ..splits import WinnerCounts
from ..spot import Spot
from ..totals import Totals
from .pattern_sheets import WAYS_OF_FLUSH, WAYS_OF_RANKS, flush_patterns, patterns, rank_patterns

# Patterns have their flush in clubs. Each of these swaps a suit with clubs.
SUIT_SWAPS = ((0, 1, 2, 3), (1, 0, 2, 3), (2, 1, 0, 3), (3, 1, 2, 0))
TERMS = 3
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
    return reduce(add, ways, [0] * (len(ways[0]) + 2))


def _by_digit(_full: Plane, planes: Planes, digits: Planes) -> Planes:
    return [plane & digit for digit in digits for plane in planes]


class Term(NamedTuple):
    """Some patterns as they were played, each to be added or taken away `ways` times."""

    sign: int
    ways: Sheet
    legal: Sheet
    strengths: list[Sheet]

    def boards(self, machine: Machine, stage: Stage, *strengths: Sheet) -> list[int]:
        """How many boards each plane of a stage stands for, with the term's sign."""
        planes, lanes = machine.run(stage, self.legal, *strengths), list[int]()
        at_once = max(1, MOST_COUNTS // planes.width)
        for first in range(0, self.ways.width, at_once):
            digits = self.ways.plane(first, min(at_once, self.ways.width - first))
            lanes += machine.count(_by_digit, planes, digits)
        return [self.sign * total(lanes[plane :: planes.width]) for plane in range(planes.width)]


def by_patterns(spot: Spot, machine: Machine) -> Steps[Totals]:
    totals, rules = Totals(spot), showdown(spot.game)
    for done, term in enumerate(_terms(spot, machine)):
        yield (progress := Progress(done / TERMS))
        totals.add(row := term.boards(machine, rules.settle, *term.strengths), row)
        for seat, strength in enumerate(term.strengths if "categories" in spot.details else ()):
            totals.add_categories(seat, term.boards(machine, rules.categories, strength))
        if spot.pots:
            yield progress
            winners = WinnerCounts(spot, machine)
            winners.add(term.legal, term.strengths, term.ways)
            for boards, won, lanes in winners.take():
                totals.splits.add(won, term.sign * boards * lanes)
        yield progress
    return totals


def _terms(spot: Spot, machine: Machine) -> Iterator[Term]:
    run, (without_suits, with_clubs) = machine.run, _ranking_stages(showdown(spot.game))
    hands = [seat.hand or 0 for seat in spot.seats]
    as_dealt = [machine.constants([hand], 52) for hand in hands]

    def each_suit(cards: CardSet) -> Sheet:
        return machine.constants([rename_suits(cards, swap) for swap in SUIT_SWAPS], 52)

    unseen = each_suit(spot.unseen)
    cards, board, legal = patterns(machine, rank_patterns)
    ways = run(WAYS_OF_RANKS, cards, unseen.block(0))
    yield Term(1, ways, legal, [run(without_suits, hand, board) for hand in as_dealt])

    cards, board, legal = patterns(machine, flush_patterns)
    ways = run(WAYS_OF_FLUSH, cards, unseen)
    yield Term(1, ways, legal, [run(with_clubs, each_suit(hand), board) for hand in hands])
    ways = run(_sum, *map(ways.block, range(4)))
    yield Term(-1, ways, legal, [run(without_suits, hand, board) for hand in as_dealt])
