"""The classes of docs/flops.md, the slow way: one hand on one board, from the best five cards."""

from collections import Counter
from itertools import combinations

from references import omaha as omaha_reference
from references import poker as reference
from references.poker import RANKS

ONE_PAIR = {"overpair", "top_pair", "pocket_below_top", "middle_pair", "weak_pair"}
STRAIGHT_DRAWS = {"open_ended", "double_gutshot", "gutshot"}


def ranks(cards):
    return [RANKS.index(rank) for rank, _ in cards]


def straights(game):
    """Each straight's ranks from low to high, the lowest straight first."""
    row = [12, *sorted(set(ranks(reference.deck(game))))]
    return [row[i : i + 5] for i in range(len(row) - 4)]


def best_straight(held, game):
    return max((i for i, run in enumerate(straights(game)) if set(run) <= set(held)), default=-1)


def classes(hole, board, game="holdem"):
    """The names of all the classes that the hand is in."""
    if len(hole) > 2:
        return omaha_reference.classes(hole, board, game)
    found = {reference.category(hole, board, game)} | made(hole, board, game)
    if "flush" in found and holds_nut_flush_card(hole, board):
        found.add("nut_flush")
    if len(board) < 5:
        found |= flush_draws(hole, board) | straight_draws(hole, board, game)
        if found & {"ace_high", "no_pair"} and min(ranks(hole)) > max(ranks(board)):
            found.add("overcards")
    flush, straight = "flush_draw" in found, found & STRAIGHT_DRAWS
    combined = {
        "flush_and_straight_draw": flush and straight,
        "pair_and_flush_draw": found & ONE_PAIR and flush,
        "pair_and_straight_draw": found & ONE_PAIR and straight,
        "overcards_and_draw": "overcards" in found and (flush or straight),
        "nothing": found & {"ace_high", "no_pair"} and not flush and not straight,
    }
    return found | {name for name, holds in combined.items() if holds}


def made(hole, board, game):
    category = reference.category(hole, board, game)
    if category not in ("trips", "two_pair", "pair", "high_card"):
        return set()
    ours, shared = ranks(hole), ranks(board)
    pocket = ours[0] == ours[1]
    groups = {"trips": 1, "two_pair": 2, "pair": 1, "high_card": 0}[category]
    playing = [rank for rank in reference.high(hole, board, game)[1][:groups] if rank in ours]
    if not playing:
        return {"ace_high" if 12 in ours else "no_pair"}
    if category == "trips":
        return {"set" if pocket else "one_card_trips"}
    if len(playing) == 2:
        return {"both_paired"}
    above = len({rank for rank in shared if rank > playing[0]})
    if above > 1:
        return {"weak_pair"}
    if pocket:
        return {"pocket_below_top" if above else "overpair"}
    better = sum(rank not in shared for rank in range(sum(ours) - playing[0] + 1, 13))
    if sum(ours) - playing[0] in shared:
        better = 13  # a second pair that does not play is no kicker of the hand's own
    if above:
        return {"middle_pair", f"middle_pair_{'weak' if better else 'top'}_kicker"}
    return {"top_pair", f"top_pair_{'weak' if better > 3 else 'good' if better else 'top'}_kicker"}


def best_missing(suit, board):
    return [rank + suit for rank in RANKS if rank + suit not in board][-1]


def holds_nut_flush_card(hole, board):
    [(suit, _)] = Counter(suit for _, suit in board).most_common(1)
    return best_missing(suit, board) in hole


def flush_draws(hole, board):
    found = set()
    for suit, ours in Counter(suit for _, suit in hole).items():
        length = ours + sum(card[1] == suit for card in board)
        if length == 4:
            nut = best_missing(suit, board)
            found |= {"flush_draw", "nut_flush_draw"} if nut in hole else {"flush_draw"}
        if length == 3 and len(board) == 3:
            found.add("backdoor_flush_draw")
            if ours == 2:
                found.add("two_card_backdoor_flush_draw")
    return found


def straight_draws(hole, board, game):
    held, shared = ranks((*hole, *board)), ranks(board)
    if best_straight(held, game) >= 0:
        return set()
    outs = {
        out
        for out in range(13)
        if best_straight([*held, out], game) > best_straight([*shared, out], game)
    }
    row = [12, *sorted(set(ranks(reference.deck(game))))]
    for i in range(len(row) - 5):
        if {row[i], row[i + 5]} <= outs and set(row[i + 1 : i + 5]) <= set(held):
            return {"open_ended"}
    if outs:
        return {"gutshot" if len(outs) == 1 else "double_gutshot"}
    backdoor = len(board) == 3 and any(
        set(run) <= {*held, *running} and not set(run) <= {*shared, *running}
        for run in straights(game)
        for running in combinations(run, 2)
    )
    return {"backdoor_straight_draw"} if backdoor else set()


def textures(flop, game="holdem"):
    found = {["monotone", "two_tone", "rainbow"][len({suit for _, suit in flop}) - 1]}
    different = set(ranks(flop))
    connected = len(different) == 3 and any(different <= set(run) for run in straights(game))
    high = {12: "ace", 11: "king", 10: "queen", 9: "jack", 8: "ten"}.get(max(different))
    return found | {
        "unpaired" if len(different) == 3 else "paired",
        "connected" if connected else "unconnected",
        f"{high}_high_flop" if high else "low_flop",
    }
