"""Starting quickly: the snapshot, remembered answers, and one Python for a page's embeds."""

from playwright.sync_api import expect

from browsing import connected_page, wait_for_snapshot

TOOLS = ["equity", "draw"]
DRAW = "#/draw?deck=33&copies=2&draws=5&want=1"
DEAL = "() => client.ask({ ask: 'equity', players: ['AA', 'KK', 'QQ'], method: 'simulate' })"
SPOIL_SNAPSHOT = """async (how) => {
    const cache = await caches.open((await caches.keys()).find((name) => /-start /.test(name)));
    const [key] = (await cache.keys()).filter(({ url }) => url.includes("/snapshot?"));
    const stored = await cache.match(key);
    const bytes = new Uint8Array(await stored.arrayBuffer());
    if (how === "damaged") bytes[5_000_000] ^= 1;
    await cache.delete(key);
    await cache.put(how === "stale" ? `${key.url}old` : key, new Response(bytes, stored));
}"""
SNAPSHOTS = """async () => {
    const cache = await caches.open((await caches.keys()).find((name) => /-start /.test(name)));
    return (await cache.keys()).map(({ url }) => url).filter((url) => url.includes("/snapshot?"));
}"""


def hold_python_back(site):
    [wasm] = site.folder.rglob("*.wasm")
    site.held.add(wasm.relative_to(site.folder).as_posix())


def start(context, site):
    """A page with Python running, and whether it had to install the core."""
    site.requested.clear()
    page = connected_page(context, site)
    return page, any(name.endswith(".whl") for name in site.requested)


def test_a_snapshot_starts_later_visits_and_a_bad_one_is_passed_over(new_context, own_site):
    context = new_context()
    first, installed = start(context, own_site)
    assert installed
    wait_for_snapshot(first)
    seeds = set()
    for _ in range(2):
        page, installed = start(context, own_site)
        assert not installed
        reply = page.evaluate(DEAL)
        assert reply["backend"] == "simd"
        seeds.add(reply["seed"])
        page.close()
    assert len(seeds) == 2

    first.evaluate(SPOIL_SNAPSHOT, "damaged")
    page, installed = start(context, own_site)
    assert installed
    assert page.evaluate(DEAL)["deals"] > 0
    wait_for_snapshot(page)
    page.evaluate(SPOIL_SNAPSHOT, "stale")
    assert start(context, own_site)[1]


def test_full_storage_refuses_the_snapshot_unseen(new_context, own_site):
    page = new_context().new_page()
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    quota = {"origin": own_site.origin, "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    with page.expect_worker(lambda _: len(page.workers) == 2) as maker:
        page.goto(own_site.url + DRAW)
    while maker.value in page.workers:
        page.wait_for_timeout(100)
    assert page.evaluate(SNAPSHOTS) == []
    page.get_by_role("textbox").first.fill("40")
    expect(page.locator("main")).to_contain_text("23.72%")
    expect(page.get_by_role("alert")).to_have_count(0)

    # An answer is small enough to keep, and shows on the next visit before Python has loaded.
    page.wait_for_timeout(1000)
    hold_python_back(own_site)
    page.reload()
    expect(page.locator("main")).to_contain_text("23.72%")
    page.get_by_role("textbox").first.fill("41")
    expect(page.get_by_role("progressbar", name="Loading Python").first).to_be_visible()


def test_the_examples_are_answered_before_python_arrives(new_context, own_site):
    hold_python_back(own_site)
    page = new_context().new_page()
    for tool in TOOLS:
        page.goto(f"{own_site.url}#/{tool}")
        expect(page.locator(".tool-loading")).to_have_count(0)
        expect(page.locator(".result[aria-busy=false]").first, tool).to_contain_text("%")
