"""Turns patterns into rules, in short steps and within limits that hold for the whole text."""

from collections.abc import Iterable

from ....steps import Progress, Steps, gathered
from ...cards import CardSet
from ..source import Source
from .holding import MOST_GATES_A_BOARD, BoardClasses
from .matching import Move, Plan, State, apart, every_move, plan
from .needs import states_of
from .patterns import Pattern
from .rules import Rule, all_rules, any_rule, matching

MOST_GATES = 20_000
# Most moves lead nowhere and become no gate, so they need a limit of their own.
MOST_MOVES = 100_000
MOVES_A_STEP = 1000
# Working out what a pattern needs takes about as long as this many moves.
MOVES_A_STATE = 10


class Planner:
    """`gates` is the work of one pass over a hand."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.gates = self.moves = 0
        self.plans: dict[State, Plan] = {}
        self.boards: dict[CardSet, BoardClasses] = {}

    def rule_for(self, patterns: Iterable[Pattern], start: int) -> Steps[Rule]:
        """The hands that fit one of the patterns, which were written from `start` on."""
        ways: dict[State, Rule] = {}
        for state in (state for pattern in patterns for state in states_of(pattern)):
            yield from self.try_moves(MOVES_A_STATE, start)
            if state not in ways:
                parts = yield from gathered(self.part(part, start) for part in apart(state))
                ways[state] = all_rules(parts)
        self.add_gates(1, start)
        return any_rule(list(ways.values()))

    def part(self, state: State, start: int) -> Steps[Rule]:
        if state not in self.plans:
            tried: list[Move] = []
            for move in every_move(state):
                tried.append(move)
                if len(tried) % MOVES_A_STEP == 0:
                    yield from self.try_moves(MOVES_A_STEP, start)
            yield from self.try_moves(len(tried) % MOVES_A_STEP, start)
            self.plans[state] = plan(state, tried)
            self.add_gates(2 * len(self.plans[state].moves), start)
        self.add_gates(1, start)
        return matching(self.plans[state])

    def class_rule(self, name: str, board: CardSet, start: int) -> Rule:
        """The hands that are in a class on a board."""
        if board not in self.boards:
            self.boards[board] = BoardClasses(self.source.game, board)
            self.add_gates(MOST_GATES_A_BOARD, start)
        self.add_gates(1, start)
        return self.boards[board].rule(name)

    def finish(self) -> Steps[None]:
        """Builds each board's circuit, now that all of its classes are known."""
        for classes in self.boards.values():
            self.gates += len(classes.circuit) - MOST_GATES_A_BOARD
            yield Progress(0)

    def try_moves(self, moves: int, start: int) -> Steps[None]:
        self.moves += moves
        if self.moves > MOST_MOVES:
            raise self.too_intricate(f"{MOST_MOVES:,} moves in planning", start)
        if self.moves % MOVES_A_STEP < moves:
            yield Progress(0)

    def add_gates(self, gates: int, start: int) -> None:
        self.gates += gates
        if self.gates > MOST_GATES:
            raise self.too_intricate(f"{MOST_GATES:,} gates of logic", start)

    def too_intricate(self, limit: str, start: int) -> Exception:
        return self.source.error(
            f"makes the range too intricate to count, past the limit of {limit}. "
            "Use fewer patterns or variables.",
            start,
        )
