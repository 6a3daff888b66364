"""The best five of two hole cards and a board of three to five."""

from ...planes.logic import Plane, Planes, all_of, any_of, at_least, highest_few, select, without
from .board import RANKS, Board, by_rank, describe, in_suit, unpack
from .ranking import Ranking


def best_five(ranking: Ranking, full: Plane, hole: Planes, board: Board) -> list[Plane]:
    one, two, three, four = _rank_counts(hole, board)
    flush, suited = _flush(hole, board)
    # Seven cards with a flush hold no full house or quads, so only the flush's ranks can play.
    live = [select(flush, suited[r], one[r]) for r in RANKS]
    runs = {top: all_of(window, full) for top, window in ranking.windows(live).items()}
    straight, trips = any_of(runs.values()), any_of(three)
    pair, two_pair = at_least(two, 2)
    made = ranking.best(
        {
            "straight_flush": straight & flush,
            "quads": any_of(four),
            "full_house": trips & two_pair,
            "flush": flush,
            "straight": straight,
            "trips": trips,
            "two_pair": two_pair,
            "pair": pair,
            "high_card": full,
        }
    )

    # The major ranks name the hand. Five unmatched cards count as two major and three minor.
    by_run = made["straight_flush"] | made["straight"]
    by_trips = made["full_house"] | made["trips"]
    by_pairs = made["two_pair"] | made["pair"]
    unmatched = made["flush"] | made["high_card"]
    leaders = [
        four[r]
        | three[r] & by_trips
        | two[r] & by_pairs
        | runs.get(r, 0) & by_run
        | live[r] & unmatched
        for r in RANKS
    ]
    major = highest_few(leaders, [full, made["two_pair"] | unmatched])

    # The minor ranks are the kickers, or the pair of a full house.
    no_house = full ^ made["full_house"]
    rest = [without(live[r] & (two[r] | no_house), major[r]) for r in RANKS]
    three_kickers = made["pair"] | unmatched
    minor = highest_few(rest, [full ^ by_run, three_kickers | made["trips"], three_kickers])
    return ranking.strength(made, major, minor)


def _rank_counts(hole: Planes, board: Board) -> tuple[Planes, Planes, Planes, Planes]:
    """The ranks that hand and board together hold at least once, twice, three and four times."""
    one, two = by_rank(hole, 2)
    return (
        [board.one[r] | one[r] for r in RANKS],
        [board.two[r] | board.one[r] & one[r] | two[r] for r in RANKS],
        [board.three[r] | board.two[r] & one[r] | board.one[r] & two[r] for r in RANKS],
        [board.four[r] | board.three[r] & one[r] | board.two[r] & two[r] for r in RANKS],
    )


def _flush(hole: Planes, board: Board) -> tuple[Plane, Planes]:
    """The lanes with a flush, and the ranks held in the board's suit."""
    suited = in_suit(hole, board.suit)
    one, two = at_least(suited, 2)
    flush = two | one & board.four_suited | board.five_suited
    return flush, [suited[r] | board.suited[r] for r in RANKS]


def categories(hole: Planes, board: Planes, full: Plane, ranking: Ranking) -> dict[str, Plane]:
    """The lanes of each category, from 52 planes of hole cards and 52 of board cards."""
    return ranking.made(best_five(ranking, full, hole, unpack(describe(full, board))), full)
