"""A range's verdict, hand by hand: which of its hands gain by playing."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ...method import Estimate
from ...steps import Progress, Steps
from ..cards import CardSet, by_cell, class_name
from ..equity.spot import MOST_COMBOS_SHOWN, Spot
from .price import Verdict, verdict

HANDS_BETWEEN_PAUSES = 200


class HandGain(NamedTuple):
    share: float  # how often the player holds it
    gain: Estimate


class ByHand(NamedTuple):
    hands: Mapping[CardSet, HandGain]
    cells: Mapping[str, Estimate]  # in a game with a grid
    verdicts: Mapping[CardSet, Verdict]
    gaining: Mapping[CardSet, float]  # the hands to play, with their weights in the range

    @property
    def share(self) -> float:
        """How often the player holds a hand to play."""
        return min(1.0, sum(self.hands[hand].share for hand in self.gaining))


def can_judge_hands(spot: Spot, seat: int) -> bool:
    return spot.seats[seat].hand is None and spot.seats[seat].live.size <= MOST_COMBOS_SHOWN


def judge_hands(
    spot: Spot,
    seat: int,
    hands: Mapping[CardSet, HandGain],
    among: Callable[[Iterable[CardSet]], Estimate | None],
    at_stake: float,
) -> Steps[ByHand]:
    """`among` gives the mean gain of several hands, which judges those too close to call alone."""
    cells = {}
    yield Progress(1)
    for name, combos in by_cell(hands if spot.game.hole == 2 else ()).items():
        cells[name] = among(combos) or Estimate(0)
        yield Progress(1)
    [live] = yield from spot.choices([seat])
    verdicts, gaining = {}, {}
    for done, (hand, weight) in enumerate(live.each()):
        if not done % HANDS_BETWEEN_PAUSES:
            yield Progress(1)
        if hand in hands:
            gain = hands[hand].gain
            if cells and verdict(gain, at_stake) == "unclear":
                gain = cells[class_name(hand)]
            verdicts[hand] = verdict(gain, at_stake)
            if gain.mean > 0 and verdicts[hand] != "even":
                gaining[hand] = weight
    return ByHand(hands, cells, verdicts, gaining)
