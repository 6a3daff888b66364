"""How often a range calls, given the cards that the other player holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...steps import Progress, Steps, batched, gathered
from ..cards import CardSet, union
from ..equity.spot import Choices
from .price import ROUNDING

SUBSETS_BETWEEN_PAUSES = 4096


def calling(held: Choices, calls: Choices) -> Steps[Choices]:
    """The hands that call, each weighed by how often it is held and how often it calls."""
    often: dict[CardSet, float] = {}
    for batch in batched(calls.each(), SUBSETS_BETWEEN_PAUSES):
        often.update(batch)
        yield Progress(0)
    hands, weights = [], []
    for batch in batched(held.each(), SUBSETS_BETWEEN_PAUSES):
        hands += [hand for hand, _ in batch if hand in often]
        weights += [weight * often[hand] for hand, weight in batch if hand in often]
        yield Progress(0)
    return Choices(hands, None if weights.count(1) == len(hands) else weights)


def _subsets(cards: CardSet) -> Iterator[CardSet]:
    subset = cards
    while subset:
        yield subset
        subset = subset - 1 & cards
    yield 0


def unblocked(theirs: Choices, ours: Sequence[CardSet]) -> Steps[list[float]]:
    """For each of our hands, the weight of their hands that share no card with it.

    By inclusion and exclusion: all hands, less those with each card, plus those with each two, …
    """
    hole, ever_held = ours[0].bit_count(), union(ours)
    holding = defaultdict[CardSet, float](float)
    for batch in batched(theirs.each(), SUBSETS_BETWEEN_PAUSES >> hole):
        for hand, weight in batch:
            for cards in _subsets(hand & ever_held):
                holding[cards] += -weight if cards.bit_count() % 2 else weight
        yield Progress(0)
    weights: list[float] = []
    for hands in batched(ours, SUBSETS_BETWEEN_PAUSES >> hole):
        sums = (sum(holding.get(cards, 0) for cards in _subsets(hand)) for hand in hands)
        weights += [total if total > ROUNDING * holding[0] else 0.0 for total in sums]
        yield Progress(0)
    return weights


class Reception(NamedTuple):
    """For one of the shover's hands: how often it is held, and how often it is then called."""

    share: float
    called: float


def receptions(ours: Choices, held: Choices, calls: Choices) -> Steps[dict[CardSet, Reception]]:
    """Each of our hands that can be dealt against theirs."""
    met, called = yield from gathered(unblocked(theirs, ours.hands) for theirs in (held, calls))
    rows = [row for row in zip(ours.each(), met, called) if row[1]]
    total = sum(weight * met for (_, weight), met, _ in rows)
    return {
        hand: Reception(weight * met / total, min(1.0, called / met))
        for (hand, weight), met, called in rows
    }
