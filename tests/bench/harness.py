"""What the benchmark's parts share: the built site, in a browser that has visited it."""

from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from builder.server import TYPES
from builder.site import build_site
from builder.tools import NODE_MODULES
from tests.support.browsing import (
    SiteUnderTest,
    chromium,
    connected_page,
    wait_for_snapshot,
    wait_until_ready_offline,
)

VISIT_MS = 6000  # long enough for a warm-up, and for Chromium to store the code that it optimised
# Stock Pyodide is timed at its best: from a warm cache, and only from its import to its return.
STOCK_WORKER = b"""
    const began = performance.now();
    await (await import("./pyodide.mjs")).loadPyodide();
    postMessage(performance.now() - began);
"""
START_STOCK = """() => new Promise((resolve, reject) => {
    const worker = new Worker("stock.js", { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error("Stock Pyodide did not start."));
})"""
TIMED_ASK = """async (request) => {
    const began = performance.now();
    const reply = await client.ask(request);
    return [performance.now() - began, reply];
}"""


class Bench:
    """`site` has been visited before, in `context`, whose profile is on disk as a visitor's is."""

    def __init__(self, stack):
        self._stack = stack
        self.context = stack.enter_context(chromium(self._folder()))

    @cached_property
    def site(self):
        """As two visits leave it: stored for offline use, with its code compiled."""
        build_site(folder := self._folder())
        site = self._stack.enter_context(SiteUnderTest(folder))
        for _ in range(2):
            with self.context.new_page() as page:
                page.goto(site.url)
                wait_until_ready_offline(page)
                wait_for_snapshot(page)
                page.wait_for_timeout(VISIT_MS)
        return site

    def connect(self):
        """A new page, with a new worker behind `window.client`."""
        return connected_page(self.context, self.site)

    def timed(self, page, request):
        """The milliseconds from request to reply, and the reply."""
        milliseconds, reply = page.evaluate(TIMED_ASK, request)
        assert "error" not in reply, reply
        return milliseconds, reply

    def stock_start(self, repeats=3):
        """The median milliseconds that stock Pyodide takes to start, measured now."""
        return median(self._start_stock(self._stock) for _ in range(repeats))

    @cached_property
    def _stock(self):
        site = SiteUnderTest(NODE_MODULES / "pyodide")
        site.headers = {"Cache-Control": "max-age=3600"}
        site.instead["stock.js"] = (STOCK_WORKER, TYPES[".js"])
        for module in site.folder.glob("*.mjs"):
            site.instead[module.name] = (module.read_bytes(), TYPES[".js"])
        self._start_stock(self._stack.enter_context(site))
        return site

    def _start_stock(self, site):
        with self.context.new_page() as page:
            page.goto(site.url + "blank.html")
            return page.evaluate(START_STOCK)

    def _folder(self):
        return Path(self._stack.enter_context(TemporaryDirectory()))


@contextmanager
def open_bench():
    with ExitStack() as stack:
        yield Bench(stack)
