"""An invented four-colour Commander deck, as a list and as entries in Scryfall's layout."""

from itertools import cycle

from cardodds import answer
from cardodds.decks.cards.pack import write_pack
from cardodds.decks.databases import scryfall

LANDS = """Command Tower, Exotic Orchard, Path of Ancestry, Evolving Wilds, Fabled Passage,
Flooded Strand, Verdant Catacombs, Hallowed Fountain, Overgrown Tomb, Breeding Pool, Arcane Sanctum,
Opulent Palace, Sandsteppe Citadel, Zagoth Triome, Glacial Fortress, Woodland Cemetery,
Sunken Hollow, Darkslick Shores, Overgrown Farmland, Llanowar Wastes, Temple of Silence"""
BASICS = {"Plains": 4, "Island": 4, "Swamp": 3, "Forest": 4}
COSTS = """W U B G 1 1W 1U 1B 1G 2 WU UB BG GW GU UU 2W 2U 2B 2G 1WW 1BB 1GG 1WB 1GU WUB XGG 3W 3G
2UU 2BB 2GW 2UB 1WUB 4 3WW 3GG 3BG 2WUB 4B 4UU 4GG 3WUB 5GU 5BB 6WW 7U"""


def entry(name, cost, type_line, text=""):
    braced = cost if "{" in cost else "".join(f"{{{symbol}}}" for symbol in cost)
    return {
        "name": name,
        "layout": "normal",
        "mana_cost": braced,
        "type_line": type_line,
        "oracle_text": text,
    }


def faces(layout, *faces):
    return {"name": " // ".join(f["name"] for f in faces), "layout": layout, "card_faces": faces}


COMMANDER = entry("Ilsa, Voice of Four", "GWUB", "Legendary Creature — Angel")
SEARCH = (
    "Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."
)
SPELLS = [
    entry("Sun Band", "1", "Artifact", "{T}: Add {C}{C}."),
    entry("Prism Seal", "2", "Artifact", "{T}: Add one mana of any color."),
    entry("Tide Seal", "2", "Artifact", "{1}, {T}: Add {U}{B}."),
    entry("Grove Seal", "2", "Artifact", "{1}, {T}: Add {G}{W}."),
    entry("Dusk Charmstone", "2", "Artifact", "{T}: Add {C}.\n{T}: Add {W} or {B}."),
    entry("Warden's Orb", "3", "Artifact", "{T}: Add one mana of any color."),
    entry("Fern Finch", "G", "Creature — Bird", "Flying\n{T}: Add one mana of any color."),
    entry("Moss Tender", "G", "Creature — Elf", "{T}: Add {G}."),
    entry("Open the Path", "1G", "Sorcery", SEARCH),
    entry("Long Harvest", "2G", "Sorcery", SEARCH),
    entry("Bog Pact", "{1}{B/G}{B/G}", "Instant"),
    entry("Cold Incision", "{1}{B/P}{B/P}", "Instant"),
    entry("Pale Parade", "{2/W}{2/W}{2/W}", "Sorcery"),
    *(
        entry(f"{first} {second}", cost, kind)
        for (first, second), cost, kind in zip(
            (
                (first, second)
                for first in ("Ashen", "Bright", "Crooked", "Drowned", "Elder", "Feral", "Gilded")
                for second in ("Bell", "Choir", "Herald", "Lantern", "Oath", "Reaper", "Vigil")
            ),
            cycle(COSTS.split()),
            cycle(("Creature — Spirit", "Instant", "Creature — Beast", "Sorcery", "Enchantment")),
        )
    ),
]
QUIET_LAND = entry("Quiet Tower", "", "Land", "{T}: Add {C}.")
ENTRIES = [COMMANDER, *SPELLS, QUIET_LAND]

# As Moxfield writes it, with the commander first and not labelled.
LIST = "\n".join(
    [
        *(f"1 {card['name']}" for card in ENTRIES),
        *(f"1 {name.strip()}" for name in LANDS.split(",")),
        *(f"{copies} {name}" for name, copies in BASICS.items()),
    ]
)
MULLIGAN = {
    "rule": "london",
    "keep": [[{"tag": "Land", "min": 2, "max": 5}]],
    "keep_free": [[{"tag": "Land", "min": 3, "max": 5}]],
    "floor": 6,
    "free": 1,
}


def pack():
    return write_pack("magic", scryfall.NOTICE, scryfall.cards_by_key(ENTRIES))


def table_request():
    read = answer({"ask": "decklist", "text": LIST, "pack": pack()})
    cards, commanders = (
        [{"name": c["name"], "copies": c["copies"], **read["facts"][c["name"]]} for c in read[part]]
        for part in ("cards", "left_out")
    )
    rules = {"deck": read["size"], "hand": 7, "first_draws": 1, "mulligan": MULLIGAN}
    return {"ask": "cast_table", **rules, "cards": cards, "commanders": commanders, "seed": 1}
