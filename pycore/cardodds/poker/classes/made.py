"""Made hands by what the hole cards add: aces on K K 2 are two pair, but play as an overpair."""

from collections.abc import Mapping

from ...planes.logic import Plane, any_of, both, either, first_of, highest, overlap, without
from .facts import CardFacts, below_highest, holds_best_missing, less_highest

ONE_PAIR = ("overpair", "top_pair", "pocket_below_top", "middle_pair", "weak_pair")
# These share out the hands of trips or less; each of those is in exactly one.
EXCLUSIVE = ("set", "one_card_trips", "both_paired", *ONE_PAIR, "ace_high", "no_pair")
NAMES = (*EXCLUSIVE, "top_pair_top_kicker")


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
    found = dict(zip(rules, first_of(rules.values()), strict=True))
    top_kicker = holds_best_missing(hole.ranks, board.ranks, full)
    return found | {"top_pair_top_kicker": found["top_pair"] & top_kicker}
