"""The solver in Chromium, in deals of the phe loop, beside postflop-solver's native build."""

import subprocess

from builder.server import TYPES
from builder.tools import ROOT
from tests.bench.peer import peer
from tests.bench.spots import RANGE_A, RANGE_B, SPOTS
from tests.bench.tables import table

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
    """Each part has a worker of its own that has just started, and the tab has no other."""
    entry = ROOT / "tests/bench/solver_parts.js"
    command = [ROOT / "node_modules/.bin/esbuild", entry, "--bundle", "--format=esm"]
    bench.site.instead[entry.name] = (subprocess.check_output(command), TYPES[".js"])
    bench.timed(page, {"ask": "price", "pot": 1, "bet": 1})
    worker = page.workers[0].url
    page.evaluate("client.close()")
    milliseconds, reply = page.evaluate(IN_PARTS, [worker, request, parts])
    assert reply["standing"]["solved"], reply
    return milliseconds, reply["standing"]


def report(bench):
    per_deal, _ = peer(bench, SPOTS["S1"])
    with bench.connect() as page:
        bench.timed(page, {"ask": "price", "pot": 1, "bet": 1})
        runs = {"V1": [bench.timed(page, {"ask": "solve", **V1})]}  # the worker's first solve
    for name, request in ("V2", V2), ("V3", V3):
        for parts in 1, 2:
            with bench.connect() as page:
                runs.setdefault(name, []).append(in_parts(bench, page, request, parts))
    rows = []
    for name, ((one, standing), *two) in runs.items():
        millions, (peers, worth) = one / per_deal / 1e6, PEER[name]
        assert abs(standing["values"][0] - worth) < 0.01 + 2 * standing["exploitability"]
        rows.append([name, one / 1000, millions, peers / millions, one / two[0][0] if two else ""])
    heads = ["Spot", "Seconds", "Million deals", "Times the peer's speed", "Two workers, times one"]
    table("Solver", heads, rows)
