"""Random push/fold spots to practise on, each with its answer."""

from dataclasses import replace
from typing import NamedTuple

from ....steps import Steps
from ...cards import CardSet
from ...data import matchups
from ...hand.setting import Setting
from ..practice import Dealer
from .seating import seating
from .solution import Solution
from .solve import solved
from .tree import Spot, Tree, Turn

STACKS, SEATS = range(4, 16), (2, 2, 3, 4, 5)
BUBBLE_STACKS, BUBBLES = range(3, 23), ((65, 35), (50, 30, 20), (50, 50))
# In big blinds. A choice that is closer than the first, margin aside, is a toss-up.
CLOSEST_GAIN, USUAL_GAIN = 0.02, 0.4


class ShortStack(NamedTuple):
    tree: Tree
    solution: Solution
    turn: Turn
    hand: CardSet
    gain: float


def _setting(dealer: Dealer, bubbles: bool) -> Setting[float]:
    ante = dealer.pick((0, 1))
    if bubbles and dealer.pick((True, False, False)):
        prizes = dealer.pick(BUBBLES)
        stacks = [dealer.pick(BUBBLE_STACKS) for _ in range(len(prizes) + 1)]
        return replace(seating(stacks, 0.5, 1, big_blind_ante=ante), prizes=prizes)
    return seating([dealer.pick(STACKS)] * dealer.pick(SEATS), 0.5, 1, big_blind_ante=ante)


def short_stack(dealer: Dealer, calling: bool, bubbles: bool) -> Steps[ShortStack]:
    """Either answer is as likely as the other, and most hands are near the edge of the range."""
    wanted = dealer.pick((1, -1))
    while True:
        yield from (tree := Tree(_setting(dealer, bubbles))).grow()
        solution = yield from solved(tree)
        turn = tree.spots[Spot(dealer.pick(range(1, tree.seats)), (0,)) if calling else Spot(0)]
        assert turn
        decision = solution.decision(turn)
        gains = [gain or 0.0 for gain in decision.gains]
        clear = [g * wanted > CLOSEST_GAIN + 2 * m for g, m in zip(gains, decision.margins)]
        if any(clear):
            at = dealer.weighed([ok / (1 + (g / USUAL_GAIN) ** 2) for ok, g in zip(clear, gains)])
            hand = dealer.pick(list(matchups.classes()[at]))
            return ShortStack(tree, solution, turn, hand, gains[at])
