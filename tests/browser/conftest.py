"""Fixtures for tests in real Chromium, against the site as it ships."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from builder.tools import NODE_MODULES
from support.browsing import NO_SNAPSHOTS, SiteUnderTest, chromium, connected_page, settle

PATIENCE_MS = 60_000
CLIPBOARD = ["clipboard-read", "clipboard-write"]
STEADY = Path(__file__).with_name("steady.js")
RUN_AXE = """async () => (await axe.run({ resultTypes: ["violations"], iframes: false })).violations
    .flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`))
"""

expect.set_options(timeout=PATIENCE_MS)


class Faults:
    """Console errors, uncaught exceptions and requests that leave the test's own origins."""

    def __init__(self):
        self.seen = []
        self.allowed = []
        self.origins = set()

    def allow(self, pattern):
        """Lets this test pass despite faults that match."""
        self.allowed.append(pattern)

    def watch(self, context):
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(path=STEADY)
        context.on("console", self.logged)
        context.on("weberror", lambda thrown: self.seen.append(f"Uncaught: {thrown.error}"))
        context.on("request", self.requested)
        return context

    def logged(self, message):
        if message.type == "error":
            self.seen.append(f"{message.text} ({message.location['url']})")

    def requested(self, request):
        url = urlsplit(request.url)
        if url.netloc and f"{url.scheme}://{url.netloc}" not in self.origins:
            self.seen.append(f"A request left the origin: {request.url}")

    def take(self):
        seen, allowed, self.seen, self.allowed = self.seen, self.allowed, [], []
        return [fault for fault in seen if not any(re.search(ok, fault) for ok in allowed)]


@pytest.fixture(scope="session")
def faults():
    return Faults()


@pytest.fixture(autouse=True)
def no_faults(faults):
    yield
    assert faults.take() == []


class CachedSite(SiteUnderTest):
    """As a good host serves it, which spares each new tab fetching and compiling the page."""

    def headers_for(self, name):
        hashed = name.startswith(("early-", "main-", "part-"))
        return self.headers | ({"Cache-Control": "max-age=3600"} if hashed else {})


@pytest.fixture(scope="session")
def browser():
    with chromium(flags=["--process-per-site"]) as browser:  # so a new tab starts no process
        yield browser


@pytest.fixture(scope="session")
def site(dist, faults):
    with CachedSite(dist) as site:
        faults.origins.add(site.origin)
        yield site


@pytest.fixture
def own_site(dist, faults):
    """A server that this test may change or stop. Its origin is new, so its storage is too."""
    with SiteUnderTest(dist) as site:
        faults.origins.add(site.origin)
        yield site


@pytest.fixture
def new_context(browser, faults, request):
    """Makes browser profiles with nothing shared: each page starts its own Python."""
    if "own_site" in request.fixturenames:  # first, so that it outlasts the pages' last requests
        request.getfixturevalue("own_site")
    made = []

    def make(snapshots=False, **options):
        made.append(faults.watch(browser.new_context(permissions=CLIPBOARD, **options)))
        if not snapshots:
            made[-1].add_init_script(NO_SNAPSHOTS)
        return made[-1]

    yield make
    for context in made:
        context.close()


@pytest.fixture(scope="session")
def worker_owner(browser, site, faults):
    """Gives the page that owns the worker which the tests share, one for touch and one not."""

    @cache
    def owner(touch):
        context = browser.new_context(
            has_touch=touch, permissions=CLIPBOARD, reduced_motion="reduce", locale="en-US"
        )
        context.add_init_script(
            NO_SNAPSHOTS + Path(__file__).with_name("shared_worker.js").read_text()
        )
        return connected_page(faults.watch(context), site)

    return owner


@pytest.fixture
def visit(worker_owner, site):
    """Opens a link such as "/draw?deck=20" in a new tab, with Python already running.

    A `script` runs ahead of the page's own, and `file` opens another of the site's pages.
    """
    owners = set()

    def open_link(
        link="", *, width=1280, height=900, dark=False, touch=False, query="", script="", file=""
    ):
        owners.add(owner := worker_owner(touch))
        page = owner.context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme="dark" if dark else "light")
        if script:
            page.add_init_script(script)
        page.goto(site.url + file + (query and f"?{query}") + (link and f"#{link}"))
        return page

    yield open_link
    for owner in owners:
        for page in owner.context.pages:
            if page is not owner:
                page.close()
        owner.evaluate("() => { cancelRelayed(); localStorage.clear(); }")


@pytest.fixture
def client(worker_owner):
    """A page in which `window.client` is connected through client.js."""
    return worker_owner(False)


@pytest.fixture
def ask(client):
    """The reply to a request, from the Python that ships."""
    return lambda request: client.evaluate("(request) => client.ask(request)", request)


@pytest.fixture(scope="session")
def axe():
    """Asserts that axe-core finds nothing in a page as it stands, in light and in dark."""
    source = (NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8")

    def check(page):
        if not page.evaluate("() => 'axe' in window"):
            page.evaluate(f"() => {{ {source} }}")
        # Figures are dimmed while new ones are on their way.
        settle(page, ".stale, .classes-stale")
        was_dark = page.evaluate("() => matchMedia('(prefers-color-scheme: dark)').matches")
        for scheme in ("light", "dark") if was_dark else ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(RUN_AXE) == [], f"in {scheme}"

    return check
