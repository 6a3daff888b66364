"""The whole casting table of a four-colour Commander deck, beside stock Pyodide's start."""

from statistics import median

from cardodds.method import Z_95
from tests.support.commander_deck import table_request

from .tables import figure, table

REPEATS = 3
TIMED_LIVE = """async (request) => {
    const began = performance.now();
    let first, whole;
    const reply = await client.ask(request, { onProgress({ partial }) {
        if (partial) whole = performance.now() - began;
        first ??= whole;
    } });
    return [first, whole, performance.now() - began, reply];
}"""


def report(bench):
    request, runs = table_request(), []
    for seed in range(REPEATS):
        stock = bench.stock_start(repeats=1)
        with bench.connect() as page:
            *times, reply = page.evaluate(TIMED_LIVE, request | {"seed": seed})
        runs.append([*times, stock, times[-1] / stock])
    widest = 100 * Z_95 * max(row["probability"]["stderr"] for row in reply["rows"])
    times = [figure(median(column)) for column in zip(*runs)]
    heads = ["First rows, ms", "Final rows, ms", "With land swaps, ms", "Stock start, ms"]
    table(
        "Casting",
        ["Deck", *heads, "Over stock start (goal 1)", "Widest margin, points (goal 0.5)"],
        [[f"99 cards, four colours, {len(reply['rows'])} spells", *times, figure(widest)]],
    )
