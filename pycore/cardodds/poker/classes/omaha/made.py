"""Made hands by what the two hole cards that play add to the board."""

from ....planes.logic import Plane, at_least, both, first_of, highest, overlap, without
from ...strength import omaha
from ...strength.board import describe, unpack
from ...strength.ranking import Ranking
from ..facts import CardFacts, below_highest, holds_nut_flush_card, less_highest, straight_tops

# Where a strength keeps the ranks that name the hand: its trips, its pairs, its straight's top.
MAJOR = slice(13, 26)


def made_hands(
    hole: CardFacts, board: CardFacts, ranking: Ranking, full: Plane
) -> dict[str, Plane]:
    strength = omaha.high(ranking, full, hole.cards, unpack(describe(full, board.cards)))
    found, major = ranking.made(strength, full), strength[MAJOR]
    own = both(major, hole.ranks)
    one_own, two_own = at_least(own, 2)
    under_top = overlap(own, below_highest(board.ranks))
    pairs = found["pair"] | found["two_pair"]

    # A hand belongs to the first rule that it meets.
    rules = {
        "set": found["trips"] & overlap(major, hole.pairs),
        "one_card_trips": found["trips"] & one_own,
        "both_paired": pairs & two_own,
        "weak_pair": pairs & under_top,
        "top_pair": pairs & overlap(own, board.ranks),
        "overpair": pairs & one_own,
        "no_pair": pairs | found["trips"] | found["high_card"],
    }
    found |= zip(rules, first_of(rules.values()), strict=True)

    at_bottom = overlap(own, first_of(board.ranks))
    under_second = overlap(own, below_highest(less_highest(board.ranks)))
    nut_flush = found["flush"] & holds_nut_flush_card(hole, board, full)
    best_straight = highest(straight_tops(board.ranks, ranking))
    return found | {
        "nut_flush": nut_flush,
        "lesser_flush": found["flush"] ^ nut_flush,
        "nut_straight": found["straight"] & overlap(major, best_straight),
        "top_set": without(found["set"], under_top),
        "middle_set": without(found["set"] & under_top, at_bottom),
        "bottom_set": found["set"] & at_bottom,
        "top_two_pair": without(found["both_paired"], under_second),
    }
