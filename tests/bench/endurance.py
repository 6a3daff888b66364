"""How the worker holds up: memory over many different questions, and the wait after a cancel."""

from pathlib import Path
from random import Random
from statistics import median

from cardodds.poker.cards import card_text, cards_in
from cardodds.poker.games import GAMES
from tests.bench import deck_spot
from tests.bench.spots import RANGE_A, RANGE_B
from tests.bench.tables import figure, table
from tests.support.browsing import connected_page

QUESTIONS, LOOK_EVERY = 4000, 500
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
    """The largest renderer's own memory, and its whole resident size, as Linux reports them."""
    processes = chrome.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    sizes = []
    for process in processes:
        if process["type"] == "renderer":
            lines = Path(f"/proc/{process['id']}/status").read_text().splitlines()
            status = dict(line.split(":", 1) for line in lines)
            sizes.append([int(status[name].split()[0]) / 1000 for name in ("RssAnon", "VmRSS")])
    return map(figure, max(sizes))


def memory(context, site):
    if not Path("/proc/self/status").exists():
        print("\nMemory is measured only on Linux.")
        return
    page, random, answered = connected_page(context, site), Random(1), 0
    rows = [[0, 0, *tab_megabytes(context.browser)]]
    for asked in range(LOOK_EVERY, QUESTIONS + 1, LOOK_EVERY):
        answered += page.evaluate(ASK_ALL, [question(random) for _ in range(LOOK_EVERY)])
        rows.append([f"{asked:,}", f"{answered:,}", *tab_megabytes(context.browser)])
    page.close()
    table("Memory", ["Questions", "Answered", "Tab's own, MB", "With shared code, MB"], rows)


def report(bench):
    memory(bench.context, bench.site)
    cancelling(bench.context, bench.site)


def cancelling(context, site):
    simulate = {"ask": "equity", "trials": 10**9}
    ranges = {"ask": "equity", "players": [RANGE_A, RANGE_B]}
    jobs = {
        "Ten random hands": simulate | {"players": ["random"] * 10},
        "The same on big ints": simulate | {"players": ["random"] * 10, "backend": "bigint"},
        "Ten players on `TT+`": {"ask": "equity", "players": ["TT+"] * 10},
        "Six-card Omaha ranges": simulate | {"game": "omaha6", "players": ["AA", "KK$ds"]},
        "A v B preflop with a dead card, exact": ranges | {"dead": "2c", "method": "exact"},
        "Random v random on a flop, with details": ranges
        | {"players": ["random"] * 2, "board": "Ks9h4h", "detail": DETAILS},
        "The 99-card deck": deck_spot.request(0),
    }
    rows = []
    for name, request in jobs.items():
        page = connected_page(context, site)
        page.evaluate(ASK_ALL, [{"ask": "price", "pot": 2, "bet": 1}])
        waits = [page.evaluate(CANCEL, [request, after]) for after in range(20, 420, 20)]
        rows.append([name, figure(median(waits)), figure(max(waits))])
        page.close()
    table("Cancelling", ["Work", "Median, ms", "Longest, ms"], rows)
