"""Cards that make some spells one generic mana cheaper, as a Medallion does."""

from collections.abc import Iterable

from ...errors import InputError, quote
from ..cards.facts import KnownCard
from .cost import Cost

Traits = frozenset[str]  # a spell's types and colours; a discount is for spells with any of its own

EVERY_SPELL = "Spells"
TYPES = ("Artifact", "Battle", "Creature", "Enchantment", "Instant", "Planeswalker", "Sorcery")
TRAITS = frozenset({EVERY_SPELL, "Legendary", *TYPES, *"WUBRG"})


def read_discounts(text: str) -> Traits:
    traits = frozenset(text.replace(",", " ").title().split())
    if not traits <= TRAITS:
        raise InputError(
            "discounts",
            f'{quote(text)} names no spells. Write types such as "Instant Sorcery", a colour such '
            'as "R", or "spells".',
        )
    return traits


def discounts_in(cards: Iterable[KnownCard]) -> set[Traits]:
    return {read_discounts(c.facts.discounts) for c in cards if c.copies and c.facts.discounts}


def discounts_for(cost: Cost, types: Iterable[str], offered: set[Traits]) -> frozenset[Traits]:
    traits = {EVERY_SPELL, *types, *"".join(cost.symbols)}
    return frozenset(discount for discount in offered if discount & traits)
