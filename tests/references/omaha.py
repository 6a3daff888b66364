"""The Omaha classes of docs/flops.md, the slow way: trying every two cards and next card."""

from collections import Counter
from itertools import combinations

from references import poker as reference
from references.poker import DECK, RANKS

STRAIGHTS = ["A23456789TJQKA"[i : i + 5] for i in range(10)]
DRAWS = {20: "wrap_20", 16: "wrap_16", 13: "wrap_13", 9: "wrap_9", 5: "open_ended", 1: "gutshot"}


def classes(hole, board, game):
    found = made(hole, board, game) | by_suit(hole, board) | by_straights(hole, board)
    if "flush" in found:
        [(suit, _)] = Counter(suit for _, suit in board).most_common(1)
        found.add("nut_flush" if best_missing(suit, board) in hole else "lesser_flush")
    if "straight" not in found:
        found.discard("nut_straight")
    draws = ["flush_draw" in found, bool(found & set(DRAWS.values()))]
    if all(draws):
        found.add("flush_and_straight_draw")
    if "no_pair" in found and not any(draws):
        found.add("nothing")
    return found | lows(hole, board, game) if game.endswith("8") else found


def made(hole, board, game):
    place, best = reference.high(hole, board, game)
    category = reference.order(game)[place]
    groups = {"trips": 1, "two_pair": 2, "pair": 1, "high_card": 0}.get(category)
    if groups is None:
        return {category}
    ours = [RANKS.index(rank) for rank, _ in hole]
    shared = sorted({RANKS.index(rank) for rank, _ in board}, reverse=True)
    own = [rank for rank in best[:groups] if rank in ours]
    if not own:
        return {category, "no_pair"}
    if category == "trips" and ours.count(own[0]) == 1:
        return {category, "one_card_trips"}
    if category == "trips":
        which = {shared[0]: "top", shared[-1]: "bottom"}.get(own[0], "middle")
        return {category, "set", f"{which}_set"}
    if len(own) == 2:
        return {category, "both_paired", "top_two_pair" if own == shared[:2] else category}
    if own[0] == shared[0]:
        return {category, "top_pair"}
    return {category, "overpair" if own[0] > shared[0] else "weak_pair"}


def best_missing(suit, board):
    return [rank + suit for rank in RANKS if rank + suit not in board][-1]


def by_suit(hole, board):
    found = set()
    for suit, held in Counter(suit for _, suit in hole).items():
        shown, nut = sum(card[1] == suit for card in board), best_missing(suit, board) in hole
        drawable = shown == 2 and len(board) < 5
        if held > 1 and drawable:
            found |= {"flush_draw", "nut_flush_draw"} if nut else {"flush_draw"}
        if held > 1 and shown == 1 and len(board) == 3:
            found.add("backdoor_flush_draw")
        if held == 1 and nut and (drawable or shown > 2):
            found.add("nut_flush_blocker")
    if "flush_draw" in found and "nut_flush_draw" not in found:
        found.add("lesser_flush_draw")
    return found


def straights(hole, board):
    fives = {
        frozenset(card[0] for card in five) for five in reference.choices(hole, board, "omaha")
    }
    return [run for run in STRAIGHTS if frozenset(run) in fives]


def by_straights(hole, board):
    shown = {rank for rank, _ in board}
    nuts = [run for run in STRAIGHTS if len(shown & set(run)) > 2][-1:]
    if own := straights(hole, board):
        return {"nut_straight"} if own[-1:] == nuts else set()
    pairs = {a[0] for a, b in combinations(hole, 2) if a[0] == b[0]}
    found = {"nut_straight_blocker"} if nuts and pairs & set(nuts[0]) - shown else set()
    if len(board) < 5:
        ranks = [rank for rank in RANKS if straights(hole, (*board, rank + "?"))]
        outs = sum(card[0] in ranks and card not in (*hole, *board) for card in DECK)
        found.update([name for least, name in DRAWS.items() if outs >= least][:1])
        found.update(["wrap"] * (outs >= 9))
    return found


def lows(hole, board, game):
    if own := reference.low(hole, board, game):
        twos = combinations([rank + "?" for rank in "A2345678"], 2)
        best = min(filter(None, (reference.low(two, board, game) for two in twos)))
        return {"low", "nut_low"} if own == best else {"low"}
    if len(board) == 5 or not any(reference.low(hole, (*board, r + "?"), game) for r in "A2345678"):
        return set()
    best_two = [rank for rank in "A2345678" if all(card[0] != rank for card in board)][:2]
    return {"low_draw", "nut_low_draw"} if set(best_two) <= {r for r, _ in hole} else {"low_draw"}
