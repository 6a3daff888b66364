"""The core on CPython's big ints, beside plain loops around two evaluators written in C."""

from itertools import combinations, islice
from random import Random
from statistics import median
from time import perf_counter

import eval7
from phevaluator import evaluate_cards, evaluate_omaha_cards

import cardodds
from cardodds.poker.cards import card_text, read_cards
from tests.bench.spots import SPOTS, varied
from tests.bench.tables import figure, table

PEER_DEALS = 100_000
EVAL7_CARDS = [eval7.Card(card_text(card)) for card in range(52)]


def rate(work):
    """The median of three runs, in millions of deals a second. `work` returns its deals."""
    rates = []
    for repeat in range(3):
        began = perf_counter()
        rates.append(work(repeat) / (perf_counter() - began) / 1e6)
    return figure(median(rates))


def peer_loop(spot, rank, cards):
    """Ranks every hand on each board, with the cards in the peer's own form."""
    hands = [[cards[c] for c in read_cards(t, "")] for t in spot["players"] if t != "random"]
    deck = [card for card in cards if not any(card in hand for hand in hands)]
    hole = 4 if "game" in spot else 2
    drawn = 5 + hole * spot["players"].count("random")

    def work(repeat):
        random, wins = Random(repeat), [0] * len(spot["players"])
        samples = (random.sample(deck, drawn) for _ in range(PEER_DEALS))
        for deal in islice(samples if drawn > 5 else combinations(deck, 5), PEER_DEALS):
            others = [deal[i : i + hole] for i in range(5, drawn, hole)]
            values = [rank([*deal[:5], *hand]) for hand in hands + others]
            wins[values.index(max(values))] += 1
        return sum(wins)

    return rate(work)


def eval7_sampler(spot):
    """eval7's own C loop, which plays one hand against a range."""
    hand = [EVAL7_CARDS[card] for card in read_cards(spot["players"][0], "")]
    against = eval7.HandRange(spot["players"][1])

    def work(_repeat):
        eval7.py_hand_vs_range_monte_carlo(hand, against, [], spot["trials"])
        return spot["trials"]

    return rate(work)


def ours(spot):
    fewer = spot | ({"trials": 500_000} if "trials" in spot else {})
    return rate(lambda repeat: cardodds.answer(varied(fewer, repeat))["deals"])


def report(_bench):
    rows = []
    for name, spot in SPOTS.items():
        peers = ["", ""]
        if name in ("S1", "S2", "S6"):
            peers[0] = peer_loop(spot, lambda cards: -evaluate_cards(*cards), range(52))
            peers[1] = peer_loop(spot, eval7.evaluate, EVAL7_CARDS)
        if name in ("S7", "S8"):
            peers[0] = peer_loop(spot, lambda cards: -evaluate_omaha_cards(*cards), range(52))
        rows.append([name, ours(spot), *peers])
    spot = SPOTS["S5"] | {"players": ["AhKd", SPOTS["S5"]["players"][1]]}
    rows.append(["`AhKd` v B, simulated", ours(spot), "", eval7_sampler(spot)])
    table(
        "CPython, millions of deals a second", ["Spot", "Card Odds", "phevaluator", "eval7"], rows
    )
