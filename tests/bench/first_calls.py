"""A poker question's first call: in a new worker on a return visit, before any warm-up."""

from tests.bench.poker import HEADS, row
from tests.bench.spots import SPOTS, varied
from tests.bench.tables import table

GOAL, REPEATS = 2, 9


def first_call(bench, site, request):
    with bench.connect(site) as page:
        return bench.timed(page, request)[0]


def report(bench):
    rows, sites = [], (bench.site, bench.release)
    for name, spot in SPOTS.items():
        requests = [varied(spot, repeat) for repeat in range(REPEATS)]
        rows.append(row(name, [[first_call(bench, s, r) for s in sites] for r in requests], GOAL))
    table("First calls beside the release", ["Spot", *HEADS], rows)
