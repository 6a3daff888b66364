"""Hearthstone cards, from HearthSim's CardDefs.xml."""

from typing import IO
from xml.etree.ElementTree import iterparse

from cardodds.decks.cards.facts import Facts, card_key
from cardodds.decks.cards.pack import PackCard, code_key
from cardodds.decks.mana.cost import MOST_MANA

ADDRESS = "https://api.hearthstonejson.com/v1/latest/CardDefs.xml"
NOTICE = (
    "Card data from HearthSim. Hearthstone is the property of Blizzard Entertainment. "
    "Card Odds is not affiliated with or endorsed by either."
)
NAME, COST, TYPE, COLLECTIBLE, SET = "185", "48", "202", "321", "183"
TYPES = {"3": "Hero", "4": "Minion", "5": "Spell", "7": "Weapon", "39": "Location"}
HERO_SKINS = "17"


def read(file: IO[bytes]) -> dict[str, PackCard]:
    """Cards that cannot be collected are kept, because others bring them into a deck."""
    cards = {}
    for _, entity in iterparse(file):
        if entity.tag != "Entity":
            continue
        tags = {tag.get("enumID"): tag.get("value", "") for tag in entity}
        name = entity.findtext(f"Tag[@enumID='{NAME}']/enUS")
        if name and tags.get(TYPE) in TYPES and tags.get(SET) != HERO_SKINS:
            cost = int(tags.get(COST, 0))
            facts = Facts((TYPES[tags[TYPE]],), cost=str(cost) if 0 <= cost <= MOST_MANA else None)
            cards[code_key(entity.attrib["ID"])] = PackCard(name, facts)
            if tags.get(COLLECTIBLE) == "1":
                cards[card_key(name)] = PackCard(name, facts)
        entity.clear()
    return cards
