"""What the stacks that a hand leaves are worth in a tournament: prizes by ICM, and bounties."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...steps import Progress, Steps
from ..hand.pots import Pots, Result, split
from ..hand.setting import PAID_NOW
from . import icm
from .table_icm import TableIcm

TABLE = 10  # With no more players left than this, an ending has a value for each of them.
ENDINGS_BETWEEN_PAUSES = 64


class Ending(NamedTuple):
    """For each of the first players: their stack after a hand, and the bounties paid to them."""

    stacks: tuple[float, ...]
    collected: tuple[float, ...]


class Tournament:
    """`stacks` are from before the hand: its players' first, and then everyone else's.

    `bounties` is the cash on each of those heads, and `paid_now` the part that a knockout pays at
    once. All bounty money not yet paid is worth each player's share of the chips.
    """

    def __init__(
        self,
        stacks: Sequence[float],
        prizes: Sequence[float],
        bounties: Sequence[float] = (),
        paid_now: float = PAID_NOW,
    ) -> None:
        self.stacks, self.prizes, self.bounties, self.paid_now = stacks, prizes, bounties, paid_now
        self.chips, self.on_heads = sum(stacks), sum(bounties)
        self._values: dict[Ending, list[float]] = {}
        self._tables: dict[int, TableIcm] = {}

    @property
    def span(self) -> float:
        """No two results differ by more than this."""
        return max(self.prizes) + self.on_heads

    @property
    def chip_worth(self) -> float:
        """The average chip, in the money that is still to be played for."""
        left = sum(map(bool, self.stacks))
        prizes = self.prizes[:left]
        assured = min(prizes) * left if len(prizes) == left else 0
        return (sum(prizes) - assured + self.on_heads) / self.chips

    def bounty_in_chips(self, player: int) -> float:
        """The average chips that are worth as much as what a player's knockout pays at once."""
        return self.paid_now * self.bounties[player] / self.chip_worth if self.on_heads else 0.0

    def worth_now(self) -> Steps[list[float]]:
        """Every player's mean prize and share of the bounties, before the hand."""
        [prizes] = yield from icm.values(self.stacks, self.prizes)
        return [prize + self.on_heads * s / self.chips for prize, s in zip(prizes, self.stacks)]

    def table_now(self, seats: int) -> Steps[list[float]]:
        """The same for the first players, from the work that their hand's endings will share."""
        still = self.ending(split([0.0] * seats), lambda _: ())
        yield from self.prepare([still])
        return self.values_of(still)

    def ending(self, pots: Pots[float], result: Result) -> Ending:
        players = zip(self.stacks, pots.stakes, pots.paid(result))
        stacks = [stack - stake + paid for stack, stake, paid in players]
        if len(self.stacks) <= TABLE:
            stacks += self.stacks[len(stacks) :]
        collected = [0.0] * len(stacks)
        for player, (stack, bounty) in enumerate(zip(stacks, self.bounties)):
            held = [] if stack else [pot.players for pot in pots.pots if player in pot.players]
            if held:  # A bounty goes with the pot that held the player's last chips.
                shares = result(held[-1])
                winners = [winner for winner in held[-1] if shares[winner]]
                for winner in winners:
                    collected[winner] += self.paid_now * bounty / len(winners)
        return Ending(tuple(stacks), tuple(collected))

    def prepare(self, endings: Iterable[Ending]) -> Steps[None]:
        """Works out some endings, so that `values` can give them at once."""
        by_size: dict[int, dict[Ending, None]] = {}
        for done, ending in enumerate(endings):
            if ending not in self._values:
                by_size.setdefault(len(ending.stacks), {})[ending] = None
            if not done % ENDINGS_BETWEEN_PAUSES:
                yield Progress(0)
        for seats, new in by_size.items():
            field = self.stacks[seats:]
            chips = sum(next(iter(new)).stacks) + sum(field)  # A pot may have been in no stack.
            if seats not in self._tables:
                self._tables[seats] = TableIcm(seats, field, chips, self.prizes)
            found = yield from self._tables[seats].values([ending.stacks for ending in new])
            elsewhere = sum(map(bool, field))
            for done, (ending, prizes) in enumerate(zip(new, found)):
                self._values[ending] = self._worth(ending, prizes, elsewhere, chips)
                if not done % ENDINGS_BETWEEN_PAUSES:
                    yield Progress(1)

    def values(self, pots: Pots[float], result: Result) -> list[float]:
        """Each player's mean prize and bounties after a hand whose ending has been prepared."""
        return self.values_of(self.ending(pots, result))

    def values_of(self, ending: Ending) -> list[float]:
        return self._values[ending]

    def _worth(
        self, ending: Ending, prizes: list[float], elsewhere: int, chips: float
    ) -> list[float]:
        """Of those who go out together, one who began with more finishes higher. Equals share."""
        out = {seat: self.stacks[seat] for seat, stack in enumerate(ending.stacks) if not stack}
        left = len(prizes) - len(out) + elsewhere
        for seat, began in out.items():
            first = left + sum(other > began for other in out.values())
            equals = sum(other == began for other in out.values())
            prizes[seat] = sum(self.prizes[first : first + equals]) / equals
        per_chip = (self.on_heads - sum(ending.collected)) / chips
        return [prize + won + per_chip * stack for prize, stack, won in zip(prizes, *ending)]
