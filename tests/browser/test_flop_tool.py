"""The flop tool, worked as a player would."""

import re

from playwright.sync_api import expect

from support.browsing import reload, settle
from support.downloads import exported
from support.equity_page import copied

EIGHT_OUTS = "/flop?hand=6h5h&any=straight,open_ended,double_gutshot&none=flush,straight_flush"


def figure(page):
    return page.locator(".big-figure strong")


def tick(page, name):
    return page.get_by_role("checkbox", name=name, exact=True)


def row(page, name):
    return page.get_by_role("row").filter(has=tick(page, name))


def unfold(page):
    for name in ("Made hands", "Draws"):
        settle(page)
        page.get_by_role("button", name=re.compile(f"^{name}")).click()
    return page


def test_it_opens_on_what_the_hand_flops_with_the_usual_questions_a_tap_away(visit):
    page = visit("/flop", width=390, height=844, touch=True)
    # All but the 12,827 flops that leave it king high or less.
    expect(page.locator(".big-figure")).to_contain_text(re.compile("34.56%.*a pair or better"))
    page.get_by_role("button", name="A straight or an eight-out draw").tap()
    expect(figure(page)).to_have_text("10.88%")
    expect(page).to_have_url(re.compile(re.escape(EIGHT_OUTS) + "$"))
    page.get_by_role("button", name="A straight or an eight-out draw").press("Enter")
    page.get_by_role("textbox", name="Hand or range").fill("77")
    expect(page.locator(".big-figure")).to_contain_text(re.compile("12.00%.*a set or better"))


def test_ticking_classes_builds_the_worked_example(visit, axe):
    page = unfold(visit("/flop?hand=AsKs"))
    page.get_by_role("textbox", name="Hand or range").fill("6h5h")
    expect(row(page, "Open-ender")).to_contain_text(re.compile(r"9\.06%.*1 in 11\.0.*1,776"))
    expect(page.get_by_role("list", name="How often it flops each")).to_contain_text("10.94%")
    for name in ("Straight", "Open-ender", "Double gutshot"):
        settle(page)
        tick(page, name).check()
    for name in ("Flush", "Straight flush"):
        settle(page)
        page.get_by_role("button", name=f"Leave out {name}", exact=True).click()
    expect(figure(page)).to_have_text("10.88%")
    # Not "Together", which could not be less than one of its parts.
    bars = page.get_by_role("list", name="Each alone")
    expect(bars).to_contain_text("Together10.88%")
    expect(page.get_by_text("then together without flush or straight flush")).to_be_visible()
    expect(page.locator("[data-announcer]")).to_contain_text("2,133 of 19,600 flops, 1 in 9.2")
    expect(page).to_have_url(re.compile(re.escape(EIGHT_OUTS) + "$"))
    reload(page)
    expect(figure(page)).to_have_text("10.88%")
    axe(page)


def test_the_bars_of_the_ticked_classes_are_exported_as_a_table(visit):
    page = visit("/flop?hand=AhQh&any=top_pair+,flush_draw")
    expect(page.locator(".big-figure")).to_contain_text("top pair or better, or flush draw")
    expect(page.get_by_role("list", name="Each alone")).to_contain_text("or better31.05%")
    settle(page)
    page.get_by_role("button", name="Export", exact=True).click()
    page.get_by_role("button", name="Copy Markdown").click()
    expect(page.get_by_text("Copied the Markdown.")).to_be_visible()
    bars = "| Top pair or better | 31.05% | 1 in 3.2 |\n| Flush draw | 10.94% | 1 in 9.1 |"
    assert bars in copied(page)


def test_keyboard_joins_classes_and_removes_them(visit):
    page = visit("/flop?hand=7c7d&any=set")
    page.get_by_role("button", name="Board textures").press("Enter")
    tick(page, "Monotone").press("Space")
    page.get_by_role("radio", name="Any of them").press("ArrowRight")
    # Either seven, with two more cards of its suit: 2 x C(12, 2) flops.
    expect(page.get_by_role("button", name="132 of the ticked")).to_be_visible()
    expect(page).to_have_url(re.compile("all=set,monotone$"))
    page.get_by_role("button", name="Remove Monotone").press("Enter")
    expect(figure(page)).to_have_text("10.78%")
    expect(page.get_by_role("group", name="Ticked classes", exact=True)).to_be_focused()


def test_a_count_lists_its_flops(visit, axe):
    page = visit(EIGHT_OUTS)
    page.get_by_role("button", name="2,133").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("2,133 flops")
    dialog.get_by_role("button", name="Previous").click()
    dialog.get_by_text("4 3 2", exact=True).click()
    expect(dialog.get_by_role("listitem")).to_have_count(63)  # all but the three hearts
    rows = exported(page, dialog.get_by_role("button", name="Export CSV"))
    assert len({flop for (flop,) in rows[1:]}) == 2133
    assert rows[-1] == ["4c3c2c"]
    axe(page)


