"""Side pots beside plain equity, and push/fold beside the time that Pyodide takes to start."""

from statistics import median

REPEATS = 5
STAKES = [10, 20, 35, 50, 80, 80]
SIX_PLAYERS = {
    "S2, exact": {"players": ["AhKh", "QsQd", "JcTc", "7d7c", "As5s", "9h8h"], "method": "exact"},
    "S6, 1 M trials": {"players": ["random"] * 6, "method": "simulate", "trials": 10**6},
}
NINE = {"stacks": [12, 8, 20, 15, 9, 30, 14, 6, 11], "big_blind_ante": 1}
# Each game, the exploitability to reach in big blinds, and the starts of Pyodide allowed for it.
GAMES = {
    "Heads-up, 10 big blinds": ({"stacks": [10, 10]}, 0.0005, 0.5),
    "Nine seats, in chips": (NINE, 0.005, 4),
    "Nine seats, nine prizes": ({**NINE, "prizes": [30, 20, 14, 10, 8, 6, 5, 4, 3]}, 0.005, 4),
}
SOLVE = """async (request) => {
    const [began, seen] = [performance.now(), []];
    const note = (reply) =>
        reply && seen.push([performance.now() - began, reply.exploitability / reply.big_blind]);
    note(await client.ask(request, { onProgress: ({ partial }) => note(partial) }));
    return seen;
}"""


def report(bench) -> None:
    side_pots(bench)
    print()
    push_fold(bench)


def side_pots(bench):
    print("| Six players | Plain equity, ms | Five pots, ms | Times plain | Goal |")
    print("| --- | --: | --: | --: | --: |")
    with bench.connect() as page:
        for name, spot in SIX_PLAYERS.items():
            asks = {"ask": "equity"}, {"ask": "allin", "stakes": STAKES}
            turns = [
                [bench.timed(page, {**spot, **ask, "seed": seed})[0] for ask in asks]
                for seed in range(1 + REPEATS)
            ]
            plain, pots = map(median, zip(*turns[1:]))
            print(f"| {name} | {plain:,.1f} | {pots:,.1f} | {pots / plain:.2f} | 3 |")


def push_fold(bench):
    """Each game is a new worker's first request, so its time includes imports and the table."""
    start = bench.stock_start()
    print("| Push/fold | Within | After, ms | In starts | Goal | Settled, ms | Then within |")
    print("| --- | --: | --: | --: | --: | --: | --: |")
    for name, (game, within, goal) in GAMES.items():
        with bench.connect() as page:
            seen = page.evaluate(SOLVE, {"ask": "pushfold", "blinds": [0.5, 1], **game})
        reached, (settled, last) = next(ms for ms, most in seen if most <= within), seen[-1]
        cells = f"{reached:,.0f}", f"{reached / start:.2f}", goal, f"{settled:,.0f}", f"{last:.6f}"
        print("|", " | ".join(map(str, (name, within, *cells))), "|")
    print(f"\nStock Pyodide started in {start:,.0f} ms.")
