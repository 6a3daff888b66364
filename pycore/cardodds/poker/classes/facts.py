"""The facts about a hand or a board that the classes are written in."""

from collections.abc import Sequence
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from ...planes.logic import (
    Plane,
    Planes,
    any_of,
    at_least,
    both,
    exactly,
    highest,
    overlap,
    without,
)
from ..cards import CardSet
from ..strength.board import RANKS, by_rank
from ..strength.ranking import Ranking


class CardFacts(NamedTuple):
    """The same number of cards in every lane."""

    size: int
    cards: Planes  # by card
    ranks: Planes  # by rank: it holds the rank
    pairs: Planes  # by rank: it holds the rank twice or more
    suits: Sequence[Planes]  # by suit, then n up to 3: it holds exactly n of the suit


def facts_of(cards: Planes, size: int, full: Plane) -> CardFacts:
    ranks, pairs = by_rank(cards, 2)
    suits = [exactly(cards[suit::4], 3, full) for suit in range(4)]
    return CardFacts(size, cards, ranks, pairs, suits)


def in_every_lane(cards: CardSet, full: Plane) -> CardFacts:
    return facts_of(
        [full if cards >> card & 1 else 0 for card in range(52)], cards.bit_count(), full
    )


def below_highest(ranks: Planes) -> list[Plane]:
    """For each rank, the lanes that have a higher one."""
    return list(accumulate(reversed(ranks[1:]), or_, initial=0))[::-1]


def less_highest(ranks: Planes) -> list[Plane]:
    """The ranks, with each lane's highest taken out."""
    return both(ranks, below_highest(ranks))


def holds_best_missing(hole: Planes, board: Planes, full: Plane) -> Plane:
    """The lanes in which the hand has the highest rank that the board lacks."""
    return overlap(hole, highest([without(full, rank) for rank in board]))


def three_to_a_straight(ranks: Planes, ranking: Ranking) -> list[Plane]:
    """For each straight, the lanes with at least three of its five ranks."""
    return [at_least(window, 3)[-1] for window in ranking.windows(ranks).values()]


def straight_tops(board: Planes, ranking: Ranking) -> list[Plane]:
    """For each rank, the lanes in which two hole cards can make the straight up to it."""
    possible = dict(zip(ranking.windows(board), three_to_a_straight(board, ranking)))
    return [possible.get(rank, 0) for rank in RANKS]


def holds_nut_flush_card(hole: CardFacts, board: CardFacts, full: Plane) -> Plane:
    """The lanes in which the hand has the best missing card of a suit that makes flushes."""
    return any_of(
        without(
            holds_best_missing(hole.cards[suit::4], board.cards[suit::4], full), any_of(shown[:3])
        )
        for suit, shown in enumerate(board.suits)
    )
