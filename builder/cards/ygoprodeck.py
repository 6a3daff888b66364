"""Yu-Gi-Oh! cards, from YGOPRODeck."""

from typing import IO

from cardodds.decks.cards.facts import Facts, card_key
from cardodds.decks.cards.pack import PackCard, code_key

from .bulk import json_objects

ADDRESS = "https://db.ygoprodeck.com/api/v7/cardinfo.php"
NOTICE = (
    "Card data from YGOPRODeck. Yu-Gi-Oh! is the property of Konami. "
    "Card Odds is not affiliated with or endorsed by either."
)
TYPES = ("Monster", "Spell", "Trap")


def read(file: IO[bytes]) -> dict[str, PackCard]:
    cards = {}
    for entry in json_objects(file):
        types = tuple(name for name in TYPES if name in entry["type"].split())
        card = cards[card_key(entry["name"])] = PackCard(entry["name"], Facts(types))
        # Each artwork has its own passcode, and the entry's may be any of them.
        for holder in (entry, *entry.get("card_images", ())):
            cards[code_key(holder["id"])] = card
    return cards
