"""What the stacks that a hand leaves are worth in a tournament: prizes by ICM, and bounties."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ...steps import Progress, Steps
from ..hand.hand import PLACES, Hand
from ..hand.pots import Result
from ..hand.setting import Setting
from . import icm
from .table_icm import TableIcm

TABLE = 10  # With no more players left than this, an ending has a value for each of them.
ENDINGS_BETWEEN_PAUSES = 64


class Ending(NamedTuple):
    """For each of the first players: their stack after a hand, and the bounties paid to them."""

    stacks: tuple[float, ...]
    collected: tuple[float, ...]


def prizes_left(setting: Setting[float]) -> list[float]:
    """Those that are still to be won, down to the last above 0."""
    prizes = list(setting.prizes[: len(setting.stacks) + len(setting.others)])
    while prizes and not prizes[-1]:
        prizes.pop()
    return prizes


class Tournament:
    """A setting with prizes. Its `stacks` are from before the hand: the seats', then the others'.

    All bounty money not yet paid is worth each player's share of the chips.
    """

    def __init__(self, setting: Setting[float]) -> None:
        self.setting, self.bounties, self.paid_now = setting, setting.bounties, setting.paid_now
        self.stacks = [round(stack, PLACES) for stack in (*setting.stacks, *setting.others)]
        self.prizes = prizes_left(setting)
        self.chips, self.on_heads = sum(self.stacks), sum(self.bounties)
        self._pots = cache(Hand[float].pots)
        self._values: dict[Ending, list[float]] = {}
        self._table: TableIcm | None = None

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

    def table_now(self) -> Steps[list[float]]:
        """The same for the seats, from the work that their hand's endings will share."""
        [values] = yield from self.values([(Hand(Setting(self.setting.stacks)), lambda _: ())])
        return values

    def values(self, cases: Iterable[tuple[Hand[float], Result]]) -> Steps[list[list[float]]]:
        """For each hand and its showdown, each seat's mean prize and bounties afterwards."""
        endings: list[Ending] = []
        for hand, result in cases:
            if not len(endings) % ENDINGS_BETWEEN_PAUSES:
                yield Progress(0)
            endings.append(self._ending(hand, result))
        if new := [ending for ending in dict.fromkeys(endings) if ending not in self._values]:
            yield from self._work_out(new)
        return [self._values[ending] for ending in endings]

    def _ending(self, hand: Hand[float], result: Result) -> Ending:
        pots = self._pots(hand)
        stacks = [player.stack + paid for player, paid in zip(hand.players, pots.paid(result))]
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

    def _work_out(self, new: list[Ending]) -> Steps[None]:
        table, seats = new[0].stacks, len(self.setting.stacks)
        field = self.stacks[len(table) :]
        chips = sum(table) + sum(field)  # A pot may have been in no stack.
        self._table = self._table or TableIcm(len(table), field, chips, self.prizes)
        found = yield from self._table.values([ending.stacks for ending in new])
        elsewhere, away = sum(map(bool, field)), sum(field)
        for done, (ending, prizes) in enumerate(zip(new, found)):
            self._values[ending] = self._worth(ending, prizes, elsewhere, away)[:seats]
            if not done % ENDINGS_BETWEEN_PAUSES:
                yield Progress(1)

    def _worth(
        self, ending: Ending, prizes: list[float], elsewhere: int, away: float
    ) -> list[float]:
        """Of those who go out together, one who began with more finishes higher. Equals share."""
        out = {seat: self.stacks[seat] for seat, stack in enumerate(ending.stacks) if not stack}
        left = len(prizes) - len(out) + elsewhere
        for seat, began in out.items():
            first = left + sum(other > began for other in out.values())
            equals = sum(other == began for other in out.values())
            prizes[seat] = sum(self.prizes[first : first + equals]) / equals
        chips = sum(ending.stacks) + away  # Rake may have taken some.
        per_chip = (self.on_heads - sum(ending.collected)) / chips
        return [prize + won + per_chip * stack for prize, stack, won in zip(prizes, *ending)]
