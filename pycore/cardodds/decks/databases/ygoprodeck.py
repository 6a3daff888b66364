"""Yu-Gi-Oh! cards, from YGOPRODeck."""

from collections.abc import Iterable, Sequence
from urllib.parse import quote

from ...steps import batched
from ..cards.facts import Facts, card_key
from ..cards.pack import PackCard, code_key
from .service import Call, Entry, Service

NOTICE = (
    "Card data from YGOPRODeck. Yu-Gi-Oh! is the property of Konami. "
    "Card Odds is not affiliated with or endorsed by either."
)
TYPES = ("Monster", "Spell", "Trap")
CARDS_A_CALL = 30  # which keeps an address short


def cards_by_key(entries: Iterable[Entry]) -> dict[str, PackCard]:
    cards = {}
    for entry in entries:
        types = tuple(name for name in TYPES if name in entry["type"].split())
        card = cards[card_key(entry["name"])] = PackCard(entry["name"], Facts(types))
        # Each artwork has its own passcode, and the entry's may be any of them.
        for holder in (entry, *entry.get("card_images", ())):
            cards[code_key(int(holder["id"]))] = card
    return cards


def _calls(names: Sequence[str]) -> list[Call]:
    codes = [name for name in names if name.isdecimal()]
    words = [name for name in names if not name.isdecimal()]
    return [
        Call(f"/api/v7/cardinfo.php?{key}={quote(between.join(batch), safe=',', errors='replace')}")
        for key, between, asked in (("id", ",", codes), ("name", "|", words))
        for batch in batched(asked, CARDS_A_CALL)
    ]


def _read(names: Sequence[str], answers: Sequence[Entry]) -> dict[str, PackCard]:
    cards = cards_by_key(entry for answer in answers if answer for entry in answer["data"])
    found = {}
    for name in names:
        if name.isdecimal() and (card := cards.get(code_key(name))):
            found[name] = card
        elif card := cards.get(card_key(name)):
            found[name] = card._replace(name=name)
    return found


SERVICE = Service("YGOPRODeck", _calls, _read, pause=0.1, lockout=3_600, none_found=400)
