"""What a list itself says of a card, through its headings, tags and costs."""

import re

from ...errors import InputError
from ..cards.facts import MAGIC_GAMES, POKEMON_GAMES, Facts, card_key
from ..cards.table import table_facts
from ..mana.cost import read_cost
from .entries import Entry

# Each type in English, Spanish, Portuguese, French, Italian, German and Japanese.
MAGIC = {
    "Creature": "creature|criatura|kreatur|クリーチャー",
    "Planeswalker": "planeswalker",
    "Battle": "battle",
    "Instant": "instant|instantaneo|ephemere|istantane[oi]|spontanzauber|インスタント",
    "Sorcery": "sorcery|sorcerie|conjuro|feitico|rituel|stregoneri[ae]|hexerei|ソーサリー",
    "Artifact": "artifact|artefact|artefacto|artefato|artefatt[oi]|artefakt",
    "Enchantment": "enchantment|encantamiento|encantamento|enchantement|verzauberung",
    "Land": "land|tierra|terreno|terrain|terr[ae]|lander|土地",
}
POKEMON = {
    "Pokémon": "pokemon|ポケモン",
    "Basic": "basic|basicpokemon",
    "Trainer": "trainer|entrenador|treinador|dresseur|allenatore|supporter|item|tool|stadium",
    "Energy": "energy|energia|energie",
}
OTHER = {
    name: name.lower()
    for name in (
        *("Monster", "Spell", "Trap", "Minion", "Weapon", "Location", "Character", "Action"),
        *("Song", "Item", "Event", "Stage", "Unit", "Upgrade", "Gear"),
    )
}


def is_land(name: str) -> bool:
    """Whether this is one of the Magic lands that are known without a pack."""
    return (table_facts(name) or Facts()).is_land


def listed_facts(entry: Entry, game: str | None) -> Facts | None:
    words = MAGIC if game in MAGIC_GAMES else POKEMON if game in POKEMON_GAMES else OTHER
    # A table's type may be a whole type line, as "Artifact Creature - Golem".
    tags = [
        card_key(word)
        for tag in entry.tags
        for word in (tag.partition(" - ")[0].split() if " - " in tag else [tag])
    ]
    types = tuple(
        name
        for name, spellings in words.items()
        if any(re.fullmatch(f"(?:{spellings})(?:s|es|e|en)?", tag) for tag in tags)
    )
    facts = Facts(types if game else (), cost=_cost(entry.cost, game))
    return None if facts == Facts() else facts


def _cost(text: str | None, game: str | None) -> str | None:
    """In Magic a bare number is a mana value or a price, and would hide the colours."""
    if not text or (game in MAGIC_GAMES and text.isdigit()):
        return None
    try:
        read_cost(text)
    except InputError:
        return None
    return text
