"""The rules of push/fold, as what each seat gains in each way that a hand can end."""

from collections.abc import Sequence
from operator import sub
from typing import NamedTuple

from ....steps import Progress, Steps
from ...hand.pots import split
from .. import icm

MOST_SEATS = 9
POSITIONS = ("UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB")

# What each seat gains over the hand, in chips or in prizes.
Gains = Sequence[float]


class Showdown(NamedTuple):
    """The gains when a shove is called, and the shover wins, ties or loses."""

    won: Gains
    tied: Gains
    lost: Gains


class Game(NamedTuple):
    stacks: Sequence[float]  # before posting, in order of acting: the blinds come last
    small_blind: float
    big_blind: float
    ante: float = 0  # from each seat
    big_blind_ante: float = 0  # from the big blind, for the whole table
    prizes: Sequence[float] = ()

    @property
    def positions(self) -> list[str]:
        seats = len(self.stacks)
        early = max(0, seats - 6)
        return [*POSITIONS[:early], *POSITIONS[early - seats :]]

    @property
    def dead(self) -> float:
        """The big blind's ante. Where the stack cannot cover both, the blind is paid first."""
        return max(0.0, min(self.big_blind_ante, self.stacks[-1] - self.ante - self.big_blind))

    @property
    def live_stacks(self) -> list[float]:
        return [*self.stacks[:-1], self.stacks[-1] - self.dead]

    @property
    def posted(self) -> list[float]:
        """Each seat's stake before anyone acts."""
        blinds = [*[0.0] * (len(self.stacks) - 2), self.small_blind, self.big_blind]
        return [min(stack, self.ante + blind) for stack, blind in zip(self.live_stacks, blinds)]

    @property
    def big_blind_worth(self) -> float:
        """One big blind in the unit of the gains. In prizes, it is an average one."""
        if not self.prizes:
            return self.big_blind
        assured = min(self.prizes) * len(self.prizes) if len(self.prizes) == len(self.stacks) else 0
        return self.big_blind * (sum(self.prizes) - assured) / sum(self.stacks)

    def stacks_after(self, shares: dict[int, float]) -> list[float]:
        """The stacks when these seats go all in and take these shares, and the others fold."""
        stakes = [self.live_stacks[seat] for seat in shares]
        posted = dict(enumerate(self.posted))
        lost = {seat: stake for seat, stake in posted.items() if seat not in shares}
        if len(shares) == 1:  # What no one matched of a short winner's stake goes back.
            lost = {seat: min(stake, stakes[0]) for seat, stake in lost.items()}
        pots = split(stakes, self.dead, list(lost.values()))
        paid = dict(zip(shares, pots.paid(lambda _: list(shares.values()))))
        return [
            paid[seat] if seat in paid else stack - lost[seat]
            for seat, stack in enumerate(self.live_stacks)
        ]


class Endings(NamedTuple):
    unopposed: list[Gains]  # by the seat that takes the blinds
    showdowns: dict[tuple[int, int], Showdown]  # by shover and caller


def endings(game: Game) -> Steps[Endings]:
    def value(stacks: Sequence[float]) -> Steps[Sequence[float]]:
        if not game.prizes:
            return stacks
        yield Progress(0)
        return (yield from icm.values(stacks, game.prizes))[0]

    def gains(shares: dict[int, float]) -> Steps[Gains]:
        return list(map(sub, (yield from value(game.stacks_after(shares))), before))

    before, found = (yield from value(game.stacks)), Endings([], {})
    for shover in range(len(game.stacks)):
        yield Progress(0)
        found.unopposed.append((yield from gains({shover: 1})))
        for caller in range(shover + 1, len(game.stacks)):
            results = []
            for share in (1, 0.5, 0):
                results.append((yield from gains({shover: share, caller: 1 - share})))
            found.showdowns[shover, caller] = Showdown(*results)
    return found
