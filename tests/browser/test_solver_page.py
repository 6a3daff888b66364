"""The solver in the workbench, on spots that are small enough to work out by hand."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import follow, reload, settle, tap
from support.downloads import exported
from support.equity_page import button, copied, field, undo
from support.solving_page import device

# The first player has the nuts or nothing, and bets the pot or checks. So a third of the bets are
# bluffs, and the bluff-catcher calls half of the time and is worth a quarter of the pot.
TOY = "/equity?p=AA,33&p=QQ&board=Kh9s7d2c2d&hand=1&pot=10&stack=10&stack=10"
RIVER = TOY + "&solver=1&solve=river&within=0.05&size=river.1:bet:100%&size=river.2:bet:"
TURN = "/equity?p=AA,AhJh,33&p=QQ,KsQs&board=Kh9h7d2c&hand=1&pot=10&stack=20&stack=20"
KINDS = ("bet", "raise")


def tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()
    return page.get_by_role("tabpanel")


def cell(page, player, name):
    return field(page, f"Range grid for {player}").locator(f'td[aria-label^="{name},"]')


def solved(page):
    expect(page.locator(".solved-standing")).to_contain_text("Solved to", timeout=90_000)
    settle(page)


def values(page):
    return page.locator(".solved-values .stack:not(.stale) strong")


def choose(page, words):
    page.get_by_role("group", name="to act").get_by_role("button", name=words).click()


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (390, 844)])
def test_an_empty_page_has_a_solved_turn_in_five_actions(visit, width, height):
    page = visit("/equity", width=width, height=height, touch=width < 600)
    actions = []

    def press(name):
        settle(page)
        expect(button(page, name)).to_be_in_viewport(ratio=1)
        actions.append(button(page, name).tap() if width < 600 else button(page, name).click())

    press("Study ranges")
    actions.append(field(page, "Common spot").select_option(index=12))  # the narrowest ranges
    actions.append(field(page, "Board").fill("AsKsQsJs"))  # where three suits are alike
    press("Solve")
    assert len(actions) <= 5
    solved(page)
    expect(page.get_by_role("group", name="to act")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("grid").first).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".solved-basis")).to_contain_text(re.compile("model-written.*Turn: bets"))
    assert page.evaluate("() => document.documentElement.scrollWidth") <= width


def test_a_river_solves_unasked_and_no_price_stands_beside_it(visit):
    page = visit(TOY + "&act=river:1:bet:10")
    solved(page)
    expect(page.locator(".bench-verdict")).to_contain_text("Player 2 calls")
    expect(page.locator("main")).not_to_contain_text("needs")
    button(page, "Copy link").click()
    assert copied(page).endswith("solver=1&solve=river")
    button(page, "Close the solve").click()
    expect(page.locator(".bench-verdict")).to_contain_text("needs 33.33%")
    expect(page).to_have_url(re.compile("solve=off"))


def test_a_bluffing_game_is_shown_walked_and_copied_out(visit, axe):
    page = visit(RIVER)
    solved(page)
    expect(values(page)).to_have_text([re.compile(r"7\.(49|5)"), re.compile(r"2\.(49|5)")])
    expect(cell(page, "Player 1", "AA")).to_have_accessible_name(re.compile("All in (>99|100)%"))
    expect(cell(page, "Player 1", "33")).to_have_accessible_name(re.compile("All in (49|50|51)%"))
    expect(page.locator(".solved-basis")).to_contain_text(
        "AA,33 (12 combos) against Player 2's QQ (6 combos). River, first to act: bets 100%."
    )
    axe(page)
    cell(page, "Player 1", "33").click()
    expect(page.get_by_role("row", name="toss-up")).to_have_count(6)
    head, *rows = exported(page, page.get_by_role("button", name="Export CSV"))
    figures = [dict(zip(head, row, strict=True)) for row in rows]
    assert [float(row["All in: frequency"]) for row in figures] == pytest.approx(
        [0.5] * 6, abs=0.02
    )
    assert [float(row["All in: value"]) for row in figures] == pytest.approx([0] * 6, abs=0.1)

    choose(page, "All in")
    solved(page)
    expect(cell(page, "Player 2", "QQ")).to_have_accessible_name(re.compile("Call (49|50|51)%"))
    expect(cell(page, "Player 1", "33")).to_have_accessible_name(re.compile(r"33, (3|2\.9)"))
    button(page, "Copy range here: Player 1").click()
    assert re.fullmatch(r"AA,33:0\.[45]\d*", copied(page))
    button(page, "Copy result").click()
    assert re.search("after bet 10\n.*Solved to <?0.0", copied(page), re.DOTALL)
    page.get_by_role("button", name=re.compile("^River")).click()
    choose(page, "Check")
    expect(cell(page, "Player 1", "AA")).to_have_accessible_name("AA, not here")


def test_without_bluffs_the_best_reply_folds_and_gains(visit, axe):
    page = visit(RIVER + "&act=river:1:bet:10")
    solved(page)
    tab(page, "What if")
    button(page, "What if Player 1 never bluffs here?").click()
    summary = page.locator(".solved-summary")
    gains = re.compile(r"folds (nearly )?every hand.*Player 2's best reply .* gains 2\.(49|5)")
    expect(summary).to_contain_text(gains)
    axe(page)
    reload(page)
    expect(summary).to_contain_text(gains)
    solved(page)
    field(page, "Brush").select_option("call")
    cell(page, "Player 2", "QQ").click()
    expect(page).to_have_url(re.compile("lock=2:bet%20all%20in:call/@QQ"))
    expect(summary).to_contain_text(re.compile("calls with every hand.*2 locks"))
    undo(page).click()
    expect(summary).to_contain_text(gains)
    # On this board the threes are ahead, so a lock that stops them betting is not about bluffs.
    field(page, "Board").fill("Kh9s7d2c3d")
    expect(tab(page, "What if")).to_contain_text("made for other cards or ranges")
    expect(summary).not_to_contain_text("lock")
    undo(page).click()
    expect(summary).to_contain_text(gains)


def test_marked_groups_become_locks(visit):
    page = visit(RIVER + "&line=2&step=1.river/value/overpair/bluff/@33")
    solved(page)
    button(page, "Lock them").click()
    # Half of the bets are bluffs, so every call gains, and each range has half of the pot.
    expect(values(page)).to_have_text([re.compile(r"5\.0|4\.99")] * 2)
    tab(page, "What if").get_by_role("button", name="Remove 1 painted hand").click()
    expect(page.locator(".solved-summary")).to_contain_text(re.compile(r"gains 2\.(49|5)"))


def test_a_turn_is_walked_by_its_next_card_with_sizes_of_its_own(visit, axe):
    page = visit(TURN, width=390, height=844, touch=True)
    tap(button(page, "Solve"))
    solved(page)
    tab(page, "Sizes")
    field(page, "Turn bets").fill("50%, lots")
    expect(page.get_by_role("alert")).to_contain_text('"lots" is not a size')
    field(page, "Turn bets").fill("50%")
    expect(page).to_have_url(re.compile("size=turn:bet:50%25&"))
    axe(page)
    choose(page, "Bet 5")
    solved(page)
    choose(page, "Call")
    tap(button(page, "Choose the river"))
    settle(page)
    card = page.get_by_role("tabpanel").get_by_role("button", name="three of hearts")
    worth = re.search(r"worth (\d+\.\d\d)", card.text_content())[1]
    axe(page)
    card.tap()
    expect(field(page, "Board")).to_have_value("Kh9h7d2c3h")
    expect(values(page).first).to_have_text(worth)
    expect(page.locator(".solved-pot")).to_have_text("Pot 20 Stack 15")
    expect(page).to_have_url(re.compile("act=turn:1:bet:50%25&act=turn:2:call&.*solve=turn"))


def test_a_stroke_of_locks_outlasts_the_solves_that_it_starts(visit):
    page = visit(RIVER.replace("AA,33", "AA,55-33"))
    solved(page)
    field(page, "Brush").select_option("check")
    for name, painted in (("55", "@55"), ("44", "@55,@44"), ("33", "@55,@44,@33")):
        cell(page, "Player 1", name).hover()
        if name == "55":
            page.mouse.down()
        expect(page).to_have_url(re.compile(f"lock=1::check/{painted}$"))
        solved(page)
    page.mouse.up()
    undo(page).click()
    expect(page).not_to_have_url(re.compile("lock"))


def test_a_tree_that_does_not_fit_offers_one_that_does_and_an_edited_flop_waits(visit):
    sizes = "".join(
        f"&size={street}:{kind}:25%,50%,100%"
        for street in ("flop", "turn", "river")
        for kind in KINDS
    )
    link = "/equity?p=AA,33&p=QQ&board=Kh9h7h&hand=1&pot=10&stack=200&stack=200&solve=flop"
    page = visit(link + sizes, script=device(cores=1, gigabytes=0.25))
    expect(page.get_by_role("alert")).to_contain_text("The nearest that fit: Flop: bets")
    expect(page.locator(".solved-standing")).to_have_text("Not solved")
    button(page, "Solve with those").click()
    expect(page.locator(".solved-standing")).to_contain_text("of the pot")
    expect(page).not_to_have_url(re.compile("river:raise:25%25,50%25,100%25"))
    page.get_by_role("textbox", name="Player 2").fill("JJ")
    expect(button(page, "Solve")).to_be_visible()
    expect(page.locator(".solved-standing")).to_have_text("Not solved")


def test_what_cannot_be_solved_says_why(visit):
    stakes = "&hand=1&pot=10&stack=20&stack=20&stack=20&solve="
    page = visit("/equity")
    for link, words in (
        (f"p=AA&p=KK&p=QQ&board=9h7d2c3s{stakes}turn", "3 players are in"),
        (f"game=omaha&p=AAKK&p=QQJJ&board=9h7d2c3s{stakes}turn", "does not play"),
        (f"p=AA&p=KK{stakes}flop", "starts on the flop or later"),
        (f"p=AA&p=AA&board=Ah7d2c3s{stakes}turn", "deal"),
        ("p=AA&p=KK&board=9h7d2c3s&pot=10&solve=turn", "Give a stack"),
        (f"p=AA&p=KK&board=9h7d2c3s{stakes}turn&lock=1::fold/@AA", "not an action at that point"),
        (f"p=AA&p=KK&board=9h7d2c3s{stakes}turn&lock=7:", "cut short"),
        ("p=AA&p=KK&solver=2&solve=turn", "newer version"),
    ):
        follow(page, f"/equity?{link}")
        settle(page)
        expect(page.locator("main")).to_contain_text(words)
        expect(page.get_by_text("Solved to")).to_have_count(0)


def test_a_solve_is_not_offered_once_the_players_are_all_in(visit):
    spot = "/equity?p=AA,33&p=QQ&hand=1&pot=10&stack=20&stack=20&act=flop:1:bet:20&act=flop:2:call"
    page = visit(f"{spot}&board=Kh9h7h")
    expect(button(page, "Solve")).to_be_visible()
    follow(page, f"{spot}&board=Kh9h7h2c")
    settle(page)
    expect(page.get_by_role("list", name="Line of play")).to_contain_text("Turn")
    expect(button(page, "Solve")).to_have_count(0)


@pytest.mark.parametrize(("show", "grids"), [("answer", 0), ("grid", 2)])
def test_a_solved_point_embeds_as_a_figure(visit, axe, show, grids):
    page = visit(RIVER + "&act=river:1:bet:10", query=f"embed&show={show}", width=600)
    solved(page)
    expect(page.locator("main")).to_contain_text(re.compile("after bet 10.*Call: (49|50|51)%"))
    expect(page.get_by_role("grid")).to_have_count(grids)
    tops = "(all) => all.map((grid) => Math.round(grid.closest('.stack').offsetTop))"
    assert len(set(page.get_by_role("grid").evaluate_all(tops))) <= 1  # side by side
    expect(page.locator("main :is(input, button, select):visible")).to_have_count(0)
    axe(page)
