"""Lists of games other than Magic, of whose cards only some are known."""

from playwright.sync_api import expect

from support.deck_page import figure, press, tab

INKS = (
    "/deck?game=lorcana&list=1&mulligan=none&card=4:Pup&card=4:Owl&card=52:Far&facts=0:Song|c2"
    "&goal=min:1:2-drop&turn=1"
)


def test_a_goal_waits_until_the_player_says_which_cards_count(visit):
    page = visit(INKS, width=390, touch=True)
    tab(page, "Goals")
    expect(page.get_by_text("2 cards could count as 2-drop")).to_be_visible()
    expect(figure(page)).to_have_text("–")
    press(page, "None does")
    expect(figure(page)).to_have_text("39.95%")
    press(page, "Undo edit")
    press(page, "Tag those that do")
    press(page.get_by_role("dialog"), "4 Owl")
    press(page, "Done")
    expect(figure(page)).to_have_text("65.36%")


def test_no_pokemon_game_is_counted_without_its_redraw(visit):
    cards = "card=4:Pup&card=56:Rest&facts=0:Pokémon&facts=1:Trainer"
    page = visit(f"/deck?game=pokemon&list=1&{cards}&goal=min:1:Pup&turn=1")
    answers = page.get_by_role("region", name="Answer")
    expect(answers).to_contain_text("A shuffled deck of 60")
    expect(figure(page)).to_have_text("–")
    expect(answers).not_to_contain_text("among the prizes")
    press(answers, "Pup")
    press(answers, "These are the Basics")
    expect(figure(page)).to_have_text("100.00%")  # its only Basic
    expect(answers).to_contain_text("among the prizes")


def test_a_compact_embed_offers_the_way_on(visit):
    page = visit(INKS, query="embed&compact")
    press(page, "None does")
    expect(figure(page)).to_have_text("39.95%")


def test_a_cut_card_is_settled_beside_the_pinned_version(visit):
    cards = "card=4:Pup&card=0:Owl&card=35:Far&facts=0:Unit|c2&facts=2:Unit|c3"
    pinned = "pinned=39&was=0:3:0&was=1:1:0"
    page = visit(f"/deck?game=riftbound&list=1&{cards}&{pinned}&goal=min:1:2-drop&turn=1")
    # Its mulligan and its draw show seven cards of 39.
    expect(figure(page)).to_have_text("56.28%")
    tab(page, "Tune")
    comparison = page.get_by_role("region", name="Against the pinned version")
    press(comparison, "None does")
    expect(comparison).to_contain_text("45.73%")
