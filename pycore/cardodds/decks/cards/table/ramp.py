"""Much-played mana rocks, mana creatures, ramp spells and rituals."""

from collections.abc import Iterator

from ..facts import Facts
from .cycles import PAIRS, coloured
from .lands import ANY

ROCK, CREATURE, AURA = Facts(("Artifact",)), Facts(("Creature",)), Facts(("Enchantment",))
SORCERY, INSTANT = Facts(("Sorcery",)), Facts(("Instant",))
GOLEM = Facts(("Artifact", "Creature"))

# These name their cards in the order of PAIRS.
PAIRED_ROCKS = (
    (
        ROCK._replace(cost="2", filter="1", one_each=True),
        "{} Signet",
        "Azorius Dimir Rakdos Gruul Selesnya Orzhov Izzet Golgari Boros Simic",
    ),
    (
        ROCK._replace(cost="2", makes="C"),
        "Talisman of {}",
        "Progress Dominance Indulgence Impulse Unity Hierarchy Creativity Resilience Conviction "
        "Curiosity",
    ),
    (
        ROCK._replace(cost="3"),
        "{} Locket",
        "Azorius Dimir Rakdos Gruul Selesnya Orzhov Izzet Golgari Boros Simic",
    ),
)
# Each card is its name, its cost and the mana that it makes.
MAKERS = (
    (
        ROCK,
        "Arcane Signet 2 any; Fellwar Stone 2 any; Mind Stone 2 C; Thought Vessel 2 C; "
        "Prismatic Lens 2 C; Liquimetal Torque 2 C; Commander's Sphere 3 any; "
        "Chromatic Lantern 3 any; Darksteel Ingot 3 any; Coalition Relic 3 any; Manalith 3 any; "
        "Relic of Legends 3 any; Patchwork Banner 3 any; Heraldic Banner 3 any; "
        "Decanter of Endless Water 3 any; Skyclave Relic 3 any; Cursed Mirror 2R R; "
        "Midnight Clock 2U U; Pristine Talisman 3 C; Mox Pearl 0 W; Mox Sapphire 0 U; "
        "Mox Jet 0 B; Mox Ruby 0 R; Mox Emerald 0 G",
    ),
    (ROCK._replace(amount=2), "Sol Ring 1 C; Mana Crypt 0 C; Hedron Archive 4 C"),
    (ROCK._replace(amount=3), "Thran Dynamo 4 C; Gilded Lotus 5 any; Dreamstone Hedron 6 C"),
    (
        ROCK._replace(tapped=True),
        "Marble Diamond 2 W; Sky Diamond 2 U; Charcoal Diamond 2 B; Fire Diamond 2 R; "
        "Moss Diamond 2 G; Guardian Idol 2 C; Sphere of the Suns 2 any",
    ),
    (ROCK._replace(tapped=True, amount=2), "Worn Powerstone 3 C"),
    (Facts(("Snow", "Artifact"), tapped=True), "Coldsteel Heart 2 any"),
    (ROCK._replace(treasure=True), "Lotus Petal 0 any"),
    (
        ROCK._replace(treasure=True, amount=3),
        "Mana Vault 1 C; Grim Monolith 2 C; Basalt Monolith 3 C; Black Lotus 0 any",
    ),
    (
        CREATURE,
        "Llanowar Elves G G; Elvish Mystic G G; Fyndhorn Elves G G; Birds of Paradise G any; "
        "Noble Hierarch G WUG; Ignoble Hierarch G BRG; Avacyn's Pilgrim G W; "
        "Elves of Deep Shadow G B; Delighted Halfling G C; Paradise Druid 1G any; "
        "Sylvan Caryatid 1G any; Ilysian Caryatid 1G any; Devoted Druid 1G G; "
        "Priest of Titania 1G G; Elvish Archdruid 1GG G; Circle of Dreams Druid GGG G; "
        "Fanatic of Rhonas 1G G; Leafkin Druid 1G G; Druid of the Cowl 1G G; Werebear 1G G; "
        "Incubation Druid 1G C; Overgrown Battlement 1G G",
    ),
    (Facts(("Snow", "Creature")), "Boreal Druid G C"),
    (
        GOLEM,
        "Gold Myr 2 W; Silver Myr 2 U; Leaden Myr 2 B; Iron Myr 2 R; Copper Myr 2 G; "
        "Ornithopter of Paradise 2 any; Hedron Crawler 2 C; Millikin 2 C",
    ),
    (GOLEM._replace(amount=2), "Palladium Myr 3 C"),
    (AURA, "Wild Growth G G; Utopia Sprawl G any; Fertile Ground 1G any; Wolfwillow Haven 1G G"),
    (AURA._replace(amount=2), "Overgrowth 2G G"),
    (
        INSTANT._replace(ritual=True, amount=3),
        "Dark Ritual B B; Cabal Ritual 1B B; Pyretic Ritual 1R R; Desperate Ritual 1R R",
    ),
    (INSTANT._replace(ritual=True, amount=5), "Seething Song 2R R"),
    (
        CREATURE._replace(ritual=True, cycling="0"),
        "Simian Spirit Guide 2R R; Elvish Spirit Guide 2G G",
    ),
    (SORCERY._replace(treasure=True), "Strike It Rich R any"),
)
# Each card is its name and its cost.
HELPERS = (
    *(
        (ROCK._replace(discounts=colour), f"{gem} Medallion 2")
        for gem, colour in zip(("Pearl", "Sapphire", "Jet", "Ruby", "Emerald"), ANY)
    ),
    (CREATURE._replace(discounts="Instant Sorcery"), "Goblin Electromancer UR"),
    (CREATURE._replace(discounts="R G"), "Goblin Anarchomancer RG"),
    (GOLEM._replace(discounts="Artifact"), "Foundry Inspector 3; Etherium Sculptor 1U"),
    (
        SORCERY._replace(fetches="basic"),
        "Rampant Growth 1G; Search for Tomorrow 2G; Grow from the Ashes 2G",
    ),
    (SORCERY._replace(fetches="Forest"), "Nature's Lore 1G; Three Visits 1G"),
    (SORCERY._replace(fetches="Plains Island Swamp Mountain"), "Farseek 1G"),
    (SORCERY._replace(fetches="basic", to_hand="basic"), "Cultivate 2G; Kodama's Reach 2G"),
    (
        SORCERY._replace(fetches="basic", amount=2),
        "Explosive Vegetation 3G; Migration Path 3G; Circuitous Route 3G",
    ),
    (SORCERY._replace(fetches="Forest", amount=2), "Skyshroud Claim 3G; Ranger's Path 3G"),
    (INSTANT._replace(fetches="basic"), "Harrow 2G; Roiling Regrowth 2G; Entish Restoration 2G"),
    (
        CREATURE._replace(fetches="basic"),
        "Sakura-Tribe Elder 1G; Farhaven Elf 2G; Springbloom Druid 2G; Topiary Stomper 1GG",
    ),
    (CREATURE._replace(fetches="Forest"), "Wood Elves 2G"),
    (GOLEM._replace(fetches="basic"), "Solemn Simulacrum 4"),
    (SORCERY._replace(to_hand="basic"), "Lay of the Land G; Attune with Aether G"),
    (SORCERY._replace(to_hand="lands"), "Sylvan Scrying 1G"),
    (SORCERY._replace(to_hand="Island", cycling="1"), "Lórien Revealed 3UU"),
    (CREATURE._replace(to_hand="Plains", cycling="1"), "Eagles of the North 5W"),
    (CREATURE._replace(to_hand="Swamp", cycling="1"), "Troll of Khazad-dûm 5B"),
    (CREATURE._replace(to_hand="Mountain", cycling="1"), "Oliphaunt 5R"),
    (CREATURE._replace(to_hand="Forest", cycling="1"), "Generous Ent 5G"),
)


def ramp_cards() -> Iterator[tuple[str, Facts]]:
    for facts, form, words in PAIRED_ROCKS:
        for word, colours in zip(words.split(), PAIRS, strict=True):
            yield form.format(word), coloured(facts, colours)
    for facts, cards in MAKERS:
        for card in cards.split("; "):
            name, cost, makes = card.rsplit(" ", 2)
            yield name, facts._replace(cost=cost, makes=ANY if makes == "any" else makes)
    for facts, cards in HELPERS:
        for card in cards.split("; "):
            name, cost = card.rsplit(" ", 1)
            yield name, facts._replace(cost=cost)
