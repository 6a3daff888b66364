"""The release's links, embeds, client and stored data still work. See tests/released/pins.py.

These tests look for figures and replies, never for where a screen puts them.
"""

import base64
import json
import re
import zlib

import pytest
from playwright.sync_api import expect

from builder.server import TYPES
from released.pins import FOLDER, breaks, recorded
from support.browsing import BLANK, follow, settle
from support.deck_page import paste_list, use_list

LINKS = recorded("links.jsonl")
STORAGE = recorded("storage.json")
EXPORT = recorded("card-odds-saved.json")
FIGURES = recorded("saved-figures.json")
DRAW = "/draw?deck=20&copies=2&draws=5&want=1"

SET_ATTRIBUTES = """(values) => {
    const embed = document.querySelector("card-odds") ?? document.createElement("card-odds");
    for (const [name, value] of Object.entries(values)) embed.setAttribute(name, value);
    if (!embed.isConnected) document.body.append(embed);
}"""
NEXT_RESULT = f"""(values) => new Promise((resolve, reject) => {{
    document.addEventListener("result", ({{ detail }}) => resolve(detail), {{ once: true }});
    setTimeout(reject, 30000, `No result for ${{values.spot}}`);
    ({SET_ATTRIBUTES})(values);
}})"""


@pytest.fixture
def host(visit, site):
    """A page of someone else's that has loaded embed.js."""
    site.instead["host.html"] = (BLANK + b'<script src="embed.js"></script>', TYPES[".html"])
    return visit(file="host.html")


def next_result(host, attributes):
    """The result that follows a change, and not a late one of the spot before."""
    for frame in host.main_frame.child_frames:
        settle(frame)
    return host.evaluate(NEXT_RESULT, attributes)


def packed(link):
    tool, query = link.split("?")
    data = base64.urlsafe_b64encode(zlib.compress(query.encode()))
    return f"{tool}?z=1.{data.decode().rstrip('=')}"


def expect_figures(page, figures):
    for figure in figures:
        expect(page.locator("main")).to_contain_text(figure, use_inner_text=True)
    expect(page.locator("main")).not_to_contain_text("damaged")


def open_saved(page):
    page.get_by_role("button", name="Saved", exact=True).click()
    return page.get_by_role("dialog")


def expect_export_to_hold_every_item(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Export all").click()
    now = json.loads(download.value.path().read_text("utf-8"))
    by_name = {item["name"]: item for item in now["items"]}
    assert breaks({item["name"]: item for item in EXPORT["items"]}, by_name) == []


def test_plain_links_show_their_figures(visit):
    page = visit(DRAW)
    for pin in LINKS:
        if "&" in pin["link"]:  # a game's bare example is left to the next test
            follow(page, pin["link"])
            expect_figures(page, pin["shows"])


def test_packed_links_give_an_embed_its_results(host):
    for pin in LINKS:
        result = next_result(host, {"spot": packed(pin["link"])})
        assert breaks(pin["result"], result) == [], pin["link"]


@pytest.mark.parametrize("write", [str, packed])
def test_a_practice_link_asks_for_its_spot(visit, client, write):
    client.evaluate("""() => {
        window.asked = [];
        window.overhear = new BroadcastChannel("shared-worker");
        overhear.onmessage = ({ data }) => data.request && asked.push(data.request);
    }""")
    page = visit(write("/practice?game=omaha8&street=turn&seed=5"))
    request = {"ask": "practice", "game": "omaha8", "street": "turn", "seed": 5}
    expect(page.locator("main").get_by_role("img").nth(11)).to_be_visible()
    asked = client.evaluate("() => (overhear.close(), asked)")
    assert any(not breaks(request, json.loads(it) if isinstance(it, str) else it) for it in asked)
    expect_figures(page, [])


def test_the_element_keeps_its_attributes(host, site):
    result = next_result(host, {"theme": "dark"})
    assert breaks(LINKS[0]["result"], result) == []
    frame = host.frame_locator("card-odds iframe")
    expect(frame.locator("html")).to_have_css("color-scheme", "dark")

    next_result(host, {"spot": f"{site.url}#{DRAW}"})
    field = frame.get_by_role("textbox").first
    field.fill("40")
    expect_figures(frame, ["23.72%", "After each further card"])
    host.evaluate(SET_ATTRIBUTES, {"theme": "light", "compact": "", "locked": "", "label": "Two"})
    expect(field).to_be_disabled()
    expect(field).to_have_value("40")
    expect(frame.locator("html")).to_have_css("color-scheme", "light")
    expect(frame.locator("main")).not_to_contain_text("After each further card")
    expect(host.locator("iframe")).to_have_attribute("title", "Two")

    bad = {"locked": "false", "spot": DRAW.replace("draws=5", "draws=21")}
    error = {"error": {"field": "draws", "message": {"$any": "text"}}}
    assert breaks(error, next_result(host, bad)) == []
    expect(field).to_be_enabled()


def test_a_plain_iframe_keeps_its_options(visit):
    page = visit(DRAW, query="embed&theme=dark&compact&locked")
    expect_figures(page, ["44.74%"])
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.get_by_role("textbox").first).to_be_disabled()
    expect(page.get_by_role("banner")).to_have_count(0)
    expect(page.locator("main")).not_to_contain_text("After each further card")


