"""The bulk files of Scryfall and YGOPRODeck."""

from itertools import chain
from typing import IO

from cardodds.decks.cards.pack import PackCard
from cardodds.decks.databases import scryfall, ygoprodeck

from .bulk import WEB, json_objects, opened

MAGIC = "https://api.scryfall.com/bulk-data/oracle_cards"
YUGIOH = "https://db.ygoprodeck.com/api/v7/cardinfo.php"


def read_magic(file: IO[bytes]) -> dict[str, PackCard]:
    """Scryfall's own address tells where today's file is. A mirror's may be the file itself."""
    entries = json_objects(file)
    first = next(entries, None)
    if first and (address := first.get("jsonl_download_uri", "")).startswith(WEB):
        with opened(address) as bulk:
            return scryfall.cards_by_key(json_objects(bulk))
    return scryfall.cards_by_key(chain([first] if first else [], entries))


def read_yugioh(file: IO[bytes]) -> dict[str, PackCard]:
    return ygoprodeck.cards_by_key(json_objects(file))
