"""Unknown cards in the deck lab: what waits for them, looking them up, and remembering them."""

import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from builder.server import POLICY
from cardodds import answer
from support.browsing import NO_SERVICES, address, reload, settle
from support.card_services import StandIn
from support.commander_deck import COMMANDER, ENTRIES, LIST, table_request
from support.deck_page import field, fits, paste_list, percent, press, tab, use_list

SERVICES = "packs/services.json"
SHORES = "20 Island\n4 Quiet Tower\n36 Moss Tender"


@pytest.fixture
def service(site, faults):
    """The plain build, with a stand-in's address in place of each real one."""
    with StandIn() as stand_in:
        real = json.loads((site.folder / SERVICES).read_text())
        assert all(url in POLICY for url in real.values())
        site.instead[SERVICES] = (
            json.dumps(dict.fromkeys(real, stand_in.origin)).encode(),
            "text/plain",
        )
        site.headers["Content-Security-Policy"] = re.sub(r"https://[\w.]+", stand_in.origin, POLICY)
        faults.origins.add(stand_in.origin)
        yield stand_in
    site.instead[SERVICES] = NO_SERVICES
    site.headers["Content-Security-Policy"] = POLICY


def imported(page, text):
    paste_list(page, text)
    use_list(page)
    return page.get_by_role("region", name="Answer")


def edit(page, name):
    settle(page)
    page.get_by_role("region", name="Question").get_by_role("button", name=name).click()
    press(page, "Edit")


def test_a_commander_list_gives_its_casting_table_in_four_actions(visit, service, axe):
    page = visit("/deck", width=390, touch=True)
    report = imported(page, LIST)  # a press, a paste and a press
    expect(report).to_contain_text(f"sends {len(ENTRIES)} card names, and nothing else")
    expect(report).not_to_contain_text("%")
    expect(report).not_to_contain_text("4 Plains")
    tab(page, "Cards")
    expect(report).to_contain_text("Command Tower")
    expect(report).not_to_contain_text("curve")
    tab(page, "Report")
    assert service.asked == [] and fits(page)
    axe(page)
    press(page, "Look them up")

    casting = page.get_by_role("region", name="Casting")
    true = answer(table_request())  # from a pack of all the cards
    headline = f"{COMMANDER['name']} on turn 4{percent(true['rows'][0]['probability'])}"
    expect(casting).to_contain_text(headline)
    expect(casting).to_contain_text(f"spell on curve{percent(true['average'])}")
    [(_, _, body, headers)] = service.asked
    assert json.loads(body) == {"identifiers": [{"name": card["name"]} for card in ENTRIES]}
    assert not (headers["Referer"] or headers["Cookie"])
    expect(report).not_to_contain_text("not known")

    # The link alone gives the same table.
    page.evaluate("() => localStorage.clear()")
    reload(page)
    expect(casting).to_contain_text(headline)
    assert len(service.asked) == 1


def test_no_land_figure_or_verdict_until_a_number_or_taps_settle_it(visit):
    page = visit("/deck")  # where the host has switched look-ups off
    report = imported(page, SHORES)
    field(page, "Lands in the whole deck").fill("70")
    expect(report).to_contain_text('Give from 20 to 60 lands, not "70".')
    expect(report).not_to_contain_text("%")
    field(page, "Lands in the whole deck").fill("24")
    expect(report).to_contain_text("Mulligan rate15.61%")
    expect(page.get_by_role("region", name="Casting")).to_have_count(0)
    expect(page.get_by_role("button", name="Look them up")).to_have_count(0)

    tab(page, "Hands")
    expect(report).to_contain_text("some could be lands")
    press(page, "Mark the lands")
    press(page.get_by_role("dialog"), "Quiet Tower")
    press(page, "The rest are not lands")
    expect(report).not_to_contain_text("some could be lands")
    tab(page, "Report")
    expect(report).to_contain_text("Casting needs to know what mana each land makes.")


