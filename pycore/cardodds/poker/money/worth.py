"""What the ways of ending a hand are worth to each seat."""

from collections.abc import Sequence
from functools import cache
from operator import sub

from ...steps import Steps
from ..hand.hand import PLACES, Hand
from ..hand.pots import Pots, Result
from ..hand.setting import Setting
from .prizes import Tournament


class Worth:
    """With prizes, each seat's mean prize and bounties. Without, the chips that it gains."""

    def __init__(self, setting: Setting[float]) -> None:
        stacks = [round(stack, PLACES) for stack in (*setting.stacks, *setting.others)]
        self.seats, self.tournament = len(setting.stacks), None
        self._pots = cache(_pots)
        if setting.prizes:
            self.tournament = Tournament(stacks, setting.prizes, setting.bounties, setting.paid_now)

    def of(self, endings: Sequence[tuple[Hand[float], Result]]) -> Steps[list[list[float]]]:
        pots, tournament = self._pots, self.tournament
        if not tournament:
            return [list(map(sub, pots(h).paid(result), pots(h).stakes)) for h, result in endings]
        left = [tournament.ending(pots(hand), result) for hand, result in endings]
        yield from tournament.prepare(left)
        return [tournament.values_of(ending)[: self.seats] for ending in left]


def _pots(hand: Hand[float]) -> Pots[float]:
    """Its stakes are all that has left each stack, dead chips included."""
    stakes = tuple(round(player.paid + player.dead, PLACES) for player in hand.players)
    return hand.pots()._replace(stakes=stakes)