def test_the_client_keeps_its_replies(ask):
    one_of_each = {pin["request"]["ask"]: pin for pin in reversed(recorded("replies.jsonl"))}
    for pin in one_of_each.values():
        assert breaks(pin["reply"], ask(pin["request"])) == [], pin["note"]


def test_the_client_reports_progress_and_can_be_stopped(client):
    outcome = client.evaluate("""async () => {
        const stop = new AbortController();
        const players = ["AA", "KK", "random"];
        let last;
        const onProgress = (progress) => (last = progress).partial && stop.abort("enough");
        const request = { ask: "equity", players, method: "simulate", trials: 1e9 };
        const reason = await client.ask(request, { signal: stop.signal, onProgress }).catch(String);
        return { reason, last, close: typeof client.close };
    }""")
    last = {"done": {"$any": "number"}, "partial": {"method": "simulation"}}
    assert breaks({"reason": "enough", "last": last, "close": "function"}, outcome) == []


def test_stored_items_the_score_and_the_theme_open(visit, client, site):
    client.evaluate("(stored) => Object.assign(localStorage, stored) && null", STORAGE)
    page = visit("/practice?street=turn&seed=5")
    expect_figures(page, ["29.55"])
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    for name, figure in FIGURES.items():
        open_saved(page).get_by_text(name, exact=True).click()
        expect_figures(page, [figure])
    open_saved(page).get_by_text("Omaha monsters", exact=True).click()
    expect(page).to_have_url(re.compile("game=omaha.*p=AAKK"))
    open_saved(page)
    expect_export_to_hold_every_item(page)


def test_stored_decisions_and_card_facts_open(visit, client):
    client.evaluate("(stored) => Object.assign(localStorage, stored) && null", STORAGE)
    expect_figures(visit("/practice?drill=call&street=turn&seed=6"), ["8.64"])
    page = visit("/deck")
    paste_list(page, "10 Plains\n10 Island\n4 Misty Harbour\n36 Sky Knight")
    use_list(page)
    expect_figures(page, ["71.10%"])  # the land drops of 24 lands


def test_an_export_is_imported_whole(visit):
    page = visit(DRAW)
    saved = open_saved(page)
    saved.locator("input[type=file]").set_input_files(FOLDER / "card-odds-saved.json")
    for item in EXPORT["items"]:
        expect(saved.get_by_text(item["name"], exact=True)).to_be_visible()
    expect_export_to_hold_every_item(page)
