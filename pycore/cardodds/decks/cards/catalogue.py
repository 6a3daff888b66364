"""Finds a card's facts: what the user entered first, then a pack's, then our own table's."""

import re
from collections.abc import Iterable

from .facts import MAGIC_GAMES, POKEMON_GAMES, Facts, card_key
from .lands import lands_by_key
from .pack import Pack, PackCard

ENERGIES = "grass|fire|water|lightning|psychic|fighting|darkness|metal|fairy"
BASIC_ENERGY = re.compile(rf"(?:basic(?:{ENERGIES}|[grwlpfdmy])|{ENERGIES})energy")


def pack_for(game: str | None) -> str | None:
    """The pack that has a game's cards, if there is one."""
    return "magic" if game in MAGIC_GAMES else game if game in ("yugioh", "hearthstone") else None


class Catalogue:
    """A pack that is for another game is passed over."""

    def __init__(self, pack: Pack | None = None, entered: Iterable[tuple[str, Facts]] = ()) -> None:
        self._pack = pack
        self._entered = {card_key(name): facts for name, facts in entered}

    def pack(self, game: str | None) -> Pack | None:
        return self._pack if self._pack and self._pack.game == pack_for(game) else None

    def lacks_pack(self, game: str | None) -> str | None:
        return None if self.pack(game) else pack_for(game)

    def numbered(self, game: str | None, code: str) -> PackCard | None:
        pack = self.pack(game)
        return pack.numbered(code) if pack else None

    def facts(self, game: str | None, name: str, listed: Facts | None = None) -> Facts | None:
        """`listed` is what the card's list says of it."""
        key = card_key(name)
        if key in self._entered:
            return self._entered[key]
        if game in POKEMON_GAMES and BASIC_ENERGY.fullmatch(key):
            return Facts(("Energy",), ("Basic",))
        pack = self.pack(game)
        # Arena marks a card that it has rebalanced with "A-".
        if pack and (card := pack.named(name) or pack.named(name.removeprefix("A-"))):
            # Hearthstone's reprints share a name and differ in cost.
            own_cost = listed.cost if listed and game not in MAGIC_GAMES else None
            return card.facts._replace(cost=own_cost or card.facts.cost)
        return lands_by_key().get(key, listed) if game in MAGIC_GAMES else listed