def test_a_range_with_dead_cards_on_a_phone(visit):
    page = unfold(visit("/flop?hand=AA,KK:0.5&dead=As", width=360, height=700, touch=True))
    expect(row(page, "Quads")).to_contain_text("1 in 784")  # 141 of (3 + 6 x 0.5) x C(49, 3)
    row(page, "Quads").scroll_into_view_if_needed()
    page.evaluate("scrollBy(0, 150)")
    before = row(page, "Quads").bounding_box()["y"]
    tick(page, "Quads").tap()
    expect(page.locator(".running-answer")).to_contain_text("0.13%")
    settle(page)
    assert abs(row(page, "Quads").bounding_box()["y"] - before) < 2
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    # A range meets each flop many times, so its count is not one of flops.
    expect(page.locator(".figures")).to_contain_text(re.compile("Deals141.*of 110,544"))
    row(page, "Quads").get_by_role("button", name="141").tap()
    # With both kings on the flop, one KK is left: 0.5 beside the three AA.
    expect(page.get_by_text(re.compile(r"K K 2 24 flops 14\.29%"))).to_be_visible()


def test_a_texture_changes_the_chances_but_not_the_price(visit, axe):
    page = visit(EIGHT_OUTS + "&pot=100&bet=25")
    section = page.get_by_role("region", name="Pot odds")
    expect(section).to_contain_text("you must win 79.72 more")  # 25 x (17,467 / 2,133) - 125
    settle(page)
    page.get_by_text("More questions, game and dead cards").click()
    page.get_by_text("Texture: any flop").click()
    page.get_by_label("Pairs").select_option("Paired")
    expect(page.locator(".big-figure")).to_contain_text("if the flop is paired")
    expect(page).to_have_url(re.compile("given=paired"))
    expect(section).to_contain_text("counts flops of every texture")
    expect(section).to_contain_text("you must win 79.72 more")
    axe(page)
    page.get_by_label("Suits").select_option("Monotone")
    expect(page.get_by_text("No flop that can come is paired and monotone")).to_be_visible()
    page.get_by_role("button", name="Any flop").click()
    expect(figure(page)).to_have_text("10.88%")


def test_omaha_hands_are_counted_and_ranges_sampled(visit, ask):
    page = visit("/flop?hand=JsTs9h8h&game=omaha")
    page.get_by_label("To flop at least").select_option("Wrap, 13 to 15 outs or better")
    exact = ask({"ask": "flop", "hand": "JsTs9h8h", "game": "omaha", "any_of": ["wrap_13+"]})
    expect(figure(page)).to_have_text(f"{exact['probability']:.2%}")
    reload(page)
    expect(figure(page)).to_have_text(f"{exact['probability']:.2%}")
    unfold(page).get_by_role("textbox", name="Hand or range").fill("AA")
    expect(page.locator(".big-figure")).to_contain_text("±")
    expect(row(page, "Top set")).to_contain_text("±")


def test_a_change_of_game_unticks_the_classes_that_it_lacks(visit):
    page = visit("/flop?hand=AsKs&any=set,top_pair_good_kicker&none=pocket_below_top")
    colour = "(chip) => getComputedStyle(chip).backgroundColor"
    chips = [page.get_by_role("button", name=f"Remove {name}") for name in ("Set", "Pocket")]
    assert chips[0].evaluate(colour) != chips[1].evaluate(colour)
    settle(page)
    page.get_by_text("More questions, game and dead cards").click()
    page.get_by_label("Game").select_option("Omaha")
    expect(page.get_by_text(re.compile("Unticked .Top pair, good kicker. and"))).to_be_visible()
    expect(page.locator(".big-figure")).to_contain_text("±")
    expect(page).to_have_url(re.compile("any=set$"))
    expect(page.locator(".field-error")).to_have_count(0)


def test_the_page_has_words_for_every_class(visit, ask):
    page = visit("/flop?hand=6h7h&game=shortdeck")
    settle(page)
    page.get_by_role("button", name="All counts").click()
    section = page.get_by_role("region", name="All counts")
    rows = exported(page, section.get_by_role("button", name="Export CSV"))[1:]
    counts = ask({"ask": "flop", "hand": "6h7h", "game": "shortdeck"})["counts"]
    assert sorted(int(row[1]) for row in rows) == sorted(counts.values())


def test_errors_stand_beside_their_fields(visit):
    page = visit("/flop?hand=6h5h&any=<b>sets</b>,set")
    expect(page.get_by_text('"<b>sets</b>" is not a class')).to_be_visible()
    page.get_by_role("button", name="Remove <b>sets</b>").click()
    page.get_by_text("More questions, game and dead cards").click()
    dead = page.get_by_role("textbox", name="Dead cards")
    dead.fill("6h")
    expect(dead).to_have_accessible_description(re.compile("6h is in the hand"))
    expect(dead).to_have_value("6h")
