"""<card-odds>, the plain iframe and the Embed dialog. The host page is on another site."""

import re

import pytest
from playwright.sync_api import expect

import cardodds
from builder.server import TYPES
from support.browsing import SiteUnderTest, settle, until
from support.equity_page import copied

DRAW = "/draw?deck=20&copies=2&draws=5&want=1"
RECORD_RESULTS = """
    window.results = [];
    document.addEventListener("result", (event) => results.push(event.detail));
"""
NEXT_RESULT = """async () => {
    if (!results.length) await new Promise((go) => addEventListener("result", go, { once: true }));
    return results.shift();
}"""
ADD_EMBED = """([id, spot]) => document.body.prepend(Object.assign(document.createElement("div"), {
    innerHTML: `<card-odds id="${id}" spot="${spot}" compact></card-odds>`,
}))"""
FOLLOW_HANDLES = """() => {
    const { postMessage } = Worker.prototype;
    window.handles = new Set();
    Worker.prototype.postMessage = function (message, transfer) {
        if (message.handle) handles[message.kind === "close" ? "delete" : "add"](message.handle);
        postMessage.call(this, message, transfer);
    };
}"""


@pytest.fixture
def publish(dist, site, new_context, faults):
    """Opens HTML on a second site, whose policy allows only what docs/embedding.md asks for."""
    with SiteUnderTest(dist / "example") as host:
        address = host.url.replace("localhost", "127.0.0.1")
        faults.origins.add(host.origin.replace("localhost", "127.0.0.1"))
        host.headers["Content-Security-Policy"] = (
            f"default-src 'self'; script-src 'self' {site.origin}; frame-src 'self' {site.origin}"
        )

        opened = []

        def open_page(body=None, **options):
            html = (host.folder / "index.html").read_text("utf-8")
            html = html.replace("../embed.js", site.url + "embed.js")
            html = html.replace("../icons/icon.svg", "blank.svg")
            if body:
                html = f'<!doctype html><link rel="icon" href="blank.svg">{body}'
            host.instead["index.html"] = (html.encode(), TYPES[".html"])
            page = new_context(**options).new_page()
            opened.append(page)
            page.add_init_script(RECORD_RESULTS)
            page.goto(address)
            return page

        yield open_page
        for page in opened:  # while their server is still there
            page.close()


def element(site, attributes):
    return f'<script async src="{site.url}embed.js"></script><card-odds {attributes}></card-odds>'


def expect_to_fit(page):
    frame = page.locator("card-odds iframe").element_handle().content_frame()
    settle(frame)
    until(frame, "() => innerHeight === Math.ceil(document.body.getBoundingClientRect().height)")


def test_the_example_article_loads_its_figures_as_the_reader_nears_them(publish, axe):
    page = publish(viewport={"width": 390, "height": 600})
    page.locator("#kicker").scroll_into_view_if_needed()
    expect(page.locator("#equity")).to_have_text("85.71%")
    expect(page.locator("card-odds").last.locator("iframe")).to_have_count(0)
    kicker = page.frame_locator("#kicker iframe")
    expect(kicker.get_by_role("textbox")).to_have_count(0)
    # Just after a scroll, the browser can send a click to the frame that was in that place.
    page.get_by_role("button", name="Deal that queen").press("Enter")
    expect(page.locator("#equity")).to_have_text("6.82%")

    for number, answer in ((0, "about 1 time in 6"), (2, "34.56%"), (3, "58.")):
        embed = page.locator("card-odds").nth(number)
        embed.scroll_into_view_if_needed()
        expect(embed.frame_locator("iframe").locator("main")).to_contain_text(answer)
    assert page.evaluate("() => document.documentElement.scrollWidth") == 390
    axe(page)


