"""The cells of the grid of two-card hands, such as AA, AKs and AKo."""

from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from ..cards import RANKS, SUITS, CardSet, cards_in

ACE = len(RANKS) - 1


class Shape(NamedTuple):
    """Two ranks, with suits that are "" (any), "s", "o", or two named ones such as "hd"."""

    high: int
    low: int
    suits: str = ""

    def __str__(self) -> str:
        high, low = RANKS[self.high], RANKS[self.low]
        if len(self.suits) == 2:
            return high + self.suits[0] + low + self.suits[1]
        return high + low + self.suits


@cache
def hands_of(shape: Shape) -> tuple[CardSet, ...]:
    return tuple(
        {
            1 << (4 * shape.high + a) | 1 << (4 * shape.low + b): None
            for a, b in product(range(3, -1, -1), repeat=2)
            if (shape.high, a) != (shape.low, b)
            and shape.suits in ("", "s" if a == b else "o", SUITS[a] + SUITS[b])
        }
    )


def cell_of(hand: CardSet) -> Shape:
    (high, a), (low, b) = (divmod(card, 4) for card in cards_in(hand))
    return Shape(high, low, "" if high == low else "s" if a == b else "o")


def lowest_rank(deck: CardSet) -> int:
    return ((deck & -deck).bit_length() - 1) // 4


@cache
def every_hand(deck: CardSet) -> tuple[CardSet, ...]:
    """Every two-card hand, in rising order: 2d2c, 2h2c, 2h2d, …"""
    return tuple(sorted(1 << a | 1 << b for a, b in combinations(cards_in(deck), 2)))
