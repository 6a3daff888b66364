"""Equity in Chromium, from request to reply through client.js, beside a loop around phe."""

from statistics import median

from tests.bench.harness import VISIT_MS
from tests.bench.peer import peer
from tests.bench.spots import RANGE_A, RANGE_B, SPOTS, WORDS, varied
from tests.bench.tables import table

FIRST_CALLS, REPEATS = 3, 9


def first_calls(bench, spot):
    """Each in a new worker, before any warm-up."""
    for repeat in range(FIRST_CALLS):
        with bench.connect() as page:
            yield bench.timed(page, varied(spot, repeat))[0]


def row(bench, page, name, spot):
    (_, reply), *runs = (bench.timed(page, varied(spot, n)) for n in range(1 + REPEATS))
    per_deal, sample = peer(bench, spot)
    if sample["deals"] == reply["deals"] or "trials" in spot:  # Both did the same job.
        slack = 0.007 if "trials" in spot else 1e-9
        assert abs(sample["equity"] - reply["players"][0]["equity"]) < slack
    lead = per_deal / median(ms / run["deals"] for ms, run in runs)
    return [name, WORDS[name], median(first_calls(bench, spot)), median(ms for ms, _ in runs), lead]


def report(bench):
    with bench.connect() as page:
        page.wait_for_timeout(VISIT_MS)
        rows = [row(bench, page, name, spot) for name, spot in SPOTS.items()]
        flops = ({"ask": "flops", "players": [RANGE_A, RANGE_B], "seed": n} for n in range(3))
        every_flop = median(bench.timed(page, request)[0] for request in flops)
    rows.append(["", "A v B on every flop", "", every_flop, ""])
    table("Equity", ["Spot", "Question", "First, ms", "Later, ms", "Times phe"], rows)
