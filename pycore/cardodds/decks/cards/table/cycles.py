"""Lands that come in cycles, with one for each colour, pair or trio."""

from collections.abc import Iterator

from ..facts import BASIC_TYPES, Facts, in_colour_order

TYPE_OF = {colour: name for name, colour in BASIC_TYPES.items()}
LAND = Facts(("Land",))
TAPPED = LAND._replace(tapped=True)
LEGENDARY = Facts(("Legendary", "Land"))
BOUNCE = TAPPED._replace(amount=2, one_each=True, returns=True)
NONE = "-"  # where a cycle has a gap
ITS_COLOURS = "its colours"
ITS_TYPES = "its types"  # stands for the basic land types of the land's colours
TYPED = (ITS_TYPES,)

# A cycle names its lands in one of these orders, and may stop after the first five.
PAIRS = ("WU", "UB", "BR", "RG", "GW", "WB", "UR", "BG", "RW", "GU")
TRIOS = ("GWU", "WUB", "UBR", "BRG", "RGW", "WBG", "URW", "BGU", "RWB", "GUR")

NEED_TWO_OPPONENTS = (  # to enter untapped
    "Sea of Clouds, Morphic Pool, Luxury Suite, Spire Garden, Bountiful Promenade, "
    "Vault of Champions, Training Center, Undergrowth Stadium, Spectator Seating, "
    "Rejuvenating Springs"
)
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
        LAND._replace(makes="C", filter=ITS_COLOURS),  # filter lands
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
    (LAND, NEED_TWO_OPPONENTS),
    (
        LAND._replace(chooses=True),
        "Hengegate Pathway // Mistgate Pathway, Clearwater Pathway // Murkwater Pathway, "
        "Blightstep Pathway // Searstep Pathway, Cragcrown Pathway // Timbercrown Pathway, "
        "Branchloft Pathway // Boulderloft Pathway, Brightclimb Pathway // Grimclimb Pathway, "
        "Riverglide Pathway // Lavaglide Pathway, Darkbore Pathway // Slitherbore Pathway, "
        "Needleverge Pathway // Pillarverge Pathway, Barkchannel Pathway // Tidechannel Pathway",
    ),
    (
        TAPPED._replace(subtypes=TYPED, scries=True),
        "Meticulous Archive, Undercity Sewers, Raucous Theater, Commercial District, Lush Portico, "
        "Shadowy Backstreet, Thundering Falls, Underground Mortuary, Elegant Parlor, Hedge Maze",
    ),
    (
        TAPPED._replace(subtypes=TYPED),  # cycling lands
        "Irrigated Farmland, Fetid Pools, Canyon Slough, Sheltered Thicket, Scattered Groves",
    ),
    (
        TAPPED._replace(scries=True),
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
        BOUNCE,  # bounce lands
        "Azorius Chancery, Dimir Aqueduct, Rakdos Carnarium, Gruul Turf, Selesnya Sanctuary, "
        "Orzhov Basilica, Izzet Boilerworks, Golgari Rot Farm, Boros Garrison, "
        "Simic Growth Chamber",
    ),
    (
        LAND._replace(filter="1", one_each=True),  # the older filter lands
        "Skycloud Expanse, Darkwater Catacombs, Shadowblood Ridge, Mossfire Valley, "
        "Sungrass Prairie, Desolate Mire, Ferrous Lake, Viridescent Bog, Sunscorched Divide, "
        "Overflowing Basin",
    ),
    (
        LAND,  # horizon lands
        "-, -, -, -, Horizon Canopy, Silent Clearing, Fiery Islet, Nurturing Peatland, "
        "Sunbaked Canyon, Waterlogged Grove",
    ),
    (
        TAPPED,  # creature lands
        "Celestial Colonnade, Creeping Tar Pit, Lavaclaw Reaches, Raging Ravine, "
        "Stirring Wildwood, Shambling Vent, Wandering Fumarole, Hissing Quagmire, Needle Spires, "
        "Lumbering Falls",
    ),
    (
        TAPPED,
        "Restless Anchorage, Restless Reef, Restless Vents, Restless Ridgeline, Restless Prairie, "
        "Restless Fortress, Restless Spire, Restless Cottage, Restless Bivouac, Restless Vinestalk",
    ),
    (
        TAPPED._replace(types=("Artifact", "Land")),
        "Razortide Bridge, Mistvault Bridge, Drossforge Bridge, Slagwoods Bridge, "
        "Thornglint Bridge, Goldmire Bridge, Silverbluff Bridge, Darkmoss Bridge, "
        "Rustvale Bridge, Tanglepool Bridge",
    ),
    (
        TAPPED._replace(types=("Snow", "Land"), subtypes=TYPED),
        "Glacial Floodplain, Ice Tunnel, Sulfurous Mire, Highland Forest, Arctic Treeline, "
        "Snowfield Sinkhole, Volatile Fjord, Woodland Chasm, Alpine Meadow, Rimewood Falls",
    ),
    (
        TAPPED._replace(subtypes=TYPED),  # the common duals
        "Idyllic Beachfront, Contaminated Aquifer, Geothermal Bog, Wooded Ridgeline, "
        "Radiant Grove, Sunlit Marsh, Molten Tributary, Haunted Mire, Sacred Peaks, Tangled Islet",
    ),
    (
        TAPPED,
        "Sejiri Refuge, Jwar Isle Refuge, Akoum Refuge, Kazandu Refuge, Graypelt Refuge, "
        "Silverquill Campus, Prismari Campus, Witherbloom Campus, Lorehold Campus, Quandrix Campus",
    ),
)
TRI_LANDS = (
    (
        TAPPED._replace(fetches=f"basic {ITS_TYPES}"),
        "Brokers Hideout, Obscura Storefront, Maestros Theater, Riveteers Overlook, "
        "Cabaretti Courtyard",
    ),
    (
        TAPPED._replace(makes="C", fetches=f"basic {ITS_TYPES}"),
        "Tranquil Landscape, Contaminated Landscape, Seething Landscape, Twisted Landscape, "
        "Sheltering Landscape, Deceptive Landscape, Perilous Landscape, Foreboding Landscape, "
        "Shattered Landscape, Bountiful Landscape",
    ),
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
# These name their lands in the order of WUBRG.
ONE_COLOUR = (
    (
        LAND._replace(types=("Artifact", "Land")),
        "Ancient Den; Seat of the Synod; Vault of Whispers; Great Furnace; Tree of Tales",
    ),
    (
        LEGENDARY,  # channel lands
        "Eiganjo, Seat of the Empire; Otawara, Soaring City; Takenuma, Abandoned Mire; "
        "Sokenzan, Crucible of Defiance; Boseiju, Who Endures",
    ),
    (
        LEGENDARY,
        "Eiganjo Castle; Minamo, School at Water's Edge; Shizo, Death's Storehouse; "
        "Shinka, the Bloodsoaked Keep; Okina, Temple to the Grandfathers",
    ),
    (
        TAPPED._replace(unless=ITS_TYPES),
        "Castle Ardenvale; Castle Vantress; Castle Locthwain; Castle Embereth; Castle Garenbrig",
    ),
    (
        TAPPED._replace(unless=ITS_TYPES),
        "Monumental Henge; Archway of Innovation; Spymaster's Vault; Arena of Glory; "
        "Shifting Woodland",
    ),
    (
        TAPPED._replace(subtypes=TYPED, unless=f"3 {ITS_TYPES}"),
        "Idyllic Grange; Mystic Sanctuary; Witch's Cottage; Dwarven Mine; Gingerbread Cabin",
    ),
    (
        TAPPED._replace(unless="at most 1 land"),
        "Cave of the Frost Dragon; Hall of Storm Giants; Hive of the Eye Tyrant; "
        "Den of the Bugbear; Lair of the Hydra",
    ),
    (TAPPED, "Secluded Steppe; Lonely Sandbar; Barren Moor; Forgotten Cave; Tranquil Thicket"),
    (TAPPED, "Drifting Meadow; Remote Isle; Polluted Mire; Smoldering Crater; Slippery Karst"),
    (TAPPED, "Sejiri Steppe; Halimar Depths; Bojuka Bog; Smoldering Spires; Khalni Garden"),
    (
        TAPPED,  # hideaway lands
        "Windbrisk Heights; Shelldock Isle; Howltooth Hollow; Spinerock Knoll; Mosswort Bridge",
    ),
    (
        TAPPED,
        "Forbidding Watchtower; Faerie Conclave; Spawning Pool; Ghitu Encampment; Treetop Village",
    ),
    (
        LAND._replace(makes="C"),  # Deserts
        "Shefet Dunes; Ipnu Rivulet; Ifnir Deadlands; Ramunap Ruins; Hashep Oasis",
    ),
    (
        BOUNCE._replace(makes="C"),
        "Karoo; Coral Atoll; Everglades; Dormant Volcano; Jungle Basin",
    ),
)
# Each has its first colour, and its second only beside a land of either's type.
VERGES = {
    "Floodfarm Verge": "WU",
    "Gloomlake Verge": "UB",
    "Blazemire Verge": "BR",
    "Thornspire Verge": "RG",
    "Hushwood Verge": "GW",
    "Bleachbone Verge": "BW",
    "Riverpyre Verge": "RU",
    "Wastewood Verge": "GB",
    "Sunbillow Verge": "WR",
    "Willowrush Verge": "UG",
}
TAINTED = {"Tainted Field": "WB", "Tainted Isle": "UB", "Tainted Peak": "BR", "Tainted Wood": "BG"}


def coloured(cycle: Facts, colours: str) -> Facts:
    """One card of a cycle."""
    subtypes = tuple(TYPE_OF[colour] for colour in in_colour_order(colours))
    makes = (cycle.makes or "") + ("" if cycle.fetches else colours)
    return cycle._replace(
        subtypes=subtypes if cycle.subtypes else (),
        makes=in_colour_order(makes) or None,
        unless=cycle.unless.replace(ITS_TYPES, " ".join(subtypes)),
        fetches=cycle.fetches.replace(ITS_TYPES, " ".join(subtypes)),
        filter=cycle.filter.replace(ITS_COLOURS, "/".join(colours)),
    )


def cycle_lands() -> Iterator[tuple[str, Facts]]:
    for cycles, order, between in (
        (DUALS, PAIRS, ", "),
        (TRI_LANDS, TRIOS, ", "),
        (ONE_COLOUR, "WUBRG", "; "),
    ):
        for cycle, names in cycles:
            for name, colours in zip(names.split(between), order):
                if name != NONE:
                    yield name, coloured(cycle, colours)
    for name, colours in VERGES.items():
        needs = " ".join(TYPE_OF[colour] for colour in in_colour_order(colours))
        yield name, coloured(LAND, colours)._replace(only=f"{colours[1]} if {needs}")
    for name, colours in TAINTED.items():
        yield name, LAND._replace(makes=f"{colours}C", only=f"{colours} if Swamp")
