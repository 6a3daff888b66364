"""The Tournament tool."""

import re

from playwright.sync_api import expect

from support.browsing import reload, settle, tap

PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def test_a_pasted_table_gets_its_prize_shares_and_their_arithmetic(visit, axe):
    page = visit("/tournament", width=390)
    worth = page.locator(".sums-opener")
    expect(worth).to_have_text(["38.39", "32.75", "28.86"])
    page.get_by_label("Player 1's stack").evaluate(
        PASTE, "Ann\t5,000\r\n<b>Bo</b>: 3k\r\n1 500\r\nDi Li 500\r\n"
    )
    page.get_by_label("1st").evaluate(PASTE, "$500 / $300 / $200")
    expect(worth).to_have_text(["377.78", "312.89", "225.60", "83.73"])
    reload(page)
    expect(page.get_by_role("rowheader")).to_have_text(["Ann", "<b>Bo</b>", "Player 3", "Di Li"])
    worth.first.click()
    expect(page.locator(".sums-working")).to_contain_text("1st: 50.00% × 500 = 250")
    page.get_by_text("Make a deal").click()
    page.get_by_label("Left to play for").fill("100")
    page.get_by_label("Round to").fill("5")
    expect(page.get_by_role("table", name="shares out 900").get_by_role("row").nth(1)).to_have_text(
        "Ann325450+125.00"
    )
    page.get_by_text("Pressure:").click()
    expect(page.locator(".heat-figure")).to_have_count(12)
    axe(page)
    stack = page.get_by_label("Ann's stack")
    stack.fill("-5")
    expect(stack).to_have_accessible_description(re.compile('0 or more, not "-5"'))


def test_a_big_field_takes_spans_of_prizes_other_tables_and_bounties(visit, ask):
    page = visit("/tournament?stack=9000&stack=3000&bb=300&bounty=10&bounty=40")
    page.get_by_label("1st").evaluate(PASTE, "1st $900\n2nd–9th $200\n10th–18th $50")
    page.get_by_label("10th–18th").fill("60")
    page.get_by_label("Players at other tables").fill("40")
    page.get_by_label("Their average stack").fill("5k")
    table = {"stacks": [9000, 3000], "bounties": [10, 40], "big_blind": 300}
    prizes, others = [900] + [200] * 8 + [60] * 9, {"players": 40, "average": 5000}
    reply = ask({"ask": "icm", **table, "prizes": prizes, "others": others})
    expect(page.locator(".sums-opener")).to_have_text([f"{v:.2f}" for v in reply["values"]])
    expect(page.get_by_role("cell").last).to_have_text(f"{reply['bounty_blinds'][1]:.1f}")
    page.get_by_label("1st").evaluate(PASTE, "1st $5\n3rd $2")
    expect(page.locator(".toast")).to_contain_text("Nothing was pasted. Place 2 has no prize.")


def test_taps_choose_a_spot_and_its_verdict_is_the_same_in_the_equity_tool(visit, axe):
    link = "/tournament?view=pushfold&stack=2&stack=15&stack=15&ante=1&posts=bb"
    page = visit(link, width=390, touch=True)
    title = page.locator(".play-grid h3")
    settle(page)
    expect(title).to_have_text(re.compile(r"BTN goes all in with \d\d.\d\d%, first in"))
    expect(page.locator("main")).to_contain_text(re.compile(r"more than 0\.00\d ± 0\.00\d big"))
    tap(page.get_by_role("button", name="BB 15"))
    tap(page.get_by_role("button", name="BTN folds"))
    expect(title).to_have_text(re.compile("BB calls with .* when BTN and SB are all in"))
    tap(page.get_by_role("button", name="SB 15"))
    expect(title).to_have_text(re.compile("SB goes all in with 4.* when BTN is all in"))
    tap(page.get_by_title(re.compile("^72o: folds")))
    expect(page.locator(".sums-working")).to_contain_text("In all, −")
    axe(page)
    assert page.screenshot(full_page=True)  # This resizes the window, down to a pixel.
    settle(page)
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 390
    share = re.search(r"\S+%", title.inner_text())[0]
    loss = re.search(r"In all, −(.*) big", page.locator(".sums-working").inner_text())[1]
    tap(page.get_by_role("link", name="Study this spot"))
    says = f"With {share} of the hands, SB does best by going all in"
    expect(page.locator(".verdict").first).to_contain_text(says)
    expect(page.get_by_title(f"72o: folds, −{loss} big blinds")).to_be_attached()


def test_a_locked_range_and_a_raise_are_answered_and_kept_in_the_link(visit):
    page = visit("/tournament?view=pushfold&stack=12&stack=12")
    title = page.locator(".play-grid h3")
    page.get_by_role("button", name="Edit and lock").click()
    page.get_by_label("SB first in", exact=True).fill("KK+")
    page.get_by_role("button", name="BB 12").click()
    expect(title).to_have_text("BB calls with 0.45% when SB is all in")
    page.get_by_role("button", name="Unlock SB first in").click()
    page.get_by_role("button", name="SB 12").click()
    page.get_by_role("button", name="Raise instead").click()
    page.get_by_label("SB raises first in with", exact=True).fill("QQ+,72o")
    page.get_by_role("button", name="BB folds").click()
    reload(page)
    expect(title).to_have_text(re.compile("SB calls with 1.* when SB raises to 2bb and BB is all"))
    page.get_by_label("Raise to").fill("1.5")
    expect(page.locator(".field-error")).to_contain_text("Raise to at least 2")


def test_a_figure_shows_one_range_under_its_table(visit):
    link = "/tournament?view=pushfold&stack=10&stack=10&you=2&in=1"
    page = visit(link, query="embed&show=grid", width=600)
    expect(page.locator(".figure-caption")).to_contain_text("stacks 10 / 10; blinds 0.5/1")
    expect(page.get_by_role("grid")).to_have_accessible_name(re.compile("BB calls with 37"))


def test_the_heads_up_chart_fills_in_from_the_deepest_stack(visit):
    page = visit("/tournament?view=chart")
    shoves = page.get_by_role("grid", name="The small blind shoves up to")
    expect(shoves.get_by_title(re.compile("^AA"))).to_have_attribute("data-figure", "20+")
    expect(shoves.get_by_title(re.compile("^K3s"))).to_have_attribute("data-figure", "19.8")


def test_typing_a_prize_leaves_its_neighbours_alone(visit):
    prizes = [500, 400, 300, 260, *[25] * 5, *[10] * 6]
    page = visit("/tournament?stack=5&stack=3&" + "&".join(f"prize={prize}" for prize in prizes))
    page.get_by_label(re.compile("^4th")).select_text()
    page.keyboard.type("250")
    prizes[3] = 250
    expect(page).to_have_url(re.compile("&".join(f"prize={prize}" for prize in prizes)))
