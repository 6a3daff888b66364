"""Deals: the last players share out the prizes, and perhaps play on for a part of the first."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...steps import Steps
from . import icm


class Deals(NamedTuple):
    by_icm: list[float]
    by_chips: list[float]


def deals(
    stacks: Sequence[float], prizes: Sequence[float], play_for: float, unit: float
) -> Steps[Deals]:
    """`play_for` comes off the first prize. Each deal is in whole units, and adds up."""
    shared = [prizes[0] - play_for, *prizes[1:]]
    [by_icm] = yield from icm.values(stacks, shared)
    # In a chip chop everyone takes the next prize, which they are sure of, and the rest by chips.
    left = sum(map(bool, stacks))
    assured = min(shared[:left]) if len(shared) >= left else 0
    per_chip = (sum(shared[:left]) - assured * left) / sum(stacks)
    by_chips = [assured + per_chip * stack if stack else out for stack, out in zip(stacks, by_icm)]
    total = sum(map(_exact, prizes)) - _exact(play_for)
    return Deals(*(_rounded(deal, total, _exact(unit)) for deal in (by_icm, by_chips)))


def _exact(amount: float) -> Fraction:
    return Fraction(repr(amount))


def _rounded(amounts: Sequence[float], total: Fraction, unit: Fraction) -> list[float]:
    """Rounds all down, and gives what that saved to those who lost the most by it."""
    paid = [Fraction(amount) // unit * unit for amount in amounts]
    spare = total - sum(paid)
    for player in sorted(range(len(paid)), key=lambda player: paid[player] - amounts[player]):
        paid[player] += (more := min(unit, spare))
        spare -= more
    return list(map(float, paid))
