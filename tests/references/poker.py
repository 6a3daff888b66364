"""Poker the slow, obvious way: every five cards, every deal, and no code from the core."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
HOLE = {"omaha": 4, "omaha5": 5, "omaha6": 6, "omaha8": 4, "omaha5-8": 5}
GAMES = ["holdem", "shortdeck", "shortdeck-trips", *HOLE]
MIDDLE = {
    "shortdeck": ["trips", "straight", "full_house", "flush"],
    "shortdeck-trips": ["straight", "trips", "full_house", "flush"],
}
SHAPES = {
    (4, 1): "quads",
    (3, 2): "full_house",
    (3, 1, 1): "trips",
    (2, 2, 1): "two_pair",
    (2, 1, 1, 1): "pair",
    (1, 1, 1, 1, 1): "high_card",
}


def deck(game):
    return DECK[16:] if game.startswith("short") else DECK


def hole_size(game):
    return HOLE.get(game, 2)


def split(text):
    return tuple(text[i : i + 2] for i in range(0, len(text), 2))


def mask(cards):
    return sum(1 << DECK.index(card) for card in cards)


def order(game):
    """The categories, worst first."""
    middle = MIDDLE.get(game, ["trips", "straight", "flush", "full_house"])
    return ["high_card", "pair", "two_pair", *middle, "quads", "straight_flush"]


@cache
def five_ranks(ranks, flush, game):
    counts = Counter(ranks)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    name = SHAPES[tuple(counts[rank] for rank in ranks)]
    lowest = RANKS.index(deck(game)[0][0])
    if ranks == [12, lowest + 3, lowest + 2, lowest + 1, lowest]:
        ranks = [*ranks[1:], lowest - 1]
    if name == "high_card" and ranks[0] - ranks[4] == 4:
        name = "straight_flush" if flush else "straight"
    elif flush:
        name = "flush"
    return order(game).index(name), ranks


def five(cards, game):
    ranks = tuple(sorted(RANKS.index(rank) for rank, _ in cards))
    return five_ranks(ranks, len({suit for _, suit in cards}) == 1, game)


def choices(hole, board, game):
    if game in HOLE:
        return [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]
    return combinations((*hole, *board), 5)


def high(hole, board, game="holdem"):
    """A value that is greater for the better hand."""
    return max(five(cards, game) for cards in choices(hole, board, game))


def category(hole, board, game="holdem"):
    return order(game)[high(hole, board, game)[0]]


def low(hole, board, game):
    """The ranks of the best low, highest first, or None. The lesser list is the better low."""
    values = ({"A23456789TJQK".index(rank) for rank, _ in c} for c in choices(hole, board, game))
    lows = [sorted(ranks, reverse=True) for ranks in values if len(ranks) == 5 and max(ranks) < 8]
    return min(lows, default=None)


def pot_winners(hands, board, game):
    """The seats that share the high, and those that share the low if there is one."""
    highs = [high(hand, board, game) for hand in hands]
    pots = [[seat for seat, value in enumerate(highs) if value == max(highs)]]
    lows = [low(hand, board, game) for hand in hands] if game.endswith("8") else []
    if any(lows):
        pots.append([seat for seat, value in enumerate(lows) if value == min(filter(None, lows))])
    return pots


def shares(hands, board, game="holdem"):
    pots = pot_winners(hands, board, game)
    return [
        sum(Fraction(1, len(pot) * len(pots)) for pot in pots if seat in pot)
        for seat in range(len(hands))
    ]


def deals(ranges, board, dead=(), game="holdem"):
    """Every legal deal of ranges given as {hand: weight}: its weight, hands and whole board."""
    for hands in product(*ranges):
        used = [*board, *dead, *(card for hand in hands for card in hand)]
        if len(set(used)) == len(used):
            weight = prod(weights[hand] for weights, hand in zip(ranges, hands))
            for rest in combinations([c for c in deck(game) if c not in used], 5 - len(board)):
                yield weight, hands, (*board, *rest)
