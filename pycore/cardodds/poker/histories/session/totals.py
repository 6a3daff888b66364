"""The sums of a report. Each currency has its own, and so do tournament chips and play chips."""

from collections import Counter
from dataclasses import dataclass, field

from ..record import Record
from .all_ins import Reason
from .luck import Luck
from .rows import Outcome

TOURNAMENT_CHIPS, PLAIN_CHIPS = "tournament chips", "chips"


def unit_of(record: Record) -> str:
    return TOURNAMENT_CHIPS if record.is_tournament else record.currency or PLAIN_CHIPS


@dataclass
class Totals:
    count: int = 0
    net: float = 0.0
    adjusted: float = 0.0
    all_ins: int = 0
    # Only a hand with a big blind can be counted in big blinds.
    count_in_blinds: int = 0
    net_in_blinds: float = 0.0
    adjusted_in_blinds: float = 0.0
    not_adjusted: Counter[Reason] = field(default_factory=Counter)
    luck: Luck = field(default_factory=Luck)

    def add(self, outcome: Outcome, big_blind: float) -> None:
        self.count += 1
        self.net += outcome.net
        self.adjusted += outcome.adjusted
        if big_blind:
            self.count_in_blinds += 1
            self.net_in_blinds += outcome.net / big_blind
            self.adjusted_in_blinds += outcome.adjusted / big_blind
        if outcome.not_adjusted:
            self.not_adjusted[outcome.not_adjusted] += 1
        self.all_ins += outcome.equity is not None
        for swing in outcome.swings:
            self.luck = self.luck.with_swing(swing)

    def per_100(self, blinds: float) -> float | None:
        return 100 * blinds / self.count_in_blinds if self.count_in_blinds else None
