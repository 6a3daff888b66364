"""Deals ranges that overlap so tightly that nearly every independent draw collides.

Seat by seat, a hand is drawn from those still free. That alone would be biased: it makes a deal
likelier the fewer choices it left. So each deal is kept in proportion to the number of choices that
were open along its way, which cancels the bias exactly (rejection control).
"""

import sys
from collections.abc import Mapping, Sequence
from math import ceil, inf, prod
from random import Random
from typing import NamedTuple

from ....planes.logic import any_of
from ....planes.words import to_planes
from ....steps import Progress, Steps
from ...cards import CardSet, cards_in
from ..spot import Choices

MOST_HANDS = 60_000  # in all of the ranges together
MOST_COPIES = 8
PILOT_TRIES, MOST_PILOT_TRIES = 2000, 30_000
TRIES_A_STEP = 100
SECONDS_A_HAND = 4e-6 if sys.platform == "emscripten" else 1.5e-6


class _Range(NamedTuple):
    """Heavier hands are listed more often, so that an even draw is close to a weighted one."""

    hands: list[CardSet]
    weights: list[float]  # of one copy
    places: int  # its bits among all the listed hands


class SequentialDealer:
    def __init__(self, ranges: Mapping[int, Choices], random: Random) -> None:
        self.seats, self._random = list(ranges), random.random
        self._ranges: list[_Range] = []
        everyone: list[CardSet] = []
        for choices in ranges.values():
            hands, weights = zip(*_copies(choices))
            places = (1 << len(hands)) - 1 << len(everyone)
            self._ranges.append(_Range(list(hands), list(weights), places))
            everyone += hands
        self._holders = to_planes(everyone, 52)
        self._blocks: dict[CardSet, int] = {}
        self._cached = len(everyone) < 5000  # An entry has a bit for every listed hand.
        self._bound = 0.0
        self.tries = 0
        self.seconds_a_deal = inf  # for one that is kept, once the pilot has measured it

    @property
    def seconds(self) -> float:
        """Roughly how long the tries so far have taken."""
        size = sum(len(hands) for hands, _, _ in self._ranges)
        return self.tries * len(self.seats) * SECONDS_A_HAND * (1 + size / 5000)

    def pilot(self, progress: Progress) -> Steps[float]:
        """The chance that independent draws do not collide; 0 if no legal deal was found."""
        found = 0.0
        while self.tries < (PILOT_TRIES if found else MOST_PILOT_TRIES):
            weights = [self._try()[1] for _ in range(TRIES_A_STEP)]
            found, self._bound = found + sum(weights), max(self._bound, *weights)
            yield progress
        if found:
            self.seconds_a_deal = self.seconds * self._bound / found
        return found / self.tries / prod(sum(weights) for _, weights, _ in self._ranges)

    def deal(self, tries: int, progress: Progress) -> Steps[list[Sequence[CardSet]]]:
        """The deals kept from so many tries, each with a hand for every seat."""
        deals: list[Sequence[CardSet]] = []
        for _ in range(ceil(tries / TRIES_A_STEP)):
            for _ in range(TRIES_A_STEP):
                hands, weight = self._try()
                # The rare deal that outweighs the pilot's heaviest counts more than once.
                deals += [hands] * int(weight / self._bound + self._random())
            yield progress
        return deals

    def _try(self) -> tuple[list[CardSet], float]:
        self.tries += 1
        dealt, weight, used, blocked = [], 1.0, 0, 0
        for hands, weights, places in self._ranges:
            free = len(hands) - (places & blocked).bit_count()
            if not free:
                return [], 0.0
            index = int(self._random() * len(hands))
            while hands[index] & used:
                index = int(self._random() * len(hands))
            hand = hands[index]
            dealt.append(hand)
            weight *= free * weights[index]
            used |= hand
            blocked |= self._blocks.get(hand) or self._blocked_by(hand)
        return dealt, weight

    def _blocked_by(self, hand: CardSet) -> int:
        blocked = any_of(self._holders[card] for card in cards_in(hand))
        if self._cached:
            self._blocks[hand] = blocked
        return blocked


def _copies(choices: Choices) -> list[tuple[CardSet, float]]:
    weights = [weight for _, weight in choices.each()]
    scale = min(MOST_COPIES / max(weights), 1 / min(weights))
    copies = [max(1, round(weight * scale)) for weight in weights]
    return [(h, w / n) for (h, w), n in zip(choices.each(), copies) for _ in range(n)]
