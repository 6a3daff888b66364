"""Why no legal deal was found: the ranges cannot all be dealt, or the search gave up."""

from collections.abc import Sequence

from ...errors import InputError
from ...planes.logic import at_least
from ...planes.words import to_planes
from ...steps import Progress, Steps, batched
from ..cards import Card, CardSet, cards_in
from .spot import Choices, Spot

HANDS_A_STEP = 20_000


def none_found(spot: Spot, ranges: Sequence[Choices], tries: int) -> Steps[InputError]:
    """The error after a fruitless search. `ranges` are those of the seats that could be listed."""
    if (yield from _need_too_many(spot, ranges)):
        return spot.no_legal_deal()
    return InputError(
        "players",
        f"The search for a legal deal of {spot.range_names} stopped at its limit, after {tries:,} "
        "tries. These ranges collide nearly always, or always. Widen a range or remove a player.",
    )


def _need_too_many(spot: Spot, ranges: Sequence[Choices]) -> Steps[bool]:
    """Whether the players must hold over n of the n cards most in demand, for some n."""
    demand = [0.0] * 52
    for hands, _ in ranges:
        sample = hands[:: len(hands) // HANDS_A_STEP + 1]
        for card, holders in enumerate(to_planes(sample, 52)):
            demand[card] += holders.bit_count() / len(sample)
        yield Progress(0)
    cards = sorted(cards_in(spot.unseen), key=demand.__getitem__, reverse=True)
    needs = []
    for hands, _ in ranges:
        fewest = [spot.game.hole] * len(cards)
        for some in batched(hands, HANDS_A_STEP):
            fewest = list(map(min, fewest, _fewest_held(some, cards)))
            yield Progress(0)
        needs.append(fewest)
    return any(sum(need) > n for n, need in enumerate(zip(*needs), 1))


def _fewest_held(hands: Sequence[CardSet], cards: Sequence[Card]) -> list[int]:
    """The fewest that any of the hands holds of the first card, of the first two, and so on."""
    holders, full = to_planes(hands, 52), (1 << len(hands)) - 1
    planes, hole = [holders[card] for card in cards], hands[0].bit_count()
    return [at_least(planes[:n], hole).count(full) for n in range(1, len(cards) + 1)]
