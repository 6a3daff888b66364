"""Judges a push/fold reply by `real_deals.mjs`. Figures are in big blinds.

Run as a script, it judges the hard tables and some random ones at length.
"""

import json
import subprocess
import sys
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

RANKS = "23456789TJQKA"
CLASSES = [
    RANKS[max(a, b)] + RANKS[min(a, b)] + ("" if a == b else "s" if a > b else "o")
    for a in range(13)
    for b in range(13)
]
BLINDS = {"blinds": [0.5, 1]}
HARD_TABLES = [
    {"stacks": [3, 3, 3], **BLINDS},
    {"stacks": [5, 20, 20], "big_blind_ante": 1, **BLINDS},
    {"stacks": [2, 15, 15], "big_blind_ante": 1, **BLINDS},
    {"stacks": [3, 20, 20, 20, 20, 20], "big_blind_ante": 1, **BLINDS},
    {"stacks": [1500, 1500, 3000, 400, 2500, 1500], "blinds": [100, 200], "prizes": [215] * 5},
]


class Verdict(NamedTuple):
    least: float  # what the most exploitable seat's best reply gains on deals it was not made from
    most: float  # what it gains on the deals it was made from, which flatter it
    scatter: float  # the root mean square of the gains' errors, in standard errors
    values: list


def random_table(seed, most_seats=9):
    random = Random(seed)
    seats = random.randint(3, most_seats)
    stacks = [random.choice([0.25, 0.75, 2, *range(3, 21)]) for _ in range(seats)]
    game = {"stacks": stacks, **BLINDS, random.choice(["ante", "big_blind_ante"]): 0.125}
    game["big_blind_ante"] = 8 * game.get("big_blind_ante", 0)
    if not seed % 3:
        game["rake"] = {"share": 0.05, "cap": random.choice([1, 3])}
    else:
        game["prizes"] = [50, 30, 20, 12, 8][: random.randint(2, 5)]
        game["others"] = {
            "stacks": [random.randint(3, 30) for _ in range(seed % 2 * 2)],
            "bounty": 0,
        }
    if seed % 3 == 2:
        game["bounties"] = [random.choice([5, 5, 12]) for _ in stacks]
        game["paid_now"], game["others"]["bounty"] = random.choice([0.5, 1]), 5
    return game


def judge(game, reply, deals):
    assert reply["classes"] == CLASSES
    ranges = {
        json.dumps([r["seat"], r["after"], r["raised"]], separators=",:"): r
        for r in reply["ranges"] + reply["overcalls"] + reply["reshoves"]
    }
    given = {"game": game, "play": {name: r["play"] for name, r in ranges.items()}, "deals": deals}
    script = Path(__file__).with_suffix(".mjs")
    found = json.loads(
        subprocess.check_output(["node", script], input=json.dumps(given), text=True)
    )
    assert set(found["spots"]) == {name for name, r in ranges.items() if r["move"] != "no choice"}
    least, most, errors = [0.0] * len(game["stacks"]), [0.0] * len(game["stacks"]), []
    for name, sums in found["spots"].items():
        shown = ranges[name]
        for at, (play, gain, margin) in enumerate(
            zip(*map(shown.get, ("play", "gains", "margins")))
        ):
            (n, a, aa), (m, b, bb) = (sums[3 * half : 3 * half + 3] for half in (at, at + 169))
            if not shown["locked"]:
                least[shown["seat"]] += a * ((b > 0) - play) + b * ((a > 0) - play)
                most[shown["seat"]] += (a + b) * ((a + b > 0) - play)
            if (count := n + m) > 200:
                mean = (a + b) / count
                variance = ((aa + bb) / count - mean**2) / count + (margin / 1.96) ** 2
                errors.append((gain - mean) ** 2 / variance)
    unit = reply["big_blind"]
    values = [value / unit for value in found["values"]]
    return Verdict(max(least) / deals / unit, max(most) / deals / unit, sqrt(fmean(errors)), values)


if __name__ == "__main__":
    import cardodds

    print("| Table | Reported | Real deals: at least | At most | Scatter |\n|---|--:|--:|--:|--:|")
    for table in [*HARD_TABLES, *map(random_table, range(1, 7))]:
        solved = cardodds.answer({"ask": "pushfold", **table})
        said = [solved[f"exploitability{key}"] / solved["big_blind"] for key in ("", "_margin")]
        low, high, scatter, _ = judge(table, solved, int(float(sys.argv[1])))
        figures = "{:.4f} ± {:.4f} | {:.4f} | {:.4f} | {:.2f}".format(*said, low, high, scatter)
        print(f"| {json.dumps(table)} | {figures} |", flush=True)