@pytest.mark.parametrize(
    ("board", "says"), [("9s5d2c", "85.71%"), ("9s5d2cQh3d", "A pair of queens beats ace high")]
)
def test_two_hands_as_a_figure_are_short_and_have_no_controls(visit, board, says):
    page = visit(f"/equity?p=AhKd&p=AcQd&board={board}", query="embed&show=answer", width=600)
    expect(page.locator("main")).to_contain_text(says)
    expect(page.locator("main")).to_contain_text("Ace high")
    expect(
        page.locator("main").locator("input, button, select").filter(visible=True)
    ).to_have_count(0)
    settle(page)
    assert page.evaluate("() => document.body.offsetHeight") <= 300


def test_the_element_follows_its_attributes_and_fits_its_content(publish, site):
    page = publish(element(site, f'spot="{DRAW}" theme="dark"'))
    frame, embed = page.frame_locator("card-odds iframe"), page.locator("card-odds")
    request = {"ask": "draw", "deck": 20, "copies": 2, "draws": 5, "want": 1}
    assert page.evaluate(NEXT_RESULT)["at_least"] == cardodds.answer(request)["at_least"]
    expect(frame.locator("html")).to_have_css("color-scheme", "dark")
    expect_to_fit(page)

    def set_attributes(**values):
        setting = (
            "(it, values) => Object.entries(values).forEach((each) => it.setAttribute(...each))"
        )
        embed.evaluate(setting, values)

    deck = frame.get_by_role("textbox").first
    deck.fill("40")
    assert page.evaluate(NEXT_RESULT)["at_least"]["fraction"] == "37/156"
    tall = embed.bounding_box()["height"]
    set_attributes(theme="light", compact="", locked="", label="Two copies")
    expect(deck).to_be_disabled()
    expect(deck).to_have_value("40")
    expect(frame.locator("html")).to_have_css("color-scheme", "light")
    expect(page.locator("iframe")).to_have_attribute("title", "Two copies")
    expect_to_fit(page)
    assert embed.bounding_box()["height"] < tall

    set_attributes(locked="false", spot=f"{site.url}#{DRAW.replace('draws=5', 'draws=21')}")
    assert page.evaluate(NEXT_RESULT)["error"]["field"] == "draws"
    expect(deck).to_be_enabled()

    set_attributes(spot=DRAW)
    assert page.evaluate(NEXT_RESULT)["at_least"]["fraction"] == "17/38"
    embed.evaluate("(it) => document.body.prepend(it)")
    assert page.evaluate(NEXT_RESULT)["at_least"]["fraction"] == "17/38"


def test_embeds_share_one_python_that_outlives_its_frame_and_follow_a_burst(publish, site):
    spots = [DRAW.replace("deck=20", f"deck={size}") for size in (30, 40)]
    page = publish(element(site, f'spot="{spots[0]}" compact'))
    assert page.evaluate(NEXT_RESULT)["at_least"]["fraction"] == "9/29"
    page.evaluate(ADD_EMBED, ["second", spots[1]])
    assert page.evaluate(NEXT_RESULT)["at_least"]["fraction"] == "37/156"
    frame = page.frame_locator("#second iframe")
    held = frame.locator("html").evaluate("async () => (await navigator.locks.query()).held")
    assert sum(lock["name"].startswith("card-odds-worker") for lock in held) == 1

    # What a guest had the worker hold goes with it.
    host = page.locator("body > card-odds iframe").element_handle().content_frame()
    host.evaluate(FOLLOW_HANDLES)
    page.evaluate(ADD_EMBED, ["third", "/tournament?view=pushfold&stack=10&stack=10"])
    until(host, "() => handles.size === 1")
    page.locator("#third").evaluate("(it) => it.remove()")
    until(host, "() => handles.size === 0")

    page.evaluate("() => document.querySelector('body > card-odds').remove()")
    page.locator("#second").evaluate(
        """(it, spot) => {
            for (let n = 101; n <= 350; n++) it.setAttribute("spot", spot.replace(20, n));
        }""",
        DRAW,
    )
    expect(frame.get_by_role("textbox").first).to_have_value("350")
    expect(frame.locator("main")).to_contain_text("2.84%")


