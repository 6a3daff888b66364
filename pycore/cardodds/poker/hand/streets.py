"""The streets of a hand. In the model a street is its index here."""

from bisect import bisect_right
from typing import Literal

Street = Literal["preflop", "flop", "turn", "river"]

STREETS: tuple[Street, ...] = ("preflop", "flop", "turn", "river")
BOARD_SIZES = (0, 3, 4, 5)
PREFLOP, FLOP, TURN, RIVER = range(4)


def street_of(cards: int) -> int:
    """The last street that a board of so many cards has reached."""
    return bisect_right(BOARD_SIZES, cards) - 1
