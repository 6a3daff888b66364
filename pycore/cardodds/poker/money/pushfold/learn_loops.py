"""The loops that turn scored deals into gains, the gains into play, and the play into beliefs."""

from typing import Any, NamedTuple

from ....loops.trace import Array, after, each, record, square_root, variable, when, whole_part
from .deal_loops import BELIEF, CLASSES, GUIDES, HALF

# A class plays always or never once its gain is this many standard errors from 0.
SURE = 1.5
# Noise alone seems to add regret. Not all that it adds is taken off, so as to err on the high side.
NOISE = 0.6
TINY = 1e-30


class Totals(NamedTuple):
    """For one class at one turn, summed over the rounds."""

    deals: Any
    gain: Any
    showdowns: Any
    shares: Any
    scatter: Any  # the squares of how far each round's gain was from what had been found before


class Summary(NamedTuple):
    """For one turn, over the hands that come to it."""

    plays: Any
    regret: Any  # what the best play would add, less what mere noise seems to add
    doubt: Any  # how far that moves when each gain is off by a standard error


def _clipped(value: Any) -> Any:
    return value * ((value > 0) & (value < 1)) + (value >= 1)


def add_round(start: int, stop: int, kept: Array, sums: Array, known: Array, out: Array) -> None:
    """Moves a round's sums into totals, of which a share is `kept`. `known` may be those totals."""
    for at in each(start * CLASSES, stop * CLASSES):
        before, total, new = record(Totals, known, at), after(out, 5 * at), after(sums, 4 * at)
        surprise = new[1] - new[0] * before.gain / (before.deals + TINY)
        total[4] = kept[0] * kept[0] * total[4] + surprise * surprise
        for field in range(4):
            total[field] = kept[0] * total[field] + new[field]
            new[field] = 0


def respond(start: int, stop: int, free: Array, deals: Array, totals: Array, play: Array) -> None:
    """Each class plays by its mean gain. Only one that is too close to tell mixes."""
    for turn in each(start, stop):
        for _ in when(free[turn] * deals[turn]):
            for at in each(turn * CLASSES, (turn + 1) * CLASSES):
                total = record(Totals, totals, at)
                errors = total.gain / square_root(total.scatter + TINY)
                play[at] = _clipped(0.5 + errors / (2 * SURE))


def believe(start: int, stop: int, chances: Array, slips: Array, play: Array, out: Array) -> None:
    """Lays out, for drawing from, the hands that fold at each turn and those that play."""
    for belief in each(2 * start, 2 * stop):
        plays, running = belief & 1, after(out, belief * BELIEF)
        ours, slip = after(play, (belief >> 1) * CLASSES), after(slips, plays * CLASSES)
        whole, so_far, guide = variable("d"), variable("d"), variable("I")

        def weight(kind: int, ours: Array = ours, slip: Array = slip, plays: int = plays) -> Any:
            return chances[kind] * (1 - plays + (2 * plays - 1) * ours[kind] + slip[kind])

        for kind in each(0, CLASSES):
            whole.value += weight(kind)
        for kind in each(0, CLASSES):
            so_far.value += weight(kind)
            running[kind] = whole_part(so_far.value / whole.value * (HALF - 1))
            reached = (running[kind] * GUIDES >> 32) + 1
            for at in each(guide.value, reached):
                running[CLASSES + at] = kind
            guide.value = reached


def sum_up(turns: int, chances: Array, own: Array, totals: Array, play: Array, out: Array) -> None:
    """`own` has each turn's earlier one of the same seat, plus 1, or else 0."""
    for turn in each(0, turns):
        came, plays, regret, doubt = (variable("d") for _ in range(4))
        for kind in each(0, CLASSES):
            total, often = record(Totals, totals, at := turn * CLASSES + kind), play[at]
            weight = variable("d", chances[kind] * total.deals)
            for _ in when(own[turn]):
                weight.value *= play[(own[turn] - 1) * CLASSES + kind]
            gain, error = (
                x / (total.deals + TINY) for x in (total.gain, square_root(total.scatter))
            )
            here, low, high = (g * ((g > 0) - often) for g in (gain, gain - error, gain + error))
            came.value += weight.value
            plays.value += weight.value * often
            regret.value += weight.value * (here - NOISE * ((low + high) / 2 - here))
            doubt.value += weight.value * (low * (low > high) + high * (low <= high) - here)
        for field, value in enumerate((plays, regret, doubt)):
            out[3 * turn + field] = value.value / (came.value + TINY)
