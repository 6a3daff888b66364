"""Pressure: how much more than half a seat's equity must be, to risk an all-in against another."""

from itertools import permutations

from ...steps import Steps
from ..hand.hand import Hand
from ..hand.pots import Result
from .price import ROUNDING
from .prizes import Tournament


def pressure(tournament: Tournament) -> Steps[list[list[float | None]]]:
    """By seat and rival, with no dead money. None where winning is no better than losing."""
    seats = len(tournament.setting.stacks)

    def ending(winner: int, loser: int) -> tuple[Hand[float], Result]:
        stake = min(tournament.stacks[winner], tournament.stacks[loser])
        stakes = [stake if seat in (winner, loser) else 0.0 for seat in range(seats)]
        hand = Hand(tournament.setting.staked(stakes))
        return hand, lambda _: [seat == winner for seat in range(seats)]

    now, pairs = (yield from tournament.table_now()), list(permutations(range(seats), 2))
    after = dict(zip(pairs, (yield from tournament.values(ending(*pair) for pair in pairs))))

    def extra(seat: int, rival: int) -> float | None:
        won, lost = after[seat, rival][seat], after[rival, seat][seat]
        matters = won - lost > ROUNDING * tournament.span
        return (now[seat] - lost) / (won - lost) - 0.5 if matters else None

    return [[extra(s, r) if s != r else None for r in range(seats)] for s in range(seats)]
