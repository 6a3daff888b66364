"""The benchmark's questions. `repeat` changes the cards, so that no cache of answers can serve."""

import re
from itertools import permutations
from random import Random

RANGE_A = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KJo+,QJo"
RANGE_B = "22+,A2s+,K2s+,Q5s+,J7s+,T7s+,97s+,86s+,75s+,65s,54s,A2o+,K9o+,Q9o+,J9o+,T9o"
TRIALS = 4_000_000
SIMULATE = {"method": "simulate", "trials": TRIALS}
SIX_HANDS = ["AhKh", "QsQd", "JcTc", "7d7c", "As5s", "9h8h"]

SPOTS = {
    "S1": {"players": ["AhKd", "AcQd"]},
    "S2": {"players": SIX_HANDS},
    "S3": {"players": [RANGE_A, RANGE_B]},
    "S4": {"players": [RANGE_A, RANGE_B], "board": "Ks9h4h"},
    "S5": {"players": [RANGE_A, RANGE_B, "random"], **SIMULATE},
    "S6": {"players": ["random"] * 6, **SIMULATE},
    "S7": {"game": "omaha", "players": ["AsAhKsKh", "JdTd9c8c"]},
    "S8": {"game": "omaha", "players": ["AsAhKsKh", "random", "random"], **SIMULATE},
}
WORDS = {
    "S1": "Two hands, preflop",
    "S2": "Six hands, preflop",
    "S3": "A v B, preflop",
    "S4": "A v B, flop",
    "S5": "A v B v random, simulated",
    "S6": "Six random hands, simulated",
    "S7": "Two Omaha hands, preflop",
    "S8": "Omaha v two random, simulated",
}

RENAMINGS = [str.maketrans("cdhs", "".join(suits)) for suits in permutations("cdhs")]
WEAK_COMBOS = [f"{r}{a}2{b}" for r in "345678" for a, b in permutations("cdhs", 2)]


def varied(spot, repeat):
    """Repeat 0 is the spot as written. Later ones rename the suits of its cards, add a different
    combo to each range, and take another seed."""

    def vary(text):
        if re.fullmatch("([2-9TJQKA][cdhs])+", text):
            return text.translate(RENAMINGS[repeat % len(RENAMINGS)])
        if text != "random" and repeat:
            return f"{text},{Random(text).sample(WEAK_COMBOS, 72)[repeat % 72]}"
        return text

    request = {"ask": "equity", **spot, "players": list(map(vary, spot["players"]))}
    if "board" in spot:
        request["board"] = vary(spot["board"])
    return request | ({"seed": repeat} if "trials" in spot else {})
