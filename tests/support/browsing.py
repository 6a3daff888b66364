"""Serves a built site and opens it in Chromium, for the browser tests and the benchmark."""

import gzip
import threading
from contextlib import closing, contextmanager
from functools import partial

from playwright.sync_api import sync_playwright

from builder.chromium import find_chromium
from builder.server import TYPES, Site

# Playwright turns storage partitioning off, unlike any real browser. This list replaces its own.
# It stops the browser's background requests, and the address-bar pages that each window renders.
UNWANTED = (
    *("HttpsUpgrades", "LensOverlay", "MediaRouter", "OptimizationHints", "Translate"),
    *("AimEnabled", "NetworkTimeServiceQuerying", "PreconnectToSearch"),
    *("WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
)
FLAGS = [f"--disable-features={','.join(UNWANTED)}"]
BLANK = b'<!doctype html><html lang="en"><title>Blank</title><link rel="icon" href="blank.svg">'
NO_SERVICES = b"{}", TYPES[".txt"]  # so that no test can call a real card database
CONNECT = """async () => {
    const { connect } = await import("./client.js");
    window.client = await connect();
}"""
# Making a snapshot takes seconds, and only a second start would use it.
NO_SNAPSHOTS = """globalThis.Worker = new Proxy(Worker, {
    construct: (Real, given, target) =>
        given[1]?.name === "card-odds-snapshot" ? {} : Reflect.construct(Real, given, target),
});"""
BUSY = "[aria-busy=true], .stale, .classes-stale, [data-counting]"
FRAME = "new Promise((go) => requestAnimationFrame(() => setTimeout(go)))"
SNAPSHOTS = """async () => {
    const found = [];
    for await (const folder of (await navigator.storage.getDirectory()).values()) {
        for await (const file of folder.values()) found.push(file);
    }
    return found;
}"""


class SiteUnderTest(Site):
    """The site under a sub-path and the strict policy, with an empty page at blank.html.

    `instead` maps a file's name to the (content, type) to serve for it, or to None for a 404.
    The files named in `held` do not arrive until `released` is set.
    """

    def __init__(self, folder):
        super().__init__(folder, path="/some/odds/")
        self.requested = []
        self.held, self.released = set(), threading.Event()
        self.instead = {
            "packs/services.json": NO_SERVICES,
            "blank.html": (BLANK, TYPES[".html"]),
            "blank.svg": (b'<svg xmlns="http://www.w3.org/2000/svg"/>', TYPES[".svg"]),
        }

    def __exit__(self, *problem):
        self.released.set()
        super().__exit__(*problem)

    def read(self, name):
        self.requested.append(name)
        if name in self.held:
            self.released.wait(60)
        return self.instead[name] if name in self.instead else super().read(name)


@contextmanager
def chromium(profile=None, flags=()):
    """A browser, or given a folder for a profile, a context with its caches on disk there."""
    with sync_playwright() as playwright:
        launch = playwright.chromium.launch
        if profile:
            launch = partial(playwright.chromium.launch_persistent_context, profile)
        # Playwright lifts the limit on changes of address, which would hide faults.
        limits = ["--disable-ipc-flooding-protection"]
        options = {
            "executable_path": find_chromium(),
            "args": [*FLAGS, *flags],
            "ignore_default_args": limits,
        }
        with closing(launch(**options)) as browser:
            yield browser


def connected_page(context, site):
    """An empty page in which `window.client` is connected through client.js."""
    page = context.new_page()
    page.goto(site.url + "blank.html")
    page.evaluate(CONNECT)
    return page


def address(page):
    """The tab's address now. `page.url` can be an edit behind."""
    return page.evaluate("() => location.href")


def reload(page):
    """On a busy machine, `page.reload()` can overtake the tab's last change of address."""
    address(page)
    page.reload()


def go_back(page):
    """As `reload`, for the browser's Back."""
    address(page)
    page.go_back()


def follow(page, link):
    """Opens a link in the tab as it is. `page.goto` returns while the old tool is still there."""
    page.evaluate(
        f"""async (link) => {{
            const before = location.href;
            location.hash = link;
            if (location.href === before) return;
            await new Promise((go) => addEventListener("hashchange", go, {{ once: true }}));
            await {FRAME};
        }}""",
        link,
    )


def settle(page, marks=BUSY):
    """Waits until every answer is final and drawn, so that nothing more will move.

    A reply is drawn a frame after it comes, and the effects that follow it may ask again.
    """
    calm = f"""async () => {{
        const shows = (part) => part.checkVisibility() && (part.ariaBusy || part.offsetHeight);
        const isBusy = () =>
            globalThis.unanswered?.size || [...document.querySelectorAll("{marks}")].some(shows);
        for (let frames = 0; !isBusy(); await {FRAME}) if (frames++ === 3) return true;
    }}"""
    until(page, calm)


def tap(control):
    """A tap lands a moment after Playwright has aimed it, so the page must be at rest."""
    settle(control.page)
    control.tap()


@contextmanager
def in_one_moment(page):
    """The page takes all keys and presses within to come at once, however busy the machine is."""
    page.evaluate("""() => {
        const stopped = { value: performance.now(), configurable: true };
        Object.defineProperty(UIEvent.prototype, "timeStamp", stopped);
    }""")
    yield
    page.evaluate("() => delete UIEvent.prototype.timeStamp")


def double_tap(page, control):
    """Two real taps at one spot. The second comes once the page has drawn what the first did."""
    settle(page)
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    with in_one_moment(page):
        for _ in range(2):
            page.evaluate("""() => {
                window.tapped = false;
                addEventListener("click", () => { tapped = true; }, { capture: true, once: true });
            }""")
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            until(page, "() => tapped")


def fix_seeds(page):
    """From now on, the page deals the same cards wherever it would choose a seed at random."""
    page.evaluate("() => { Math.random = () => 0.75; }")


def until(page, condition):
    """Playwright's own wait takes a promise for true, and the strict policy refuses its `eval`."""
    page.evaluate(f"""async () => {{
        for (const end = Date.now() + 90_000; !(await ({condition})()); ) {{
            if (Date.now() > end) throw new Error("It never came true.");
            await new Promise((go) => setTimeout(go, 50));
        }}
    }}""")


def wait_until_ready_offline(page):
    page.get_by_text("Ready offline").wait_for()


def wait_for_snapshot(page):
    """Waits until the next start can be made from a snapshot."""
    until(page, f"async () => (await ({SNAPSHOTS})().catch(() => [])).length")
    page.evaluate("() => navigator.locks.request('card-odds-snapshot', () => {})")


def bytes_before_python_answers(site):
    """What a first visit takes from a host that gzips. The rest is then saved for offline use."""
    files = [site.folder / name for name in site.requested[: site.requested.index("sw.js")]]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())
