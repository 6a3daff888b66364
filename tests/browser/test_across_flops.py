"""Two ranges across flops, in the equity tool."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from support.browsing import settle
from support.downloads import exported
from support.equity_page import button, equities

PLAYERS = ["22+,A9s+,KTs+,AJo+", "TT-66,KQ,JTs,87s"]
STEP = "&board=Ks9h4h&line=2&step=1.flop/keep/top_pair+"


def test_a_texture_lists_its_flops_and_a_flop_opens_as_a_spot(visit, ask, axe):
    page = visit("/equity?" + "&".join(f"p={quote(text)}" for text in PLAYERS) + STEP, height=800)
    settle(page)
    page.get_by_role("button", name=re.compile("^Preflop")).click()
    settle(page)
    page.get_by_role("tab", name="Flops").click()
    view = page.locator(".flops")
    expect(view).to_contain_text("over 1,755 different flops")
    settle(page)
    view.get_by_role("button", name="Monotone").click()
    expect(view).to_contain_text("over 286 different flops (monotone)")
    expect(view.locator("[aria-busy=true]")).to_have_count(0)
    expect(page.get_by_text("that see the flop, before its actions")).to_be_visible()
    axe(page)

    head, *rows = exported(page, view.get_by_role("button", name="Export CSV"))
    equity, margin = (
        next(i for i, title in enumerate(head) if word in title) for word in ("equity", "Margin")
    )
    assert len(rows) == 286 and max(float(row[margin]) for row in rows) <= 0.005
    worst = min(rows, key=lambda row: float(row[equity]))
    view.get_by_role("button", name="equity").click()
    _, *rising = exported(page, view.get_by_role("button", name="Export CSV"))
    assert [row[equity] for row in rising] == sorted((row[equity] for row in rows), key=float)
    view.get_by_role("button", name="Open").first.click()
    expect(page).to_have_url(re.compile(f"board={worst[0]}"))
    exact = ask({"ask": "equity", "players": PLAYERS, "board": worst[0]})["players"][0]["equity"]
    # The worst of 286 estimates is likelier than most to have erred downwards.
    assert abs(float(worst[equity]) - exact) < 2.5 * float(worst[margin])
    # The row opens on its flop with its own ranges, though a step waits there.
    expect(equities(page).first).to_have_text(f"{exact:.2%}")
    settle(page)
    button(page, "Apply them").click()
    expect(page.get_by_text("combos left")).to_be_visible()
    settle(page)
    page.get_by_role("tab", name="Flops").click()
    expect(view.locator("[aria-sort=ascending]")).to_contain_text("equity")
