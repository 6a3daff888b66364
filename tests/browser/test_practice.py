"""The practice tool."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browsing import double_tap, reload

KEY = "card-odds:practice"
LINK = "/practice?street=turn&seed=5"


def guess(page, text):
    expect(page.get_by_role("button", name="Show the answer")).to_be_enabled()
    page.get_by_label("Your equity, in percent").fill(text)
    page.keyboard.press("Enter")


def expect_guesses(page, number):
    expect(page.locator(".practice-average .figures-value").last).to_have_text(str(number))


def stored(page):
    return page.evaluate("(key) => localStorage.getItem(key)", KEY)


def test_a_guess_reveals_the_answer_and_counts_once(visit, ask, axe):
    truth = 100 * ask({"ask": "practice", "street": "turn", "seed": 5})["equity"]
    page = visit(LINK, width=360)
    expect(page.locator(".practice-deal").get_by_role("img")).to_have_count(8)
    expect(page.locator("main")).not_to_contain_text(f"{truth:.2f}")
    guess(page, "100%")
    expect(page.locator(".big-figure")).to_contain_text(f"{truth:.2f}%")
    expect(page.locator(".big-figure")).to_contain_text(f"{100 - truth:.2f} points too high")
    expect(page.get_by_role("region", name="Answer")).to_contain_text("44 unseen cards")
    axe(page)
    reload(page)
    guess(page, f"{truth:.2f}")
    expect(page.locator(".big-figure")).to_contain_text("spot on")
    expect(page.locator(".practice-average")).to_contain_text(f"{100 - truth:.2f} points")
    page.keyboard.press("Enter")
    expect(page).not_to_have_url(re.compile("seed=5$"))
    expect(page.locator(".big-figure")).to_have_count(0)
    guess(page, "50")
    expect_guesses(page, 2)
    page.get_by_label("Game").select_option("omaha")
    expect(page.get_by_label("Your equity, in percent")).to_be_empty()


def test_a_guess_that_is_no_percentage_is_not_scored(visit):
    page = visit(LINK)
    guess(page, "150")
    box = page.get_by_label("Your equity, in percent")
    expect(box).to_have_accessible_description(re.compile('"150" is not a percentage'))
    assert stored(page) is None


def test_two_tabs_share_the_average_and_a_reset_can_be_undone(visit):
    first, second = visit(LINK), visit("/practice?game=omaha8&street=turn&seed=1")
    guess(first, "40")
    expect_guesses(second, 1)
    guess(second, "40")
    expect_guesses(first, 2)
    first.get_by_role("button", name="Start again").click()
    expect_guesses(second, 0)
    first.get_by_role("button", name="Undo", exact=True).click()
    expect_guesses(second, 2)


@pytest.mark.parametrize(
    ("text", "says", "overwritten"),
    [('{"version": 3}', "newer version", False), ("{oops", "could not be read", True)],
)
def test_a_stored_average_that_cannot_be_used_is_explained(visit, client, text, says, overwritten):
    client.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page = visit(LINK)
    guess(page, "40")
    expect_guesses(page, 1)
    expect(page.get_by_role("alert")).to_contain_text(says)
    assert json.loads(stored(page))["version"] == (2 if overwritten else 3)


def test_practice_goes_on_when_storage_is_blocked(visit):
    page = visit(LINK)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    for number in (1, 2):
        guess(page, "40")
        expect_guesses(page, number)
        page.get_by_role("button", name="Next spot").click()
    expect(page.get_by_role("alert")).to_contain_text("for this visit only")


def test_a_double_tap_does_not_skip_the_answer(visit):
    page = visit(LINK, width=390, touch=True)
    show = page.get_by_role("button", name="Show the answer")
    expect(show).to_be_enabled()
    page.get_by_label("Your equity, in percent").fill("40")
    double_tap(page, show)
    expect(page.locator(".big-figure")).to_contain_text("Your guess of 40%")
    expect(page).to_have_url(re.compile("seed=5$"))


def test_each_drill_has_its_own_score_and_undo_counts_no_spot_twice(visit, ask):
    call = ask({"ask": "practice_call", "street": "turn", "seed": 5})["gain"]
    page = visit(f"{LINK}&drill=call")
    wrong = page.get_by_role("button", name="Fold" if call > 0 else "Call", exact=True)
    wrong.click()
    expect(page.locator(".verdict")).to_contain_text(re.compile(rf"Wrong: .* {abs(call):.0f} big"))
    page.get_by_role("button", name="Next spot").click()
    wrong.click()
    expect_guesses(page, 2)
    page.keyboard.press("Control+z")
    expect(page).to_have_url(re.compile("seed=5$"))
    wrong.click()
    expect(page.locator(".toast")).to_contain_text("answered this spot before")
    expect_guesses(page, 2)
    page.get_by_role("link", name="Study this spot").click()
    expect(page.locator(".verdict").first).to_contain_text(f"Hero loses {abs(call):.2f} by")
    shove = ask({"ask": "practice_shove", "seed": 4, "bubbles": True})["gain"]
    page = visit("/practice?drill=shove&seed=4")
    page.get_by_role("button", name="Shove" if shove > 0 else "Fold", exact=True).click()
    expect(page.locator(".verdict")).to_contain_text("Right")
    expect(page.locator(".practice-average")).to_contain_text("0.00 big blinds")
    expect_guesses(page, 1)
    assert stored(page) is None
