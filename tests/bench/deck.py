"""The deck lab: the 99-card deck beside the release, and the questions about keeping and tuning."""

from statistics import median

from tests.bench import deck_spot
from tests.bench.tables import figure, table

REPEATS = 7
LANDS = {"rule": "london", "keep": [[{"tag": "land", "min": 2, "max": 5}]], "floor": 5, "free": 1}


def one_way(repeat):
    """The same deck, with one way to the goal and so few enough hands to play at best."""
    return deck_spot.request(repeat) | {"goal": deck_spot.GOAL[:1]}


def best_keeps(repeat):
    return one_way(repeat) | {"mulligan": LANDS | {"keep": "best"}}


def one_hand(repeat):
    return best_keeps(repeat) | {"ask": "deck_keep", "holding": {"land": 2}, "mulligans": 2}


def whole_report(repeat):
    asked = deck_spot.request(repeat) | {"ask": "deck_report", "lands": "land"}
    return {key: value for key, value in asked.items() if key not in ("goal", "draws")}


def tuning(repeat):
    asked = one_way(repeat) | {"ask": "deck_tune"}
    del asked["turns"]
    vary = [{"tag": "card 0", "min": 28, "max": 38}, {"tag": "card 4"}, {"tag": "card 7", "max": 8}]
    return asked | {"vary": vary}


OTHERS = {
    "One alternative, best keeps and their table, 10 turns": best_keeps,
    "Keep or mulligan, for one hand": one_hand,
    "The report with no goal": whole_report,
    "The best counts of three cards": tuning,
}


def report(bench):
    with bench.connect(bench.release) as release, bench.connect() as page:
        times = []
        for repeat in range(REPEATS + 1):
            (old, before), (new, after) = (
                bench.timed(each, deck_spot.request(repeat)) for each in (release, page)
            )
            assert after["method"] == "exact" and after["probability"] == before["probability"]
            times.append((old, new))
        old, new = map(median, zip(*times[1:]))
        rows = [
            [
                "99 cards, 8 tags, 3 alternatives, London, 10 turns",
                *map(figure, (new, old, old / new)),
            ]
        ]
        for name, request in OTHERS.items():
            took = median(bench.timed(page, request(repeat))[0] for repeat in range(3))
            rows.append([name, figure(took), "", ""])
    table("Decks", ["Question", "Median, ms", "Release, ms", "Times as quick"], rows)