def test_refusals_silence_and_missing_names(visit, service, faults):
    faults.allow("status of (503|429)")
    page = visit("/deck")
    report = imported(page, SHORES + "".join(f"\n1 Imp {letter}x" for letter in "abc"))
    service.instead = [503, 200]
    for words in ("refused, with error 503", "could not be read"):
        press(page, "Look them up")
        expect(report).to_contain_text(words)
    press(page, "Look them up")
    expect(report).to_contain_text("Imp ax; Imp bx; Imp cx.Scryfall does not know them.")
    expect(page.get_by_role("button", name="Look them up")).to_have_count(0)
    times = [when for when, *_ in service.asked]
    assert min(later - earlier for earlier, later in pairwise(times)) >= 0.5

    field(page, "Add a card by name").fill("Sun Band")
    page.keyboard.press("Enter")
    service.instead = [429]
    for _ in range(2):
        press(page, "Look them up")
        expect(report).to_contain_text(re.compile(r"too many requests. Try again in \d+ seconds"))
    assert len(service.asked) == 4

    reload(page)
    page.evaluate("() => { AbortSignal.timeout = AbortSignal.timeout.bind(AbortSignal, 1000); }")
    service.instead = ["silence"]
    press(page, "Look them up")
    expect(report).to_contain_text("Scryfall did not answer in time.")


def test_a_hosts_policy_that_forbids_the_call_leaves_no_dead_button(visit, service, site, faults):
    faults.allow("Content Security Policy")
    site.headers["Content-Security-Policy"] = re.sub(r" https://[\w.]+", "", POLICY)
    page = visit("/deck")
    report = imported(page, SHORES)
    press(page, "Look them up")
    expect(report).to_contain_text("could not be reached from this site")
    expect(page.get_by_role("button", name="Look them up")).to_have_count(0)
    assert service.asked == []


def test_passcodes_are_named_and_then_always_looked_up(visit, service):
    page = visit("/deck")
    report = imported(page, "#main\n11\n" + "12\n" * 39)
    field(page, "Always, without asking").check()
    press(page, "Look them up")
    expect(page.get_by_role("list", name="Monster")).to_have_text(re.compile(r"^40 Ember Imp\s*$"))
    reload(page)
    imported(page, "#main\n11\n" + "21\n" * 39)
    expect(page.get_by_role("list", name="Spell")).to_contain_text("Salt & Oath")
    assert [path.split("=")[1] for _, path, *_ in service.asked] == ["11,12", "21"]
    expect(report).not_to_contain_text("not known")


def test_a_corrected_name_is_looked_up_and_undo_forgets_a_fact(visit):
    page = visit("/deck")
    report = imported(page, "20 Island\n4 Azorius Chancrey\n36 Sol Ring")
    edit(page, "Azorius Chancrey")
    field(page, "Name").fill("Azorius Chancery")
    press(page, "Done")
    expect(page.get_by_role("list", name="Land")).to_contain_text("returns a land")
    expect(report).to_contain_text("Mulligan rate15.61%")

    remembered = page.get_by_role("button", name="Remembered cards")
    edit(page, "Sol Ring")
    field(page, "Type").select_option("Land")
    expect(remembered).to_be_attached()
    press(page, "Done")
    press(page, "Undo edit")
    expect(remembered).to_have_count(0)
    press(page, "Redo edit")
    remembered.click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Sol RingLand.*entered by you"))
    press(page, "Forget Sol Ring")
    assert page.evaluate("() => Object.keys(localStorage).join()").count("card-facts") == 0


def test_a_stored_land_gains_its_rule(visit):
    cards = "card=20:Plains&card=4:Azorius%20Chancery&card=36:Owl&facts=0:Basic%20Land|sPlains|mW"
    page = visit(f"/deck?list=1&{cards}&facts=1:Land|mWU|t&facts=2:Creature|cWU&mulligan=none")
    expect(page.get_by_role("list", name="Land")).to_contain_text("returns a land")


def test_the_keyboard_goes_from_a_paste_to_the_answer_without_crossing_the_list(visit):
    page = visit("/deck")
    press(page, "Import a list")
    page.keyboard.insert_text(LIST)
    use_list(page)
    expect(page.get_by_role("region", name="Answer")).to_be_focused()


