"""Random spots to practise on, each with its answer."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple, TypeVar

from ...method import EXACT, Estimate
from ...steps import Steps, as_part
from ..cards import CardSet, card_set, cards_in
from ..equity.solve import solve
from ..equity.spot import make_spot
from ..games import Game
from ..ranges import Listed, Range
from ..table import Table
from .price import Price

T = TypeVar("T")

POTS = (8, 12, 20, 24, 40)  # in big blinds
BETS = (0.25, 0.5, 0.75, 1, 1.5, 2, 3)  # in pots
# A choice that is closer than the first is a toss-up, and one past the second teaches nothing.
TOSS_UP, OBVIOUS = 0.01, 0.15  # in equity


class Dealer:
    """Of a generator's methods, only random() is sure to give the same numbers in every Python."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def weighed(self, weights: Sequence[float]) -> int:
        mark = self.random() * sum(weights)
        return sum(total <= mark for total in accumulate(weights[:-1]))


class FaceUp(NamedTuple):
    table: Table
    hands: list[CardSet]
    equity: float  # of the first

    @property
    def ranges(self) -> list[Range]:
        return [Listed({hand: 1.0}) for hand in self.hands]


def face_up(dealer: Dealer, game: Game, board_size: int) -> Steps[FaceUp]:
    """Two hands, of which neither has won yet, since that would leave nothing to guess."""
    while True:
        deck = sorted(cards_in(game.deck), key=lambda _: dealer.random())
        hands = [card_set(deck.pop() for _ in range(game.hole)) for _ in range(2)]
        dealt = FaceUp(Table(game, tuple(deck[:board_size]), 0), hands, 0)
        spot = yield from make_spot(dealt.table, dealt.ranges)
        equity = (yield from as_part(solve(spot, EXACT), 0, 0)).equity(0).mean
        if 0 < equity < 1:
            return dealt._replace(equity=equity)


class FacedBet(NamedTuple):
    dealt: FaceUp
    pot: float
    bet: float

    @property
    def price(self) -> Price:
        return Price(self.bet, self.pot + 2 * self.bet)

    @property
    def gain(self) -> float:
        return self.price.gain(Estimate(self.dealt.equity)).mean


def faced_bet(dealer: Dealer, game: Game, board_size: int) -> Steps[FacedBet]:
    """The weaker of two hands faces an all-in, at a price that is worth thinking about."""
    wanted = dealer.pick((1, -1))  # Either answer is as likely as the other.
    while True:
        dealt, pot = (yield from face_up(dealer, game, board_size)), dealer.pick(POTS)
        if dealt.equity > 0.5:
            dealt = FaceUp(dealt.table, dealt.hands[::-1], 1 - dealt.equity)
        spots = (FacedBet(dealt, pot, pot * size) for size in BETS)
        close = [
            s for s in spots if TOSS_UP < wanted * (dealt.equity - s.price.break_even) < OBVIOUS
        ]
        if close:
            return dealer.pick(close)
