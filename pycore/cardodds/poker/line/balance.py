"""Bluffs against value for a bet size, and what each card blocks of them."""

from typing import NamedTuple

from ...steps import Steps, as_part
from ..cards import FULL_DECK, Card, CardSet, cards_in
from .parts import Part


class Bet(NamedTuple):
    """The figures that leave a bluff-catcher and a bluff each with nothing to gain."""

    pot: float  # before it, with any bet that it raises
    risk: float  # what it adds
    call: float  # what it costs to call

    @property
    def bluff_share(self) -> float:
        return self.call / (self.pot + self.risk + self.call)

    @property
    def bluffs_per_value(self) -> float:
        return self.call / (self.pot + self.risk)

    @property
    def least_defence(self) -> float:
        return self.pot / (self.pot + self.risk)


class Blocker(NamedTuple):
    """The weight of value hands and of bluffs that whoever holds the card rules out."""

    card: Card
    value: float
    bluff: float


def blockers(value: Part, bluff: Part, known: CardSet) -> Steps[list[Blocker]]:
    """Each card that blocks something, from high to low."""
    values = yield from as_part(value.range.weight_by_card(known), 0, 0.5)
    bluffs = yield from as_part(bluff.range.weight_by_card(known), 0.5, 1)
    found = (Blocker(card, values[card], bluffs[card]) for card in cards_in(FULL_DECK))
    return [each for each in found if each.value or each.bluff]
