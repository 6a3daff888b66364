"""Pressure: how much more than half a seat's equity must be, to risk an all-in against another."""

from itertools import permutations

from ...steps import Steps
from ..hand.hand import Hand
from .price import ROUNDING
from .prizes import Ending, Tournament


def pressure(tournament: Tournament) -> Steps[list[list[float | None]]]:
    """By seat and rival, with no dead money. None where winning is no better than losing."""
    seats = len(tournament.setting.stacks)

    def ending(winner: int, loser: int) -> Ending:
        stake = min(tournament.stacks[winner], tournament.stacks[loser])
        stakes = [stake if seat in (winner, loser) else 0.0 for seat in range(seats)]
        hand = Hand(tournament.setting.staked(stakes))
        return tournament.ending(hand, lambda _: [s == winner for s in range(seats)])

    endings = {pair: ending(*pair) for pair in permutations(range(seats), 2)}
    now = yield from tournament.table_now()
    yield from tournament.prepare(endings.values())

    def extra(seat: int, rival: int) -> float | None:
        cases = endings[seat, rival], endings[rival, seat]
        won, lost = (tournament.values_of(case)[seat] for case in cases)
        matters = won - lost > ROUNDING * tournament.span
        return (now[seat] - lost) / (won - lost) - 0.5 if matters else None

    return [[extra(s, r) if s != r else None for r in range(seats)] for s in range(seats)]
