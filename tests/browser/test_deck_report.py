"""The deck lab on a whole list, as a deck builder uses it."""

import re

from playwright.sync_api import expect

from cardodds import answer
from support.browsing import address, follow, reload, settle, tap
from support.case_files import FOLDER
from support.deck_page import field, figure, fits, paste_list, percent, press, tab, use_list
from support.equity_page import copied

BURN = "20 Mountain\n4 Sacred Foundry\n4 Bolt\n32 Filler\n\nSideboard\n2 Smash\n"
SMALL = (
    "/deck?list=1&card=24:Mountain&card=4:Bolt&card=32:Ogre&card=0:Smash&side=3:2"
    "&facts=0:Basic%20Land|mR&facts=1:Instant|cR&facts=2:Creature|c2R&facts=3:Instant|c1R"
)
POKEMON = "Pokémon: 1\n12 Ralts SVI 84\n\nTrainer: 1\n1 Iono PAL 185\n\nEnergy: 1\n47 Grass SVE 1"


def answers(page):
    return page.get_by_role("region", name="Answer")


def row(page, group, name):
    settle(page)
    return page.get_by_role("list", name=group, exact=True).get_by_role("button", name=name)


def copied_result(page):
    press(page, "Copy result")
    return copied(page)


def test_on_a_phone_a_paste_gives_a_report_and_then_goals(visit, axe):
    page = visit("/deck", width=360, touch=True)
    paste_list(page, BURN)
    use_list(page)
    expect(answers(page)).to_contain_text("2 cards are not known")
    press(page, "None is a land")
    expect(answers(page)).to_contain_text("Mulligan rate15.61%first hands without 2 to 5 Land")
    expect(answers(page).locator(".big-figure")).to_have_count(0)

    press(page, "Enter their facts")
    field(page, "Cost of Bolt").fill("R")
    field(page, "Cost of Filler").fill("1R")
    expect(page.get_by_role("region", name="Casting")).to_contain_text("Filler")
    press(page, "Done")
    axe(page)
    assert fits(page)

    tap(page.get_by_role("tab", name="Goals"))
    press(page, "Add a goal")
    field(page, "Goal’s name").fill("Lands")
    expect(figure(page)).to_have_text("88.97%")
    press(page, "Add a goal")
    field(page, "Goal 1.1: card or tag").select_option("White source")
    reload(page)
    expect(answers(page).get_by_role("button", name="Lands 88.97%")).to_be_visible()
    second = answers(page).get_by_role("button", name=re.compile(r"Goal 2 \d.*1 White source"))
    expect(second).to_have_attribute("aria-pressed", "true")

    tap(page.get_by_role("tab", name="Cards"))
    expect(row(page, "Land", "20 Mountain")).to_be_visible()
    row(page, "Sideboard", "2 Smash").tap()
    axe(page)
    assert fits(page)
    assert re.search(r"Lands: 88.97% to have.*\nGoal 2: .*Mulligan rate", copied_result(page), re.S)


def test_a_pinned_version_shows_what_swaps_and_boarding_change(visit, axe):
    page = visit(SMALL + "&goal=min:1:Instant&turn=1&mulligan=none")
    expect(figure(page)).to_have_text("39.95%")
    press(page, "Pin to compare")
    row(page, "Sideboard", "Smash").click()
    press(page, "Swap")
    press(page.get_by_role("dialog"), "32 Ogre")
    expect(answers(page)).to_contain_text("47.46% +7.51 since pinned")
    expect(row(page, "Sideboard", "1 Ogre")).to_be_visible()

    row(page, "Land", "Mountain").click()
    press(page, "Board out")
    expect(page.get_by_role("region", name="Question")).to_contain_text("has 59 cards")
    field(page, "Add a card by name").fill("Plains")
    page.keyboard.press("Enter")
    expect(row(page, "Land", "1 Plains +1")).to_be_visible()

    reload(page)
    edits = page.get_by_role("list", name="Edits").get_by_role("listitem")
    expect(edits).to_have_text(["+1 Smash", "+1 Plains", "−1 Mountain", "−1 Ogre"])
    expect(page.get_by_role("row", name="Goal 1")).to_contain_text("39.95%47.46%")
    casting = page.get_by_role("row", name="Casting on curve").get_by_role("cell")
    expect(casting).to_have_text([re.compile("%")] * 2)
    settle(page)
    before, now = (text.split()[0] for text in casting.all_inner_texts())
    assert before != now
    axe(page)
    press(page, "Go back to the pinned")
    tab(page, "Report")
    expect(page.get_by_role("region", name="Casting")).to_contain_text(f"on curve{before}")
    expect(figure(page)).to_have_text("39.95%")
    expect(page.get_by_role("list", name="Sideboard")).to_have_text(re.compile(r"^2 Smash\s+1R$"))


