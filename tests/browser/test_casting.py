"""From a pasted list to a casting table, with a card pack and without."""

import json
import re

import pytest
from playwright.sync_api import expect

from builder.server import TYPES
from cardodds import answer
from support.browsing import address, fix_seeds, settle, tap
from support.commander_deck import COMMANDER, LIST, pack, table_request
from support.deck_page import fits, paste_list, percent, press, tab, use_list
from support.equity_page import copied

FORGET_PACKS = """async () => {
    for (const name of await caches.keys()) if (name.includes("packs")) await caches.delete(name);
}"""


@pytest.fixture
def site_with_pack(site, client):
    content = pack().encode()
    index = {"magic": {"path": "1/magic.txt", "size": len(content)}}
    site.instead["packs/index.json"] = (json.dumps(index).encode(), TYPES[".txt"])
    site.instead["packs/1/magic.txt"] = (content, TYPES[".txt"])
    site.requested.clear()
    yield site
    site.held.clear()
    site.released.clear()
    del site.instead["packs/index.json"], site.instead["packs/1/magic.txt"]
    client.evaluate(FORGET_PACKS)


def paste(page, text):
    paste_list(page, text)
    return page.get_by_role("dialog")


def row(page, name):
    return page.locator(".cast-table tr", has_text=name).first


def test_a_pasted_commander_list_shows_its_casting_table(visit, site_with_pack, faults, axe):
    site, table = site_with_pack, answer(table_request())
    page = visit("/deck", width=390)
    expect(page.get_by_role("button", name="Import a list")).to_be_visible()
    assert "packs/1/magic.txt" not in site.requested

    # The third action comes while the pack is still on its way.
    site.held.add("packs/1/magic.txt")
    dialog = paste(page, LIST)
    expect(dialog).to_contain_text("Fetching the card pack")
    press(dialog, "Use this list")
    site.released.set()
    for spell in table["rows"][::9]:
        expect(row(page, spell["name"])).to_contain_text(percent(spell["probability"]))
    assert table["rows"][0]["name"] == COMMANDER["name"]

    swap = page.get_by_role("button", name=f"Swap Quiet Tower for {table['swaps'][0]['add']}")
    expect(swap).to_be_visible()
    row(page, COMMANDER["name"]).get_by_role("button").click()
    expect(page.locator(".cast-detail")).to_contain_text("help this cost most")
    assert fits(page)
    axe(page)
    page.get_by_role("button", name="Copy result").click()
    first = table["rows"][0]
    assert f"{first['name']}: {first['turn']}, {percent(first['probability'])} ±" in copied(page)
    link = address(page).partition("#")[2]
    swap.first.click()
    settle(page)
    expect(page.locator(".cast-swaps").first).not_to_contain_text("Quiet Tower")

    # The link needs no pack, and the pack stays on the device when the site is out of reach.
    site.instead["packs/index.json"] = None
    faults.allow("packs/index.json")
    site.requested.clear()
    again = visit(link)
    expect(row(again, COMMANDER["name"])).to_contain_text(percent(table["rows"][0]["probability"]))
    assert not [name for name in site.requested if name.startswith("packs/")]
    dialog = paste(again, LIST)
    expect(dialog).to_contain_text("Card data from Scryfall")
    expect(dialog.get_by_label("Commander", exact=True)).to_have_value(re.compile("Ilsa"))


