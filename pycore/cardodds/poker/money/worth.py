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
        self._pots = cache(Hand[float].pots)
        self.tournament = Tournament(setting) if setting.prizes else None

    def of(self, endings: Sequence[tuple[Hand[float], Result]]) -> Steps[list[list[float]]]:
        if self.tournament:
            return (yield from self.tournament.values(endings))
        return [self._chips(*ending) for ending in endings]

    def _chips(self, hand: Hand[float], result: Result) -> list[float]:
        taken = zip(hand.players, self._pots(hand).paid(result))
        return [back - player.paid - player.dead for player, back in taken]
