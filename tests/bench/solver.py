"""The solver in Chromium, in deals of the phe loop, beside postflop-solver's native build."""

from contextlib import contextmanager
from typing import NamedTuple

from tests.bench.peer import peer
from tests.bench.spots import RANGE_A, RANGE_B, SPOTS
from tests.bench.tables import table
from tests.support.solving_page import FORGET_STORED, device, play_link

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
OPEN = "(link) => { location.hash = link; return performance.now(); }"


class Run(NamedTuple):
    starting: float  # milliseconds from the link, to plan the solve and start its workers
    solving: float  # and from there, to build the tree and solve it
    standing: dict


@contextmanager
def page_on(bench, cores):
    """The page on a device that gives a solve so many workers, with Python running."""
    with bench.context.new_page() as page:
        page.add_init_script(device(cores))
        page.goto(bench.site.url + "#/practice")
        page.locator(".practice-deal").wait_for()
        page.evaluate(FORGET_STORED)
        yield page


def solve_in(page, request):
    began = page.evaluate(OPEN, play_link(request))
    # Playwright's own waits poll the page, which carries the workers' bytes.
    found = page.evaluate("""async () => {
        while (!solves.standing) await new Promise((go) => setTimeout(go, 250));
        return { ...solves, asks: 0, workers: 0, cores: navigator.hardwareConcurrency };
    }""")
    assert found["standing"]["solved"], found
    assert found["parts"] == found["cores"], found
    return Run(found["opened"] - began, found["ended"] - found["opened"], found["standing"])


def report(bench):
    per_deal, _ = peer(bench, SPOTS["S1"])
    with bench.connect() as page:
        bench.timed(page, {"ask": "price", "pot": 1, "bet": 1})
        runs = {"V1": [Run(0, *bench.timed(page, {"ask": "solve", **V1}))]}  # its first solve
    for name, request in ("V2", V2), ("V3", V3):
        for workers in 1, 2:
            with page_on(bench, workers) as page:
                runs.setdefault(name, []).append(solve_in(page, request))
    rows = []
    for name, ((starting, one, standing), *two) in runs.items():
        millions, (peers, worth) = one / per_deal / 1e6, PEER[name]
        assert abs(standing["values"][0] - worth) < 0.01 + 2 * standing["exploitability"]
        gain = one / two[0].solving if two else ""
        rows.append([name, starting / 1000 or "", one / 1000, millions, peers / millions, gain])
    heads = ["Spot", "Start, s", "Solve, s", "Million deals", "Times the peer's speed"]
    table("Solver", [*heads, "Two workers, times one"], rows)
