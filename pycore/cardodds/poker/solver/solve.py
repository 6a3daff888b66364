"""Runs a solve round by round, and measures how near it is. It can stop anywhere, and go on.

A solve may be in several parts, which share no memory. Each has the whole first street, and some
of the cards that follow it. In each pass they swap what their cards are worth, and nothing else.
"""

from collections.abc import Sequence
from math import ceil, fsum
from operator import mul
from typing import NamedTuple

from ...steps import Progress, Steps
from .blockers import deals_of
from .engine.memory import Memory, memory_for
from .engine.records import BEST, LEARN, PLAY
from .engine.walk import DEAL, DOWN, UP
from .passes import Walker
from .payoffs import Payoffs, payoffs_of
from .plan import Plan
from .store import Store

ALPHA, GAMMA = 1.5, 5
FIRST_CHECK, MOST_ROUNDS = 8, 5000
STEP, CALL = 4_000_000, 100_000  # In actions of hands: the work between pauses, and that of a call.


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
    def __init__(self, store: Store, payoffs: Payoffs, part: int, parts: int) -> None:
        self.store, self.payoffs, self.plan = store, payoffs, store.plan
        self.part, self.parts, self.rounds = part, parts, 0
        self.measures: list[Measure] = []
        # For each player's pass, the first street's rows at the last measure: reach, then values.
        self.first_street: list[list[bytes]] = [[], []]
        self._walker = Walker(store)
        self._passes: list[tuple[int, int]] = []  # to come: for whom, and in which mode
        self._board: int | None = None  # the next to deal, if a pass is under way
        self._found: dict[tuple[int, int], list[bytes]] = {}
        self._boards = range(store.records[0].first_next, store.records[0].stop_next)
        self._at_once = max(1, STEP * len(self._boards) // max(1, store.length))
        self._deals = deals_of(*store.weights)
        self._weights = [
            [weights[hand] if hand else 0 for hand in store.in_order(store.boards[0], player)]
            for player, weights in enumerate(store.weights)
        ]

    @property
    def measure(self) -> Measure:
        return self.measures[-1]

    @property
    def is_waiting(self) -> bool:
        """Whether a pass needs the other parts' values."""
        return self._board == self._boards.stop

    @property
    def is_settled(self) -> bool:
        """Whether the last measure is of the strategy as it stands."""
        return not self._passes and bool(self.measures) and self.measure.rounds == self.rounds

    def run(self, within: float, rounds: int = MOST_ROUNDS) -> Steps[None]:
        """Solves to a share of the pot or for so many rounds in all, or until it is waiting."""
        work = 0
        while not self.is_waiting and (self._passes or self._plan_passes(within, rounds)):
            work += self._step()
            if work >= STEP:
                work = 0
                yield Progress(self.done(within))

    def _step(self) -> int:
        """Takes a pass a little further, and says how much work that was."""
        walker, boards, job = self._walker, self._boards, self._passes[0]
        if self._board is None:
            walker.begin(*job, *discounts(self.rounds))
            walker.step(DOWN)
            self._found[job] = [walker.rows(0)] * (job[1] == PLAY)
            self._board = boards.start
        some = range(self._board, min(boards.stop, self._board + self._at_once))
        if some:
            walker.step(DEAL, boards=some)
        self._board = some.stop
        if self.is_waiting and self.parts == 1:
            self.finish_pass()
        return CALL + self.store.length * max(1, len(some)) // max(1, len(boards))

    def share(self) -> bytes:
        """What a waiting part gives to all the others."""
        return self._walker.end_values()

    def finish_pass(self, shares: Sequence[bytes] = ()) -> None:
        """`shares` are those of all the parts, in their order."""
        walker, (us, mode), self._board = self._walker, self._passes.pop(0), None
        if shares:
            walker.set_end_values(shares)
        walker.step(UP)
        if mode == LEARN:
            self.rounds += us
            return
        self._found[us, mode].append(walker.rows(0))
        if not self._passes:
            values = [self._worth(us, PLAY) for us in (0, 1)]
            gains = [max(0.0, self._worth(us, BEST) - values[us]) for us in (0, 1)]
            self.measures.append(Measure(self.rounds, values, gains))
            self.first_street = [self._found[us, PLAY] for us in (0, 1)]

    def _worth(self, us: int, mode: int) -> float:
        values = self.store.row(self._found[us, mode][-1], 0)
        return fsum(map(mul, self._weights[us], values)) * self.payoffs.pot / self._deals

    def _plan_passes(self, within: float, rounds: int) -> bool:
        """Says whether any more are needed."""
        if self.is_settled and (self.rounds >= rounds or self.is_within(within)):
            return False
        measures = not self.is_settled and self.rounds >= min(rounds, self._next_check(within))
        modes = (BEST, PLAY) if measures else (LEARN,)
        self._passes = [(us, mode) for mode in modes for us in (0, 1)]
        return True

    def is_within(self, within: float) -> bool:
        return self.measure.exploitability <= within * self.payoffs.pot

    def _rounds_needed(self, within: float) -> float:
        """Exploitability falls about as a power of the rounds."""
        return float(self.measure.rounds * self._too_high(within) ** (1 / 1.7))

    def _too_high(self, within: float) -> float:
        return max(1.0, self.measure.exploitability / (within * self.payoffs.pot))

    def _next_check(self, within: float) -> int:
        """A check costs nearly two rounds, so the next is made when it might be the last."""
        if not self.measures:
            return FIRST_CHECK
        last = self.measure.rounds
        return ceil(min(max(self._rounds_needed(within), 1.04 * last + 2), 2 * last + 2))

    def done(self, within: float) -> float:
        if not self.measures:
            return 0.0
        return min(1.0, self.rounds / max(self._rounds_needed(within), self._next_check(within)))


def start(plan: Plan, part: int = 0, parts: int = 1, memory: Memory | None = None) -> Steps[Solve]:
    payoffs = yield from payoffs_of(plan.tree)
    store = Store(plan, memory or memory_for(plan.size), part, parts)
    yield from store.fill(payoffs)
    return Solve(store, payoffs, part, parts)
