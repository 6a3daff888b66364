"""The games' presets in the terms of a request, as the page is given them."""

from ...decks.cards.facts import (
    BASIC_TYPES,
    LANDS,
    MAGIC_GAMES,
    MOST_DRAWS,
    SPELLS_OR_LANDS,
    TYPE_CHOICES,
    WITHOUT_COSTS,
)
from ...decks.cards.unsettled import BASIC, LAND, NO_TYPE
from ...decks.databases.services import SERVICES
from ...decks.presets import PRESETS, Preset
from ...decks.question.types import Goal

# The Magic cards that a fact can apply to: those with all the types and facts of any one entry.
APPLIES_TO: dict[str, list[list[str]]] = {
    **{fact: [[]] for fact in ("makes", "fetches")},
    **{fact: [["makes"]] for fact in ("amount", "one_each", "filter")},
    **{fact: [["Land"]] for fact in ("subtypes", "returns", "scries")},
    **{fact: [["Land", "makes"]] for fact in ("only", "chooses")},
    **{fact: [["not Land"]] for fact in ("to_hand", "draws", "discounts", "reduces")},
    **{fact: [["not Land", "makes"]] for fact in ("ritual", "treasure")},
    "tapped": [["Land"], ["Artifact", "makes"]],
    "unless": [["Land", "tapped"]],
    "cycling": [["to_hand"], ["draws"]],
    "pays": [["reduces"]],
}
# The little that is asked of a card that is still unknown.
ASKED_FIRST = {
    "makes": [["Land"], ["Artifact"]],
    "amount": [["not Land", "makes"]],
    "tapped": APPLIES_TO["tapped"],
}


def preset_table() -> dict[str, object]:
    return {game: _preset(game, preset) for game, preset in PRESETS.items()}


def facts_table() -> dict[str, object]:
    """What the page offers to say of a card, and the types that its pickers give."""
    return {
        "labels": {kind: kind.replace(" Land", " or land") for kind in SPELLS_OR_LANDS},
        "withoutCost": LANDS,
        "landTypes": list(BASIC_TYPES),
        "draws": list(map(str, range(MOST_DRAWS + 1))),
        "appliesTo": APPLIES_TO,
        "askedFirst": ASKED_FIRST,
        "landTag": LAND,
        "usualTags": [LAND, "Ramp", BASIC],
        "land": {"types": [LAND]},
        "spell": {"types": ["Spell"]},
        "basic": {"types": ["Pokémon", BASIC]},
        # By the types that its list gave it.
        "notBasic": {"Pokémon": {"types": ["Pokémon", "Evolution"]}, "": {"types": [NO_TYPE]}},
    }


def _preset(game: str, preset: Preset) -> dict[str, object]:
    mulligan, (copies, goal, turn, tags) = preset.mulligan, preset.example
    plain = "label", "note", "deck", "hand", "first", "second", "each", "prizes", "turns"
    cards = [
        {"name": name, "copies": count, "tags": [tags[name]] if name in tags else []}
        for name, count in copies.items()
    ]
    service = SERVICES.get(game)
    limits = "name", "pause", "lockout", "none_found"
    return {key: getattr(preset, key) for key in plain} | {
        "hand2": preset.second_hand or preset.hand,
        "mulligan": mulligan.rule,
        "keep": write_goal(mulligan.keep),
        "keep_free": write_goal(mulligan.keep_free),
        "keeps_for_goal": preset.keeps_for_goal,
        "floor": mulligan.floor if mulligan.rule == "london" else preset.hand,
        "free": mulligan.free,
        "magic": game in MAGIC_GAMES,
        "types": TYPE_CHOICES.get(game, ()),
        "costs": game not in WITHOUT_COSTS,
        "service": service and {key: getattr(service, key) for key in limits},
        "commanders": bool(preset.with_commanders),
        "example": {"cards": cards, "goal": write_goal(goal), "turn": turn},
    }


def write_goal(goal: Goal) -> list[list[dict[str, object]]]:
    return [
        [{"tag": c.tag, "min": c.least, "max": c.most} for c in alternative]
        for alternative in goal
        if alternative
    ]
