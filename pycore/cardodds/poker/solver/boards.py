"""The hands and the boards of a solve. Boards that differ only by idle suits are solved once."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from math import fsum
from typing import NamedTuple

from ..cards import Card, CardSet, Suits, card_set, cards_in, cards_of, rename_suits
from ..equity.spot import BOARD
from .spot import Spot

UNCHANGED: Suits = (0, 1, 2, 3)


def idle_renamings(spot: Spot) -> list[Suits]:
    """Those that change nothing: not the board, a range or a lock."""
    cards = [card_set(spot.table.board), spot.table.dead]
    cards += [1 << card for lock in spot.locks for card in lock.line if isinstance(card, int)]
    ranges = [*spot.ranges, *(lock.hands for lock in spot.locks)]
    return [
        suits
        for suits in permutations(UNCHANGED)
        if all(rename_suits(some, suits) == some for some in cards)
        and all(r.get(rename_suits(hand, suits)) == r[hand] for r in ranges for hand in r)
    ]


@cache
def rename_card(card: Card, suits: Suits) -> Card:
    return card - card % 4 + suits[card % 4]


class Dealt(NamedTuple):
    cards: CardSet
    card: Card  # the last of them
    images: list[Suits]  # one for each card that this stands for, which it makes of it
    live: list[int]  # how many hands each player has on it
    next: list["Dealt"]


class Boards:
    def __init__(self, spot: Spot) -> None:
        self.renamings = idle_renamings(spot)
        self.deck = spot.table.game.deck & ~spot.table.dead
        self.hands: list[list[CardSet]] = [
            sorted({*own, *(rename_suits(g, s) for g in guests for s in self.renamings)})
            for own, guests in zip(spot.ranges, spot.guests)
        ]
        self.numbers = [{hand: n for n, hand in enumerate(hands)} for hands in self.hands]
        # As shares of their range.
        self.weights = [
            {hand: weights.get(hand, 0.0) / whole for hand in hands}
            for hands, weights in zip(self.hands, spot.ranges)
            for whole in [fsum(weights.values())]
        ]
        self._holders = [Counter(c for hand in own for c in cards_of(hand)) for own in self.hands]
        board, live = card_set(spot.table.board), list(map(len, self.hands))
        self.first = Dealt(
            board, -1, [UNCHANGED], live, self._after(board, -1, live, self.renamings)
        )

    def _after(
        self, board: CardSet, last: Card, live: list[int], renamings: Sequence[Suits]
    ) -> list[Dealt]:
        found, met = [], set[Card]()
        for card in cards_in(self.deck & ~board) if board.bit_count() < BOARD else ():
            if card not in met:
                images = {rename_card(card, suits): suits for suits in reversed(renamings)}
                met.update(images)
                both = 1 << card | 1 << last if last >= 0 else 0  # Its hand has gone already.
                players = zip(live, self._holders, self.numbers)
                left = [n - holders[card] + (both in hands) for n, holders, hands in players]
                idle = [suits for suits in renamings if rename_card(card, suits) == card]
                later = self._after(board | 1 << card, card, left, idle)
                found.append(Dealt(board | 1 << card, card, list(images.values()), left, later))
        return found

    def streets(self, part: int = 0, parts: int = 1) -> list[list[Dealt]]:
        """By street, the boards that one of several parts holds. Each has the first."""
        streets, boards = [[self.first]], self.first.next[part::parts]
        for _ in range(BOARD - self.first.cards.bit_count()):
            streets.append(boards)
            boards = [later for board in boards for later in board.next]
        return streets
