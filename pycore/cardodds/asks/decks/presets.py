"""The games' presets in the terms of a request, as the page is given them."""

from ...decks.cards.facts import MAGIC_GAMES, TYPE_CHOICES, WITHOUT_COSTS
from ...decks.databases.services import SERVICES
from ...decks.presets import PRESETS, Preset
from ...decks.question.types import Goal


def preset_table() -> dict[str, object]:
    return {game: _preset(game, preset) for game, preset in PRESETS.items()}


def _preset(game: str, preset: Preset) -> dict[str, object]:
    mulligan, (copies, goal, turn, tags) = preset.mulligan, preset.example
    plain = "label", "note", "deck", "hand", "first", "second", "each", "prizes", "turns"
    cards = [
        {"name": name, "copies": count, "tags": [tags[name]] if name in tags else []}
        for name, count in copies.items()
    ]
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
        "service": SERVICES[game].name if game in SERVICES else None,
        "commanders": bool(preset.with_commanders),
        "example": {"cards": cards, "goal": write_goal(goal), "turn": turn},
    }


def write_goal(goal: Goal) -> list[list[dict[str, object]]]:
    return [
        [{"tag": c.tag, "min": c.least, "max": c.most} for c in alternative]
        for alternative in goal
        if alternative
    ]