def test_unknown_cards_are_entered_once(visit):
    text = "18 Dawn Knight\n18 Tide Sage\n12 Plains\n8 Island\n4 Far Shore"
    page = visit("/deck")
    paste_list(page, text)
    use_list(page)
    page.get_by_role("button", name="Enter their facts").click()
    page.get_by_label("Cost of Dawn Knight").fill("1WQ")
    expect(page.get_by_role("dialog")).to_contain_text('"1WQ" is not a mana cost')
    page.keyboard.press("Backspace")
    page.keyboard.type("W\n1U")
    page.get_by_label("Type of Far Shore").select_option("Land")
    page.get_by_role("dialog").get_by_role("button", name="blue").click()
    page.get_by_role("button", name="Done").click()

    cards = [{"name": "Plains", "copies": 12}, {"name": "Island", "copies": 12}]
    keep = {"rule": "london", "keep": [[{"tag": "Land", "min": 2, "max": 5}]], "floor": 5}
    request = {"ask": "cast", "deck": 60, "hand": 7, "cards": cards, "mulligan": keep, "seed": 1}
    sage = answer(request | {"cost": "1U", "trials": 200_000})["probability"]["float"]

    def check(page):
        shore = page.get_by_role("button", name="4 Far Shore")
        expect(shore.get_by_role("img")).to_have_accessible_name("blue")  # the last edit
        settle(page)
        expect(page.get_by_text("unknown card")).to_have_count(0)
        expect(row(page, "Tide Sage").get_by_role("img").first).to_have_accessible_name("1, blue")
        expect(page.get_by_text("60,000 simulated games")).to_be_visible()
        expect(row(page, "Dawn Knight").get_by_role("img").first).to_have_accessible_name(
            "1, white, white"
        )
        assert (
            abs(float(row(page, "Tide Sage").locator("strong").inner_text()[:-1]) - 100 * sage)
            < 0.7
        )

    check(page)
    stored = page.evaluate("localStorage['card-odds:card-facts:magic:far shore']")
    assert json.loads(stored) == {"version": 2, "name": "Far Shore", "facts": "Land|mU|k"}
    page = visit("/deck")
    paste_list(page, text)
    use_list(page)
    check(page)


def test_with_no_pack_the_lands_are_marked_and_usual_costs_stand_in(visit):
    page = visit("/deck", width=390, touch=True)
    text = "12 Ox\n12 Elk\n12 Yak\n20 Plains\n4 Far Shore"
    dialog = paste(page, text)
    tap(dialog.get_by_role("button", name="Use this list"))
    expect(dialog).to_have_count(0)
    tap(page.get_by_role("button", name="Mark the lands"))
    for name in ("Far Shore", "blue", "The rest are not lands"):
        dialog.get_by_role("button", name=name, exact=True).tap()
    expect(page.get_by_role("region", name="Answer")).to_contain_text("Mulligan rate15.61%")
    expect(page.get_by_role("button", name="white, blue")).to_be_visible()
    expect(page.get_by_role("button", name="Swap")).to_have_count(0)

    fix_seeds(page)
    tap(page.get_by_role("tab", name="Hands"))
    for name in ("Add a goal", "Deal a hand"):
        tap(page.get_by_role("button", name=name))
    expect(page.get_by_role("tabpanel")).to_contain_text("If kept")


def test_the_chosen_game_stands_over_the_guess(visit):
    dialog = paste(visit("/deck"), "4 Courier - Wick\n4 Courier - Ash")
    game = dialog.get_by_label("Game")
    expect(game).to_have_value("lorcana")
    game.select_option("yugioh")
    dialog.get_by_label("Deck list", exact=True).fill("4 Courier - Wick\n3 Courier - Ash")
    expect(dialog).to_contain_text("The deck has 7 cards. Yu-Gi-Oh! takes 40 to 60.")
    expect(game).to_have_value("yugioh")
    dialog.get_by_role("button", name="Read it as Lorcana").click()
    expect(game).to_have_value("lorcana")


def test_the_form_offers_the_facts_that_apply_and_any_that_is_set(visit):
    page = visit("/deck?list=1&card=60:Odd&facts=0:Creature|c2|b")
    settle(page)
    page.get_by_role("button", name="60 Odd").click()
    page.get_by_role("button", name="Edit", exact=True).click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("Special rules").click()
    ticks = dialog.locator("label:has([type=checkbox])")
    expect(ticks).to_have_text([re.compile("Returns a land"), re.compile("Lowers its own")])
    dialog.get_by_label("Type", exact=True).select_option("Land")
    expect(ticks).to_have_text([re.compile(x) for x in ("Enters tapped", "Returns", "Scries")])


def test_a_cost_is_typed_to_its_end_though_its_first_digit_settles_the_lands(visit):
    page = visit("/deck?list=1&card=24:Plains&card=36:Knight&facts=0:Land|mW")
    tab(page, "Tune")
    press(page, "Enter their facts")
    page.get_by_label("Cost of Knight").press("1")
    expect(page.get_by_text("How many lands?")).to_be_attached()
    page.keyboard.type("WW")
    expect(page).to_have_url(re.compile("c1WW"))
