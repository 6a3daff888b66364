"""Made hands by what the hole cards add: aces on K K 2 are two pair, but play as an overpair."""

from collections.abc import Mapping

from ....planes.logic import (
    Plane,
    any_of,
    both,
    either,
    first_of,
    highest,
    highest_few,
    overlap,
    without,
)
from ..facts import CardFacts, below_highest, holds_best_missing, holds_nut_flush_card, less_highest

ONE_PAIR = ("overpair", "top_pair", "pocket_below_top", "middle_pair", "weak_pair")
GOOD_KICKERS = 4  # the top kicker included


def made_with_hole_cards(
    hole: CardFacts, board: CardFacts, category: Mapping[str, Plane], full: Plane
) -> dict[str, Plane]:
    pocket = any_of(hole.pairs)
    hits = both(hole.ranks, board.ranks)
    own_pair = highest(either(hole.pairs, hits))

    # A pair does not play once the board has two better ones, nor a second pair under one.
    counterfeited = overlap(own_pair, below_highest(less_highest(board.pairs)))
    second_hit = less_highest(hits)
    second_plays = without(any_of(second_hit), overlap(second_hit, below_highest(board.pairs)))

    paired = without((category["pair"] | category["two_pair"]) & any_of(own_pair), counterfeited)
    under_top = overlap(own_pair, below_highest(board.ranks))
    under_second = overlap(own_pair, below_highest(less_highest(board.ranks)))
    trips_or_less = any_of(category[name] for name in ("trips", "two_pair", "pair", "high_card"))

    # A hand belongs to the first rule that it meets.
    rules = {
        "set": category["trips"] & pocket,
        "one_card_trips": category["trips"] & any_of(hits),
        "both_paired": paired & second_plays,
        "overpair": without(paired & pocket, under_top),
        "top_pair": without(paired, under_top),
        "pocket_below_top": without(paired & pocket, under_second),
        "middle_pair": without(paired, under_second),
        "weak_pair": paired,
        "ace_high": trips_or_less & hole.ranks[-1],
        "no_pair": trips_or_less,
    }
    return dict(zip(rules, first_of(rules.values()), strict=True))


def by_kicker(
    hole: CardFacts, board: CardFacts, made: Mapping[str, Plane], full: Plane
) -> dict[str, Plane]:
    """The parts of classes that the other hole card decides."""
    kickers = [without(full, rank) for rank in board.ranks]
    top = holds_best_missing(hole.ranks, board.ranks, full)
    good = overlap(hole.ranks, highest_few(kickers, [full] * GOOD_KICKERS))
    return {
        "nut_flush": made["flush"] & holds_nut_flush_card(hole, board, full),
        "top_pair_top_kicker": made["top_pair"] & top,
        "top_pair_good_kicker": without(made["top_pair"] & good, top),
        "top_pair_weak_kicker": without(made["top_pair"], good),
        "middle_pair_top_kicker": made["middle_pair"] & top,
        "middle_pair_weak_kicker": without(made["middle_pair"], top),
    }
