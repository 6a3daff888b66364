"""What a hand holds on a board, in players' terms, as circuits.

A lane is one hand on one board, so the same circuits class a hand on every flop and every hand
of a range on one board. docs/flops.md defines each class.
"""

from ...planes.logic import Plane
from ..games import Game
from .facts import CardFacts
from .omaha import omaha_classes
from .two_cards import two_card_classes


def hand_classes(hole: CardFacts, board: CardFacts, game: Game, full: Plane) -> dict[str, Plane]:
    """The lanes in each of the game's classes."""
    if game.hole == 2:
        return two_card_classes(hole, board, game.ranking, full)
    return omaha_classes(hole, board, game, full)
