"""A simulation's results by the hand that a player held."""

from collections.abc import Mapping, Sequence

from ....planes.logic import Plane, Planes
from ....planes.machine import Machine, Sheet, joined
from ....planes.numbers import position
from ....steps import Progress, Steps
from ...cards import FULL_DECK
from ...showdown import showdown
from ..splits import WinnerCounts
from ..totals import Totals

WORDS_A_STEP = 5000


def hand_and_outcome(full: Plane, legal: Planes, hand: Planes, paid: Planes) -> Planes:
    """A word of the 52 cards, with the outcome's number above them, or 0 if nothing is paid."""
    return joined(full, legal, hand, position([0, *paid]))


class ComboCounts:
    """Counts that stay with the machine until they are needed: reading them is the costly part."""

    def __init__(self, totals: Totals, machine: Machine) -> None:
        self._totals, self._machine, spot = totals, machine, totals.spot
        self._combos = {seat: machine.census() for seat in spot.ranged if spot.wants_combos(seat)}
        self._winners = WinnerCounts(spot, machine)

    def add(
        self,
        legal: Sheet,
        hands: Mapping[int, Sheet],
        strengths: Sequence[Sheet],
        progress: Progress,
    ) -> Steps[None]:
        """`hands` are those of the ranged seats."""
        totals, spot = self._totals, self._totals.spot
        if spot.pots:
            yield progress
            tag = [hand for seat, hand in hands.items() if seat == spot.by_hand]
            self._winners.add(legal, strengths, *tag)
        if self._combos:
            paid = self._machine.run(showdown(spot.game).settle, legal, *strengths)
            for seat, census in self._combos.items():
                yield progress
                own = paid.plane(totals.of_seat(seat).start, len(totals.outcomes))
                census.add(hand_and_outcome, legal, hands[seat], own)

    def move_to_totals(self, progress: Progress) -> Steps[None]:
        totals = self._totals
        for done, (hand, winners, lanes) in enumerate(self._winners.take(), 1):
            totals.splits.add(winners, lanes, hand)
            if not done % WORDS_A_STEP:
                yield progress
        shares = [0.0, *(outcome.share for outcome in totals.outcomes)]
        for seat, census in self._combos.items():
            counts = census.take()
            del counts[0]  # the dropped lanes
            for done, (word, lanes) in enumerate(counts.items()):
                if not done % WORDS_A_STEP:
                    yield progress
                part, share = totals.combos[seat][word >> 1 & FULL_DECK], shares[word >> 53]
                part.add(lanes, lanes * share, lanes * share**2)