def test_undo_while_tagging_takes_back_one_tap_and_commas_part_tags(visit):
    page = visit("/deck")
    settle(page)
    field(page, "Card 1: name").click()
    page.evaluate("(text) => navigator.clipboard.writeText(text)", BURN)
    page.keyboard.press("Control+v")
    use_list(page)
    press(page, "Tag cards")
    field(page, "Tag").fill("Burn, Cheap")
    dialog = page.get_by_role("dialog")
    press(dialog, "4 Bolt")
    press(dialog, "32 Filler")
    page.keyboard.press("Control+z")
    expect(dialog).to_contain_text("4 cards tagged Burn and Cheap")
    press(page, "Done")
    expect(row(page, "Unknown", "Bolt")).to_contain_text("Burn · Cheap")


def test_importing_again_keeps_what_applies_and_names_the_rest(visit):
    cards = "card=3:Ash:Trap&as=0:14558127&card=3:111:Starter&card=34:222&effect=2:fetch:Starter"
    goals = "goal=min:1:Ash,min:1:Starter&turn=1&goal2=min:1:111&name2=Combo"
    page = visit(f"/deck?game=yugioh&list=1&{cards}&{goals}")
    paste_list(page, "#main\n" + "14558127\n" * 2 + "222\n" * 38 + "!side\n333\n")
    for words in (
        "their tags and effects go too: 111",
        'Goal 1 loses "at least 1 Starter"',
        "Combo is dropped",
        "222 no longer fetches Starter",
    ):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    use_list(page)
    expect(figure(page)).to_have_text("23.72%")  # two copies of 40 in five cards
    expect(row(page, "Deck", "2 Ash")).to_contain_text("Trap")
    expect(row(page, "Sideboard", "333")).to_be_visible()
    press(page, "Undo edit")
    expect(answers(page).get_by_role("button", name="Combo")).to_be_visible()


def test_a_one_piece_hand_is_kept_for_the_goal_of_the_moment(visit):
    page = visit("/deck?game=one-piece")
    paste_list(page, (FOLDER / "decklists/one_piece.txt").read_text("utf-8"))
    use_list(page)
    expect(page.get_by_role("row", name="Each 4-of OP01-016")).to_contain_text("35.30%")
    expect(page.get_by_role("table")).to_contain_text("with no mulligan")
    press(page, "Tag cards")
    field(page, "Tag").fill("Finder")
    for name in ("4 OP01-013", "4 OP01-015"):
        press(page.get_by_role("dialog"), name)
    press(page, "Done")
    tab(page, "Goals")
    press(page, "Add a goal")
    expect(figure(page)).to_have_text("83.88%")


def test_a_hearthstone_card_is_mulliganed_for(visit):
    page = visit("/deck?game=hearthstone&list=1&card=2:Wyrm&card=28:Rest")
    cards, goal = [{"name": "Wyrm", "copies": 2}], [[{"tag": "Wyrm", "min": 1}]]
    question = {"deck": 30, "hand": 3, "draws": 1, "cards": cards, "goal": goal}
    sought = answer({"ask": "deck", **question, "mulligan": {"rule": "replace"}})["probability"]
    expect(page.get_by_role("row", name="Wyrm")).to_contain_text(f"Wyrm2{percent(sought)}")
    link = address(page).partition("#")[2]
    follow(page, f"{link}&goal=min:1:Wyrm&turn=1&hold=Wyrm&hold=Rest&hold=Rest")
    tab(page, "Hands")
    hands = page.get_by_role("tabpanel")
    expect(hands.locator(".big-figure strong")).to_have_text("Keep")
    expect(hands).not_to_contain_text("throw back", ignore_case=True)


