"""The classes of the Omaha games, where exactly two hole cards play."""

from ....planes.logic import Plane, any_of, without
from ...games import Game
from ..facts import CardFacts
from .draws import STRAIGHT_DRAWS, flush_draws, straight_draws
from .lows import lows
from .made import made_hands


def omaha_classes(hole: CardFacts, board: CardFacts, game: Game, full: Plane) -> dict[str, Plane]:
    found = made_hands(hole, board, game.ranking, full)
    found |= flush_draws(hole, board, full) | straight_draws(hole, board, game.ranking, full)
    if len(game.pots) > 1:
        found |= lows(hole, board, full)
    straight_draw = any_of(found[name] for name in STRAIGHT_DRAWS)
    return found | {
        "flush_and_straight_draw": found["flush_draw"] & straight_draw,
        "nothing": without(found["no_pair"], found["flush_draw"] | straight_draw),
    }
