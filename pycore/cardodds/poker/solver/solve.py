"""Runs a solve round by round, and measures how near it is. It can stop anywhere, and go on.

A solve may be in several parts, which share no memory. Each has the whole first street, and some
of the cards that follow it. In each pass they swap what their cards are worth, and nothing else.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import chain
from math import ceil, fsum
from operator import mul
from typing import NamedTuple

from ...steps import Progress, Steps, gathered
from ..cards import CardSet
from ..hand.pots import Rake
from .batches import Batches
from .blockers import deals_of
from .engine.memory import Memory, memory_for
from .engine.records import BEST, LEARN, PLAY
from .engine.walk import DEAL, DOWN, UP
from .lines import Position
from .locks import locked_points
from .passes import Walker
from .payoffs import payoffs_of
from .plan import Plan
from .store import Store

ALPHA, GAMMA = 1.5, 5
FIRST_CHECK, MOST_ROUNDS = 8, 5000
USUAL_FIRST = 0.5  # Of the pot, what the first check finds in a solve that takes long.
STEP = 4_000_000  # The work between pauses, in actions of hands.


def discounts(rounds: int) -> tuple[float, float]:
    """After so many rounds, how much of the regrets is kept, and the next round's weight."""
    return rounds**ALPHA / (rounds**ALPHA + 1), 1 - (rounds / (rounds + 1)) ** GAMMA


class Measure(NamedTuple):
    """In chips, or with prizes in their money."""

    rounds: int
    values: list[float]
    gains: list[float]  # what each player could add by a best response

    @property
    def exploitability(self) -> float:
        return fsum(self.gains) / 2


class Solve:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.rounds = plan, 0
        self._deals = deals_of(*plan.boards.weights)
        self.measures: list[Measure] = []
        self.is_settled = False  # whether the last measure is of the strategy as it stands
        # For each player's pass, the first street's rows at the last measure: reach, then values.
        self.first_street: list[list[bytes]] = []
        self._work: Iterator[Progress] = iter(())  # a round or a measure

    def set_up(self, memories: Sequence[Memory] = ()) -> Steps["Solve"]:
        """With a part in each memory, or else in one part."""
        plan, memories = self.plan, memories or [memory_for(self.plan.size)]
        self.payoffs, self._locks = (yield from payoffs_of(plan.tree)), locked_points(plan)
        self.batches = batches = yield from Batches(plan).lay_out(self.payoffs)
        self.stores = [Store(plan, batches, m, n, len(memories)) for n, m in enumerate(memories)]
        for store in self.stores:
            yield from store.fill(self._locks)
        self._walkers = list(map(Walker, self.stores))
        for store in self.stores:  # Each is waited for, as it may have failed.
            self.first_order = yield from store.order_on(plan.boards.first)
        return self

    @property
    def measure(self) -> Measure:
        return self.measures[-1]

    def locked_at(self, at: Position) -> set[CardSet]:
        _, by_action = self._locks.get(tuple(at.line()), (at, []))
        return set(chain(*by_action))

    def raked(self, rake: Rake) -> Steps["Solve"]:
        """The same play, valued under another rake. It is only to be looked at."""
        twin = copy(self)
        twin.payoffs = yield from payoffs_of(self.plan.tree, rake)
        batches = yield from Batches(self.plan).lay_out(twin.payoffs)
        twin.stores = [store.paying(batches.payoffs) for store in self.stores]
        twin._walkers, twin.first_street = list(map(Walker, twin.stores)), []
        for us in 0, 1:
            twin.first_street.append((yield from twin._rows(us, PLAY)))
        return twin

    def run(self, within: float, rounds: int = MOST_ROUNDS) -> Steps[None]:
        """Solves to a share of the pot, or for so many rounds in all."""
        done = self.rounds / (self.rounds + self._rounds_left(within, rounds))
        while True:
            while progress := next(self._work, None):
                yield progress._replace(done=done)
            if self.is_settled and (self.rounds >= rounds or self.is_within(within)):
                return
            is_due = not self.is_settled and self.rounds >= min(rounds, self._next_check(within))
            self._work = self._measure() if is_due else self._round()
            self.is_settled = False
            # A round does its share of what seems left, so a new estimate never moves it back.
            done += 0 if is_due else (1 - done) / self._rounds_left(within, rounds)

    def close(self) -> None:
        """Work that was cut off refers back to the solve, and would keep its memory."""
        self._work = iter(())

    def _round(self) -> Steps[None]:
        for us in 0, 1:
            self._go_down(us, LEARN)
            yield from self._come_up()
        self.rounds += 1
        yield Progress(0)

    def _measure(self) -> Steps[None]:
        first_street, values, gains = [], [], []
        for us in 0, 1:
            _, best = yield from self._rows(us, BEST)
            first_street.append(played := (yield from self._rows(us, PLAY)))
            values.append(self._worth(us, played[1]))
            gains.append(max(0.0, self._worth(us, best) - values[us]))
        self.measures.append(Measure(self.rounds, values, gains))
        self.first_street, self.is_settled = first_street, True

    def _rows(self, us: int, mode: int) -> Steps[list[bytes]]:
        """The first street's in a pass: reach, then values."""
        self._go_down(us, mode)
        reach = self._walkers[0].rows(0)
        yield from self._come_up()
        return (yield from gathered([reach, self._walkers[0].rows(0)]))

    def _go_down(self, us: int, mode: int) -> None:
        for walker in self._walkers:
            walker.begin(us, mode, *discounts(self.rounds))
            walker.step(DOWN)

    def _come_up(self) -> Steps[None]:
        """Each part first plays out its cards, a few at a time, and gets what the others found."""
        if self.plan.boards.first.next:
            cards = [range(1, 1 + len(store.streets[1])) for store in self.stores]
            at_once = max(1, STEP * len(cards[0]) // max(1, self.stores[0].length))
            for start in range(0, len(cards[0]), at_once):
                for walker, own in zip(self._walkers, cards):
                    walker.step(DEAL, boards=own[start : start + at_once])
                yield Progress(0)
            shares = yield from gathered(walker.end_values() for walker in self._walkers)
            for walker in self._walkers:
                walker.set_end_values(shares)
        for walker in self._walkers:
            walker.step(UP)

    def _worth(self, us: int, rows: bytes) -> float:
        own = self.plan.boards.weights[us]
        weights = (own[hand] if hand else 0 for hand in self.first_order[us])
        worth = fsum(map(mul, weights, self.batches.row(rows, 0)))
        return worth * self.payoffs.pot / self._deals

    def is_within(self, within: float) -> bool:
        return self.measure.exploitability <= within * self.payoffs.pot

    def _rounds_needed(self, within: float) -> float:
        """Exploitability falls about as a power of the rounds."""
        rounds, share = FIRST_CHECK, USUAL_FIRST
        if self.measures:
            rounds, share = self.measure.rounds, self.measure.exploitability / self.payoffs.pot
        return float(rounds * max(1.0, share / within) ** (1 / 1.7))

    def _next_check(self, within: float) -> int:
        """A check costs nearly two rounds, so the next is made when it might be the last."""
        if not self.measures:
            return FIRST_CHECK
        last = self.measure.rounds
        return ceil(min(max(self._rounds_needed(within), 1.04 * last + 2), 2 * last + 2))

    def _rounds_left(self, within: float, most: int) -> float:
        """With two for the last check."""
        last = min(most, max(self._rounds_needed(within), self._next_check(within)))
        return max(0, last - self.rounds) + 2
