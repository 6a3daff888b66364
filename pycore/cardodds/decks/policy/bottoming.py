"""Which cards of an opening hand the goal needs most: the one rule behind every mulligan choice."""

from collections.abc import Sequence
from enum import IntEnum

from ...steps import Steps
from ..model.compiled import CompiledQuestion
from ..model.goal_states import AlternativeState
from ..model.kinds import Kind, Memo, union
from .nearness import Nearness


class Need(IntEnum):
    """Cards go to the bottom from the end of this list."""

    NEEDED = 0  # counts toward a minimum of the nearest alternative
    USEFUL = 1  # counts toward another alternative, or has an effect
    SPARE = 2
    RISKY = 3  # spare, and counts toward a maximum
    OVER = 4  # takes the nearest alternative over a maximum


class BottomingOrder:
    """The order of need, supposing that the alternative at index `aim` is the nearest."""

    def __init__(self, model: CompiledQuestion, aim: int) -> None:
        self.model = model
        self.aim = aim
        self.wanted = union(plan.wanted for plan in model.plans)
        self.limited = union(plan.limited for plan in model.plans)
        self.place = Memo(self._place)

    def _place(self, card: Kind) -> tuple[int, ...]:
        """Of cards that could fill a need, first those that fill more, then the scarcer."""
        aim = self.model.plans[self.aim]
        return (
            -(card & aim.wanted).bit_count(),
            (card & aim.limited & ~aim.wanted).bit_count(),
            self.model.supply(card & aim.wanted),
            -(card & self.wanted).bit_count(),
            self.model.supply(card & self.wanted),
            card & (self.wanted | self.limited),
            -(card & self.model.playable),
            card & self.model.fetchable,
        )

    def judge(
        self, plan: AlternativeState, card: Kind, helps: bool
    ) -> tuple[Need, AlternativeState]:
        """The card's need and the aim after it, if the cards before it left the aim as `plan`.

        `helps` says whether the card brings any alternative nearer.
        """
        if card & plan.full:
            return Need.OVER, plan
        after = plan.after[card]
        if after.missing < plan.missing:
            return Need.NEEDED, after
        if helps or card & self.model.playable:
            return Need.USEFUL, after
        return Need.RISKY if card & self.limited else Need.SPARE, after

    def rank(self, hand: Sequence[Kind], standing: Nearness) -> Steps[list[tuple[Need, int]]]:
        """Each card's need and index in the hand, most needed first, from the empty `standing`."""
        plan, ranked = self.model.plans[self.aim], []
        for index in sorted(range(len(hand)), key=lambda index: self.place[hand[index]]):
            before, standing = standing, standing.add(hand[index])
            need, plan = self.judge(plan, hand[index], standing.missing < before.missing)
            ranked.append((need, index))
            if self.model.meter.due(0):
                yield self.model.meter.progress()
        return sorted(ranked, key=lambda entry: entry[0])
