"""Stakes and pots: which chips each player can win."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

# Histories count in whole small units, and those stay whole.
Chips = TypeVar("Chips", int, float)

Players = tuple[int, ...]
# How a showdown went: given the players in a pot, every player's share of it.
Result = Callable[[Players], Sequence[float]]


class Pot(NamedTuple, Generic[Chips]):
    amount: Chips
    players: Players  # who can win it


class Pots(NamedTuple, Generic[Chips]):
    """The chips in the middle when the betting ends."""

    stakes: tuple[Chips, ...]
    pots: tuple[Pot[Chips], ...]  # the main pot first
    returned: tuple[Chips, ...]  # to each player: what no one else can win

    def paid(self, result: Result) -> list[float]:
        """What each player takes back."""
        paid = list(map(float, self.returned))
        for amount, players in self.pots:
            shares = result(players)
            for player in players:
                paid[player] += amount * shares[player]
        return paid

    def at_stake(self, player: int) -> float:
        """The pots that a player can win or lose, together."""
        return sum(pot.amount for pot in self.pots if player in pot.players)


def split(
    stakes: Sequence[Chips], dead: Chips = 0, folded: Sequence[Chips] = (), out: int | None = None
) -> Pots[Chips]:
    """The pots of some stakes. A player wins no more from another than their own stake.

    `dead` joins the main pot. `folded` are the stakes of others, who have left the hand, and
    `out` is one of these players who leaves it.
    """
    live = {player: stake for player, stake in enumerate(stakes) if player != out}
    levels: list[Chips] = sorted(set(live.values()))
    everyone = list(stakes) + list(folded)
    pots: list[Pot[Chips]] = []
    returned = [0 * stake for stake in stakes]
    for place, level in enumerate(levels):
        # What a folded player staked above everyone else is in the last pot.
        top = max(everyone) if level == levels[-1] else level
        floor = levels[place - 1] if place else 0 * level
        amount = sum(min(stake, top) - floor for stake in everyone if stake > floor)
        amount += 0 if place else dead
        players = tuple(player for player, stake in live.items() if stake >= level)
        if len(players) == 1:
            returned[players[0]] = amount
        elif amount:
            pots.append(Pot(amount, players))
    return Pots(tuple(stakes), tuple(pots), tuple(returned))
