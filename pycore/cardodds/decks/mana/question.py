"""A question about casting, and the form that its answer takes whether counted or simulated."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ..cards.facts import KnownCard
from ..question.types import Mulligan
from ..results import Figure
from .cost import ANY, Cost, Pips, needs
from .discounts import Traits


class ManaDeck(NamedTuple):
    """`draws` has the cards drawn on each turn, from the first to the last that is asked about."""

    size: int
    hand: int
    draws: tuple[int, ...]
    cards: tuple[KnownCard, ...]
    mulligan: Mulligan = Mulligan()  # none, or London with one condition on lands

    def seen_by(self, turn: int) -> int:
        return self.hand + sum(self.draws[:turn])


class Payment(NamedTuple):
    """A cost to pay on a turn. Spells that are paid for alike share one."""

    ways: tuple[Pips, ...]
    turn: int
    discounts: frozenset[Traits] = frozenset()  # that the deck has for it

    @property
    def mana(self) -> int:
        return len(self.ways[0])

    def colour_needs(self) -> dict[int, int]:
        """For each coloured symbol, the lands that it needs when taken alone."""
        return {pip: needs(self.ways[0])[pip] for pip in self.ways[0] if pip != ANY}


def on_curve(cost: Cost) -> Payment:
    return Payment(cost.ways, max(1, cost.least_mana))


@dataclass
class Outcome:
    """Numbers of games. Those `with_lands` have drawn as many lands as the cost.

    `short` has, for each coloured symbol, those of them lost with too few lands that make it.
    The rest of those lost, `otherwise`, had a tapped land or could not make every colour at once.
    """

    games: int = 0
    paid: int = 0
    with_lands: int = 0
    paid_with_lands: int = 0
    otherwise: int = 0
    short: Counter[int] = field(default_factory=Counter)


Weights = Counter[Payment]  # the copies of spells that each stands for


class Swap(NamedTuple):
    """One copy of the land `cut` gives way to the basic land `add`."""

    cut: str
    add: str


class Casting(NamedTuple):
    """`average` is over every copy of every spell, and `swaps` has what the best ones add to it.

    `trials` is None if the games were counted, and `swaps` is None until they are known.
    """

    outcomes: dict[Payment, Outcome]
    average: Figure
    swaps: dict[Swap, Figure] | None
    trials: int | None = None
