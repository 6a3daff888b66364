"""What a deck's facts add up to: its groups, its curve, its colours and each card's tags."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..cards.facts import COLOURS, MAGIC_GAMES, POKEMON_GAMES, Facts, KnownCard, is_complete
from ..mana.cost import BITS, read_cost
from ..mana.sources import colours_made

UNKNOWN = "Unknown"
# In the order that they are shown. A card goes under the first of its types.
GROUPS = (
    *("Creature", "Planeswalker", "Battle", "Instant", "Sorcery", "Artifact", "Enchantment"),
    *("Pokémon", "Trainer", "Energy", "Monster", "Minion", "Spell", "Trap", "Weapon", "Location"),
    *("Hero", "Character", "Action", "Song", "Item", "Event", "Stage", "Unit", "Upgrade"),
    *("Gear", "Other", "Land", UNKNOWN),
)


class Described(NamedTuple):
    """`colours` are those in its cost, and `makes` those that it can make in this deck."""

    card: KnownCard
    group: str
    symbols: tuple[str, ...]
    mana_value: int | None
    colours: str
    makes: str
    tags: list[str]
    complete: bool


def describe(cards: Sequence[KnownCard], game: str) -> list[Described]:
    made = colours_made([card.facts for card in cards])
    return [_described(card, makes, game) for card, makes in zip(cards, made)]


def _described(card: KnownCard, made: int, game: str) -> Described:
    facts = card.facts
    cost = read_cost(facts.cost) if facts.cost else None
    makes = "".join(colour for colour in COLOURS if made & BITS[colour])
    tags = _type_tags(facts, game)
    if cost:
        tags.append(f"{cost.mana_value}-drop")
    if makes and not facts.is_land:
        tags.append("Ramp")
    tags += [f"{COLOURS[colour]} source" for colour in makes]
    symbols = cost.symbols if cost else ()
    colours = "".join(colour for colour in COLOURS if any(colour in s for s in symbols))
    value = cost.mana_value if cost else None
    return Described(
        card, _group(facts), symbols, value, colours, makes, tags, is_complete(facts, game)
    )


def _type_tags(facts: Facts, game: str) -> list[str]:
    if game in POKEMON_GAMES and "Basic" in facts.subtypes:
        return [*facts.types, "Basic Energy"]
    if game in MAGIC_GAMES and facts.is_land:
        return ["Basic land" if kind == "Basic" else kind for kind in facts.types or ["Land"]]
    return list(facts.types)


def _group(facts: Facts) -> str:
    if facts.is_land and not facts.cost:
        return "Land"
    other = UNKNOWN if facts == Facts() else "Other"
    return next((group for group in GROUPS if group in facts.types), other)


def groups(cards: Sequence[Described]) -> dict[str, int]:
    copies: Counter[str] = Counter()
    for described in cards:
        copies[described.group] += described.card.copies
    return {group: copies[group] for group in GROUPS if group in copies}


def curve(cards: Sequence[Described]) -> Counter[int]:
    """Copies by mana value."""
    copies: Counter[int] = Counter()
    for described in cards:
        if described.mana_value is not None:
            copies[described.mana_value] += described.card.copies
    return copies


def pips(cards: Sequence[Described], colour: str) -> int:
    """The symbols that this colour can pay for, over every copy."""
    return sum(each.card.copies for each in cards for symbol in each.symbols if colour in symbol)


def sources(cards: Sequence[Described], colour: str) -> int:
    """The lands, rocks and creatures that can make this colour."""
    return sum(each.card.copies for each in cards if colour in each.makes)
