"""What the benchmark's parts share: this build and the released one, in one browser."""

import subprocess
import sys
import tarfile
from contextlib import ExitStack, contextmanager
from functools import cached_property
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from builder.files import CACHE, cached, read_folder, write_folder
from builder.server import TYPES
from builder.site import build_site
from builder.tools import NODE_MODULES, ROOT
from tests.support.browsing import (
    SiteUnderTest,
    chromium,
    connected_page,
    wait_for_snapshot,
    wait_until_ready_offline,
)

RELEASE = "9573816"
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
    """`site` serves this build and `release` the released one. Both have been visited before, in
    `context`, whose profile is on disk as a visitor's is."""

    def __init__(self, stack):
        self._stack = stack
        self.context = stack.enter_context(chromium(self._folder()))

    @cached_property
    def site(self):
        build_site(folder := self._folder())
        return self._visited(folder, wait_for_snapshot)

    @cached_property
    def release(self):
        write_folder(folder := self._folder(), cached("release", {RELEASE: b""}, released_site))
        return self._visited(folder)

    def _visited(self, folder, *waits):
        """The site as two visits leave it: stored for offline use, with its code compiled."""
        site = self._stack.enter_context(SiteUnderTest(folder))
        for _ in range(2):
            with self.context.new_page() as page:
                page.goto(site.url)
                for wait in (wait_until_ready_offline, *waits):
                    wait(page)
                page.wait_for_timeout(VISIT_MS)
        return site

    def connect(self, site=None):
        """A new page, with a new worker behind `window.client`. The default is this build."""
        return connected_page(self.context, site or self.site)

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


def released_site():
    """The released commit, built by its own build.py with its own pinned tools."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        Path(folder, CACHE.name).symlink_to(CACHE.resolve(), target_is_directory=True)
        subprocess.run([sys.executable, "build.py"], cwd=folder, check=True)
        return read_folder(Path(folder, "dist"))
