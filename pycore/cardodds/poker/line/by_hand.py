"""Divides a range that is held hand by hand."""

from collections.abc import Collection, Mapping, Sequence

from ...steps import Progress, Steps
from ..cards import CardSet
from ..classes.ticks import NO_TICKS, in_lanes
from ..holdings.counting import of_hands
from ..ranges import Listed, Range
from ..ranges.cells import cell_of, hands_of
from ..ranges.model import WEIGHT_DECIMALS, at_once
from ..table import Table
from .parts import REST, Division
from .picks import Group, Shares


class ByHand(Division):
    def __init__(self, held: Listed, table: Table, known: CardSet) -> None:
        super().__init__(table, known)
        self.held, self.live = held, held.live_weights(known)
        self.shares: dict[int, Shares] = {REST: dict.fromkeys(self.live, 1.0)}

    def share_out(self, groups: Sequence[Group], equities: Mapping[CardSet, float]) -> Steps[None]:
        # What was painted by hand is settled first, so that no class takes it away.
        for place, group in enumerate(groups):
            self.shares[place] = {}
            self.take(place, {h: share for h, share in group.painted.items() if h in self.live})
        hands = list(self.live)
        classes = of_hands(hands, self.table, NO_TICKS) if self.table.board else {}
        for place, group in enumerate(groups):
            wanted: Shares = {}
            for pick in group.picks:
                lanes = pick.ticks.matching(classes, self.table.game, (1 << len(hands)) - 1)
                passing = {hand: self.live[hand] for hand in in_lanes(lanes, hands)}
                for hand, share in pick.shares(passing, equities).items():
                    wanted[hand] = max(share, wanted.get(hand, 0))
                yield Progress(0)
            self.take(place, {h: share for h, share in wanted.items() if h not in group.painted})

    def take(self, place: int, wanted: Shares) -> None:
        left = self.shares[REST]
        for hand, share in wanted.items():
            self.shares[place][hand] = min(share, left[hand])
            left[hand] -= self.shares[place][hand]

    def range_of(self, groups: Collection[int]) -> Steps[Range]:
        shares = dict.fromkeys(self.live, 0.0)
        for place in groups:
            for hand, share in self.shares[place].items():
                shares[hand] += share
        if self.table.game.hole == 2:
            shares = self.with_whole_cells(shares)
        else:  # Omaha ranges have no weights, so equal hands at a cut all stay or all go.
            shares = {hand: float(share >= 0.5) for hand, share in shares.items()}
        weights = self.held.weights
        kept = {hand: round(weights[hand] * s, WEIGHT_DECIMALS) for hand, s in shares.items()}
        return at_once(Listed(kept))

    def with_whole_cells(self, shares: Shares) -> Shares:
        """Blocked hands go as the rest of their cell does: a set of aces is AA, not AhAd,AhAc,…"""
        whole = dict(shares)
        for cell in set(map(cell_of, shares)):
            hands = [hand for hand in hands_of(cell) if hand in self.held.weights]
            if len(levels := {shares[hand] for hand in hands if hand in shares}) == 1:
                whole |= dict.fromkeys(hands, levels.pop())
        return whole
