"""Working offline, installing, and updates that are offered, taken or half deployed."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from builder.files import read_folder
from builder.server import TYPES
from builder.site import service_worker
from support.browsing import (
    address,
    bytes_before_python_answers,
    follow,
    reload,
    wait_until_ready_offline,
)

DRAW = "#/draw?deck=20&copies=2&draws=5&want=1"
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { installing, waiting } = await registration.update();
    const worker = installing ?? waiting;
    while (worker?.state === "installing") await new Promise((go) => worker.onstatechange = go);
    return worker?.state;
}"""


@pytest.fixture
def page(new_context, own_site):
    """The page after one visit."""
    page = new_context().new_page()
    page.goto(own_site.url + DRAW)
    wait_until_ready_offline(page)
    return page


def next_version(site):
    """The files that differ in a version whose page is marked as new."""
    files = read_folder(site.folder)
    [script] = [name for name in files if re.fullmatch(r"main-\w+\.js", name)]
    changed = {
        "index.html": files["index.html"].replace(script.encode(), b"main-NEW.js"),
        "main-NEW.js": files.pop(script) + b"document.body.id = 'new';",
        "sw.js": files["sw.js"].partition(b"\n")[2],
    }
    changed["sw.js"] = service_worker(files | changed, ["main-NEW.js"])
    return {name: (file, TYPES[name[name.index(".") :]]) for name, file in changed.items()}


def stop(site):
    site.__exit__()


def test_one_visit_of_at_most_6_mb_makes_every_tool_work_with_the_server_stopped(page, own_site):
    assert bytes_before_python_answers(own_site) <= 6_000_000
    assert max(Counter(n for n in own_site.requested if n.startswith("python/")).values()) == 1
    stop(own_site)

    page.goto("about:blank")
    page.goto(own_site.url + "?from=bookmark" + DRAW)
    main = page.locator("main")
    expect(main).to_contain_text("44.74%")
    wait_until_ready_offline(page)
    page.get_by_role("textbox").first.fill("40")
    expect(main).to_contain_text("23.72%")

    page.get_by_role("link", name="Equity").click()
    expect(page).to_have_url(re.compile(r"#/equity\?"))
    follow(page, "/equity?p=AhKd&p=AcQd")
    page.get_by_role("textbox", name="Board").fill("9s5d2c")
    expect(main).to_contain_text("85.71%")

    link = "/flop?hand=AsAh&any=straight,open_ended,double_gutshot&none=flush,straight_flush"
    follow(page, link)
    page.get_by_role("textbox", name="Hand").first.fill("6h5h")
    expect(main).to_contain_text("10.88%")

    for tool in ("tournament", "deck", "history", "practice"):
        follow(page, f"/{tool}")
        expect(page).to_have_url(re.compile(rf"#/{tool}\?"))
        expect(main).to_contain_text("Guess" if tool == "practice" else re.compile(r"\d\.\d\d%"))
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_half_deployed_update_is_refused_and_a_whole_one_is_offered(page, own_site, faults):
    faults.allow("404|not the file of this version")
    update = next_version(own_site)
    offer = page.get_by_role("button", name="Update to the new version")
    missing = {"main-NEW.js": None}
    cut_short = {"main-NEW.js": (update["main-NEW.js"][0][:999], TYPES[".js"])}
    stale_page = {"index.html": own_site.read("index.html")}
    for broken in (missing, cut_short, stale_page):
        own_site.instead = update | broken
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    other_tab = page.context.new_page()
    other_tab.goto(address(page))
    expect(other_tab.locator("main")).to_contain_text("44.74%")
    wait_until_ready_offline(other_tab)
    expect(offer).to_be_hidden()

    own_site.instead = update
    own_site.requested.clear()
    # The browser looks by itself soon after a tab opens, and a look joins one that is under way.
    page.evaluate(LOOK_FOR_UPDATE)
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert set(own_site.requested) <= set(update), "unchanged files were downloaded again"
    stop(own_site)
    page.get_by_role("textbox").first.fill("40")
    expect(page.locator("main")).to_contain_text("23.72%")
    expect(page.locator("#new")).to_have_count(0)
    offer.click()
    expect(page.locator("#new")).to_contain_text("23.72%")

    # The other tab is not reloaded behind its user's back.
    expect(other_tab.get_by_role("button", name="Update to the new version")).to_be_visible()
    expect(other_tab.locator("#new")).to_have_count(0)
    other_tab.get_by_role("button", name="Update to the new version").click()
    expect(other_tab.locator("#new")).to_be_visible()
    other_tab.close()
    reload(page)
    wait_until_ready_offline(page)
    assert sum(name.startswith("card-odds ") for name in page.evaluate("() => caches.keys()")) == 1


def test_files_that_the_browser_cleared_are_stored_again(page, own_site):
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    reload(page)
    wait_until_ready_offline(page)
    stop(own_site)
    reload(page)
    expect(page.locator("main")).to_contain_text("44.74%")


def test_the_page_is_installable_and_offers_it_when_the_browser_does(visit, dist):
    page = visit("/draw")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = manifest["manifest"]["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        assert page.request.get(icon["url"]).headers["content-type"] == icon["type"]
    page.evaluate("""() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
        prompt: () => { window.prompted = true; },
    }))""")
    page.get_by_role("button", name="Install app").click()
    assert page.evaluate("() => prompted")
