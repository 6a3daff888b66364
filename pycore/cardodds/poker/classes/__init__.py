"""What a two-card hand holds on a board, in players' terms, as circuits.

A lane is one hand on one board, so the same circuits class a hand on every flop and every hand
of a range on one board. docs/flops.md defines each class.
"""

from ...planes.logic import Plane, any_of, without
from ..strength.holdem import categories
from ..strength.ranking import STANDARD, Ranking
from . import draws, made, textures
from .facts import CardFacts

COMBINED = (
    "flush_and_straight_draw",
    "pair_and_flush_draw",
    "pair_and_straight_draw",
    "overcards_and_draw",
    "nothing",
)
HAND_CLASSES = (*STANDARD.categories, *made.NAMES, *draws.NAMES, *COMBINED)
FLOP_CLASSES = (*HAND_CLASSES, *textures.NAMES)


def hand_classes(
    hole: CardFacts, board: CardFacts, ranking: Ranking, full: Plane
) -> dict[str, Plane]:
    """The lanes in each of HAND_CLASSES."""
    found = categories(hole.cards, board.cards, full, ranking)
    found |= made.made_with_hole_cards(hole, board, found, full)
    if board.size < 5:
        found |= draws.draws(hole, board, found, ranking, full)
    else:
        found |= dict.fromkeys(draws.NAMES, 0)
    return found | combined(found)


def combined(found: dict[str, Plane]) -> dict[str, Plane]:
    pair = any_of(found[name] for name in made.ONE_PAIR)
    flush_draw = found["flush_draw"]
    straight_draw = any_of(found[name] for name in draws.STRAIGHT_DRAWS)
    return {
        "flush_and_straight_draw": flush_draw & straight_draw,
        "pair_and_flush_draw": pair & flush_draw,
        "pair_and_straight_draw": pair & straight_draw,
        "overcards_and_draw": found["overcards"] & (flush_draw | straight_draw),
        "nothing": without(found["ace_high"] | found["no_pair"], flush_draw | straight_draw),
    }
