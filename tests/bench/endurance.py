"""How the worker holds up: memory over many different questions, and the wait after a cancel."""

from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from cardodds.poker.cards import card_text, cards_in
from cardodds.poker.games import GAMES
from tests.bench import deck_spot
from tests.bench.spots import RANGE_A, RANGE_B
from tests.bench.tables import table

QUESTIONS = 500, 1500
DETAILS = ["combos", "next_card", "categories"]
ASK_ALL = """async (requests) => {
    let answered = 0;
    for (const request of requests) answered += !(await client.ask(request)).error;
    return answered;
}"""
# The time from the cancel until a trivial question has been answered.
CANCEL = """async ([request, after]) => {
    const stop = new AbortController();
    const work = client.ask(request, { signal: stop.signal }).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, after));
    const began = performance.now();
    stop.abort();
    await client.ask({ ask: "price", pot: 2, bet: 1 });
    await work;
    return performance.now() - began;
}"""


def question(random):
    game = random.choice([GAMES["holdem"]] * 4 + list(GAMES.values()))
    deck = list(map(card_text, random.sample(cards_in(game.deck), 35)))

    def player():
        rank, other = random.sample("789TJQK", 2)
        wide = [
            f"{rank}{rank}+,A{other}+:0.{random.randrange(1, 99)}",
            f"{random.randrange(5, 90)}%",
        ]
        ranges = wide if game.hole == 2 else [f"{rank}{rank}{other}", f"{rank}$ds"]
        return random.choice(["".join(deck.pop() for _ in range(game.hole)), "random", *ranges])

    return {
        "ask": "equity",
        "game": game.name,
        "players": [player() for _ in range(random.choice([2, 2, 2, 3, 4]))],
        "board": "".join(deck[: random.choice([0, 3, 3, 4, 5])]),
        "detail": random.sample(DETAILS, random.choice([0, 0, 0, 1, 2])),
        "trials": 100_000,
    }


def tab_megabytes(chrome):
    """The largest renderer's own memory, as Linux reports it: Chromium's code is not counted."""
    processes = chrome.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = (Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer")
    return max(int(tab.read_text().partition("RssAnon:")[2].split()[0]) for tab in tabs) / 1000


def memory(bench):
    random = Random(1)
    with bench.connect() as page:
        for before, asked in pairwise((0, *QUESTIONS)):
            answered = page.evaluate(ASK_ALL, [question(random) for _ in range(before, asked)])
            assert answered > 0.95 * (asked - before)  # A few have no legal deal.
            megabytes = tab_megabytes(bench.context.browser)
            yield [f"Tab's memory after {asked:,} questions, MB", megabytes]


def cancels(bench):
    simulate = {"ask": "equity", "trials": 10**9}
    ranges = {"ask": "equity", "players": [RANGE_A, RANGE_B]}
    for request in (
        simulate | {"players": ["random"] * 10},
        simulate | {"players": ["random"] * 10, "backend": "bigint"},
        simulate | {"game": "omaha6", "players": ["AA", "KK$ds"]},
        {"ask": "equity", "players": ["TT+"] * 10},
        ranges | {"dead": "2c", "method": "exact"},
        deck_spot.request(0),
    ):
        with bench.connect() as page:
            page.evaluate(ASK_ALL, [{"ask": "price", "pot": 2, "bet": 1}])
            yield from (page.evaluate(CANCEL, [request, after]) for after in range(20, 220, 20))


def report(bench):
    rows = list(memory(bench)) if Path("/proc/self/status").exists() else []
    waits = list(cancels(bench))
    rows += [["Cancel, median, ms", median(waits)], ["Cancel, longest of 60, ms", max(waits)]]
    table("Memory and cancelling", ["Figure", "Measured"], rows)
