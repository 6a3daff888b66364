"""Starting quickly: the snapshot, remembered answers, and one Python for a page's embeds."""

from playwright.sync_api import expect

from support.browsing import SNAPSHOTS, connected_page, wait_for_snapshot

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


def hold_python_back(site):
    [wasm] = site.folder.rglob("*.wasm")
    site.held.add(wasm.relative_to(site.folder).as_posix())


def start(context, site):
    """A page with Python running, and whether it had to install the core."""
    site.requested.clear()
    page = connected_page(context, site)
    return page, any(name.endswith(".whl") for name in site.requested)


def test_a_snapshot_starts_later_visits_and_a_bad_one_is_passed_over(new_context, own_site):
    context = new_context(snapshots=True)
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


def test_full_storage_refuses_the_snapshot_unseen(new_context, own_site):
    page = new_context(snapshots=True).new_page()
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    quota = {"origin": own_site.origin, "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    with page.expect_worker(lambda _: len(page.workers) == 2) as maker:
        page.goto(own_site.url + DRAW)
    while maker.value in page.workers:
        page.wait_for_timeout(100)
    assert page.evaluate(NAMES) == []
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
