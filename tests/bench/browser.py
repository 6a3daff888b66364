"""The spots in Chromium, from request to reply through client.js, beside a loop around phe."""

import subprocess
from statistics import median

from builder.server import TYPES
from builder.tools import ROOT
from cardodds.poker.cards import cards_in, read_cards
from cardodds.poker.games import GAMES
from cardodds.poker.ranges import read_range
from tests.bench.spots import SPOTS, TARGETS, TRIALS, varied
from tests.bench.tables import figure, table

REPEATS, PEER_REPEATS = 9, 3
PEER_DEALS = {"holdem": 2_000_000, "omaha": 200_000}  # a longer job is timed on this many deals


def series(bench, make_request):
    """The first call in a new worker, with no warm-up, and the calls after it."""
    with bench.connect() as page:
        runs = [bench.timed(page, make_request(repeat)) for repeat in range(REPEATS + 1)]
    return runs[0], runs[1:]


def serve_peer(site):
    entry = ROOT / "tests/bench/phe_loop.js"
    command = [ROOT / "node_modules/.bin/esbuild", entry, "--bundle", "--format=esm"]
    site.instead["phe.js"] = (subprocess.check_output(command), TYPES[".js"])


def peer(context, site, spot):
    """phe's best milliseconds a deal, in a page of its own so that its JIT sees one job."""
    game = GAMES[spot.get("game", "holdem")]

    def seat(text):
        hands = read_range(text, game, "players")
        return (
            None
            if text == "random"
            else [*map(cards_in, [hands.hand] if hands.hand else hands.weights)]
        )

    job = {
        "seats": list(map(seat, spot["players"])),
        "board": read_cards(spot.get("board", ""), "board"),
        "hole": game.hole,
        "exact": "trials" not in spot,
        "most": PEER_DEALS[game.name],
    }
    page = context.new_page()
    page.goto(site.url + "blank.html")
    play = "async (job) => (await import('./phe.js')).play(job)"
    runs = [page.evaluate(play, job) for _ in range(PEER_REPEATS)]
    page.close()
    return min(run["ms"] / run["deals"] for run in runs), runs[0]


def spots(bench):
    serve_peer(bench.site)
    rows = []
    for name, spot in SPOTS.items():
        (_, reply), runs = series(bench, lambda n, spot=spot: varied(spot, n))
        per_deal, sample = peer(bench.context, bench.site, spot)
        if sample["deals"] == reply["deals"] or "trials" in spot:
            # Both did the same job, so they must agree.
            slack = 0.005 if "trials" in spot else 1e-9
            assert abs(sample["equity"] - reply["players"][0]["equity"]) < slack
        times = median(ms / run["deals"] for ms, run in runs)
        multiple = per_deal / times
        rows.append(
            [
                name,
                reply["backend"],
                f"{reply['deals']:,}",
                figure(median(ms for ms, _ in runs)),
                figure(per_deal * reply["deals"]),
                figure(multiple),
                f"{TARGETS[name]:,}" + ("" if multiple >= TARGETS[name] else " (missed)"),
            ]
        )
    heads = ["Spot", "Back end", "Deals", "Median, ms", "phe, ms", "Times phe"]
    table("Chromium", [*heads, "Goal"], rows)


def details(bench):
    """S4 with and without details, in turns, so that a slow spell falls on both alike."""
    page = bench.connect()
    pair = SPOTS["S4"], SPOTS["S4"] | {"detail": ["combos", "next_card"]}
    turns = [[bench.timed(page, varied(spot, n))[0] for spot in pair] for n in range(REPEATS)]
    page.close()
    plain, detailed = map(median, zip(*turns))
    heads = ["Spot", "Plain, ms", "With `combos` and `next_card`, ms", "Times plain"]
    table("Details", heads, [["S4", *map(figure, (plain, detailed, detailed / plain))]])


def other_questions(bench):
    wide = {"game": "omaha6", "method": "simulate", "trials": TRIALS // 4}
    questions = {
        "S1 on big ints": lambda n: varied(SPOTS["S1"] | {"backend": "bigint"}, n),
        "Six-card Omaha, `AAKK` v `$ds`, 1 M trials": lambda n: {
            "ask": "equity",
            "players": ["AAKK", "$ds"],
            "dead": f"{'23456789'[n % 8]}{'cdhs'[n // 8 % 4]}",
            "seed": n,
            **wide,
        },
    }
    rows = []
    for name, make_request in questions.items():
        (first, _), runs = series(bench, make_request)
        rows.append([name, figure(first), figure(median(ms for ms, _ in runs))])
    table("Other questions", ["Question", "First call, ms", "Median, ms"], rows)


def growth(bench):
    page, rows = bench.connect(), []
    for players in (2, 4, 6, 8, 10):
        row = [players]
        for trials in (1_000_000, 10_000_000):
            spot = {"players": ["random"] * players, "method": "simulate", "trials": trials}
            row.append(figure(median(bench.timed(page, varied(spot, n))[0] for n in range(5))))
        rows.append(row)
    page.close()
    table("Growth", ["Random hands", "1 M trials, ms", "10 M trials, ms"], rows)


def report(bench):
    spots(bench)
    details(bench)
    other_questions(bench)
    growth(bench)
