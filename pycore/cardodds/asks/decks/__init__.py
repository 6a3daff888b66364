"""Draws, mulligans and mana, for any card game."""

PUBLIC = (
    "draw",
    "deck",
    "deck_report",
    "deck_keep",
    "deck_tune",
    "deck_compare",
    "deck_copies",
    "deck_changes",
    "deck_hands",
    "sources",
    "cast",
    "cast_table",
    "decklist",
    "card_facts",
)
INTERNAL = (
    "card_search",
    "deck_check",
    "decklist_text",
    "hand_advice",
    "land_counts",
    "starter_goals",
)
