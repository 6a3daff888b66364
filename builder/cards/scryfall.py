"""Magic cards, from Scryfall's Oracle Cards."""

import re
from typing import IO, Any

from cardodds.decks.cards.facts import BASIC_TYPES, Facts, card_key, in_colour_order
from cardodds.decks.cards.pack import PackCard
from cardodds.decks.mana.cost import read_cost
from cardodds.errors import InputError

from .bulk import WEB, json_objects, opened
from .rules_text import with_mana

ADDRESS = "https://api.scryfall.com/bulk-data/oracle_cards"
NOTICE = (
    "Card data from Scryfall, which does not endorse this site. Card Odds is unofficial Fan "
    "Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. Portions "
    "of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC."
)
# Some of these share a name with a real card.
NOT_IN_DECKS = {
    *("token", "double_faced_token", "art_series", "emblem", "front_card"),
    *("planar", "scheme", "vanguard", "Card", "Stickers", "Dungeon", "Token"),
}
WITH_A_SECOND_SPELL = ("adventure", "prepare")
TYPES = {
    *("Basic", "Legendary", "Snow", "Artifact", "Battle", "Creature", "Enchantment", "Instant"),
    *("Land", "Planeswalker", "Sorcery"),
}

Face = dict[str, Any]


def read(file: IO[bytes]) -> dict[str, PackCard]:
    by_name: dict[str, PackCard] = {}
    by_face: dict[str, PackCard] = {}
    for entry in json_objects(file):
        # Scryfall's own address tells where today's file is. A mirror's may be the file itself.
        if (address := entry.get("jsonl_download_uri", "")).startswith(WEB):
            with opened(address) as bulk:
                return read(bulk)
        faces = entry.get("card_faces") or [entry]
        if NOT_IN_DECKS & {
            entry["layout"],
            *faces[0].get("type_line", "Card").split(" — ")[0].split(),
        }:
            continue
        card = PackCard(entry["name"], _facts(entry["layout"], faces))
        key = card_key(entry["name"])
        # A joke or a playtest card may borrow a real card's name.
        if key not in by_name or entry.get("set_type") != "funny":
            by_name[key] = card
        # A card's second spell may have the name of another card, and never stands for this one.
        named = faces[:1] if entry["layout"] in WITH_A_SECOND_SPELL else faces
        by_face |= {card_key(face["name"]): card for face in named}
    return by_face | by_name


def _facts(layout: str, faces: list[Face]) -> Facts:
    fronts = [_face_facts(face) for face in faces]
    front, back = fronts[0], fronts[-1]
    if layout == "split" and "Aftermath" not in faces[-1].get("oracle_text", ""):
        return min(fronts, key=lambda half: read_cost(half.cost or "0").least_mana)
    if front.is_land and layout == "adventure":
        return front._replace(cost=None)
    if layout != "modal_dfc" or not back.is_land:
        return front
    if front.is_land:
        return front._replace(makes=in_colour_order(f"{front.makes}{back.makes}"))
    return back._replace(types=(*front.types, "Land"), cost=front.cost)


def _face_facts(face: Face) -> Facts:
    kinds, _, subtypes = face.get("type_line", "").partition(" — ")
    types = tuple(word for word in kinds.split() if word in TYPES)
    if "Land" in types:
        own = tuple(name for name in BASIC_TYPES if name in subtypes.split())
        facts = Facts(types, own, makes="".join(BASIC_TYPES[name] for name in own))
    else:
        facts = Facts(types, cost=_short(face.get("mana_cost", "")))
    return with_mana(facts, face.get("oracle_text", ""), face["name"])


def _short(cost: str) -> str:
    """A cost with braces only where they are needed. A joke card's may be beyond paying."""
    try:
        read_cost(cost)
    except InputError:
        return ""
    return re.sub(r"\{(\w+)\}", r"\1", cost)
