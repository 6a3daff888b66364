"""Random hands of one range, one to a lane, for counting classes where an exact count is slow."""

from collections.abc import Sequence
from itertools import accumulate, combinations
from math import comb
from random import Random
from typing import NamedTuple

from ...method import Estimate, standard_error
from ...planes.logic import Plane, Planes, either, overlap, without
from ...planes.words import to_planes
from ...steps import Progress, Steps
from ..cards import CardSet, cards_in
from ..live import MOST_LISTED, LiveRange

LANES = 1 << 13
FULL = (1 << LANES) - 1
TRIALS = 150_000  # for a margin of a quarter of a point at most
WIDE = 0.3  # A range with this share of all hands is quicker to test for than to list.


class Lanes(NamedTuple):
    cards: Planes
    legal: Plane


class HandSampler:
    def __init__(self, live: LiveRange, unseen: CardSet, hole: int, seed: int) -> None:
        self.live, self.unseen, self.hole, self.random = live, unseen, hole, Random(seed)
        wide = live.size > min(MOST_LISTED, WIDE * comb(unseen.bit_count(), hole))
        self.test = live.holds if wide else None
        self.running_weights = list(accumulate(live.weights)) if live.weights else None
        self.piles: list[Sequence[CardSet]] = []

    def prepare(self) -> Steps[None]:
        """A hand is one pick from each pile: the range's list, or all twos and threes of cards."""
        if not self.test:
            self.piles = [(yield from self.live.hands())]
            return
        cards = [1 << card for card in cards_in(self.unseen)]
        for size in (self.hole // 2, self.hole - self.hole // 2):
            self.piles.append(list(map(sum, combinations(cards, size))))
            yield Progress(0)

    def hands(self) -> Lanes:
        first, *more = (self.pick(pile, self.running_weights) for pile in self.piles)
        if not self.test:
            return Lanes(first, FULL)
        cards = either(first, *more)
        return Lanes(cards, without(self.test(cards, FULL), overlap(first, *more)))

    def pick(self, pile: Sequence[CardSet], running_weights: list[float] | None = None) -> Planes:
        return to_planes(self.random.choices(pile, cum_weights=running_weights, k=LANES), 52)


def estimate(hits: float, trials: float) -> Estimate:
    chance = hits / trials
    return Estimate(chance, standard_error(trials, chance * (1 - chance)))
