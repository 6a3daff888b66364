"""The heads-up chart: the largest stack at which each class of hand shoves, and calls."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ....steps import Progress, Steps, as_part
from ...hand.setting import Setting
from .beliefs import ANY
from .heads_up import HeadsUp
from .table import CELLS, load
from .tree import Tree

STEPS_A_BLIND = 10
STACKS_BETWEEN_PREVIEWS = 10
# A hand that loses less than this is a toss-up, which does not end its stretch of stacks.
CLOSE = 0.006

# For each class, the stretches of stacks in which it plays, each from deep to shallow.
Stretches = list[list[list[float]]]


class Chart(NamedTuple):
    shoves: Stretches
    calls: Stretches
    deepest: float
    shallowest: float  # of the stacks solved so far
    exploitability: float  # the worst at any of them


def chart(
    setting: Setting[float], deepest: int, preview: Callable[[Chart], Mapping[str, object]]
) -> Steps[Chart]:
    """For a setting's blinds. A stack is the shorter one, in big blinds, before posting."""
    solver = HeadsUp((yield from load()))
    found = Chart([[] for _ in CELLS], [[] for _ in CELLS], deepest, deepest + 1, 0)
    steps = range(deepest * STEPS_A_BLIND, STEPS_A_BLIND - 1, -1)
    for done, step in enumerate(steps):
        stack, progress = step / STEPS_A_BLIND, Progress(done / len(steps))
        tree = Tree(replace(setting, stacks=[stack * setting.big_blind] * 2))
        for work in tree.grow(), solver.start(tree), solver.settle():
            yield from as_part(work, progress.done, progress.done)
        turns = {turn.spot.seat: turn for turn in tree.turns}
        for seat, stretches in enumerate((found.shoves, found.calls)):
            turn = turns.get(seat)  # A seat with no choice is in with any hand.
            plays, gains = (solver.play(turn), solver.gains(turn)) if turn else (ANY, ANY)
            for spans, play, gain in zip(stretches, plays, gains):
                if spans and spans[-1][1] == found.shallowest and (play >= 0.5 or gain > -CLOSE):
                    spans[-1][1] = stack
                elif play >= 0.5:
                    spans.append([stack, stack])
        worst = max(found.exploitability, *solver.regrets)
        found = found._replace(shallowest=stack, exploitability=worst)
        if not done % STACKS_BETWEEN_PREVIEWS:
            yield progress._replace(partial=preview(found))
    return found
