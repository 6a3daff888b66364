"""The equity tool's "cards to come" views."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import settle, tap
from support.equity_page import undo

DRAW = "p=Ah5h&p=9s9d&board=9h7h2c"


@pytest.fixture
def view(visit):
    """Opens a spot, and gives the page and the panel of one of the views."""

    def open_view(query, tab, **options):
        page = visit(f"/equity?{query}", **options)
        section = page.get_by_role("region", name=re.compile("^(The cards to come|Views)$"))
        if tab:
            settle(page)
            page.get_by_role("tab", name=tab).click()
        settle(page)
        return page, section.get_by_role("tabpanel")

    return open_view


def test_tapping_cards_deals_the_turn_and_the_river(view, axe):
    page, panel = view(DRAW, "Next card", width=360, touch=True)
    expect(panel.get_by_role("button", name="two of hearts: 0.00%")).to_be_visible()
    expect(panel.get_by_role("button", name="nine of spades: cannot come")).to_be_disabled()
    axe(page)
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 360
    panel.get_by_role("button", name="three of hearts: 77.27%").tap()
    expect(page).to_have_url(re.compile("board=9h7h2c3h$"))
    tap(panel.get_by_role("button", name="king of clubs: 100.00%"))
    expect(panel).to_contain_text("The board is complete")
    panel.get_by_role("button", name="Take back the river").press("Enter")
    expect(page).to_have_url(re.compile("board=9h7h2c3h$"))


def test_the_map_is_coloured_by_the_change_in_equity(view):
    _, panel = view("p=AhKd&p=AcQd&board=9s5d2c", "Next card")
    expect(panel).to_contain_text("from 85.71% now")

    def blueness(card):
        cell = panel.get_by_role("button", name=f"{card}:")
        red, _, blue = re.findall(r"\d+", cell.evaluate("(cell) => cell.style.backgroundColor"))
        return int(blue) - int(red)

    # A five leaves this hand well ahead, but it splits more pots than it did.
    assert blueness("king of spades") > blueness("seven of spades") > blueness("five of spades")
    assert blueness("queen of spades") < blueness("five of spades") < 0


def test_three_taps_deal_a_flop_and_taking_it_back_can_be_undone(view):
    page, panel = view("game=shortdeck&p=AhKh&p=9s9d", "Next card")
    for card in (
        "queen of hearts",
        "six of clubs",
        "six of clubs",
        "ten of hearts",
        "six of spades",
    ):
        panel.get_by_role("button", name=f"{card}:").click()
    expect(page).to_have_url(re.compile("board=QhTh6s$"))
    panel.get_by_role("button", name="Take back the flop").press("Enter")
    expect(page.get_by_role("textbox", name="Board")).to_be_empty()
    expect(panel.locator(":focus")).to_have_count(1)
    undo(page).click()
    expect(page.get_by_role("textbox", name="Board")).to_have_value("QhTh6s")


def test_the_map_works_by_keyboard(view):
    page, panel = view(DRAW + "3h", "Next card")
    panel.get_by_role("button", name="ace of spades: 100.00%").focus()
    for key in ("ArrowDown", "ArrowDown", "End"):
        page.keyboard.press(key)
    expect(panel.get_by_role("button", name="two of diamonds: 0.00%")).to_be_focused()
    page.keyboard.press("Enter")
    expect(panel).to_contain_text("The board is complete")
    page.keyboard.press("Tab")
    expect(panel.get_by_role("button", name="Take back the river")).to_be_focused()


def test_a_simulated_short_deck_map_has_36_cards_and_margins(view):
    query = "game=shortdeck&p=AhKh&p=random&board=9h7h6c&method=simulate&trials=20000&seed=1"
    _, panel = view(query, "Next card")
    expect(panel.locator(".ahead-map button")).to_have_count(36)
    expect(panel.get_by_role("button", name=re.compile(r"six of spades: .*% ± "))).to_be_visible()
    expect(panel).to_contain_text("widest 95% margin")


def test_outs_stand_beside_the_rule_and_the_equity(view, axe):
    page, panel = view(DRAW, "Outs", width=360)
    expect(panel).to_contain_text("Behind now, with 8 outs among 45 unseen cards.")
    mine = panel.get_by_role("region", name="Player 1's outs")
    spoilt = mine.locator("dl > div", has_text="Complete a draw and still lose")
    expect(spoilt.get_by_role("img")).to_have_accessible_name("two of hearts")
    expect(mine.locator(".figures-value")).to_have_text(["32.00%", "32.73%", "26.46%"])
    expect(panel).to_contain_text("Why they differ")
    axe(page)
    expect(panel).to_contain_text("Ahead now, and behind after 8 of 45")
    board = page.get_by_role("textbox", name="Board")
    board.fill("9h7h2c3")
    expect(panel).to_contain_text("needs an answer")
    board.fill("9h7h2c3h")
    expect(panel).to_contain_text("Behind now, with 10 outs among 44")


def test_outs_tell_of_the_cards_that_change_a_hand_s_standing(visit):
    page = visit("/equity?p=AhKh&p=AcKd&board=Qh7h2s")
    for board, *said in (
        ("Qh7h2s", "Sharing the pot now, with 9 outs", "and behind after 9 of 45"),
        ("Qs7s2d", "Sharing the pot now, and after any next card.", "after any next card."),
        ("QhJhTh", "Ahead now, and after any next card.", "Behind now, and after any next card."),
    ):
        page.get_by_role("textbox", name="Board").fill(board)
        expect(page.locator(".outs-headline")).to_contain_text(said)
    page.get_by_role("textbox", name="Player 2").fill("As3c")
    page.get_by_role("textbox", name="Board").fill("AdKs9c9h")  # A nine gives both nines full.
    expect(page.get_by_text("Ahead now, and sharing the pot after 2 of 44")).to_be_visible()


def test_outs_in_hi_lo_and_against_a_range(visit):
    page = visit("/equity?game=omaha8&p=As4sKdQd&p=Ah2hJcJd&board=Js7c8h9d")
    expect(page.locator("main")).to_contain_text("Take part of the pot")
    page = visit("/equity?game=omaha8&p=As2sKhQh&p=AA&board=7s8sJd&trials=5000")
    expect(page.locator("main")).to_contain_text("31 of 45 unseen cards improve")  # 4 in two ways
    page = visit("/equity?p=AhKh&p=QQ&board=2h7h9c")
    for words in ("15 of 47 unseen cards improve", "Improve to flush (9)", "Improve to pair (6)"):
        expect(page.get_by_text(words)).to_be_in_viewport()


def test_equity_street_by_street(view, axe):
    page, panel = view(DRAW + "3hKc", "Streets")
    panel.get_by_text("Show as a table").click()
    rows = [r"Preflop\d\d\.\d\d%", "Flop26.46%73.54%", "Turn77.27%22.73%", "River100.00%0.00%"]
    expect(panel.locator("tbody tr")).to_have_text(list(map(re.compile, rows)))
    axe(page)


def test_how_each_player_ends(view, axe):
    page, panel = view(DRAW, "Ends as")
    # Nine hearts among 45 cards miss on 630 of 990 runouts, and one more is a straight flush.
    expect(panel.get_by_role("row", name=re.compile("^Flush"))).to_contain_text("36.26%")
    axe(page)
