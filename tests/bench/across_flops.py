"""Ranges A and B on every flop, beside the release's time for one of them."""

from statistics import median

from tests.bench.spots import RANGE_A, RANGE_B, SPOTS, varied
from tests.bench.tables import figure, table

GOAL = 100
QUESTIONS = {
    "A v B": ([RANGE_A, RANGE_B], 3),
    "A v B, with `3c2d` in A": ([f"{RANGE_A},3c2d", RANGE_B], 1),
}


def report(bench):
    with bench.connect(bench.release) as page:
        one_flop = median(bench.timed(page, varied(SPOTS["S4"], n))[0] for n in range(1, 22))
    rows = []
    for name, (players, repeats) in QUESTIONS.items():
        with bench.connect() as page:
            requests = [{"ask": "flops", "players": players, "seed": n} for n in range(repeats)]
            times, replies = zip(*(bench.timed(page, request) for request in requests))
        flops, margin = len(replies[0]["flops"]), max(reply["margin"] for reply in replies)
        assert margin <= 0.005
        goal = GOAL if flops == 1755 else ""
        took = median(times)
        figures = (100 * margin, times[0], took, one_flop, took / one_flop)
        rows.append([name, f"{flops:,}", *map(figure, figures), goal])
    head = ["Ranges", "Flops", "Widest margin, points", "First call, ms", "Median, ms"]
    table("Across flops", [*head, "Released S4, ms", "Times S4", "Goal, at most"], rows)
