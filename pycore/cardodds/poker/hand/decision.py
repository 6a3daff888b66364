"""A player faces a bet: the pots if they call, and if they fold."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .hand import PLACES, Hand
from .pots import NO_RAKE, Pots, Rake, split


class Decision(NamedTuple):
    """Each of the others has matched the bet, or will, as far as they can."""

    caller: int
    bets: Sequence[float]  # what each player has in now
    stacks: Sequence[float]  # before those bets; infinite where unknown
    dead: float = 0
    folded: Sequence[float] = ()
    rake: Rake = NO_RAKE

    @classmethod
    def at(cls, hand: Hand[Any], seat: int, staying: Sequence[int]) -> "Decision":
        """Its players are the seats that are `staying`. All the others are taken to fold."""
        players = [hand.players[at] for at in staying]
        return cls(
            staying.index(seat),
            [player.paid for player in players],
            [round(player.paid + player.stack, PLACES) for player in players],
            hand.dead,
            [player.paid for at, player in enumerate(hand.players) if at not in staying],
            hand.setting.rake,
        )

    @property
    def stakes(self) -> list[float]:
        level = max([*self.bets, *self.folded])
        return [min(stack, level) for stack, _ in zip(self.stacks, self.bets)]

    @property
    def cost(self) -> float:
        return self.stakes[self.caller] - self.bets[self.caller]

    @property
    def if_called(self) -> Pots[float]:
        return split(self.stakes, self.dead, self.folded).raked(self.rake)

    @property
    def if_folded(self) -> Pots[float]:
        stakes = self.stakes
        stakes[self.caller] = self.bets[self.caller]
        return split(stakes, self.dead, self.folded, out=self.caller).raked(self.rake)

    @property
    def all_in(self) -> bool:
        """Whether the caller can neither bet nor be bet at again."""
        deep = [stack > stake for stack, stake in zip(self.stacks, self.stakes)]
        return not deep[self.caller] or sum(deep) == 1


def behind(hand: Hand[Any], seat: int) -> list[int]:
    """The other players who have neither matched the bet nor gone all in."""
    rivals = {at: hand.players[at] for at in hand.live if at != seat}
    bet = max(rival.bet for rival in rivals.values())
    return [at for at, rival in rivals.items() if rival.stack and rival.bet < bet]
