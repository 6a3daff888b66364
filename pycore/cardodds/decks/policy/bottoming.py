"""Which cards of an opening hand the goal needs most: the one rule behind every mulligan choice."""

from collections.abc import Sequence
from enum import IntEnum

from ..meter import Memo, Work
from ..model.compiled import CompiledQuestion
from ..model.goal_states import AlternativeState
from ..model.kinds import Kind, union
from ..question.types import MOST_RECYCLED
from .nearness import Nearness, NearnessTable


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
        self.wanted = union(way.wanted for way in model.alternatives)
        self.limited = union(way.limited for way in model.alternatives)
        self.place = Memo(self._place, model.meter, 4)

    def _place(self, card: Kind) -> tuple[int, ...]:
        """Of cards that could fill a need, first those that fill more, then the scarcer."""
        aim = self.model.alternatives[self.aim]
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
        self, way: AlternativeState, card: Kind, helps: bool
    ) -> tuple[Need, AlternativeState]:
        """The card's need and the aim after it, if the cards before it left the aim as `way`.

        `helps` says whether the card brings any alternative nearer.
        """
        if card & way.full:
            return Need.OVER, way
        after = way.after[card]
        if after.missing < way.missing:
            return Need.NEEDED, after
        if helps or card & self.model.playable:
            return Need.USEFUL, after
        return Need.RISKY if card & self.limited else Need.SPARE, after

    def rank(self, hand: Sequence[Kind], nearness: Nearness) -> Work[list[tuple[Need, int]]]:
        """Each card's need and index in the hand, most needed first, from the empty `nearness`."""
        way, ranked = self.model.alternatives[self.aim], []
        for index in sorted(range(len(hand)), key=lambda index: self.place[hand[index]]):
            before, nearness = nearness, nearness.after[hand[index]]
            need, way = self.judge(way, hand[index], nearness.missing < before.missing)
            ranked.append((need, index))
            yield 1
        return sorted(ranked, key=lambda entry: entry[0])


class FixedRule:
    """Ranks whole hands, each by the order of its own nearest alternative."""

    def __init__(self, model: CompiledQuestion) -> None:
        self.empty = NearnessTable(model).start
        self.orders = [BottomingOrder(model, aim) for aim in range(len(model.alternatives))]

    def rank(self, hand: Sequence[Kind], leaving: int) -> Work[list[tuple[Need, int]]]:
        """Each card's need and index in the hand, most needed first."""
        nearness = self.empty
        for card in hand:
            nearness = nearness.after[card]
            yield 1
        return (yield from self.orders[nearness.nearest(leaving)].rank(hand, self.empty))

    def recycled(self, hand: Sequence[Kind]) -> Work[list[int]]:
        """The indexes of the cards to recycle. They never come back, so a useful one stays."""
        ranked = yield from self.rank(hand, MOST_RECYCLED)
        return [index for need, index in ranked[-MOST_RECYCLED:] if need > Need.USEFUL]
