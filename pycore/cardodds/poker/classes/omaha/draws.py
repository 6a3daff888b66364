"""Draws to flushes and straights, and the cards that block the nuts."""

from ....planes.logic import Plane, Planes, all_of, any_of, at_least, either, highest, without
from ....planes.numbers import each_value, how_many
from ...strength.board import RANKS
from ...strength.ranking import Ranking
from ..facts import CardFacts, holds_best_missing, straight_tops

OUTS_DIGITS = 5
# The outs to a straight in each class.
STRAIGHT_DRAWS = {
    "wrap_20": slice(20, None),
    "wrap_16": slice(16, 20),
    "wrap_13": slice(13, 16),
    "wrap_9": slice(9, 13),
    "open_ended": slice(5, 9),
    "gutshot": slice(1, 5),
}
WRAP = slice(9, None)


def flush_draws(hole: CardFacts, board: CardFacts, full: Plane) -> dict[str, Plane]:
    draw = nut_draw = backdoor = blocker = 0
    for suit, (held, shown) in enumerate(zip(hole.suits, board.suits)):
        two_held = without(full, held[0] | held[1])
        nut_card = holds_best_missing(hole.cards[suit::4], board.cards[suit::4], full)
        drawable = shown[2] if board.size < 5 else 0
        draw |= two_held & drawable
        nut_draw |= two_held & drawable & nut_card
        backdoor |= two_held & shown[1] if board.size == 3 else 0
        blocker |= held[1] & nut_card & (drawable | without(full, any_of(shown[:3])))
    return {
        "flush_draw": draw,
        "nut_flush_draw": nut_draw,
        "lesser_flush_draw": draw ^ nut_draw,
        "backdoor_flush_draw": backdoor,
        "nut_flush_blocker": blocker,
    }


def straight_draws(
    hole: CardFacts, board: CardFacts, ranking: Ranking, full: Plane
) -> dict[str, Plane]:
    has_straight, out_ranks = straights(hole.ranks, board.ranks, ranking)
    drawing = without(full, has_straight) if board.size < 5 else 0
    outs = [without(out_ranks[card // 4], held) for card, held in enumerate(hole.cards)]
    by_outs = each_value(how_many(outs, OUTS_DIGITS), drawing)
    return {name: any_of(by_outs[counts]) for name, counts in STRAIGHT_DRAWS.items()} | {
        "wrap": any_of(by_outs[WRAP]),
        "nut_straight_blocker": without(
            pairs_what_the_nuts_need(hole, board, ranking), has_straight
        ),
    }


def straights(held: Planes, board: Planes, ranking: Ranking) -> tuple[Plane, list[Plane]]:
    """The lanes with a straight, and for each rank those where dealing it would give one."""
    made, outs, covered = 0, [0] * len(RANKS), either(held, board)
    for run in ranking.windows(RANKS).values():
        two_held = at_least((held[r] for r in run), 2)[1]
        _, two_shown, three_shown = at_least((board[r] for r in run), 3)
        made |= all_of((covered[r] for r in run), two_held & three_shown)
        for out in run:
            others = all_of((covered[r] for r in run if r != out), two_held & two_shown)
            outs[out] |= without(others, board[out])
    return made, outs


def pairs_what_the_nuts_need(hole: CardFacts, board: CardFacts, ranking: Ranking) -> Plane:
    """The lanes with a pocket pair of a rank that the best straight takes from the hand."""
    best = highest(straight_tops(board.ranks, ranking))
    return any_of(
        best[top] & any_of(without(hole.pairs[r], board.ranks[r]) for r in run)
        for top, run in ranking.windows(RANKS).items()
    )
