"""The heads-up chart: the largest stack at which each class of hand shoves, and calls."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ....steps import Progress, Steps, as_part
from .first_in import FirstIn
from .game import Game, endings
from .solve import MOST_PASSES, ROUNDS_A_PASS, SETTLED
from .table import CELLS, load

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
    game: Game, deepest: int, preview: Callable[[Chart], Mapping[str, object]]
) -> Steps[Chart]:
    """For a game's blinds and antes. A stack is the shorter one, in big blinds, before posting."""
    forced = game.small_blind, game.big_blind, game.ante, game.big_blind_ante
    small_blind, _, ante, big_blind_ante = (amount / game.big_blind for amount in forced)
    table, part = (yield from load()), None
    found = Chart([[] for _ in CELLS], [[] for _ in CELLS], deepest, deepest + 1, 0)
    steps = range(deepest * STEPS_A_BLIND, STEPS_A_BLIND - 1, -1)
    for done, step in enumerate(steps):
        stack, progress = step / STEPS_A_BLIND, Progress(done / len(steps))
        game = Game([stack, stack], small_blind, 1, ante, big_blind_ante)
        ends = yield from as_part(endings(game), progress.done, progress.done)
        # The last stack's play is nearly right for this one.
        part = part or FirstIn(table, ends, 0, in_prizes=False)
        part.endings, part.folded = ends, ends.unopposed[-1]
        part.judge_shove()
        for _ in range(MOST_PASSES):
            for _ in range(ROUNDS_A_PASS):
                part.improve()
            yield progress
            if max(part.regrets) <= SETTLED:
                break
        for stretches, choice in ((found.shoves, part.shove), (found.calls, part.calls[1])):
            for spans, play, gain in zip(stretches, choice.play, choice.gains):
                if spans and spans[-1][1] == found.shallowest and (play >= 0.5 or gain > -CLOSE):
                    spans[-1][1] = stack
                elif play >= 0.5:
                    spans.append([stack, stack])
        worst = max(found.exploitability, *part.regrets)
        found = found._replace(shallowest=stack, exploitability=worst)
        if not done % STACKS_BETWEEN_PREVIEWS:
            yield progress._replace(partial=preview(found))
    return found
