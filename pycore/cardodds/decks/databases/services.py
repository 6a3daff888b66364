"""The public database that each game's cards can be looked up in."""

from ..cards.facts import MAGIC_GAMES, POKEMON_GAMES
from . import scryfall, tcgdex, ygoprodeck

SERVICES = {
    **dict.fromkeys(MAGIC_GAMES, scryfall.SERVICE),
    **dict.fromkeys(POKEMON_GAMES, tcgdex.SERVICE),
    "yugioh": ygoprodeck.SERVICE,
}
