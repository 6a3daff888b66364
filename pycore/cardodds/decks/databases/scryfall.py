"""Magic cards, from Scryfall."""

import json
import re
from collections.abc import Iterable, Sequence

from ...steps import batched
from ..cards.facts import BASIC_TYPES, Facts, card_key, in_colour_order
from ..cards.pack import PackCard
from ..mana.cost import read_cost
from .rules_text import short_cost, with_rules
from .service import Call, Entry, Service

NOTICE = (
    "Card data from Scryfall, which does not endorse this site. Card Odds is unofficial Fan "
    "Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. Portions "
    "of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC."
)
NAMES_A_CALL = 75
# Some of these share a name with a real card.
NOT_IN_DECKS = {
    *("token", "double_faced_token", "art_series", "emblem", "front_card"),
    *("planar", "scheme", "vanguard", "Card", "Stickers", "Dungeon", "Token"),
}
OTHER_NAMES = ("flavor_name", "printed_name")
WITH_A_SECOND_SPELL = ("adventure", "prepare")
TYPES = {
    *("Basic", "Legendary", "Snow", "Artifact", "Battle", "Creature", "Enchantment", "Instant"),
    *("Land", "Planeswalker", "Sorcery"),
}


def cards_by_key(entries: Iterable[Entry]) -> dict[str, PackCard]:
    by_name: dict[str, PackCard] = {}
    by_face: dict[str, PackCard] = {}
    for entry in entries:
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


def _facts(layout: str, faces: list[Entry]) -> Facts:
    fronts = [_face_facts(face) for face in faces]
    front, back = fronts[0], fronts[-1]
    if layout == "split" and "Aftermath" not in faces[-1].get("oracle_text", ""):
        return min(fronts, key=lambda half: read_cost(half.cost or "0").least_mana)
    if front.is_land and layout == "adventure":
        return front._replace(cost=None)
    if layout != "modal_dfc" or not back.is_land:
        return front
    if front.is_land:
        return front._replace(makes=in_colour_order(f"{front.makes}{back.makes}"), chooses=True)
    return back._replace(types=(*front.types, "Land"), cost=front.cost, reduces=front.reduces)


def _face_facts(face: Entry) -> Facts:
    kinds, _, subtypes = face.get("type_line", "").partition(" — ")
    types = tuple(word for word in kinds.split() if word in TYPES)
    if "Land" in types:
        own = tuple(name for name in BASIC_TYPES if name in subtypes.split())
        facts = Facts(types, own, makes="".join(BASIC_TYPES[name] for name in own))
    else:
        facts = Facts(types, cost=short_cost(face.get("mana_cost", "")))
    return with_rules(facts, face.get("oracle_text", ""), face["name"])


def _calls(names: Sequence[str]) -> list[Call]:
    """It finds a card of two faces by its front alone. One bare slash may be part of a name."""
    spellings: dict[str, None] = {}
    for name in (name.removeprefix("A-") for name in names):
        front = re.split(r" /+ ", name)[0]
        spellings |= dict.fromkeys(filter(None, (front, front.partition("/")[0].strip())))
    return [
        Call("/cards/collection", json.dumps({"identifiers": [{"name": name} for name in batch]}))
        for batch in batched(spellings, NAMES_A_CALL)
    ]


def _read(names: Sequence[str], answers: Sequence[Entry]) -> dict[str, PackCard]:
    entries = [entry for answer in answers for entry in answer["data"]]
    # Some printings have a name of their own above the card's.
    cards = cards_by_key(entries)
    for entry in entries:
        if card := cards.get(card_key(entry["name"])):
            cards = {card_key(entry[key]): card for key in OTHER_NAMES if key in entry} | cards
    found = {name: cards.get(card_key(name.removeprefix("A-"))) for name in names}
    return {name: card._replace(name=name) for name, card in found.items() if card}


SERVICE = Service("Scryfall", _calls, _read, pause=0.55, lockout=30)
