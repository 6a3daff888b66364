"""What every tool shares: links, themes, help, embedded forms, and working offline."""

import random
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from cardodds.poker.cards import card_text
from support.browsing import address, follow, go_back, reload, settle

TOOLS = ["equity", "flop", "tournament", "draw", "deck", "history", "practice"]
FLOP = "/equity?p=AhKd&p=AcQd&board=9s5d2c"


def field(page, label):
    return page.get_by_label(label, exact=True)


def tab(page, name):
    return page.get_by_role("navigation", name="Tools").get_by_role("link", name=name, exact=True)


def background(page):
    return page.evaluate("() => getComputedStyle(document.documentElement).backgroundColor")


def test_the_address_holds_the_question_and_a_plus_is_a_plus(visit):
    page = visit("/equity?p=QQ+&p=AcKd")
    expect(field(page, "Player 1")).to_have_value("QQ+")
    field(page, "Player 2").fill("TT+, AKs:0.5")
    expect(page).to_have_url(re.compile(re.escape("#/equity?p=QQ+&p=TT+,%20AKs:0.5") + "$"))
    page.get_by_role("button", name="Copy link").click()
    copied = page.evaluate("() => navigator.clipboard.readText()")
    assert copied == address(page)
    reload(page)
    expect(field(page, "Player 2")).to_have_value("TT+, AKs:0.5")


def test_the_address_follows_each_edit_at_once_but_slows_in_a_long_burst(visit):
    """Safari throws at the hundredth change of address in ten seconds."""
    burst = """async (input) => {
        const addresses = [];
        for (let size = 101; size <= 220; size++) {
            input.value = size;
            input.dispatchEvent(new Event("input", { bubbles: true }));
            await new Promise((resolve) => setTimeout(resolve));
            addresses.push([location.hash, performance.now()]);
        }
        return addresses;
    }"""
    page = visit("/draw")
    addresses = field(page, "Deck size").evaluate(burst)
    assert all(f"deck={101 + i}&" in link for i, (link, _) in enumerate(addresses[:20]))
    changes = sorted(dict(reversed(addresses)).values())
    assert all(last - first > 10_000 for first, last in zip(changes, changes[99:], strict=False))
    expect(page).to_have_url(re.compile("deck=220&"))


def test_switching_tools_and_going_back_keep_the_question(visit):
    page = visit(FLOP)
    field(page, "Player 1").fill("JJ")
    tab(page, "One card").click()
    expect(page).to_have_title(re.compile("^Card draws"))
    tab(page, "Equity").click()
    expect(field(page, "Player 1")).to_have_value("JJ")
    go_back(page)
    expect(page).to_have_title(re.compile("^Card draws"))
    tab(page, "Deck lab").click()
    expect(page).to_have_title(re.compile("^Deck lab"))
    field(page, "Deck size").fill("61")
    tab(page, "Poker").click()
    expect(page).to_have_title(re.compile("^Poker equity"))
    tab(page, "Decks").click()
    expect(page).to_have_title(re.compile("^Deck lab"))
    expect(field(page, "Deck size")).to_have_value("61")


def test_a_link_is_kept_though_its_tool_is_left_before_it_has_loaded(visit):
    page = visit("/draw")
    settle(page)
    page.route("**/part-*.js", lambda route: None)  # never answered
    follow(page, FLOP)
    expect(page.locator(".tool-loading")).to_be_attached()
    tab(page, "One card").click()
    expect(field(page, "Deck size")).to_be_visible()
    expect(tab(page, "Equity")).to_have_attribute("href", f"#{FLOP}")


def test_a_range_of_every_combo_travels_packed_and_damage_is_caught(visit):
    dice = random.Random(1)
    combos = combinations(map(card_text, range(52)), 2)
    text = ",".join(f"{b}{a}:{dice.randint(1, 99) / 100}" for a, b in combos)
    page = visit(FLOP)
    field(page, "Player 2").fill(text)
    expect(page).to_have_url(re.compile(r"#/equity\?z=1\.[\w-]{100,7000}$"))
    link = address(page).partition("#")[2]
    expect(field(visit(link), "Player 2")).to_have_value(text)
    expect(visit(link[:-20]).get_by_role("alert")).to_contain_text("This link is damaged.")


@pytest.mark.parametrize(
    ("link", "says"),
    [
        ("/equity?p=AA&p=KK&game=stud", '"stud"'),
        ("/equity?p=AA&p=KK&bord=9s5d2c", '"bord"'),
        ("/equity?p=AA&p=KK&board=9s5d2c&board=AsKsQs", "more than once"),
        ("/equity?" + "p=&" * 11, "11 players"),
        ("/<img src=x>", "not one of equity"),
    ],
)
def test_a_damaged_link_says_why(visit, link, says):
    page = visit(link)
    expect(page.get_by_role("alert")).to_contain_text(says)
    assert page.locator("img").count() == 0


def test_a_damaged_link_stays_in_the_address_until_an_edit(visit):
    page = visit("/equity?z=1.abc")
    expect(page.get_by_role("alert")).to_be_visible()
    assert address(page).endswith("z=1.abc")
    field(page, "Board").fill("")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"\?p=AhKd&p=AcQd$"))
    page.get_by_role("button", name="Undo edit").click()
    expect(page).to_have_url(re.compile("board=9s5d2c$"))


