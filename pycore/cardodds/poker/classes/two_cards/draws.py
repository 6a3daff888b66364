"""Draws on the flop and the turn. A draw that the board has by itself is nobody's."""

from collections.abc import Mapping
from itertools import pairwise

from ....planes.logic import (
    Plane,
    Planes,
    all_of,
    any_of,
    at_least,
    either,
    first_of,
    overlap,
    without,
)
from ...strength.board import RANKS
from ...strength.ranking import Ranking
from ..facts import CardFacts, below_highest, holds_best_missing, three_to_a_straight

STRAIGHT_DRAWS = ("open_ended", "double_gutshot", "gutshot")
BACKDOORS = ("backdoor_flush_draw", "two_card_backdoor_flush_draw", "backdoor_straight_draw")
NAMES = ("flush_draw", "nut_flush_draw", *STRAIGHT_DRAWS, "overcards", *BACKDOORS)


def draws(
    hole: CardFacts, board: CardFacts, made: Mapping[str, Plane], ranking: Ranking, full: Plane
) -> dict[str, Plane]:
    held = either(hole.ranks, board.ranks)
    has_straight = any_of(all_of(window, full) for window in ranking.windows(held).values())
    outs = [without(out, has_straight) for out in straight_outs(held, board.ranks, ranking, full)]
    found = flush_draws(hole, board, full) | straight_draws(held, outs, ranking, full)

    not_over = overlap(hole.ranks, either(board.ranks, below_highest(board.ranks)))
    found["overcards"] = without(made["ace_high"] | made["no_pair"], not_over)

    if board.size > 3:  # a backdoor needs two cards to come
        return found | dict.fromkeys(BACKDOORS, 0)
    one_card, two_cards = (any_of(suited(hole, board, n, 3)) for n in (1, 2))
    backdoor_straight = any_of(
        map(without, three_to_a_straight(held, ranking), three_to_a_straight(board.ranks, ranking))
    )
    return found | {
        "backdoor_flush_draw": one_card | two_cards,
        "two_card_backdoor_flush_draw": two_cards,
        "backdoor_straight_draw": without(backdoor_straight, has_straight | any_of(outs)),
    }


def suited(hole: CardFacts, board: CardFacts, in_hand: int, in_all: int) -> list[Plane]:
    """For each suit, the lanes with exactly so many of it in the hand, and so many in all."""
    return [hole.suits[suit][in_hand] & board.suits[suit][in_all - in_hand] for suit in range(4)]


def flush_draws(hole: CardFacts, board: CardFacts, full: Plane) -> dict[str, Plane]:
    by_suit = either(suited(hole, board, 1, 4), suited(hole, board, 2, 4))
    to_the_nuts = (
        draw & holds_best_missing(hole.cards[suit::4], board.cards[suit::4], full)
        for suit, draw in enumerate(by_suit)
    )
    return {"flush_draw": any_of(by_suit), "nut_flush_draw": any_of(to_the_nuts)}


def straight_outs(held: Planes, board: Planes, ranking: Ranking, full: Plane) -> list[Plane]:
    """For each rank, the lanes in which it gives the hand a better straight than the board's."""
    straights = list(reversed(ranking.windows(RANKS).values()))

    def completed(ranks: Planes, out: int) -> list[Plane]:
        """For each straight that the rank is in, best first, the lanes with its other four."""
        runs = (run for run in straights if out in run)
        return [all_of((ranks[r] for r in run if r != out), full) for run in runs]

    return [
        any_of(map(without, first_of(completed(held, out)), completed(board, out))) for out in RANKS
    ]


def straight_draws(held: Planes, outs: Planes, ranking: Ranking, full: Plane) -> dict[str, Plane]:
    # Two neighbouring straights share the four ranks in a row, and each adds one end.
    open_ended = any_of(
        outs[low[0]] & all_of((held[r] for r in low[1:]), full) & outs[high[-1]]
        for low, high in pairwise(ranking.windows(RANKS).values())
    )
    one_out, two_outs = at_least(outs, 2)
    return dict(zip(STRAIGHT_DRAWS, first_of([open_ended, two_outs, one_out]), strict=True))
