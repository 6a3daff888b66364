"""Exact equity for fixed hands before the flop, over patterns of boards rather than boards.

Only a suit with three or more cards on the board can make a flush, so two million boards fall into
far fewer patterns, each weighed by the number of boards that the unseen cards can make of it:

      every set of five ranks, played without suits           6,175 patterns
    - every board with three of a suit, played without suits  36,608, alike for each suit
    + the same boards, played with that suit                  36,608 for each suit
"""

from collections.abc import Iterator
from functools import cache, reduce
from operator import sub
from typing import NamedTuple

from ....loops.trace import Array
from ....planes.logic import Plane, Planes
from ....planes.machine import Machine, Sheet, Stage
from ....planes.numbers import add, total
from ....steps import Progress, Steps
from ...cards import CLUBS, rename_suits
from ...showdown import Showdown, showdown
from ...strength.board import ignoring_suits, knowing_suit
from ..splits import WinnerCounts
from ..spot import Spot
from ..totals import Totals
from .pattern_sheets import MOST_WAYS, WAYS_OF_FLUSH, WAYS_OF_RANKS, patterns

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
    return reduce(add, ways, [0] * (len(ways[0]) + 2))


class Term(NamedTuple):
    """Some patterns as they were played, each to be added or taken away `ways` times."""

    sign: int
    ways: Sheet
    legal: Sheet
    strengths: list[Sheet]


def by_patterns(spot: Spot, machine: Machine) -> Steps[Totals]:
    totals, rules = Totals(spot), showdown(spot.game)
    paid = _BoardCounts(machine, rules.settle)
    wanted = spot.seats if "categories" in spot.details else ()
    made = [_BoardCounts(machine, rules.categories) for _ in wanted]
    for done, term in enumerate(_terms(spot, machine)):
        yield (progress := Progress(done / MOST_TERMS))
        paid.add(term, *term.strengths)
        for counts, strength in zip(made, term.strengths):
            counts.add(term, strength)
        if spot.pots:
            yield progress
            winners = WinnerCounts(spot, machine)
            winners.add(term.legal, term.strengths, term.ways)
            for boards, won, lanes in winners.take():
                totals.splits.add(won, term.sign * boards * lanes)
        yield progress
    totals.add(row := paid.boards(), row)
    for seat, counts in enumerate(made):
        totals.add_categories(seat, counts.boards())
    return totals


def _terms(spot: Spot, machine: Machine) -> Iterator[Term]:
    run, (without_suits, with_clubs) = machine.run, _ranking_stages(showdown(spot.game))
    hands = [seat.hand or 0 for seat in spot.seats]
    swapped = [rename_suits(hand, swap) for hand in hands for swap in SUIT_SWAPS]
    unseen = machine.constants([rename_suits(spot.unseen, swap) for swap in SUIT_SWAPS], 52)
    as_dealt = machine.constants(hands, 52)

    def ranked(stage: Stage, holes: Sheet, board: Sheet, blocks: int = 1) -> list[Sheet]:
        """A sheet for each so many blocks of hands, in as few calls as suit the machine."""
        size, sheets = blocks * max(1, machine.wide_chunk // (blocks * board.lanes)), []
        for start in range(0, holes.blocks, size):
            some = run(stage, holes.block(start, min(size, holes.blocks - start)), board)
            sheets += [some.block(i, blocks) for i in range(0, some.blocks, blocks)]
        return sheets

    cards, legal, board = patterns(machine)
    ways = run(WAYS_OF_RANKS, cards, unseen.block(0))
    yield Term(1, ways, legal, ranked(without_suits, as_dealt, board))

    cards, legal, board = patterns(machine, 4, 5)
    ways = run(WAYS_OF_FLUSH, cards, unseen)
    yield Term(1, ways, legal, ranked(with_clubs, machine.constants(swapped, 52), board, 4))
    ways = run(_sum, *map(ways.block, range(4)))
    yield Term(-1, ways, legal, ranked(without_suits, as_dealt, board))

    # Most patterns have just three of a suit, which changes only a hand that holds two more.
    if suited := [i for i, hand in enumerate(swapped) if (hand & CLUBS).bit_count() > 1]:
        suits = sorted({i % 4 for i in suited})
        cards, legal, board = patterns(machine, 3)
        ways, plain = run(WAYS_OF_FLUSH, cards, unseen), ranked(without_suits, as_dealt, board)
        yield Term(-1, run(_sum, *map(ways.block, suits)), legal, plain)
        holes = machine.constants([swapped[i] for i in suited], 52)
        changed = dict(zip(suited, ranked(with_clubs, holes, board)))
        for suit in suits:
            strengths = [changed.get(4 * seat + suit, same) for seat, same in enumerate(plain)]
            yield Term(1, ways.block(suit), legal, strengths)


def _by_digit(_full: Plane, planes: Planes, digits: Planes) -> Planes:
    return [plane & digit for digit in digits for plane in planes]


class _BoardCounts:
    """How many boards each plane of a stage stands for, summed over terms."""

    def __init__(self, machine: Machine, stage: Stage) -> None:
        self._machine, self._stage, self._width = machine, stage, 0
        # For each stretch of the binary digits of `ways`, and each sign: the lanes of each plane.
        self._lanes: dict[int, dict[int, Array]] = {}

    def add(self, term: Term, *strengths: Sheet) -> None:
        machine, (sign, ways, legal, _) = self._machine, term
        planes = machine.run(self._stage, legal, *strengths)
        self._width, at_once = planes.width, _digits_at_once(planes.width)
        for first in range(0, ways.width, at_once):
            if first not in self._lanes:
                self._lanes[first] = {s: machine.zeros("I", at_once * self._width) for s in (1, -1)}
            digits = ways.plane(first, min(at_once, ways.width - first))
            machine.count_into(self._lanes[first][sign], _by_digit, planes, digits)

    def boards(self) -> list[int]:
        lanes, size = list[int](), _digits_at_once(self._width) * self._width
        for by_sign in self._lanes.values():
            lanes += map(sub, *(self._machine.values(counts, size) for counts in by_sign.values()))
        return [total(lanes[plane :: self._width]) for plane in range(self._width)]


def _digits_at_once(planes: int) -> int:
    return min(MOST_WAYS.bit_length(), max(1, MOST_COUNTS // planes))
