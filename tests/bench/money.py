"""Push/fold, beside the time that Pyodide takes to start.

Each game is a new worker's first request, so its time includes imports and compiling. It has
arrived at the first reply, partial or final, whose exploitability and margin together are within
0.01 big blinds.
"""

from .tables import table

NINE = {"stacks": [12, 8, 20, 15, 9, 30, 14, 6, 11], "big_blind_ante": 1}
GAMES = {
    "Three seats": {"stacks": [5, 20, 20], "big_blind_ante": 1},
    "Nine seats": NINE,
    "Nine, all paid": {**NINE, "prizes": [30, 20, 14, 10, 8, 6, 5, 4, 3]},
}
SOLVE = """(request) => new Promise((arrive, fail) => {
    const [began, stop] = [performance.now(), new AbortController()];
    const note = (reply) => {
        if (reply?.exploitability + reply?.exploitability_margin <= 0.01 * reply?.big_blind) {
            arrive(performance.now() - began);
            stop.abort();
        }
    };
    const onProgress = ({ partial }) => note(partial);
    client.ask(request, { signal: stop.signal, onProgress }).then(note).then(fail, fail);
})"""


def report(bench) -> None:
    start, rows = bench.stock_start(), []
    for name, game in GAMES.items():
        with bench.connect() as page:
            took = page.evaluate(SOLVE, {"ask": "pushfold", "blinds": [0.5, 1], **game})
        rows.append((name, took / 1000, took / start))
    table("Push/fold", ("To 0.01 big blinds", "Seconds", "Stock starts"), rows)