def test_prizes_are_in_the_report_a_copied_result_and_a_locked_compact_embed(visit):
    page = visit("/deck")
    press(page, "Import a list")
    file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": POKEMON.encode("utf-16")}
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
    use_list(page)
    press(answers(page), "Ralts")
    press(page, "These are the Basics")
    expect(answers(page)).to_contain_text("Mulligan rate19.06%")
    expect(page.get_by_role("row", name="Iono")).to_contain_text("10.08%")
    assert "Iono: 89.92%, 10.08%" in copied_result(page)

    embed = visit(address(page).split("#")[1], query="embed&compact&locked", width=390)
    expect(embed.get_by_role("row", name="Iono")).to_contain_text("10.08%")
    embed.get_by_text("The list").click()
    expect(row(embed, "Trainer", "1 Iono")).to_be_disabled()
    sketch = visit("/deck?game=pokemon", query="embed&compact")
    expect(sketch.get_by_role("row", name="Draw Supporter")).to_be_visible()


def test_mid_game_odds_take_a_count_of_a_tag(visit):
    cards = "".join(f"&card=3:Land%20{n}:Land" for n in range(8))
    page = visit(f"/deck{cards.replace('&', '?', 1)}&card=36:Spell&goal=min:4:Land")
    tab(page, "Mid-game")
    field(page, "Land in hand or play").fill("3")
    field(page, "Other cards seen").fill("7")
    expect(page.get_by_role("tabpanel").locator(".big-figure strong")).to_have_text("42.00%")


def test_a_deck_saved_with_no_facts_keeps_its_answer_until_it_is_looked_up(visit):
    cards = "card=24:Island" + "".join(f"&card=4:Spell%20{n}" for n in range(9))
    page = visit(f"/deck?{cards}&goal=min:3:Island&turn=3")
    expect(figure(page)).to_have_text("78.87%")
    press(page, "Look them up")
    expect(page.get_by_role("button", name=re.compile("^Look"))).to_have_count(0)
    press(page, "None is a land")
    expect(figure(page)).to_have_text("88.97%")


def test_a_commander_is_chosen_in_the_report_and_a_swap_keeps_to_one_copy(visit):
    page = visit(
        "/deck?game=commander&list=1&deck=100&card=1:Ilsa&card=1:Ox&card=1:Elk&card=97:Rat"
    )
    field(page, "Which card is the commander?").select_option("Ilsa")
    expect(field(page, "Deck size")).to_have_value("99")
    expect(row(page, "Commander", "Ilsa")).to_be_visible()
    row(page, "Deck", "Ox").click()
    press(page, "Swap")
    expect(page.get_by_role("dialog").get_by_role("group").get_by_role("button")).to_have_text(
        ["97 Rat"]
    )


def test_a_hundred_cards_fit_a_link_are_saved_and_stay_text(visit):
    page = visit("/deck")
    markup = "<img src=x onerror=alert(1)>"
    names = [markup, *(f"Card {n}, the {n * 7919:o}: a~1" for n in range(98))]
    lines = (f"1 {name} [{'Land' if n < 37 else 'Spell'}]" for n, name in enumerate(names))
    paste_list(page, "Commander\n1 Krenko\n\nDeck\n" + "\n".join(lines))
    use_list(page)
    expect(field(page, "Game")).to_have_value("commander")
    page.get_by_role("button", name=markup).click()
    press(page, "Edit")
    field(page, "Name").fill("=1+1")
    press(page, "Done")
    link = address(page).split("#")[1]
    assert len(link) < 2_500
    press(page, "Save")
    page.get_by_role("dialog").get_by_label("Name").press("Enter")

    other = visit("/draw")
    press(other, "Saved")
    other.get_by_role("dialog").get_by_text("Krenko").first.click()
    expect(other.get_by_role("button", name=names[-1])).to_be_attached()
    assert address(other).split("#")[1] == link
    cards = [{"name": "Land", "copies": 37}]
    no_keep = answer(
        {
            "ask": "deck",
            "deck": 99,
            "hand": 7,
            "cards": cards,
            "goal": [[{"tag": "Land", "min": 3, "max": 5}]],
        }
    )
    rate = {"float": 1 - no_keep["probability"]["float"]}
    expect(answers(other)).to_contain_text(f"Mulligan rate{percent(rate)}")
    settle(other)
    other.get_by_text("Each card and tag by turn").click()
    with other.expect_download() as download:
        other.get_by_role("button", name="Export CSV").last.click()
    assert re.search(r"\n\"?'=1\+1", download.value.path().read_text("utf-8"))
    assert page.locator("main img").count() == 0


