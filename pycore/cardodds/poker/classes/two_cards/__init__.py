"""The classes of Hold'em and short deck."""

from ....planes.logic import Plane, any_of, without
from ...strength.holdem import categories
from ...strength.ranking import Ranking
from ..facts import CardFacts
from . import draws, made


def two_card_classes(
    hole: CardFacts, board: CardFacts, ranking: Ranking, full: Plane
) -> dict[str, Plane]:
    found = categories(hole.cards, board.cards, full, ranking)
    found |= made.made_with_hole_cards(hole, board, found, full)
    found |= made.by_kicker(hole, board, found, full)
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
