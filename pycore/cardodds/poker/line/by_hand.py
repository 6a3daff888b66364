"""Divides a range that is held hand by hand."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from ...steps import Progress, Steps, at_once
from ..cards import CardSet
from ..classes.ticks import NO_TICKS, in_lanes
from ..holdings.counting import of_hands
from ..ranges import Listed, Range
from ..ranges.cells import cell_of, hands_of
from ..ranges.model import WEIGHT_DECIMALS, Weights
from ..table import Table
from .parts import REST, Division
from .picks import Claim, Pick, Shares


class ByHand(Division):
    def __init__(self, held: Listed, table: Table, known: CardSet) -> None:
        super().__init__(table, known)
        self.held, self.live = held, held.live_weights(known)
        self.shares: dict[str, Shares] = defaultdict(Shares)
        self.shares[REST] = dict.fromkeys(self.live, 1.0)

    def share_out(self, claims: Sequence[Claim], equities: Mapping[CardSet, float]) -> Steps[None]:
        hands = list(self.live)
        classes = of_hands(hands, self.table, NO_TICKS) if self.table.board else {}
        # Once a hand is painted, its group's later claims leave it alone.
        painted: dict[str, set[CardSet]] = defaultdict(set)
        for group, wanted in claims:
            if isinstance(wanted, Pick):
                lanes = wanted.ticks.matching(classes, self.table.game, (1 << len(hands)) - 1)
                passing = {hand: self.live[hand] for hand in in_lanes(lanes, hands)}
                self.take(group, wanted.shares(passing, equities), painted[group])
                yield Progress(0)
            else:
                self.take(group, wanted, painted[group])
                painted[group].update(wanted)

    def take(self, group: str, wanted: Weights, settled: Collection[CardSet]) -> None:
        """Tops the group's share of each hand up to what is wanted, from what is left."""
        own, left = self.shares[group], self.shares[REST]
        for hand, share in wanted.items():
            if hand in left and hand not in settled:
                more = min(max(0, share - own.get(hand, 0)), left[hand])
                own[hand] = own.get(hand, 0) + more
                left[hand] -= more

    def range_of(self, groups: Collection[str]) -> Steps[Range]:
        shares = dict.fromkeys(self.live, 0.0)
        for group in groups:
            for hand, share in self.shares[group].items():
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
