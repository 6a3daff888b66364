"""What each ending of a tree is worth, counted from giving up the pot at the start."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from ...errors import InputError
from ...steps import Steps
from ..hand.hand import Hand
from ..hand.pots import Rake, heads_up
from ..money.worth import Worth
from .tree import Point, Tree

LOSS, TIE, WIN = RESULTS = [heads_up(share) for share in (0, 0.5, 1)]  # for the first player


class Payoffs(NamedTuple):
    """In chips, or with prizes in their money."""

    of: dict[Point, list[list[float]]]  # for each player: if they lose, tie and win
    pot: float  # what winning the first pot adds, to either player on average
    worth: Worth
    floor: Sequence[float]

    def shares(self, ending: Point) -> list[list[float]]:
        """As shares of the pot."""
        return [[x / self.pot for x in own] for own in self.of[ending]]

    def of_folding(self, hand: Hand[float]) -> Steps[list[float]]:
        """What each player has if they give up now."""
        return [a - b for a, b in zip((yield from _folding(self.worth, hand)), self.floor)]


def _folding(worth: Worth, hand: Hand[float]) -> Steps[list[float]]:
    values = yield from worth.of([(hand.after("fold", seat=seat), TIE) for seat in (0, 1)])
    return [values[seat][seat] for seat in (0, 1)]


def payoffs_of(tree: Tree, rake: Rake | None = None) -> Steps[Payoffs]:
    """`rake` is in place of the tree's own."""
    start, endings = tree.root.hand, list(tree.endings())
    worth = Worth(start.setting)
    floor = yield from _folding(worth, start)
    hands = [start, *(point.hand.raked(rake) if rake else point.hand for point in endings)]
    values = iter((yield from worth.of([(hand, result) for hand in hands for result in RESULTS])))
    first, *rest = (
        [[a[0] - floor[0], b[0] - floor[0], c[0] - floor[0]], [v[1] - floor[1] for v in (c, b, a)]]
        for a, b, c in zip(values, values, values)
    )
    pot = fsum(own[2] for own in first) / 2 if start.setting.prizes else start.pot
    if not pot > 1e-12 * max(map(abs, floor)):
        raise InputError("prizes", "With these prizes the pot is worth nothing. Let them differ.")
    return Payoffs(dict(zip(endings, rest)), pot, worth, floor)
