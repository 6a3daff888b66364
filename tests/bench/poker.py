"""Poker's speed as multiples of the release's, timed in turns, with a new question each time."""

from functools import partial
from statistics import median

from tests.bench.harness import VISIT_MS
from tests.bench.spots import SPOTS, three_ranges, varied, weighted_duel
from tests.bench.tables import figure, table

GOALS = {"S1": 1.7, "S2": 1.7, "S3": 1, "S4": 3, "S5": 1.5, "S6": 1.2, "S7": 1, "S8": 1}
SECONDS, FEWEST_REPEATS, MOST_REPEATS = 5, 3, 101  # for each row
HEADS = ["Release, ms", "Now, ms", "Times the release", "Goal"]


def in_turns(bench, pages, request):
    """Each page's milliseconds. Both must give the same answer."""
    (ours, reply), (theirs, released) = (bench.timed(page, request) for page in pages)
    assert reply["method"] == released["method"]
    for new, old in zip(reply["players"], released["players"], strict=True):
        assert abs(new["equity"] - old["equity"]) <= 5 * (new["stderr"] + old["stderr"]) + 1e-9
    return ours, theirs


def row(name, times, goal):
    ours, theirs = map(median, zip(*times))
    missed = " (missed)" * (theirs / ours < goal)
    return [name, figure(theirs), figure(ours), figure(theirs / ours), f"{goal}{missed}"]


def later_calls(bench):
    questions = {name: (partial(varied, spot), GOALS[name]) for name, spot in SPOTS.items()}
    questions |= {
        "S1 without the table": (partial(varied, SPOTS["S1"] | {"backend": "simd"}), 1),
        "Preflop, 1,326 combos a side, each with its own weight": (weighted_duel, 4),
        "Three ranges preflop with `combos`, to the same margin": (three_ranges, 2),
    }
    with bench.connect() as ours, bench.connect(bench.release) as theirs:
        ours.wait_for_timeout(VISIT_MS)  # First calls have a table of their own.
        for name, (request, goal) in questions.items():
            in_turns(bench, (ours, theirs), request(0))
            times = []
            while len(times) < FEWEST_REPEATS or (
                len(times) < MOST_REPEATS and sum(map(sum, times)) < 1000 * SECONDS
            ):
                times.append(in_turns(bench, (ours, theirs), request(len(times) + 1)))
            yield row(name, times, goal)


def report(bench):
    table("Poker beside the release", ["Work", *HEADS], list(later_calls(bench)))
