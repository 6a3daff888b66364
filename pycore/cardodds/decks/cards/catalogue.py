"""Finds a card's facts: what the user entered first, then a pack's, then our own table's."""

import re
from collections.abc import Mapping

from .facts import MAGIC_GAMES, POKEMON_GAMES, Facts, card_key, is_complete
from .pack import Pack, PackCard, code_key
from .table import table_facts, with_true_rule

ENERGIES = "grass|fire|water|lightning|psychic|fighting|darkness|metal|fairy"
BASIC_ENERGY = re.compile(rf"(?:basic(?:{ENERGIES}|[grwlpfdmy])|{ENERGIES})energy")


def pack_for(game: str | None) -> str | None:
    """The pack that has a game's cards, if there is one."""
    return "magic" if game in MAGIC_GAMES else game if game in ("yugioh", "hearthstone") else None


class Catalogue:
    """`known` are the cards that this user has entered or looked up, by key.

    A pack that is for another game is passed over.
    """

    def __init__(
        self, pack: Pack | None = None, known: Mapping[str, PackCard] | None = None
    ) -> None:
        self._pack, self._known = pack, known or {}

    def pack(self, game: str | None) -> Pack | None:
        return self._pack if self._pack and self._pack.game == pack_for(game) else None

    def lacks_pack(self, game: str | None) -> str | None:
        return None if self.pack(game) else pack_for(game)

    def numbered(self, game: str | None, code: str) -> PackCard | None:
        pack = self.pack(game)
        return (pack and pack.numbered(code)) or self._known.get(code_key(code))

    def facts(self, game: str | None, name: str, listed: Facts | None = None) -> Facts | None:
        """`listed` is what the card's list says of it. Half-entered facts give way."""
        known = card.facts if (card := self._known.get(card_key(name))) else None
        if not (known and is_complete(known, game)):
            known = self._published(game, name, listed) or known
        return with_true_rule(name, known, game) if known else listed

    def _published(self, game: str | None, name: str, listed: Facts | None) -> Facts | None:
        if game in POKEMON_GAMES and BASIC_ENERGY.fullmatch(card_key(name)):
            return Facts(("Energy",), ("Basic",))
        pack = self.pack(game)
        # Arena marks a card that it has rebalanced with "A-".
        if pack and (card := pack.named(name) or pack.named(name.removeprefix("A-"))):
            # Hearthstone's reprints share a name and differ in cost.
            own_cost = listed.cost if listed and game not in MAGIC_GAMES else None
            return card.facts._replace(cost=own_cost or card.facts.cost)
        return table_facts(name) if game in MAGIC_GAMES else None
