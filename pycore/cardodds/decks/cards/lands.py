"""The lands that are known without a pack: basics, and the widely played cycles."""

from collections.abc import Iterator
from functools import cache

from .facts import BASIC_TYPES, Facts, card_key, in_colour_order

TYPE_OF = {colour: name for name, colour in BASIC_TYPES.items()}
LAND = Facts(("Land",))
TAPPED = LAND._replace(tapped=True)
ITS_TYPES = "its types"  # stands for the basic land types of the land's colours
TYPED = (ITS_TYPES,)

# A cycle names its lands in one of these orders, and may stop after the first five.
PAIRS = ("WU", "UB", "BR", "RG", "GW", "WB", "UR", "BG", "RW", "GU")
TRIOS = ("GWU", "WUB", "UBR", "BRG", "RGW", "WBG", "URW", "BGU", "RWB", "GUR")

DUALS = (
    (
        LAND._replace(subtypes=TYPED),  # the original duals
        "Tundra, Underground Sea, Badlands, Taiga, Savannah, Scrubland, Volcanic Island, Bayou, "
        "Plateau, Tropical Island",
    ),
    (
        LAND._replace(subtypes=TYPED),  # shock lands
        "Hallowed Fountain, Watery Grave, Blood Crypt, Stomping Ground, Temple Garden, "
        "Godless Shrine, Steam Vents, Overgrown Tomb, Sacred Foundry, Breeding Pool",
    ),
    (
        LAND._replace(fetches=ITS_TYPES),
        "Flooded Strand, Polluted Delta, Bloodstained Mire, Wooded Foothills, Windswept Heath, "
        "Marsh Flats, Scalding Tarn, Verdant Catacombs, Arid Mesa, Misty Rainforest",
    ),
    (
        LAND._replace(makes="C"),  # pain lands
        "Adarkar Wastes, Underground River, Sulfurous Springs, Karplusan Forest, Brushland, "
        "Caves of Koilos, Shivan Reef, Llanowar Wastes, Battlefield Forge, Yavimaya Coast",
    ),
    (
        LAND._replace(makes="C"),  # filter lands
        "Mystic Gate, Sunken Ruins, Graven Cairns, Fire-Lit Thicket, Wooded Bastion, Fetid Heath, "
        "Cascade Bluffs, Twilight Mire, Rugged Prairie, Flooded Grove",
    ),
    (
        TAPPED._replace(unless=ITS_TYPES),  # check lands
        "Glacial Fortress, Drowned Catacomb, Dragonskull Summit, Rootbound Crag, Sunpetal Grove, "
        "Isolated Chapel, Sulfur Falls, Woodland Cemetery, Clifftop Retreat, Hinterland Harbor",
    ),
    (
        TAPPED._replace(unless="at most 2 lands"),  # fast lands
        "Seachrome Coast, Darkslick Shores, Blackcleave Cliffs, Copperline Gorge, "
        "Razorverge Thicket, Concealed Courtyard, Spirebluff Canal, Blooming Marsh, "
        "Inspiring Vantage, Botanical Sanctum",
    ),
    (
        TAPPED._replace(unless="2 lands"),  # slow lands
        "Deserted Beach, Shipwreck Marsh, Haunted Ridge, Rockfall Vale, Overgrown Farmland, "
        "Shattered Sanctum, Stormcarved Coast, Deathcap Glade, Sundown Pass, Dreamroot Cascade",
    ),
    (
        TAPPED._replace(subtypes=TYPED, unless="2 basic"),  # battle lands
        "Prairie Stream, Sunken Hollow, Smoldering Marsh, Cinder Glade, Canopy Vista",
    ),
    (
        TAPPED._replace(unless=f"reveal {ITS_TYPES}"),
        "Port Town, Choked Estuary, Foreboding Ruins, Game Trail, Fortified Village, "
        "Shineshadow Snarl, Frostboil Snarl, Necroblossom Snarl, Furycalm Snarl, Vineglimmer Snarl",
    ),
    (
        LAND,  # untapped with two opponents
        "Sea of Clouds, Morphic Pool, Luxury Suite, Spire Garden, Bountiful Promenade, "
        "Vault of Champions, Training Center, Undergrowth Stadium, Spectator Seating, "
        "Rejuvenating Springs",
    ),
    (
        LAND,
        "Hengegate Pathway // Mistgate Pathway, Clearwater Pathway // Murkwater Pathway, "
        "Blightstep Pathway // Searstep Pathway, Cragcrown Pathway // Timbercrown Pathway, "
        "Branchloft Pathway // Boulderloft Pathway, Brightclimb Pathway // Grimclimb Pathway, "
        "Riverglide Pathway // Lavaglide Pathway, Darkbore Pathway // Slitherbore Pathway, "
        "Needleverge Pathway // Pillarverge Pathway, Barkchannel Pathway // Tidechannel Pathway",
    ),
    (
        TAPPED._replace(subtypes=TYPED),  # surveil lands
        "Meticulous Archive, Undercity Sewers, Raucous Theater, Commercial District, Lush Portico, "
        "Shadowy Backstreet, Thundering Falls, Underground Mortuary, Elegant Parlor, Hedge Maze",
    ),
    (
        TAPPED._replace(subtypes=TYPED),  # cycling lands
        "Irrigated Farmland, Fetid Pools, Canyon Slough, Sheltered Thicket, Scattered Groves",
    ),
    (
        TAPPED,
        "Temple of Enlightenment, Temple of Deceit, Temple of Malice, Temple of Abandon, "
        "Temple of Plenty, Temple of Silence, Temple of Epiphany, Temple of Malady, "
        "Temple of Triumph, Temple of Mystery",
    ),
    (
        TAPPED,
        "Azorius Guildgate, Dimir Guildgate, Rakdos Guildgate, Gruul Guildgate, "
        "Selesnya Guildgate, Orzhov Guildgate, Izzet Guildgate, Golgari Guildgate, "
        "Boros Guildgate, Simic Guildgate",
    ),
    (
        TAPPED,  # gain lands
        "Tranquil Cove, Dismal Backwater, Bloodfell Caves, Rugged Highlands, Blossoming Sands, "
        "Scoured Barrens, Swiftwater Cliffs, Jungle Hollow, Wind-Scarred Crag, Thornwood Falls",
    ),
    (
        TAPPED,  # bounce lands
        "Azorius Chancery, Dimir Aqueduct, Rakdos Carnarium, Gruul Turf, Selesnya Sanctuary, "
        "Orzhov Basilica, Izzet Boilerworks, Golgari Rot Farm, Boros Garrison, "
        "Simic Growth Chamber",
    ),
)
TRI_LANDS = (
    (
        TAPPED,
        "Seaside Citadel, Arcane Sanctum, Crumbling Necropolis, Savage Lands, Jungle Shrine, "
        "Sandsteppe Citadel, Mystic Monastery, Opulent Palace, Nomad Outpost, Frontier Bivouac",
    ),
    (
        TAPPED._replace(subtypes=TYPED),
        "Spara's Headquarters, Raffine's Tower, Xander's Lounge, Ziatora's Proving Ground, "
        "Jetmir's Garden, Indatha Triome, Raugrin Triome, Zagoth Triome, Savai Triome, "
        "Ketria Triome",
    ),
)
OTHERS = (
    (LAND._replace(makes="WUBRG"), "Command Tower, City of Brass, Mana Confluence, Exotic Orchard"),
    (TAPPED._replace(makes="WUBRG"), "Path of Ancestry"),
    (LAND._replace(fetches="basic"), "Prismatic Vista"),
    (TAPPED._replace(fetches="basic"), "Evolving Wilds, Terramorphic Expanse"),
    (TAPPED._replace(fetches="basic", unless="3 lands"), "Fabled Passage"),
)
BASICS = {
    **{name: Facts(("Basic", "Land"), (name,), makes=to) for name, to in BASIC_TYPES.items()},
    "Wastes": Facts(("Basic", "Land"), makes="C"),
}


def _coloured(cycle: Facts, colours: str) -> Facts:
    subtypes = tuple(TYPE_OF[colour] for colour in in_colour_order(colours))
    return cycle._replace(
        subtypes=subtypes if cycle.subtypes else (),
        makes=None if cycle.fetches else in_colour_order(colours + (cycle.makes or "")),
        unless=cycle.unless.replace(ITS_TYPES, " ".join(subtypes)),
        fetches=cycle.fetches.replace(ITS_TYPES, " ".join(subtypes)),
    )


def every_land() -> Iterator[tuple[str, Facts]]:
    for name, facts in BASICS.items():
        yield name, facts
        yield f"Snow-Covered {name}", facts._replace(types=("Basic", "Snow", "Land"))
    for cycles, order in ((DUALS, PAIRS), (TRI_LANDS, TRIOS)):
        for cycle, names in cycles:
            for name, colours in zip(names.split(", "), order):
                yield name, _coloured(cycle, colours)
    for facts, names in OTHERS:
        for name in names.split(", "):
            yield name, facts


@cache
def lands_by_key() -> dict[str, Facts]:
    return {
        card_key(spelling): facts
        for name, facts in every_land()
        for spelling in (name, *name.split(" // "))
    }
