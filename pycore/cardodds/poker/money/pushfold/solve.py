"""Finds the equilibrium, and measures how far from it the play still is."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ....steps import Progress, Steps, as_part
from .decisions import Decision, decisions
from .first_in import FirstIn
from .game import Gains, Game, endings
from .table import load

SETTLED = 1e-5  # big blinds that a seat may still add, in each part of the game
ROUNDS_A_PASS = 5
MOST_PASSES = 60
PREVIEWED_PASSES = (1, 2, 4, 6, 9, 15, 25, 40)


class Solution(NamedTuple):
    values: Gains
    regrets: Gains  # the most that each seat could add by changing its play
    decisions: list[Decision]


Preview = Callable[[Solution], Steps[Mapping[str, object]]]


def solve(game: Game, preview: Preview | None = None) -> Steps[Solution]:
    table, ends = (yield from load()), (yield from endings(game))
    parts = []
    for shover in range(len(game.stacks) - 1):
        parts.append(FirstIn(table, ends, shover, in_prizes=bool(game.prizes)))
        yield Progress(0)
    settled, done = SETTLED * game.big_blind_worth, 0.0
    for passes in range(1, MOST_PASSES + 1):
        values, regrets = yield from _improve(parts, ends.unopposed[-1], settled, Progress(done))
        if (worst := max(max(part.regrets) for part in parts)) <= settled:
            break
        done = max(done, passes / MOST_PASSES, (settled / worst) ** 0.2)
        if preview and passes in PREVIEWED_PASSES:
            solution = yield from _solution(parts, values, regrets, Progress(done))
            yield Progress(done, (yield from as_part(preview(solution), done, done)))
    return (yield from _solution(parts, values, regrets, Progress(done)))


def _improve(
    parts: list[FirstIn], walk: Gains, settled: float, progress: Progress
) -> Steps[tuple[Gains, Gains]]:
    """A pass from the last seat to the first, since a fold is worth what the later seats make it.

    A seat decides at most once in a hand, so its regrets in the parts simply add up.
    """
    values, regrets = walk, [0.0] * len(walk)
    for part in reversed(parts):
        part.folded = values
        part.judge_shove()
        if not part.rounds or max(part.regrets) > settled:
            for _ in range(ROUNDS_A_PASS):
                part.improve()
                yield progress
            part.judge_calls()
        values = yield from part.gains(progress)
        regrets = [here + part.folds * later for here, later in zip(part.regrets, regrets)]
    return values, regrets


def _solution(parts: list[FirstIn], values: Gains, regrets: Gains, at: Progress) -> Steps[Solution]:
    found: list[Decision] = []
    for part in parts:
        found += decisions(part)
        yield at
    return Solution(values, regrets, found)
