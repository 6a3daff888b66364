"""The few facts about a card that the deck lab uses."""

import unicodedata
from typing import NamedTuple

BASIC_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
COLOURS = {"W": "White", "U": "Blue", "B": "Black", "R": "Red", "G": "Green", "C": "Colourless"}
MOST_DRAWS = 3
MAGIC_GAMES = ("magic", "limited", "commander", "duel", "brawl", "standard-brawl")
POKEMON_GAMES = ("pokemon", "pocket")
WITHOUT_COSTS = (*POKEMON_GAMES, "yugioh")
# What a player may say that a card is. Each word is one of its `types`.
LANDS = ("Land", "Basic Land", "Legendary Land", "Snow Land", "Basic Snow Land")
SPELLS = (
    *("Creature", "Legendary Creature", "Instant", "Sorcery", "Artifact", "Enchantment"),
    *("Planeswalker", "Battle", "Spell"),
)
SPELLS_OR_LANDS = ("Instant Land", "Sorcery Land", "Creature Land")
TYPE_CHOICES = {
    **dict.fromkeys(MAGIC_GAMES, (LANDS[0], *SPELLS, *LANDS[1:], *SPELLS_OR_LANDS)),
    **dict.fromkeys(POKEMON_GAMES, ("Pokémon Basic", "Pokémon Evolution", "Trainer", "Energy")),
    "yugioh": ("Monster", "Spell", "Trap"),
    "hearthstone": ("Minion", "Spell", "Weapon", "Location", "Hero"),
    "lorcana": ("Character", "Action", "Song", "Item", "Location"),
    "one-piece": ("Character", "Event", "Stage"),
    "star-wars": ("Unit", "Event", "Upgrade"),
    "riftbound": ("Unit", "Spell", "Gear"),
}


class Facts(NamedTuple):
    """A `cost` or `makes` of None is not known, and an empty one is known to be nothing."""

    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()  # basic land types
    cost: str | None = None
    makes: str | None = None  # each of its `amount` of mana is any one of these letters
    amount: int = 1
    tapped: bool = False
    unless: str = ""  # when a tapped land comes untapped after all, as "Plains Island"
    fetches: str = ""  # the lands that it can find, as "basic"
    one_each: bool = False  # it makes one mana of each of its letters, as a Signet does
    returns: bool = False  # a bounce land: it returns a land to the hand
    only: str = ""  # the part of `makes` that needs other lands in play, as "UB if Swamp"
    filter: str = ""  # the one mana, as "W/U", that its colours take. `amount` is what it gains
    ritual: bool = False  # its mana comes once, on the turn it is cast
    treasure: bool = False  # its mana comes once, and can be saved
    to_hand: str = ""  # the lands of which it puts one in the hand, as "basic"
    draws: int = 0  # cards that casting it draws
    cycling: str = ""  # what `to_hand` and `draws` cost, if not the card's own cost
    reduces: bool = False  # it lowers its own cost
    pays: str = ""  # what the user says that they usually pay for it
    discounts: str = ""  # the spells that it makes {1} cheaper: "Instant Sorcery", "R", "spells"
    chooses: bool = False  # a land that makes just one of its colours, chosen as it enters
    scries: bool = False  # a land that scries or surveils as it enters
    corrected: bool = False  # by the user, so that nothing we know of the card replaces them

    @property
    def is_land(self) -> bool:
        if self.types or self.cost:
            return "Land" in self.types
        return bool(self.makes or self.fetches)

    @property
    def may_lead(self) -> bool:
        """Whether nothing that is known rules it out as a commander."""
        is_plain_spell = self.cost is not None and self.types and "Legendary" not in self.types
        return not (self.is_land or is_plain_spell)


class KnownCard(NamedTuple):
    name: str
    copies: int
    facts: Facts


def is_complete(facts: Facts, game: str | None) -> bool:
    """Whether the facts are all that the game's report needs."""
    if game in MAGIC_GAMES:
        if facts.is_land:
            return facts.makes is not None or bool(facts.fetches)
        return facts.cost is not None
    if game in POKEMON_GAMES:
        return bool(facts.types) and facts.types != ("Pokémon",)
    return True


def card_key(name: str) -> str:
    """A name's letters and digits, so that "Lim-Dul's Vault" finds "Lim-Dûl's Vault"."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("æ", "ae"))
    return "".join(filter(str.isalnum, plain))


def in_colour_order(letters: str) -> str:
    return "".join(letter for letter in COLOURS if letter in letters)
