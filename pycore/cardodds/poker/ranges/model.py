"""What a range is, once it has been read."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import fsum

from ...steps import Steps, at_once
from ..cards import FULL_DECK, CardSet, cards_in, rename_suits
from ..live import LiveRange

Weights = Mapping[CardSet, float]

WEIGHT_DECIMALS = 9
GOLDEN = (5**0.5 - 1) / 2


class Range(ABC):
    """The hands that a player may hold."""

    # A sentence for each guess made while reading.
    notes: Sequence[str] = ()
    # The hand, if the range is just one.
    hand: CardSet | None = None

    @abstractmethod
    def live(self, known: CardSet) -> Steps[LiveRange]:
        """The hands that use none of the known cards."""

    @abstractmethod
    def weight_by_card(self, known: CardSet) -> Steps[list[float]]:
        """For each of the 52 cards, the weight of the live hands that hold it."""

    @abstractmethod
    def same_with_suits(self, suits: Sequence[int]) -> bool:
        """Whether renaming the suits is sure to leave the range as it is."""

    def samples(self, known: CardSet, count: int) -> Steps[list[CardSet]]:
        """Live hands spread evenly through the range, from high to low."""
        live = yield from self.live(known)
        hands = yield from live.hands()
        return [hands[place] for place in spread(live.size, count)]


class Listed(Range):
    """A range held hand by hand: every two-card range, and any list of whole Omaha hands."""

    def __init__(self, weights: Weights, notes: Sequence[str] = ()) -> None:
        # In one order however the text was arranged, so that a seed deals the same hands.
        self.weights = {hand: weights[hand] for hand in sorted(weights) if weights[hand]}
        self.notes = notes
        if len(self.weights) == 1 and 1 in self.weights.values():
            [self.hand] = self.weights

    def live(self, known: CardSet) -> Steps[LiveRange]:
        hands = [hand for hand in self.weights if not hand & known]
        weights = list(map(self.weights.__getitem__, hands))
        even = weights.count(1) == len(hands)
        return at_once(
            LiveRange(len(hands), lambda: at_once(hands), None if even else weights, None)
        )

    def live_weights(self, known: CardSet) -> Weights:
        """The hands that use no known card, from high to low. A weight of 1 keeps counts whole."""
        return {
            hand: 1 if weight == 1 else weight
            for hand, weight in reversed(self.weights.items())
            if not hand & known
        }

    def weight_by_card(self, known: CardSet) -> Steps[list[float]]:
        holders: list[list[float]] = [[] for _ in range(FULL_DECK.bit_count())]
        for hand, weight in self.live_weights(known).items():
            for card in cards_in(hand):
                holders[card].append(weight)
        return at_once(list(map(fsum, holders)))

    def same_with_suits(self, suits: Sequence[int]) -> bool:
        weights = self.weights
        return all(weights.get(rename_suits(hand, suits)) == weights[hand] for hand in weights)


def spread(size: int, count: int) -> list[int]:
    """Up to `count` places among `size`, falling, one in each of as many equal stretches."""
    count = min(size, count)
    # Steps of the golden ratio within the stretches keep a regular range from repeating its suits.
    edges = [size * i // count for i in range(count)] + [size]
    places = (a + int((b - a) * ((i + 1) * GOLDEN % 1)) for i, (a, b) in enumerate(pairwise(edges)))
    return sorted(places, reverse=True)
