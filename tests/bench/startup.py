"""Start-up: the bytes of a first visit, and a return visit beside stock Pyodide's start."""

from statistics import median

from tests.bench.tables import table
from tests.support.browsing import (
    SiteUnderTest,
    bytes_before_python_answers,
    wait_for_snapshot,
    wait_until_ready_offline,
)

# Times run from the start of the navigation.
WATCH_PAGE = """
    window.answered = new Promise((resolve) => {
        const look = () =>
            document.querySelector(".result[aria-busy=false]") && resolve(performance.now());
        const changes = { subtree: true, childList: true, attributes: true };
        new MutationObserver(look).observe(document, changes);
    });
"""


def visit(context, address):
    """When a new tab showed its final answer."""
    with context.new_page() as page:
        page.add_init_script(WATCH_PAGE)
        page.goto(address)
        time = page.evaluate("() => answered")
        wait_until_ready_offline(page)
        wait_for_snapshot(page)
        page.wait_for_timeout(700)  # for the answer to be stored
        return time


def report(bench):
    context = bench.context
    with SiteUnderTest(bench.site.folder) as site:  # a new origin, so nothing is stored for it
        example = visit(context, site.url)
        size = bytes_before_python_answers(site)
        spot = f"{site.url}#/equity?p=AhKd&p=AcQd&board=9s5d"
        links = [spot + rank + suit for rank in "2346" for suit in "hs"]
        # In turns, so that a busy spell falls on all alike.
        turns = [
            (visit(context, link), visit(context, link), bench.stock_start(1)) for link in links
        ]
    with SiteUnderTest(bench.site.folder) as site:
        first = visit(context, f"{site.url}#/equity?p=AhKd&p=AcQd&board=9s5d3c")
    new, known, stock = map(median, zip(*turns))
    rows = [
        ["First visit, download, MB gzipped", size / 1e6],
        ["First visit, the example, ms", example],
        ["First visit, another question, ms", first],
        ["Return visit, a known question, ms", known],
        ["Return visit, a new question, ms", new],
        ["The same, over stock Pyodide's start", new / stock],
    ]
    table("Starting", ["Figure", "Measured"], rows)
