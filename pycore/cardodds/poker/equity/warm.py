"""Traces the usual stages ahead of need, and runs them until the browser has optimised them."""

from ...asks import equity as ask
from ...fields import Fields
from ...planes.backends import simd
from ...steps import Steps

SIMULATE = {"method": "simulate", "trials": 200_000, "seed": 0}
PAIRS = "22+,AKs:0.5"

# The likeliest questions first.
REHEARSALS: list[dict[str, object]] = [
    {"players": ["AsKs", "QhQd"]},
    {"players": ["22+", "A2+"], "board": "Ks9h4h"},
    {"players": ["random", "random"]},
    {"players": [PAIRS, "A2+", "random"], **SIMULATE},
    {"players": ["22+", "A2+"], "board": "Ks9h4h", "detail": ["combos", "next_card"]},
    {"players": ["AsAhKsKh", "random"], "game": "omaha", **SIMULATE},
]


def warm_up() -> Steps[None]:
    if simd():
        for request in REHEARSALS:
            yield from ask.steps(Fields(request, ask.KEYS))
