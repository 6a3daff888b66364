"""The deck lab, on two Commander decks."""

from statistics import median

from tests.bench import deck_spot
from tests.bench.tables import table
from tests.support.commander_deck import table_request

REPEATS = 3
LANDS = {"rule": "london", "keep": [[{"tag": "land", "min": 2, "max": 5}]], "floor": 5, "free": 1}


def three_ways(repeat):
    """With the defaults that the page sends for Commander."""
    mulligan = LANDS | {"keep_free": [[{"tag": "land", "min": 3, "max": 5}]], "bottom": "auto"}
    return deck_spot.request(repeat) | {"counting": "auto", "mulligan": mulligan}


def one_way(repeat):
    """The same deck, with one way to the goal and so few enough hands to play at best."""
    return three_ways(repeat) | {"goal": deck_spot.GOAL[:1]}


def best_keeps(repeat):
    return one_way(repeat) | {"mulligan": LANDS | {"keep": "best"}}


def tuning(repeat):
    asked = one_way(repeat) | {"ask": "deck_tune"}
    del asked["turns"]
    vary = [{"tag": "card 0", "min": 28, "max": 38}, {"tag": "card 4"}, {"tag": "card 7", "max": 8}]
    return asked | {"vary": vary}


QUESTIONS = {
    "Three ways, mulligans, ten turns, exact": three_ways,
    "Best keeps": best_keeps,
    "Best counts of three cards": tuning,
    "Casting table, with land swaps": lambda repeat: table_request() | {"seed": repeat},
}


def report(bench):
    with bench.connect() as page:
        rows = [
            [name, median(bench.timed(page, request(repeat))[0] for repeat in range(REPEATS))]
            for name, request in QUESTIONS.items()
        ]
    table("Decks", ["Question, 99 cards", "ms"], rows)
