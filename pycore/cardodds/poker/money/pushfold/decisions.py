"""Each seat's play, hand by hand, with the figures that explain it."""

from collections.abc import Iterator, Sequence
from operator import mul
from typing import NamedTuple

from .first_in import FirstIn
from .table import COMBOS, ByClass, meets

NEVER = 1e-9


class Decision(NamedTuple):
    """A figure is None for a class with which the case never comes."""

    seat: int
    against: int | None  # the shover, or None for a seat that is first in
    play: ByClass
    gains: Sequence[float | None]  # over folding
    equity: Sequence[float | None]  # at a showdown
    called: ByClass | None  # for a shove
    # For a shove, what it gains if all fold. For a call, what winning gains over losing.
    to_win: float

    @property
    def share(self) -> float:
        """Of all hands, those that play."""
        return sum(map(mul, COMBOS, self.play)) / sum(COMBOS)


def _given(figures: ByClass, chances: ByClass) -> list[float | None]:
    return [figure / chance if chance > NEVER else None for figure, chance in zip(figures, chances)]


def decisions(part: FirstIn) -> Iterator[Decision]:
    shover, called, shares = part.shover, [0.0] * len(COMBOS), [0.0] * len(COMBOS)
    for calls, beaten, _ in part.answers.values():
        shares = [share + (1 - c) * more for share, c, more in zip(shares, called, beaten)]
        called = [c + (1 - c) * more for c, more in zip(called, calls)]
    steal = part.endings.unopposed[shover][shover] - part.folded[shover]
    equity = _given(shares, called)
    yield Decision(shover, None, part.shove.play, part.shove.gains, equity, called, steal)
    for caller, choice in part.calls.items():
        faced, showdown = meets(part.facing[caller]), part.endings.showdowns[shover, caller]
        equity = _given(part.table.shares(part.facing[caller]), faced)
        swing = showdown.lost[caller] - showdown.won[caller]
        yield Decision(
            caller, shover, choice.play, _given(choice.gains, faced), equity, None, swing
        )
