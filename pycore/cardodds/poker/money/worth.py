"""What one way of ending a hand is worth to each seat."""

from ...steps import Steps
from ..hand.hand import PLACES, Hand
from ..hand.pots import Result
from .prizes import Tournament


def worth(hand: Hand[float], result: Result) -> Steps[list[float]]:
    """With prizes, each seat's mean prize. Without, the chips that it wins less those it put in."""
    pots, setting = hand.pots(), hand.setting
    if not setting.prizes:
        won = zip(pots.paid(result), hand.players)
        return [chips - player.paid - player.dead for chips, player in won]
    stacks = [round(player.paid + player.stack, PLACES) for player in hand.players]
    tournament = Tournament([*stacks, *setting.others], setting.prizes)
    yield from tournament.prepare([tournament.ending(pots, result)])
    return tournament.values(pots, result)[: len(stacks)]
