"""Starting quickly: the snapshot, remembered answers, and one Python for a page's embeds."""

import json
import re

import pytest
import wasmtime
from playwright.sync_api import expect

from support.browsing import (
    NO_SNAPSHOTS,
    SNAPSHOTS,
    connected_page,
    follow,
    reload,
    until,
    wait_for_snapshot,
)

TOOLS = ["deck", "draw", "equity", "flop", "history", "tournament"]
DRAW = "#/draw?deck=33&copies=2&draws=5&want=1"
DEAL = "() => client.ask({ ask: 'equity', players: ['AA', 'KK', 'QQ'], method: 'simulate' })"
DAMAGE = f"""async () => {{
    const [file] = await ({SNAPSHOTS})();
    const writer = await file.createWritable({{ keepExistingData: true }});
    await writer.write({{ type: "write", position: 25_000_000, data: "?" }});
    await writer.close();
}}"""
AGE = f"async () => (await ({SNAPSHOTS})())[0].move('an-earlier-build')"
NAMES = f"async () => (await ({SNAPSHOTS})()).map((file) => file.name)"
REMEMBERED = """async () => {
    const name = (await caches.keys()).find((name) => name.startsWith("card-odds-answers"));
    const cache = name && await caches.open(name);
    const [key] = await cache?.keys() ?? [];
    const found = key && await cache.match(key);
    return { cache, key, headers: found?.headers, text: await found?.text() ?? "" };
}"""
FORGET = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
RESHAPE = f"""async () => {{
    const {{ cache, key, headers, text }} = await ({REMEMBERED})();
    const emptied = JSON.parse(text).map(([request]) => [request, "{{}}"]);
    await cache.put(key, Response.json(emptied, {{ headers }}));
}}"""
# Ahead of the worker's own code, so it sees what the browser is really asked to compile.
LIST_MODULES = b"""globalThis.compiled = [];
for (const name of ["Module", "compile"]) {
    const listing = (call) => (...given) => {
        compiled.push([...new Uint8Array(given[call === Reflect.apply ? 2 : 1][0])]);
        return call(...given);
    };
    WebAssembly[name] = new Proxy(WebAssembly[name], {
        apply: listing(Reflect.apply), construct: listing(Reflect.construct),
    });
}
"""
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} CriOS/133.0 Safari/604.1"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1.15"


def hold_python_back(site):
    [wasm] = site.folder.rglob("*.wasm")
    site.held.add(wasm.relative_to(site.folder).as_posix())


def start(context, site):
    """A page with Python running, and whether it had to install the core."""
    site.requested.clear()
    page = connected_page(context, site)
    return page, any(name.endswith(".whl") for name in site.requested)


def modules_with_wasm_gc(page):
    config = wasmtime.Config()
    config.wasm_gc = False
    engine, refused = wasmtime.Engine(config), 0
    for module in page.workers[0].evaluate("compiled"):
        try:
            wasmtime.Module.validate(engine, bytes(module))
        except wasmtime.WasmtimeError:
            refused += 1
    return refused


def list_modules(site):
    [worker] = (path.name for path in site.folder.glob("worker*.js"))
    content, kind = site.read(worker)
    site.instead[worker] = (LIST_MODULES + content, kind)


@pytest.mark.parametrize(("agent", "starts"), [(IPHONE, 1), (IPAD, 2)], ids=["iPhone", "iPad"])
def test_apples_devices_start_without_the_wasm_gc_that_crashes_them(
    new_context, own_site, agent, starts
):
    list_modules(own_site)
    context = new_context(snapshots=starts > 1, user_agent=agent)
    for later in range(starts):
        page, installed = start(context, own_site)
        assert installed != later
        assert page.evaluate(DEAL)["backend"] == "simd"
        assert modules_with_wasm_gc(page) == 0
        if later + 1 < starts:
            wait_for_snapshot(page)


def test_a_snapshot_starts_later_visits_and_a_bad_one_is_passed_over(new_context, own_site):
    list_modules(own_site)
    context = new_context(snapshots=True)
    first, installed = start(context, own_site)
    assert installed
    assert modules_with_wasm_gc(first) == 2  # which only Apple's devices do without
    wait_for_snapshot(first)
    context.add_init_script(NO_SNAPSHOTS)  # or a page that installs would soon make another
    seeds = set()
    for _ in range(2):
        page, installed = start(context, own_site)
        assert not installed
        reply = page.evaluate(DEAL)
        assert reply["backend"] == "simd"
        seeds.add(reply["seed"])
        page.close()
    assert len(seeds) == 2

    [name] = first.evaluate(NAMES)
    first.evaluate(AGE)
    page, installed = start(context, own_site)
    assert installed
    page.close()

    first.evaluate(AGE.replace("an-earlier-build", name))
    first.evaluate(DAMAGE)
    page, installed = start(context, own_site)
    assert installed
    assert page.evaluate(NAMES) == []
    assert page.evaluate(DEAL)["deals"] > 0


def test_full_storage_refuses_the_snapshot_unseen_but_keeps_answers(new_context, own_site):
    page = new_context(snapshots=True).new_page()
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    quota = {"origin": own_site.origin, "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    with page.expect_worker(lambda _: len(page.workers) == 2) as maker:
        page.goto(own_site.url + DRAW)
    if maker.value in page.workers:
        with maker.value.expect_event("close"):
            pass
    assert page.evaluate(NAMES) == []
    page.get_by_role("textbox").first.fill("40")
    expect(page.locator("main")).to_contain_text("23.72%")
    expect(page.get_by_role("alert")).to_have_count(0)

    # An answer is small enough to keep, and shows on the next visit before Python has loaded.
    until(page, f"async () => (await ({REMEMBERED})()).text.includes('0.2371')")
    hold_python_back(own_site)
    reload(page)
    expect(page.locator("main")).to_contain_text("23.72%")
    page.get_by_role("textbox").first.fill("41")
    expect(page.get_by_role("progressbar", name="Loading Python").first).to_be_visible()

    # One of the wrong shape is passed over.
    page.get_by_role("textbox").first.fill("40")
    expect(page).to_have_url(re.compile("deck=40"))
    page.evaluate(RESHAPE)
    reload(page)
    expect(page.get_by_role("progressbar", name="Loading Python").first).to_be_visible()
    own_site.released.set()
    expect(page.locator("main")).to_contain_text("23.72%")


def test_the_examples_are_answered_before_python_arrives(new_context, own_site):
    hold_python_back(own_site)
    page = new_context().new_page()
    page.goto(own_site.url)
    for tool in TOOLS:
        follow(page, f"/{tool}")
        expect(page.locator(".tool-loading")).to_have_count(0)
        expect(page.locator(".result[aria-busy=false]").first, tool).to_contain_text("%")


def test_nothing_of_a_hand_history_is_remembered(visit, client):
    client.evaluate(FORGET)  # the tabs of other tests have used this profile
    page = visit("/history")
    page.get_by_role("radio", name="Flop", exact=True).check()
    expect(page.locator(".equity-share").first).to_be_visible()
    follow(page, "/draw?deck=987&copies=2&draws=5")
    until(page, f"async () => (await ({REMEMBERED})()).text.includes(':987,')")
    remembered = json.loads(page.evaluate(REMEMBERED)["text"])
    assert [json.loads(request)["ask"] for request, _ in remembered] == ["draw"]
