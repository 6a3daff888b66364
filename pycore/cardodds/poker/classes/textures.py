"""What a flop is like, whoever holds what."""

from ...planes.logic import Plane, any_of, without
from ..strength.ranking import Ranking
from .facts import CardFacts, three_to_a_straight

NAMES = ("paired", "monotone", "two_tone", "rainbow", "connected")


def textures(flop: CardFacts, ranking: Ranking, full: Plane) -> dict[str, Plane]:
    monotone, two_tone = (any_of(suit[n] for suit in flop.suits) for n in (3, 2))
    return {
        "paired": any_of(flop.pairs),
        "monotone": monotone,
        "two_tone": two_tone,
        "rainbow": without(full, monotone | two_tone),
        "connected": any_of(three_to_a_straight(flop.ranks, ranking)),
    }
