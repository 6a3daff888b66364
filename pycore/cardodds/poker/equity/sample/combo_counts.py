"""A simulation's results by the combo that a player held."""

from collections import Counter

from ....planes.machine import Machine, Sheet
from ....planes.numbers import position
from ....planes.words import to_words
from ....steps import Progress, Steps
from ...cards import FULL_DECK
from ..totals import Totals


class ComboCounts:
    """Counts lanes by a word of the player's 52 cards, with the outcome's number above them."""

    def __init__(self, totals: Totals, machine: Machine) -> None:
        self._totals, self._machine, spot = totals, machine, totals.spot
        self.words = {seat: Counter[int]() for seat in spot.ranged if spot.wants_combos(seat)}

    def count(self, hands: dict[int, Sheet], paid: Sheet, progress: Progress) -> Steps[None]:
        """`paid` is what `Showdown.settle` gave."""
        planes = self._machine.read(paid)
        for seat, counter in self.words.items():
            cards = [card & planes[0] for card in self._machine.read(hands[seat])]
            outcome = position([0, *planes[self._totals.of_seat(seat)]])
            words = to_words([*cards, *outcome], paid.lanes)
            yield progress
            counter.update(words)
            yield progress

    def move_to_totals(self) -> None:
        shares = [0.0, *(outcome.share for outcome in self._totals.outcomes)]
        for seat, counter in self.words.items():
            del counter[0]  # the dropped lanes
            for word, count in counter.items():
                part, share = self._totals.combos[seat][word & FULL_DECK], shares[word >> 52]
                part.add(count, count * share, count * share**2)
            counter.clear()
