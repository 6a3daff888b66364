"""Chips and prizes, and practice at them."""

PUBLIC = (
    "price",
    "call",
    "allin",
    "shove",
    "icm",
    "pushfold",
    "pushfold_chart",
    "practice",
    "practice_call",
    "practice_shove",
)
INTERNAL = (
    "verdict",
    "pasted",
)
