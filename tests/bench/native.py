"""The core in CPython, beside two evaluators written in C."""

from itertools import combinations, islice
from random import Random
from statistics import median
from time import perf_counter

import eval7
from phevaluator import evaluate_cards, evaluate_omaha_cards

import cardodds
from cardodds.poker.cards import card_text, read_cards
from tests.bench.spots import RANGE_B, SIMULATE, SPOTS, varied
from tests.bench.tables import table

PEER_DEALS = 50_000
EVAL7_CARDS = [eval7.Card(card_text(card)) for card in range(52)]


def rate(work):
    """The median of three runs, in millions of deals a second. `work` returns its deals."""
    rates = []
    for repeat in range(3):
        began = perf_counter()
        rates.append(work(repeat) / (perf_counter() - began) / 1e6)
    return median(rates)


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
    return rate(lambda repeat: cardodds.answer(varied(spot, repeat))["deals"])


def report(_bench):
    duel, six, omaha = {"players": ["AhKd", RANGE_B], **SIMULATE}, SPOTS["S6"], SPOTS["S8"]
    in_holdem = (
        peer_loop(six, lambda cards: -evaluate_cards(*cards), range(52)),
        peer_loop(six, eval7.evaluate, EVAL7_CARDS),
    )
    in_omaha = peer_loop(omaha, lambda cards: -evaluate_omaha_cards(*cards), range(52))
    rows = [
        ["S6", ours(six), *in_holdem],
        ["S8", ours(omaha), in_omaha, ""],
        ["`AhKd` v B", ours(duel), "", eval7_sampler(duel)],
    ]
    table("In CPython", ["Million deals a second", "Card Odds", "phevaluator", "eval7"], rows)
