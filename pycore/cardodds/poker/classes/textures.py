"""What a flop is like, whoever holds what."""

from ...planes.logic import Plane, any_of, first_of, without
from ..strength.ranking import Ranking
from .facts import CardFacts, three_to_a_straight

HIGH_CARDS = ("ace", "king", "queen", "jack", "ten")


def textures(flop: CardFacts, ranking: Ranking, full: Plane) -> dict[str, Plane]:
    monotone, two_tone = (any_of(suit[n] for suit in flop.suits) for n in (3, 2))
    paired, connected = any_of(flop.pairs), any_of(three_to_a_straight(flop.ranks, ranking))
    *high, low = first_of([*flop.ranks[::-1][: len(HIGH_CARDS)], full])
    return {
        "rainbow": without(full, monotone | two_tone),
        "two_tone": two_tone,
        "monotone": monotone,
        "unpaired": without(full, paired),
        "paired": paired,
        "connected": connected,
        "unconnected": without(full, connected),
        **{f"{card}_high_flop": lanes for card, lanes in zip(HIGH_CARDS, high)},
        "low_flop": low,
    }