def test_messages_from_other_windows_and_origins_are_ignored(publish, site):
    neighbour = f'<iframe id="other" src="{site.url}blank.html"></iframe>'
    page = publish(element(site, f'spot="{DRAW}"') + neighbour)
    page.evaluate(NEXT_RESULT)
    frame = page.frame_locator("card-odds iframe")
    result = "() => parent.postMessage({ cardOdds: 'result', reply: 'not ours' }, '*')"

    # The right origin, but another window.
    page.frame_locator("#other").locator("html").evaluate(result)
    frame.locator("html").evaluate(
        "() => postMessage({ cardOdds: 'show', look: { locked: true } })"
    )
    frame.get_by_role("textbox").first.fill("40")
    assert page.evaluate(NEXT_RESULT)["at_least"]["fraction"] == "37/156"

    # The right window, gone to another origin.
    with page.expect_event(
        "framenavigated", lambda it: it.url == page.url + "blank.html"
    ) as navigated:
        frame.locator("html").evaluate("(_, to) => { location = to; }", page.url + "blank.html")
    page.evaluate("() => { window.heard = new Promise((go) => addEventListener('message', go)); }")
    navigated.value.evaluate(result)
    assert page.evaluate("() => heard.then(() => results)") == []


def test_the_dialog_gives_snippets_that_work_on_another_site(visit, publish, axe):
    page = visit(DRAW, width=390)
    settle(page)
    page.get_by_role("button", name="Embed").click()
    dialog = page.get_by_role("dialog")
    html = dialog.get_by_label("HTML for your page")
    expect(html).to_have_value(re.compile(f'<card-odds spot="{re.escape(DRAW)}" show="answer">'))
    dialog.get_by_text("Calculator", exact=True).click()
    expect(html).to_have_value(re.compile(f'<card-odds spot="{re.escape(DRAW)}" compact>'))
    dialog.get_by_text("Dark").click()
    dialog.get_by_label("Locked").check()
    dialog.locator("card-odds").scroll_into_view_if_needed()
    preview = dialog.frame_locator("iframe")
    expect(preview.locator("main")).to_contain_text("44.74%")
    expect(preview.get_by_role("textbox").first).to_be_disabled()
    expect(preview.locator("html")).to_have_css("color-scheme", "dark")
    expect_to_fit(page)  # a plain iframe takes the preview's height
    axe(page)

    for form in ("Script", "Plain iframe"):
        dialog.get_by_text(form, exact=True).click()
        settle(page)
        dialog.get_by_role("button", name="Copy HTML").click()
        snippet = copied(page)
        expect(html).to_have_value(snippet)
        frame = publish(snippet).frame_locator("iframe")
        expect(frame.locator("main")).to_contain_text("44.74%")
        expect(frame.get_by_role("textbox").first).to_be_disabled()


def test_a_snippet_keeps_the_spot_as_text(visit):
    page = visit("/draw?deck=%22%3E%3Cb%3E%26amp;&copies=2&draws=5&want=1")
    settle(page)
    page.get_by_role("button", name="Embed").click()
    read_back = """(box) => {
        const { body } = new DOMParser().parseFromString(box.value, "text/html");
        return [...body.querySelectorAll("*")].map((it) => it.getAttribute("spot"));
    }"""
    [spot] = page.get_by_label("HTML for your page").evaluate(read_back)
    assert spot == page.locator("card-odds").get_attribute("spot")


def test_a_question_that_no_link_can_hold_is_not_embedded(visit):
    page = visit("/draw")
    page.get_by_label("Deck size", exact=True).evaluate("""(box) => {
        box.value = " ".repeat(700_000) + "40";
        box.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    settle(page)
    page.get_by_role("button", name="Embed").click()
    expect(page.locator(".toast")).to_contain_text("too large")
    expect(page.get_by_role("dialog")).to_have_count(0)