def test_no_mulligan_rate_while_an_unknown_pokemon_could_be_basic(visit, service):
    page = visit("/deck")
    pokemon = "Pokémon: 8\n4 Emberpup SVI 1\n4 Mistwing SVI 2"
    report = imported(page, f"{pokemon}\n\nEnergy: 52\n52 Basic {{R}} Energy SVE 2")
    press(page, "Look them up")
    expect(report).to_contain_text("TCGdex does not know Mistwing")
    settle(page)
    expect(report).to_contain_text("no mulligan")
    expect(report).not_to_contain_text("Mulligan rate")
    press(report, "Mistwing")
    press(report, "These are the Basics")
    expect(report).to_contain_text("Mulligan rate34.64%")


def test_leave_to_look_up_always_follows_another_tab(visit, service):
    first, second = visit("/deck"), visit("/deck")
    for page in (first, second):
        imported(page, SHORES)
    field(first, "Always, without asking").check()
    expect(field(second, "Always, without asking")).to_be_checked()
    field(first, "Always, without asking").uncheck()
    expect(field(second, "Always, without asking")).not_to_be_checked()


def test_tagging_from_the_report_keeps_the_unknown_cards(visit):
    cards = "card=20:Island&card=4:Quiet%20Tower&card=36:Moss%20Tender&facts=0:Land|mU"
    page = visit(f"/deck?list=1&{cards}&landcount=24&keep=min:1:Ramp")
    press(page, "Tag cards as Ramp")
    page.get_by_role("dialog").get_by_role("button", name="Moss Tender").click()
    expect(page).to_have_url(re.compile("Quiet%20Tower.*Moss%20Tender:Ramp"))


def test_a_list_drops_the_examples_hand_and_its_number_of_lands_follows_an_edit(visit):
    page = visit("/deck?hold=Two-drop")
    imported(page, SHORES)
    field(page, "Lands in the whole deck").fill("24")
    settle(page)
    page.get_by_role("list", name="Land").get_by_role("button", name="Island").click()
    press(page, "One more")
    expect(field(page, "Lands in the whole deck")).to_have_value("25")
    expect(page).to_have_url(re.compile("landcount=25"))
    assert "hold=" not in address(page)
    field(page, "Add a card by name").fill("Far Shore")
    page.keyboard.press("Enter")
    expect(field(page, "Lands in the whole deck")).to_have_value("")


def test_a_goal_waits_through_an_import_for_the_cards_to_be_looked_up(visit, service):
    cards = "card=4:Ring&card=56:Rest&facts=0:Artifact|c1|mC"
    page = visit(f"/deck?list=1&{cards}&goal=min:1:Ramp&turn=0&mulligan=none")
    report = imported(page, "24 Island #Land\n4 Sol Ring\n4 Moss Tender\n28 Bog Pact")
    expect(report).to_contain_text("No answer while unknown cards could count as Ramp.")
    imported(page, "24 Island #Land\n8 Moss Tender\n28 Bog Pact")
    press(page, "Look them up")
    expect(report.get_by_role("button", name="Goal 1")).to_contain_text("65.36%")


@pytest.mark.parametrize("heading", ["", "Commander\n"])
def test_a_look_up_overrules_a_guessed_commander_and_no_other(visit, service, heading):
    rest = "".join(f"9 {letter}x\n" for letter in "ABCDEFGHIJK")
    page = visit("/deck?game=commander")
    imported(page, f"{heading}1 Moss Tender\n{heading and chr(10)}{rest}")
    expect(page.get_by_role("list", name="Commander")).to_contain_text("Moss Tender")
    reload(page)
    press(page, "Look them up")
    expect(page.locator(".toast")).to_contain_text("Found 1 of 12 cards.")
    expect(field(page, "Deck size")).to_have_value("99" if heading else "100")


def test_a_goal_on_monsters_waits_for_the_unknown_cards(visit):
    cards = "card=3:Imp&card=3:Ogre&card=34:Oath&facts=0:Monster&facts=2:Spell"
    page = visit(f"/deck?game=yugioh&list=1&{cards}&goal=min:1:Monster&turn=0")
    goal = page.get_by_role("button", name="Goal 1")
    expect(goal).to_contain_text("No answer while unknown cards could count as Monster.")
    press(page, "Enter their facts")
    field(page, "Type of Ogre").select_option("Monster")
    press(page, "Done")
    expect(goal).to_contain_text("57.71%")  # six copies; the three known give 33.76%
