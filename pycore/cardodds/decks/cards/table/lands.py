"""Much-played lands that belong to no cycle. Mana that only some spells may use is left out."""

from collections.abc import Iterator

from ..facts import Facts
from .cycles import LAND, LEGENDARY, TAPPED

ANY = "WUBRG"
LANDS = (
    (
        LAND._replace(makes=ANY),
        "Command Tower; City of Brass; Mana Confluence; Exotic Orchard; Forbidden Orchard; "
        "Gemstone Mine",
    ),
    (LAND._replace(makes=f"{ANY}C"), "Tarnished Citadel; Starting Town"),
    (
        TAPPED._replace(makes=ANY),
        "Path of Ancestry; Thriving Heath; Thriving Isle; Thriving Moor; Thriving Bluff; "
        "Thriving Grove; Vivid Meadow; Vivid Creek; Vivid Marsh; Vivid Crag; Vivid Grove; "
        "Uncharted Haven; Rupture Spire; Gateway Plaza",
    ),
    (LAND._replace(fetches="basic"), "Prismatic Vista"),
    (TAPPED._replace(fetches="basic"), "Evolving Wilds; Terramorphic Expanse; Escape Tunnel"),
    (TAPPED._replace(fetches="basic", unless="3 lands"), "Fabled Passage"),
    (
        LAND._replace(makes="C"),
        "Reliquary Tower; Rogue's Passage; Ash Barrens; War Room; Strip Mine; Wasteland; "
        "Ghost Quarter; Field of Ruin; Demolition Field; Tectonic Edge; Scavenger Grounds; "
        "Mutavault; Mishra's Factory; Blinkmoth Nexus; Inkmoth Nexus; Blast Zone; Buried Ruin; "
        "High Market; Homeward Path; Command Beacon; Emergence Zone; Karn's Bastion; "
        "Bonders' Enclave; Arch of Orazca; Thespian's Stage; Rishadan Port; Opal Palace; "
        "Blighted Woodland; Gavony Township; Kessig Wolf Run; Vault of the Archangel; "
        "Slayers' Stronghold; Alchemist's Refuge; Fountainport; Mirrex; Talon Gates of Madara; "
        "Cavern of Souls; Unclaimed Territory; Secluded Courtyard; Plaza of Heroes; "
        "Spire of Industry; Aether Hub; Eldrazi Temple; Urza's Mine; Urza's Power Plant; "
        "Urza's Tower; Urza's Cave; Reflecting Pool; Cabal Stronghold; Detection Tower; "
        "Access Tunnel; Tyrite Sanctum; Haven of the Spirit Dragon; Sliver Hive; Wirewood Lodge; "
        "Riptide Laboratory; Mystifying Maze; Arcane Lighthouse; Cascading Cataracts; "
        "Study Hall; Forge of Heroes; Grim Backwoods; Nesting Grounds; Desolate Lighthouse; "
        "Bant Panorama; Esper Panorama; Grixis Panorama; Jund Panorama; Naya Panorama",
    ),
    (
        LEGENDARY._replace(makes="C"),
        "Nykthos, Shrine to Nyx; Phyrexian Tower; Academy Ruins; Volrath's Stronghold; "
        "Hall of Heliod's Generosity; Inventors' Fair; Geier Reach Sanitarium; Gemstone Caverns; "
        "Three Tree City; Mikokoro, Center of the Sea; Yavimaya Hollow; Kor Haven",
    ),
    (TAPPED._replace(makes="C"), "Myriad Landscape; Krosan Verge; Field of the Dead"),
    (LAND._replace(makes="C", amount=2), "Ancient Tomb; City of Traitors"),
    (LAND._replace(makes="C", amount=2, only="C if 4 lands"), "Temple of the False God"),
    (TAPPED._replace(makes="C", amount=2, returns=True), "Guildless Commons; Arid Archway"),
    (LAND._replace(makes=""), "Maze of Ith; Cabal Coffers; Glacial Chasm; Bazaar of Baghdad"),
    (LEGENDARY._replace(makes=""), "Gaea's Cradle; Serra's Sanctum; Eye of Ugin"),
    (Facts(("Artifact", "Land"), makes="C"), "Darksteel Citadel; Treasure Vault"),
    (Facts(("Enchantment", "Land"), makes="C"), "Urza's Saga"),
    (Facts(("Land", "Creature"), ("Forest",), makes="G"), "Dryad Arbor"),
    (LEGENDARY._replace(subtypes=("Swamp",), makes="B"), "Urborg, Tomb of Yawgmoth"),
    (LEGENDARY._replace(subtypes=("Forest",), makes="G"), "Yavimaya, Cradle of Growth"),
    (LEGENDARY._replace(makes="W"), "Karakas; Flagstones of Trokair"),
    (LEGENDARY._replace(makes="G"), "Pendelhaven"),
    (LAND._replace(makes="RGC"), "Grove of the Burnwillows"),
    (TAPPED._replace(makes="W"), "Emeria, the Sky Ruin"),
    (TAPPED._replace(makes="B"), "Mortuary Mire; Crypt of Agadeem"),
    (TAPPED._replace(makes="R"), "Valakut, the Molten Pinnacle"),
    (TAPPED._replace(makes="G"), "Oran-Rief, the Vastwood"),
)
# A spell with a land on its back: its name, its type and its cost.
UNTAPPED_BACKS = (
    ("Emeria's Call // Emeria, Shattered Skyclave", "Sorcery", "4WWW"),
    ("Sea Gate Restoration // Sea Gate, Reborn", "Sorcery", "4UUU"),
    ("Agadeem's Awakening // Agadeem, the Undercrypt", "Sorcery", "XBBB"),
    ("Shatterskull Smashing // Shatterskull, the Hammer Pass", "Sorcery", "XRR"),
    ("Turntimber Symbiosis // Turntimber, Serpentine Wood", "Sorcery", "4GGG"),
    ("Witch Enchanter // Witch-Blessed Meadow", "Creature", "3W"),
    ("Sink into Stupor // Soporific Springs", "Instant", "1UU"),
    ("Fell the Profane // Fell Mire", "Instant", "2BB"),
    ("Boggart Trawler // Boggart Bog", "Creature", "2B"),
    ("Sundering Eruption // Volcanic Fissure", "Sorcery", "2R"),
    ("Bridgeworks Battle // Tanglespan Bridgeworks", "Sorcery", "2G"),
    ("Disciple of Freyalise // Garden of Freyalise", "Creature", "3GGG"),
)
TAPPED_BACKS = (
    ("Sejiri Shelter // Sejiri Glacier", "Instant", "1W"),
    ("Jwari Disruption // Jwari Ruins", "Instant", "1U"),
    ("Silundi Vision // Silundi Isle", "Instant", "2U"),
    ("Malakir Rebirth // Malakir Mire", "Instant", "B"),
    ("Valakut Awakening // Valakut Stoneforge", "Instant", "2R"),
    ("Spikefield Hazard // Spikefield Cave", "Instant", "R"),
    ("Bala Ged Recovery // Bala Ged Sanctuary", "Sorcery", "2G"),
    ("Khalni Ambush // Khalni Territory", "Instant", "2G"),
)


def single_lands() -> Iterator[tuple[str, Facts]]:
    for facts, names in LANDS:
        for name in names.split("; "):
            yield name, facts
    for tapped, cards in enumerate((UNTAPPED_BACKS, TAPPED_BACKS)):
        for name, kind, cost in cards:
            yield name, Facts((kind, "Land"), cost=cost, makes=cost[-1], tapped=bool(tapped))
