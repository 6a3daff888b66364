"""Deals ranges that overlap so tightly that nearly every independent draw collides.

Seat by seat, a hand is drawn from those still free. That alone would be biased: it makes a deal
likelier the fewer choices it left. So each deal is kept in proportion to the number of choices that
were open along its way, which cancels the bias exactly (rejection control).

A long list is cut into slices, and a try looks only at one, chosen evenly. Every hand is in just
one slice, so that favours none.
"""

import sys
from collections.abc import Mapping, Sequence
from math import comb, inf, prod
from random import Random
from typing import NamedTuple

from ....planes.logic import any_of
from ....planes.words import to_planes
from ....steps import Progress, Steps
from ...cards import Card, CardSet, cards_in
from ..spot import Choices, Spot

SHORTEST_SLICE, FREE_IN_A_SLICE = 2000, 300  # the latter if the cards dealt were random
PILOT_TRIES, MOST_PILOT_TRIES = 2000, 30_000
TRIES_A_STEP = 40
# Hands cost far more to deal than boards, which decide most of the result.
BOARDS_A_TRY = 8
SECONDS_A_HAND = 9e-6 if sys.platform == "emscripten" else 3.5e-6
BITS_A_HAND = 60_000  # ORing so many bits takes as long as the rest of dealing a hand


class _List(NamedTuple):
    hands: Sequence[CardSet]
    weights: Sequence[float] | None
    # Slice i of n has every n-th hand from the i-th on: its 52 planes, and its number of hands.
    slices: list[tuple[list[int], int]]


class Kept(NamedTuple):
    deals: list[list[CardSet]]  # each with a hand for every seat
    repeats: float  # how many times a deal is in the list, on average


class SequentialDealer:
    def __init__(self, spot: Spot, ranges: Mapping[int, Choices], random: Random) -> None:
        self.spot, self.seats, self._random = spot, list(ranges), random.random
        self._ranges, self._lists = list(ranges.values()), list[_List]()
        self._bound = self._seconds_a_try = 0.0
        self.tries = 0
        # For the worth of an independent one, once the pilot has measured it.
        self.seconds_a_deal = inf

    @property
    def seconds(self) -> float:
        """Roughly how long the tries since a successful pilot have taken."""
        return self.tries * self._seconds_a_try

    def pilot(self, repeating: bool = False) -> Steps[float]:
        """The chance that independent draws do not collide; 0 if no legal deal was found.

        If `repeating`, `deal` then gives the same hands many times, for as many boards.
        """
        yield from self._cut_lists()
        found: list[float] = []
        while self.tries < (PILOT_TRIES if found else MOST_PILOT_TRIES):
            found += filter(None, [self._try()[1] for _ in range(TRIES_A_STEP)])
            yield Progress(0)
        if not found:
            return 0.0
        self._bound = sum(found) / self.tries / BOARDS_A_TRY if repeating else max(found)
        heft = max(self._bound, sum(weight * weight for weight in found) / sum(found))
        self.seconds_a_deal = self.seconds * heft / sum(found)
        whole = prod(sum(ws or [len(hands)]) / len(slices) for hands, ws, slices in self._lists)
        tries, self.tries = self.tries, 0
        return sum(found) / tries / whole

    def deal(self, seconds: float, most: int, progress: Progress) -> Steps[Kept]:
        """The deals kept in about so long, or until there are `most`."""
        deals: list[list[CardSet]] = []
        stop, pairs = self.seconds + seconds, 0
        while self.seconds < stop and len(deals) < most:
            for _ in range(TRIES_A_STEP):
                hands, weight = self._try()
                times = int(weight / self._bound + self._random())
                deals += [hands] * times
                pairs += times**2
            yield progress
        return Kept(deals, pairs / len(deals) if deals else 1.0)

    def _cut_lists(self) -> Steps[None]:
        unseen, hole = self.spot.unseen.bit_count(), self.spot.game.hole
        for dealt, (hands, weights) in enumerate(self._ranges):
            free = comb(unseen - dealt * hole, hole) / comb(unseen, hole)
            count = max(1, int(len(hands) / max(SHORTEST_SLICE, FREE_IN_A_SLICE / free)))
            # Seats that have the same list cut the same way share the slices.
            alike = (s for h, _, s in self._lists if h is hands and len(s) == count)
            slices = next(alike, [])
            while len(slices) < count:
                part = hands[len(slices) :: count]
                slices.append((to_planes(part, 52), len(part)))
                yield Progress(0)
            self._lists.append(_List(hands, weights, slices))
            self._seconds_a_try += SECONDS_A_HAND * (1 + dealt * hole * slices[0][1] / BITS_A_HAND)

    def _try(self) -> tuple[list[CardSet], float]:
        self.tries += 1
        dealt, used, weight, random = [], list[Card](), 1.0, self._random
        for hands, weights, slices in self._lists:
            start = int(random() * len(slices))
            holders, size = slices[start]
            free = any_of(map(holders.__getitem__, used)) ^ (1 << size) - 1
            if not (choices := free.bit_count()):
                return [], 0.0
            if 8 * choices > size:  # Trying places is quicker while many are free.
                while not free >> (place := int(random() * size)) & 1:
                    pass
            else:
                place = _nth_bit(free, int(random() * choices))
            index = start + place * len(slices)
            dealt.append(hands[index])
            used += cards_in(hands[index])
            weight *= choices * weights[index] if weights else choices
        return dealt, weight


def _nth_bit(bits: int, n: int) -> int:
    """The place of the set bit that has n set bits below it."""
    place = 0
    while bits & bits - 1:
        half = bits.bit_length() // 2
        low = bits & (1 << half) - 1
        if n < (below := low.bit_count()):
            bits = low
        else:
            bits, n, place = bits >> half, n - below, place + half
    return place + bits.bit_length() - 1
