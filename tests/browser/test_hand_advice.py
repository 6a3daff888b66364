"""A list with no goal: its hands, land counts, starter goals and best counts."""

import re
from urllib.parse import quote, urlencode

from playwright.sync_api import expect

from support.browsing import fix_seeds, follow, settle, tap
from support.deck_page import field, figure, fits, press, tab

BOROS = {
    "12:Plains": "Basic Land|sPlains|mW",
    "12:Mountain": "Basic Land|sMountain|mR",
    "4:Imp": "Creature|c1R",
    "4:Raid": "Sorcery|c2R",
    **{f"4:Knight {n}": f"Creature|c{n % 4 or ''}W" for n in range(6)},
    "4:Colossus": "Creature|c6R|l",
}


def boros(*holding):
    keys = [("list", 1), *(("card", card) for card in BOROS), *(("hold", h) for h in holding)]
    keys += [("facts", f"{n}:{facts}") for n, facts in enumerate(BOROS.values())]
    return f"/deck?{urlencode(keys, quote_via=quote)}"


def test_a_flood_is_a_mulligan_which_deals_the_next_hand(visit, axe):
    page = visit(boros(*["Plains"] * 4, *["Mountain"] * 3), width=390, touch=True)
    expect(figure(page)).to_have_text("Mulligan")
    tap(page.get_by_role("button", name="Mana spent on spells"))
    expect(page.get_by_role("note")).to_contain_text("a smaller hand")
    assert fits(page)
    axe(page)
    fix_seeds(page)
    page.get_by_role("button", name="Mulligan: deal the next hand").tap()
    expect(field(page, "Mulligans taken")).to_have_value("1")
    expect(page.get_by_role("list", name="The hand").get_by_text("put under")).to_have_count(1)

    tab(page, "Goals")
    tap(page.get_by_role("button", name="Four lands on time"))
    tab(page, "Hands")
    expect(page.get_by_role("tabpanel")).to_contain_text(re.compile("If kept.*%.*If kept.*mana"))


def test_a_goal_of_lands_does_not_make_a_bad_hand_a_keep(visit):
    goal = "&goal=min:3:Land&turn=3"
    page = visit(boros(*["Plains"] * 7) + goal)
    verdict = page.get_by_role("tabpanel").locator(".big-figure strong")
    expect(verdict).to_have_text("Mulligan")
    follow(page, boros(*["Plains"] * 4, *["Colossus"] * 3) + goal)
    expect(verdict).to_have_text("It depends")
    hand = page.get_by_role("list", name="The hand")
    expect(hand.get_by_role("img", name="6, red")).to_have_count(3)


def test_a_price_gives_a_spell_its_row_and_tuning_opens_on_land_counts(visit):
    page = visit(boros())
    table = page.locator(".cast-table")
    expect(table).to_contain_text(re.compile(r"Raid.*too few lands"))
    expect(table).not_to_contain_text("Colossus")
    settle(page)
    table.get_by_role("button", name="Imp").click()
    page.get_by_label("Colossus lowers its own cost").select_option("2R")
    expect(table).to_contain_text("Raid · Colossus")
    expect(table.get_by_role("button", name="Imp")).to_have_attribute("aria-expanded", "true")
    tab(page, "Tune")
    expect(page.get_by_role("row", name="24 now")).to_contain_text("15.61%")
    expect(page.get_by_role("row", name=re.compile("^27"))).to_be_visible()


def test_the_best_counts_leave_a_legal_list_with_the_promised_chance(visit):
    cards = ["3:Both:Starter:Extender", "3:S:Starter", "1:E:Extender"]
    keys = [("card", card) for card in (*cards, *(f"3:Other {n}" for n in range(11)))]
    keys += [
        ("goal", "min:1:Starter,min:1:Extender"),
        ("vary", "::Starter"),
        ("vary", "::Extender"),
    ]
    page = visit(f"/deck?game=yugioh&counting=auto&spare=7&{urlencode(keys, quote_via=quote)}")
    best = page.get_by_role("row").filter(has_text="%").first
    expect(page.get_by_text("The best of all")).to_be_visible()
    settle(page)
    promised = re.search(r"[\d.]+%", best.inner_text())[0]
    best.get_by_role("button").click()
    expect(figure(page)).to_have_text(promised)
    tab(page, "Report")
    expect(page.get_by_role("tabpanel")).to_contain_text("Each 3-of")
    expect(page.get_by_role("region", name="Question")).to_contain_text("New Starter 1")
    expect(page.get_by_role("main")).not_to_contain_text("The deck has")


def test_the_best_counts_take_from_the_sideboard_and_leave_the_commander_out(visit):
    cards = ("0:Queen:Elf", "0:Scout:Elf", "1:Druid:Elf", "98:Forest:Land")
    keys = [("card", card) for card in cards]
    keys += [("leader", 0), ("side", "1:1"), ("goal", "min:1:Elf"), ("vary", "3:3:Elf")]
    page = visit(f"/deck?game=commander&list=1&vary=::Forest&{urlencode(keys, quote_via=quote)}")
    press(page, "Use 96, 3")
    edits = page.get_by_role("list", name="Edits").get_by_role("listitem")
    expect(edits).to_have_text(["+1 Scout", "+1 New Elf 1", "−2 Forest"])
    expect(page.get_by_role("region", name="Question")).not_to_contain_text("Sideboard")


def test_a_fault_in_the_rule_for_a_free_mulligan_stands_beside_that_rule(visit):
    page = visit("/deck?game=commander&keepfree=between:5:3:Land")
    faulty = page.locator(".deck-goal", has_text="No hand has at least 5")
    expect(faulty).to_contain_text(["Keep rule while a mulligan is free"])
    expect(faulty).to_have_count(1)