@pytest.mark.parametrize("tool", TOOLS)
def test_every_tool_fits_360_pixels_with_everything_unfolded(visit, tool):
    page = visit(f"/{tool}", width=360)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    settle(page)
    folded = page.locator(".section > h2 > [aria-expanded=false]")
    while folded.count():
        folded.first.click()
    settle(page)
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360


def test_tabs_and_tables_work_by_keyboard(visit):
    page = visit(FLOP)
    settle(page)
    page.get_by_text("All figures").press("Enter")
    table = page.get_by_role("table", name="All figures")
    table.get_by_role("button", name="Lose", exact=True).press("Enter")
    expect(table.get_by_role("rowheader")).to_have_text(["Player 2", "Player 1"])
    page.keyboard.press("Enter")
    expect(table.get_by_role("rowheader")).to_have_text(["Player 1", "Player 2"])

    tabs = page.get_by_role("tab")
    tabs.first.press("ArrowLeft")
    expect(tabs.last).to_be_focused()
    expect(tabs.last).to_have_attribute("aria-selected", "true")


def test_help_opens_and_closes_by_keyboard(visit, axe):
    page = visit(FLOP, width=360)
    opener = page.get_by_role("button", name="Help")
    opener.press("Enter")
    for topic in ("Win or equity", "Exact or simulated", "hypergeometric", "Nothing is sent"):
        expect(page.get_by_role("dialog")).to_contain_text(topic)
    axe(page)
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()


def test_the_notation_in_the_help_can_be_read(visit, ask):
    page = visit(FLOP)
    page.get_by_role("button", name="Help").click()
    for caption, game in (("Hold'em and short deck", "holdem"), ("Omaha", "omaha")):
        examples = page.get_by_role("table", name=caption).locator("code")
        expect(examples.first).to_be_visible()
        for text in examples.all_text_contents():
            assert ask({"ask": "range", "text": text, "game": game})["combos"] > 0


def test_a_chosen_theme_is_remembered(visit):
    dark = background(visit(FLOP, dark=True))
    page = visit(FLOP)
    assert background(page) != dark
    page.emulate_media(color_scheme="dark")
    expect(page.get_by_role("button", name="Use the light theme")).to_be_visible()
    page.emulate_media(color_scheme="light")
    page.get_by_role("button", name="Use the dark theme").click()
    reload(page)
    assert background(page) == dark
    assert background(visit(FLOP, dark=True, query="embed&theme=light")) != dark


def test_a_compact_embed_is_the_question_and_answer_alone(visit, axe):
    page = visit(FLOP, width=360, query="embed&compact")
    field(page, "Board").fill("9s5d2cQs3h")
    expect(page.locator(".equity-share strong")).to_have_text(["0.00%", "100.00%"])
    expect(page.locator("nav, .section, .actions")).to_have_count(0)
    link = page.get_by_role("link", name="Open in Card Odds")
    expect(link).to_have_attribute("href", re.compile(r"/#/equity\?.*Qs3h$"))
    axe(page)


@pytest.mark.parametrize("tool", ["equity", "flop", "draw", "deck"])
def test_a_locked_embed_answers_and_cannot_be_changed(visit, tool):
    page = visit(f"/{tool}", query="embed&locked")
    expect(page.get_by_role("region", name="Answer")).to_contain_text(re.compile(r"\d\.\d\d%"))
    question = page.get_by_role("region", name="Question")
    expect(question.locator(":is(input, select, textarea, button):enabled")).to_have_count(0)


def test_ctrl_z_does_not_take_a_locked_embed_back_to_an_earlier_spot(visit):
    page = visit("/draw", query="embed&locked")
    expect(field(page, "Deck size")).to_have_value("20")
    follow(page, "/draw?deck=99&copies=1&draws=7")
    expect(field(page, "Deck size")).to_have_value("99")
    page.keyboard.press("Control+z")
    assert field(page, "Deck size").input_value() == "99"


SMALL_TEXTS = """() => [...document.querySelectorAll("body :not(.range-grid *)")]
    .filter((part) => part.checkVisibility())
    .flatMap((part) => [null, "::before", "::after"].map((pseudo) => {
        const { fontSize, content } = getComputedStyle(part, pseudo);
        const own = [...part.childNodes].filter((node) => node instanceof Text);
        const text = pseudo ? content.match(/^"(.+)"/)?.[1] : own.map((t) => t.data).join("");
        const size = parseFloat(fontSize);
        return text?.trim() && size > 0 && size < 12 && `${fontSize}: ${text}`;
    }))
    .filter(Boolean)"""


@pytest.mark.parametrize("tool", [*TOOLS, "equity?p=QQ+,AK&p=22+&board=Ks9h4d"])
def test_no_text_outside_a_grid_is_under_12_px(visit, tool):
    page = visit(f"/{tool}", width=390)
    expect(page.locator(".result[aria-busy=false]").first).to_be_visible()
    settle(page)
    assert page.evaluate(SMALL_TEXTS) == []
    page.set_viewport_size({"width": 1280, "height": 900})
    settle(page)
    assert page.evaluate(SMALL_TEXTS) == []
