"""What the ways of ending a hand are worth to each seat."""

from collections.abc import Sequence
from functools import cache

from ...steps import Steps
from ..hand.hand import Hand
from ..hand.pots import Result
from ..hand.setting import Setting
from .prizes import Tournament


class Worth:
    """With prizes, each seat's mean prize and bounties. Without, the chips that it gains."""

    def __init__(self, setting: Setting[float]) -> None:
        self.seats, self._pots = len(setting.stacks), cache(Hand[float].pots)
        self.tournament = Tournament(setting) if setting.prizes else None

    def of(self, endings: Sequence[tuple[Hand[float], Result]]) -> Steps[list[list[float]]]:
        if not (tournament := self.tournament):
            return [self._chips(*ending) for ending in endings]
        left = [tournament.ending(*ending) for ending in endings]
        yield from tournament.prepare(left)
        return [tournament.values_of(ending)[: self.seats] for ending in left]

    def _chips(self, hand: Hand[float], result: Result) -> list[float]:
        taken = zip(hand.players, self._pots(hand).paid(result))
        return [back - player.paid - player.dead for player, back in taken]
