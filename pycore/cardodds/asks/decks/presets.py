"""The games' presets in the terms of a request, as the page is given them."""

from ...decks.cards.facts import (
    BASIC_TYPES,
    LANDS,
    MAGIC_GAMES,
    MOST_DRAWS,
    SPELLS,
    SPELLS_OR_LANDS,
    TYPE_CHOICES,
    WITHOUT_COSTS,
)
from ...decks.databases.services import SERVICES
from ...decks.presets import PRESETS, Preset
from ...decks.question.types import Goal


def preset_table() -> dict[str, object]:
    return {game: _preset(game, preset) for game, preset in PRESETS.items()}


def magic_table() -> dict[str, object]:
    """What the form for a Magic card's facts offers, by the card's type."""
    return {
        "labels": {kind: kind.replace(" Land", " or land") for kind in SPELLS_OR_LANDS},
        "withoutCost": LANDS,
        "seldomMakeMana": [kind for kind in ("", *SPELLS) if kind != "Artifact"],
        "landTypes": list(BASIC_TYPES),
        "draws": list(map(str, range(MOST_DRAWS + 1))),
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
