"""Finds the equilibrium, and measures how far from it the play still is."""

from collections.abc import Callable, Mapping, Sequence
from operator import mul
from typing import NamedTuple

from ....steps import Progress, Steps
from .first_in import FirstIn
from .game import Gains, Game, endings
from .table import COMBOS, ByClass, load, meets

SETTLED = 1e-5  # big blinds that a seat may still add, in each part of the game
ROUNDS_A_PASS = 5
MOST_PASSES = 60
PREVIEWED_PASSES = (1, 2, 4, 6, 9, 15, 25, 40)
NEVER = 1e-9


class Decision(NamedTuple):
    seat: int
    against: int | None  # the shover, or None for a seat that is first in
    play: ByClass
    gains: Sequence[float | None]  # over folding; None where the choice never comes

    @property
    def share(self) -> float:
        """Of all hands, those that play."""
        return sum(map(mul, COMBOS, self.play)) / sum(COMBOS)


class Solution(NamedTuple):
    values: Gains
    regrets: Gains  # the most that each seat could add by changing its play
    decisions: list[Decision]
    rounds: int


Preview = Callable[[Solution], Mapping[str, object]]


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
            solution = Solution(values, regrets, _decisions(parts), passes * ROUNDS_A_PASS)
            yield Progress(done, preview(solution))
    return Solution(values, regrets, _decisions(parts), passes * ROUNDS_A_PASS)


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


def _decisions(parts: list[FirstIn]) -> list[Decision]:
    decisions = []
    for part in parts:
        decisions.append(Decision(part.shover, None, part.shove.play, part.shove.gains))
        for caller, choice in part.calls.items():
            faced = zip(choice.gains, meets(part.facing[caller]))
            gains = [gain / chance if chance > NEVER else None for gain, chance in faced]
            decisions.append(Decision(caller, part.shover, choice.play, gains))
    return decisions
