"""The Tournament tool."""

import re

from playwright.sync_api import expect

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
    page.reload()
    expect(page.get_by_role("rowheader")).to_have_text(["Ann", "<b>Bo</b>", "Player 3", "Di Li"])
    worth.first.click()
    expect(page.locator(".sums-working")).to_contain_text("1st: 50.00% × 500 = 250")
    axe(page)
    stack = page.get_by_label("Player 2's stack")
    stack.fill("-5")
    expect(stack).to_have_accessible_description(re.compile('0 or more, not "-5"'))


def test_push_fold_shows_each_seats_grids_and_opens_them_in_the_equity_tool(visit, ask):
    solved = ask({"ask": "pushfold", "stacks": [8, 8, 12], "blinds": [0.5, 1]})
    shoves, _, calls, *_ = solved["ranges"]
    page = visit("/tournament?view=pushfold&stack=8&stack=12")
    page.get_by_label("Players").select_option("3")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    titles = [f"BTN shoves {shoves['share']:.2%}", f"BB calls BTN with {calls['share']:.2%}"]
    expect(page.locator(".play-grid h3")).to_have_text(titles)
    expect(page.locator("main")).to_contain_text(re.compile(r"more than 0\.0000\d big blinds"))
    expect(page.locator("main")).to_contain_text("The first caller ends the action")
    page.get_by_role("region", name="Caller").get_by_title(re.compile("^AA: calls")).click()
    gain = calls["gains"][solved["classes"].index("AA")]
    expect(page.locator(".sums-working")).to_contain_text(f"= +{gain:.2f} big blinds")
    page.get_by_role("link", name="Open both ranges in the equity tool").click()
    equity = ask({"ask": "equity", "players": [shoves["text"], calls["text"]]})
    expect(page.locator("main")).to_contain_text(f"{equity['players'][0]['equity']:.2%}")


def test_the_grids_can_be_laid_out_at_any_size(visit):
    page = visit("/tournament?view=pushfold&stack=8&stack=8&stack=12", width=390, touch=True)
    expect(page.get_by_role("grid")).to_have_count(2)
    assert page.screenshot(full_page=True)  # This resizes the window, down to a pixel.
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 390


def test_the_heads_up_chart_fills_in_from_the_deepest_stack(visit):
    page = visit("/tournament?view=chart")
    shoves = page.get_by_role("grid", name="The small blind shoves up to")
    expect(shoves.get_by_title(re.compile("^AA"))).to_have_attribute("data-figure", "20+")
    expect(shoves.get_by_title(re.compile("^K3s"))).to_have_attribute("data-figure", "19.8")
