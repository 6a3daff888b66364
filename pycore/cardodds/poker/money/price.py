"""The price of a call, and the one rule by which a gain becomes a verdict."""

from typing import Literal, NamedTuple

from ...method import Estimate

Verdict = Literal["gains", "loses", "even", "unclear"]

ROUNDING = 1e-12  # of what is at stake
SMALLEST_COST = 1e-9


def verdict(gain: Estimate, at_stake: float) -> Verdict:
    if gain.margin and abs(gain.mean) <= gain.margin:
        return "unclear"
    if abs(gain.mean) <= ROUNDING * at_stake:
        return "even"
    return "gains" if gain.mean > 0 else "loses"


class Price(NamedTuple):
    cost: float
    final_pot: float  # all that the caller can take back, the call included

    @property
    def to_win(self) -> float:
        return self.final_pot - self.cost

    @property
    def odds(self) -> float | None:
        """To one. A free call has none."""
        return self.to_win / self.cost if self.cost >= SMALLEST_COST else None

    @property
    def break_even(self) -> float:
        return self.cost / self.final_pot

    def gain(self, equity: Estimate) -> Estimate:
        """Over folding, if no more is bet."""
        return Estimate(equity.mean * self.final_pot - self.cost, equity.stderr * self.final_pot)

    def implied(self, equity: float) -> float | None:
        """What a losing call must win later, each time that it wins, to break even."""
        if not ROUNDING < equity < self.break_even - ROUNDING:
            return None
        return self.cost / equity - self.final_pot
