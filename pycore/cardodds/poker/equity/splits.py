"""Several pots in one deal: who wins which, counted jointly, since the pots are correlated.

The hands are ranked once, and each pot is settled among its own seats. A deal's *winners* are a
word with a bit for each seat of each pot, and in hi/lo one for each half.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...planes.machine import Machine, Sheet, joined
from ..cards import CardSet
from ..showdown import showdown
from .spot import Spot

# One way for a deal to end: for each pot, every seat's share of it.
Split = tuple[tuple[float, ...], ...]
Winners = int


class Splits:
    """The weight of the deals with each set of winners, in all and by the hand of `by_hand`."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.whole = defaultdict[Winners, float](float)
        self.by_hand = defaultdict[CardSet, defaultdict[Winners, float]](lambda: defaultdict(float))
        self._known_hand = None if spot.by_hand is None else spot.seats[spot.by_hand].hand
        self._splits: dict[Winners, Split] = {}

    def add(self, winners: Winners, weight: float, hand: CardSet = 0) -> None:
        self.whole[winners] += weight
        if hand := self._known_hand or hand:
            self.by_hand[hand][winners] += weight

    def add_duel(self, us: int, hand: CardSet, weights: Sequence[float]) -> None:
        """Adds one combo's wins, ties and losses, when two players contest a high hand."""
        for best, weight in zip(({us}, {0, 1}, {1 - us}), weights):
            won = [seat in best or len(pot) == 1 for pot in self.spot.pots for seat in pot]
            winners = sum(bit << place for place, bit in enumerate(won))
            self.add(winners, weight, hand if us == self.spot.by_hand else 0)

    def split(self, winners: Winners) -> Split:
        if winners not in self._splits:
            seats, parts, rest = len(self.spot.seats), len(self.spot.game.pots), winners
            shares = []
            for pot in self.spot.pots:
                rest, own = divmod(rest, 1 << parts * len(pot))
                shares.append(_shares(seats, pot, own))
            self._splits[winners] = tuple(shares)
        return self._splits[winners]


@lru_cache(maxsize=4096)
def _shares(seats: int, pot: tuple[int, ...], winners: Winners) -> tuple[float, ...]:
    """Every seat's share of one pot. A half that nobody wins goes with the other."""
    halves = [half for half in divmod(winners, 1 << len(pot)) if half]
    shares = [0.0] * seats
    for place, seat in enumerate(pot):
        shares[seat] = sum((half >> place & 1) / half.bit_count() for half in halves) / len(halves)
    return tuple(shares)


class WinnerCounts:
    """Counts lanes by their winners and by a tag, such as a hand or a lane's weight."""

    def __init__(self, spot: Spot, machine: Machine) -> None:
        self._spot, self._machine, self._census = spot, machine, machine.census()

    def add(self, legal: Sheet, strengths: Sequence[Sheet], *tag: Sheet) -> None:
        run, stage = self._machine.run, showdown(self._spot.game).winners
        won = [run(stage, legal, *(strengths[seat] for seat in pot)) for pot in self._spot.pots]
        self._census.add(joined, legal, *won, *tag)

    def take(self) -> Iterator[tuple[int, Winners, int]]:
        """Each tag and winners met since the last `take`, with their number of lanes."""
        width = len(self._spot.game.pots) * sum(map(len, self._spot.pots))
        for word, lanes in self._census.take().items():
            if word:
                yield word >> 1 + width, word >> 1 & (1 << width) - 1, lanes
