"""A plain JavaScript loop around the evaluator phe. It is also the unit of a machine's speed."""

import subprocess

from builder.server import TYPES
from builder.tools import ROOT
from cardodds.poker.cards import cards_in, read_cards
from cardodds.poker.games import GAMES
from cardodds.poker.ranges import read_range

REPEATS = 3
DEALS = {"holdem": 2_000_000, "omaha": 100_000}  # a longer job is timed on this many


def peer(bench, spot):
    """phe's best milliseconds a deal, and its result. A page of its own gives its JIT one job."""
    entry = ROOT / "tests/bench/phe_loop.js"
    command = [ROOT / "node_modules/.bin/esbuild", entry, "--bundle", "--format=esm"]
    bench.site.instead["phe.js"] = (subprocess.check_output(command), TYPES[".js"])
    game = GAMES[spot.get("game", "holdem")]

    def seat(text):
        hands = read_range(text, game, "players")
        return [*map(cards_in, [hands.hand] if hands.hand else hands.weights)]

    job = {
        "seats": [None if text == "random" else seat(text) for text in spot["players"]],
        "board": read_cards(spot.get("board", ""), "board"),
        "hole": game.hole,
        "exact": "trials" not in spot,
        "most": DEALS[game.name],
    }
    with bench.context.new_page() as page:
        page.goto(bench.site.url + "blank.html")
        play = "async (job) => (await import('./phe.js')).play(job)"
        runs = [page.evaluate(play, job) for _ in range(REPEATS)]
    return min(run["ms"] / run["deals"] for run in runs), runs[0]
