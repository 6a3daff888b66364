"""Starting hands from best to worst, which is what "the top 15%" counts along."""

from functools import cache

from .cards import CardSet
from .data import read
from .games import Game

MOST_HOLE_CARDS = 4  # Five-card Omaha has 134,459 classes, too many to rank or to ship.


def ordering_name(game: Game) -> str | None:
    """None if the game has no ordering."""
    return "equity against three random hands" if game.hole <= MOST_HOLE_CARDS else None


def ordering_file(game: Game) -> str:
    return f"ordering-{game.name}.bin"


@cache
def ordering(game: Game) -> list[CardSet]:
    """A hand for each class of hands that differ only by suits."""
    cards = [1 << card for card in read(ordering_file(game))]  # a byte a card
    return list(map(sum, zip(*(cards[place :: game.hole] for place in range(game.hole)))))
