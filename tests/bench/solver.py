"""The solver in Chromium, in deals of the phe loop, beside postflop-solver's native build."""

import subprocess
from statistics import median

from tests.bench.browser import peer, serve_peer

from builder.server import TYPES
from builder.tools import ROOT
from tests.bench.spots import RANGE_A, RANGE_B, SPOTS
from tests.bench.tables import figure, table

REPEATS = 5
ALL_IN = ["allin"]


def spot(players, board, pot, stack, within=0.005, **streets):
    sizes = {street: dict(zip(("bet", "raise"), lists)) for street, lists in streets.items()}
    return {
        "players": players,
        "board": board,
        "pot": pot,
        "stack": stack,
        "sizes": sizes,
        "within": within,
    }


B_V_A = [RANGE_B, RANGE_A]
V1 = spot(B_V_A, "Ks9h4h2c7d", 20, 80, 0.001, river=([0.33, 0.75, 1.5, *ALL_IN], [0.6, *ALL_IN]))
V2 = spot(
    B_V_A, "Ks9h4h2c", 10, 90, turn=([0.33, 0.75], [0.6]), river=([0.33, 0.75, *ALL_IN], [0.6])
)
V3 = spot(
    [RANGE_A, "88+,ATs+,KJs+,QJs,JTs,AQo+"],
    "Ks9h4d",
    22,
    88,
    flop=([0.5], ALL_IN),
    turn=([0.75], []),
    river=(ALL_IN, []),
)
V4 = spot(
    B_V_A,
    "Ks9h4h",
    5.5,
    97.5,
    flop=([0.5], ALL_IN),
    turn=([0.75], ALL_IN),
    river=([0.75, *ALL_IN], ALL_IN),
)
# The peer's time on one core, in millions of deals, and what it finds the first player to be worth.
PEER = {"V1": (0.3, 7.84), "V2": (50, 3.81), "V3": (130, 6.4)}
IN_PARTS = "async (given) => (await import('./solver_parts.js')).solve(...given)"


def in_parts(bench, page, request, parts):
    """Each part has a worker of its own that has just started."""
    entry = ROOT / "tests/bench/solver_parts.js"
    command = [ROOT / "node_modules/.bin/esbuild", entry, "--bundle", "--format=esm"]
    bench.site.instead[entry.name] = (subprocess.check_output(command), TYPES[".js"])
    bench.timed(page, {"ask": "price", "pot": 1, "bet": 1})
    milliseconds, reply = page.evaluate(IN_PARTS, [page.workers[0].url, request, parts])
    assert reply["standing"]["solved"], reply
    return milliseconds, reply["standing"]


def report(bench):
    serve_peer(bench.site)
    per_deal, _ = peer(bench.context, bench.site, SPOTS["S1"])
    with bench.connect() as page:
        bench.timed(page, {"ask": "price", "pot": 1, "bet": 1})
        first, *later = (bench.timed(page, {"ask": "solve", **V1}) for _ in range(1 + REPEATS))
    runs = [("V1", "the first", *first), ("V1", "later", median(ms for ms, _ in later), first[1])]
    for name, request in ("V2", V2), ("V3", V3):
        for parts, label in (1, "one worker"), (2, "two workers"):
            with bench.connect() as page:
                runs.append((name, label, *in_parts(bench, page, request, parts)))
    rows = []
    for name, label, milliseconds, standing in runs:
        millions, (peers, worth) = milliseconds / per_deal / 1e6, PEER[name]
        assert abs(standing["values"][0] - worth) < 0.01 + 2 * standing["exploitability"]
        figures = map(figure, (milliseconds / 1000, millions, peers / millions))
        rows.append([f"{name}, {label}", standing["rounds"], *figures])
    table("Solver", ["Spot", "Rounds", "Seconds", "Million deals", "Times the peer"], rows)
