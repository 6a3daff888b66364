"""Stakes and pots: which chips each player can win."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import Generic, NamedTuple, TypeVar

# Histories count in whole small units, and those stay whole.
Chips = TypeVar("Chips", int, float)

Players = tuple[int, ...]
# How a showdown went: given the players in a pot, every player's share of it.
Result = Callable[[Players], Sequence[float]]


def heads_up(first: float) -> Result:
    """A showdown of two, in which the first takes this share."""
    return lambda _players: (first, 1 - first)


HIGHEST_USUAL = 0.07  # Of a pot, about the most that online rooms take.


class Rake(NamedTuple):
    """The room's share of all the pots together, up to a cap."""

    share: float = 0
    cap: float = inf
    is_least: bool = False  # Only one pot's rake is known, and these are the least terms that fit.

    def of(self, pot: float) -> float:
        return min(self.share * pot, self.cap)

    def harshest(self) -> list["Rake"]:
        """That pot either paid its full share, under a higher cap, or else was capped."""
        return [Rake(self.share), Rake(HIGHEST_USUAL, self.cap)] if self.is_least else []


NO_RAKE = Rake()


class Pot(NamedTuple, Generic[Chips]):
    amount: Chips
    players: Players  # who can win it


class Pots(NamedTuple, Generic[Chips]):
    """The chips in the middle when the betting ends."""

    stakes: tuple[Chips, ...]
    pots: tuple[Pot[Chips], ...]  # the main pot first
    returned: tuple[Chips, ...]  # to each player: what no one else can win
    uncalled: float = 0  # of that, the part of a bet that no one matched
    rake: float = 0  # what the room has taken out of the amounts above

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

    def raked(self, rake: Rake) -> "Pots[float]":
        """What the room leaves. Each pot pays in proportion, and a bet not called pays nothing."""
        total = sum(pot.amount for pot in self.pots) + sum(self.returned) - self.uncalled
        taken = rake.of(max(0, total))
        left = 1 - taken / total if taken else 1
        pots = tuple(Pot(amount * left, players) for amount, players in self.pots)
        returned = tuple(
            back and back - (back - self.uncalled) * (1 - left) for back in self.returned
        )
        return Pots[float](self.stakes, pots, returned, self.uncalled, taken)


def pots_of(
    stakes: Sequence[Chips], players: Iterable[int], dead: Chips, folded: Sequence[Chips] = ()
) -> Pots[Chips]:
    """The pots that these players contest. One wins no more from another than their own stake.

    `dead` joins the main pot. `folded` are more stakes, of others who have left the hand.
    """
    live = {player: stakes[player] for player in players}
    levels: list[Chips] = sorted(set(live.values()))
    everyone = list(stakes) + list(folded)
    everyone.sort()
    pots: list[Pot[Chips]] = []
    returned = [0 * stake for stake in stakes]
    for place, level in enumerate(levels):
        # What a folded player staked above everyone else is in the last pot.
        top = everyone[-1] if level == levels[-1] else level
        floor = levels[place - 1] if place else 0 * level
        amount = sum(min(stake, top) - floor for stake in everyone if stake > floor)
        amount += 0 if place else dead
        among = tuple(player for player, stake in live.items() if stake >= level)
        if len(among) == 1:
            returned[among[0]] = amount
        elif amount:
            pots.append(Pot(amount, among))
    uncalled = max(0, levels[-1] - max(everyone[:-1], default=0))
    return Pots(tuple(stakes), tuple(pots), tuple(returned), uncalled)
