"""How much of one range the hands of another can meet."""

from collections.abc import Iterable
from math import fsum
from operator import mul

from ..cards import CardSet, cards_of
from ..ranges.model import Weights


def met_by(hands: Iterable[CardSet], others: Weights) -> list[float]:
    """For each hand, the weight of the others that have no card of it."""
    everyone, held = fsum(others.values()), [0.0] * 52
    for hand, weight in others.items():
        high, low = cards_of(hand)
        held[high] += weight
        held[low] += weight
    return [
        max(0.0, everyone - held[high] - held[low] + others.get(hand, 0.0))
        for hand in hands
        for high, low in [cards_of(hand)]
    ]


def deals_of(ours: Weights, theirs: Weights) -> float:
    """The weight of all the pairs of hands that can be dealt."""
    return fsum(map(mul, ours.values(), met_by(ours, theirs)))