def test_the_edited_list_is_copied_out_as_it_came_in(visit):
    page = visit("/deck")
    paste_list(page, "Deck\n4 Sol Ring (C21) 263\n56 Island (XLN) 265\n")
    use_list(page)
    row(page, "Artifact", "Sol Ring").click()
    press(page, "Board out")
    reload(page)
    press(page, "Copy the list")
    press(page.get_by_role("dialog"), "Copy")
    assert copied(page) == (
        "Deck\n3 Sol Ring (C21) 263\n56 Island (XLN) 265\n\nSideboard\n1 Sol Ring (C21) 263"
    )


def test_no_pinned_figure_rests_on_an_unknown_card_though_it_has_been_cut(visit):
    cards = "card=24:Mountain&card=36:Ogre&facts=0:Basic%20Land|mR&facts=1:Creature|c2R"
    cut = f"/deck?list=1&{cards}&card=0:Far&pinned=60&was=0:20:0&was=2:4:0&goal=min:3:Land&turn=3"
    page = visit(cut)

    def pinned_and_now(name):
        return page.get_by_role("row", name=name).get_by_role("cell")

    expect(answers(page)).to_contain_text("88.97% Not comparable")
    expect(pinned_and_now("Mulligan rate")).to_have_text(["–", "15.61%"])
    press(page, "Enter their facts")
    field(page, "Type of Far").select_option("Land")
    press(page, "Done")
    expect(pinned_and_now("Mulligan rate")).to_have_text(["15.61%", "15.61%"])

    # It is known to be a land, but not what it makes: first in the pinned deck, and then in both.
    follow(page, f"{cut}&facts=2:Land")
    expect(pinned_and_now("Casting on curve")).to_have_text(["–", re.compile("%")])
    row(page, "Land", "Far").click()
    press(page, "One more")
    expect(pinned_and_now("Land drops")).to_have_text([re.compile("%")] * 2)
    expect(pinned_and_now("Casting on curve")).to_have_count(0)


def test_a_typed_number_of_lands_goes_back_with_the_pinned_version(visit):
    cards = "card=26:Mountain&card=34:Ogre&facts=0:Basic%20Land|mR&was=0:24:0&was=1:36:0"
    page = visit(f"/deck?list=1&{cards}&pinned=60&landcount=26")
    expect(page.get_by_role("row", name="Mulligan rate")).to_contain_text("15.61%")
    press(page, "Go back to the pinned")
    expect(page).to_have_url(re.compile("landcount=24"))


def test_turning_mulligans_off_leaves_the_games_keep_rule(visit):
    page = visit("/deck?list=1&card=4:Imp&card=56:Far")
    settle(page)
    page.get_by_text("Mulligan: London, off for now").click()
    field(page, "Mulligan rule").select_option("none")
    expect(page).to_have_url(re.compile("keep=between:2:5:Land.*mulligan=none"))


def test_pockets_swapped_cards_are_not_called_redeals(visit):
    page = visit("/deck?game=pocket&list=1&card=2:Pup:Basic&card=18:Rest")
    expect(answers(page)).to_contain_text("0.55 cards swapped a game")  # 21/38 have no Basic
