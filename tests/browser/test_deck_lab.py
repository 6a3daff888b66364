"""The deck lab on a sketch: a few kinds of card and a goal."""

import re

from playwright.sync_api import expect

from cardodds import answer
from cardodds.decks.presets import PRESETS
from support.browsing import fix_seeds, follow, reload, settle
from support.deck_page import field, figure, fits, percent, press, tab

LANDS = {"rule": "london", "keep": [[{"tag": "land", "min": 2, "max": 5}]], "floor": 5}


def unfold(page, title):
    settle(page)
    page.get_by_role("button", name=title).click()
    return page.get_by_role("region", name=title)


def native(copies, goal, ask="deck", **more):
    cards = [{"name": name, "copies": count} for name, count in copies.items()]
    goal = [[{"tag": tag, "min": least} for tag, least in goal.items()]]
    return answer({"ask": ask, "deck": 60, "hand": 7, "cards": cards, "goal": goal, **more})


def test_every_preset_answers_exactly_and_can_be_edited(visit):
    page = visit("/deck")
    result = page.get_by_role("region", name="Answer")
    expect(page).to_have_url(re.compile("bottom=auto"))
    for game, preset in PRESETS.items():
        field(page, "Game").select_option(game)
        deal = f"deck of {preset.deck}, an opening hand of {preset.hand}"
        expect(result.locator("[aria-busy=false]")).to_contain_text(re.compile(f"Exact.*{deal}"))
    expect(figure(page)).to_have_text("54.55%")  # two cards of Marvel Snap's 12 among 9 seen
    assert page.get_by_role("region", name="Question").locator("button, input, select").count() < 15
    field(page, "Finisher: at least").fill("0")
    expect(figure(page)).to_have_text("75.00%")
    field(page, "Finisher: at least").fill("1")
    press(page, "More cards, goals and rules")
    page.get_by_text("Hand, draws and prizes").click()
    press(page, "Hand, going first: one more")
    expect(figure(page)).to_have_text("68.18%")
    expect(field(page, "Hand, going second")).to_have_value("3")
    field(page, "Deck size").fill("14")
    expect(page.get_by_role("region", name="Question")).to_contain_text("Marvel Snap takes 12.")
    field(page, "Draws on later turns").fill("two")
    expect(field(page, "Draws on later turns")).to_have_accessible_description(re.compile("two"))


def test_a_goal_is_built_from_menus_and_counted_both_ways(visit):
    cards = "card=8:Plains:W&card=8:Island:U&card=4:Dual:W:U"
    page = visit(f"/deck?{cards}&goal=min:1:W&turn=0&mulligan=none")
    press(page, "And…")
    expect(figure(page)).to_have_text("66.70%")
    field(page, "A card with two tags").select_option("auto")
    expect(figure(page)).to_have_text("62.72%")
    press(page, "Or another way…")
    field(page, "Goal 2.1: comparison").select_option("at most")
    field(page, "Goal 2.1: number").fill("8")
    expect(figure(page)).to_have_text("100.00%")
    field(page, "Goal 2.1: number").fill("lots")
    expect(page.get_by_role("group", name="or all of")).to_contain_text('not "lots"')
    press(page, "Goal 2.1: remove")
    expect(figure(page)).to_have_text("62.72%")


def test_a_deadline_a_hand_to_keep_and_the_best_keeps(visit, axe):
    page = visit("/deck?card=24:Land&card=8:Elf&goal=min:3:Land,min:1:Elf&turn=3", width=360)
    press(page, "Deadlines…")
    field(page, "Goal 1.2: deadline").select_option("By turn 1")
    goal = [[{"tag": "Land", "min": 3}, {"tag": "Elf", "min": 1, "by": 0}]]
    cards = [{"name": "Land", "copies": 24}, {"name": "Elf", "copies": 8}]
    question = {"deck": 60, "hand": 7, "draws": 2, "cards": cards, "goal": goal}
    by_rule = answer({"ask": "deck", **question, "mulligan": LANDS})
    expect(figure(page)).to_have_text(percent(by_rule["probability"]))
    expect(page.locator(".big-figure")).to_contain_text(
        "Land by turn 3 and at least 1 Elf by turn 1"
    )

    tab(page, "Hands")
    hands = page.get_by_role("tabpanel")
    for name in ("Land", "Land", "Elf", "Elf"):
        press(hands, name)
    press(page, "Mulligans taken: one more")
    question["mulligan"] = {**LANDS, "keep": "best"}
    holding = {"holding": {"Land": 2, "Elf": 2}, "mulligans": 1}
    decision = answer({"ask": "deck_keep", **question, **holding})
    reload(page)
    expect(hands.locator(".big-figure strong")).to_have_text(decision["verdict"].capitalize())
    for words in (percent(decision["keep"]), percent(decision["mulligan"]), "put under"):
        expect(hands).to_contain_text(words)
    expect(hands.locator(".big-figure")).to_contain_text("the goal alone, not a bigger hand")
    expect(hands.get_by_role("row", name="5 cards")).to_contain_text("Any hand")
    axe(page)
    assert fits(page)
    press(page, "Use these keeps for the goals")
    expect(figure(page)).to_have_text(percent(answer({"ask": "deck", **question})["probability"]))


def test_cards_are_renamed_given_effects_removed_and_brought_back(visit, axe):
    cards = "card=2:Key&card=2:Ball&card=2:Pot&effect=2:draw:2&group=2:Pot"
    page = visit(f"/deck?game=snap&deck=20&hand=5&{cards}&goal=min:1:Key&turn=0&of=Key")
    result = page.get_by_role("region", name="Answer")
    expect(result.get_by_role("alert")).to_contain_text("44.7")  # without the free draws
    field(page, "Card 1: name").fill("")
    field(page, "Card 1: name").press_sequentially("Ballista")
    expect(field(page, "Goal 1.1: card or tag")).to_have_value("Ballista")
    expect(field(page, "Copies of")).to_have_value("Ballista")

    press(page, "Ball: tags, effect or remove")
    field(page, "When played").select_option("fetch")
    field(page, "Limit").select_option("group")
    axe(page)
    page.keyboard.press("Escape")
    effects = {"Ball": {"fetch": "Key", "group": "Pot"}, "Pot": {"draw": 2, "group": "Pot"}}
    cards = [{"name": n, "copies": 2, "effect": effects.get(n)} for n in ("Key", "Ball", "Pot")]
    goal = [[{"tag": "Key", "min": 1}]]
    one_only = answer({"ask": "deck", "deck": 20, "hand": 5, "cards": cards, "goal": goal})
    reload(page)
    expect(figure(page)).to_have_text(percent(one_only["probability"]))

    press(page, "Pot: tags, effect or remove")
    press(page, "Remove this card")
    expect(figure(page)).to_have_text("71.83%")
    press(page, "Undo")
    expect(figure(page)).to_have_text(percent(one_only["probability"]))
    field(page, "Card 1: copies").fill("19")
    expect(page.get_by_role("group", name="Cards")).to_contain_text("add up to 23")


def test_turns_samples_mid_game_and_tuning(visit, axe):
    page = visit("/deck?card=24:Land&card=4:Bolt&goal=min:1:Bolt&turn=3", width=360)
    view = page.get_by_role("tabpanel")

    def chance(bolts, draws=2):
        copies = {"land": 24, "bolt": bolts}
        return native(copies, {"bolt": 1}, draws=draws, mulligan=LANDS)["probability"]

    expect(view).to_contain_text("Going first, the chance is over 50% from turn 4 on")
    settle(page)
    view.get_by_text("Show as a table").click()
    expect(view.get_by_role("row", name=re.compile(r"^3 "))).to_contain_text(percent(chance(4, 3)))

    fix_seeds(page)
    tab(page, "Hands")
    samples = unfold(page, "Sample hands").get_by_role("listitem")
    expect(samples).to_have_count(5)
    for text in samples.all_inner_texts():
        assert ("Meets the goal" in text) == ("Bolt" in text)

    tab(page, "Mid-game")
    expect(view).to_contain_text("Enter the cards you have seen")
    field(page, "Bolt gone").fill("1")
    field(page, "Other cards seen").fill("29")
    expect(view.locator(".big-figure strong")).to_have_text("10.00%")

    tab(page, "Tune")
    expect(unfold(page, "How many copies?")).to_contain_text("13 copies")
    changes = page.get_by_role("region", name="One more, one fewer").get_by_role("row", name="Bolt")
    expect(changes).to_contain_text(f"{100 * (chance(5)['float'] - chance(4)['float']):+.2f}")
    sources = unfold(page, "Coloured sources")
    field(page, "Mana cost").fill("2UU")
    field(page, "Lands in the deck").fill("25")
    expect(sources).to_contain_text(re.compile("Blue16 sources.*Frank Karsten"))
    axe(page)
    assert fits(page)


def test_the_best_counts_are_found_and_used(visit):
    # A phone's keyboard leaves a space after a word.
    cards = "card=3:A:Starter&card=3:B:Extender&card=3:C:Extender&card=1:D%20:Starter"
    page = visit(f"/deck?game=yugioh&{cards}&goal=min:1:Starter,min:1:Extender&turn=0")
    tab(page, "Tune")
    search = unfold(page, "Best counts")
    for name in ("C", "D "):
        field(page, "A card or tag to vary").select_option(name)
    best = native({"Starter": 5, "Extender": 5}, {"Starter": 1, "Extender": 1}, deck=40, hand=5)
    expect(search.get_by_role("row").nth(1)).to_contain_text(percent(best["probability"]))
    press(search, "Use 2, 2")
    expect(figure(page)).to_have_text(percent(best["probability"]))
    expect(page.get_by_role("list", name="Edits")).to_have_text("+1 D −1 C")


def test_a_chance_that_falls_back_is_not_said_to_stay(visit):
    page = visit("/deck?card=4:Brick&goal=max:0:Brick&turn=4&mulligan=none")
    turns = page.get_by_role("tabpanel")
    expect(turns).to_contain_text("Going first, the chance is over 50% from turn 1 to turn 3, and")
    expect(page.get_by_role("region", name="Answer")).not_to_contain_text("50%")


def test_a_question_too_large_to_count_says_so_with_its_margin(visit):
    cards = "".join(f"&card=4:C{n}&effect={n}:look:{9 + n}" for n in range(8))
    page = visit(f"/deck?game=yugioh&goal=min:2:C0,min:2:C1,min:2:C2{cards}")
    expect(page.get_by_role("region", name="Answer")).to_contain_text(
        re.compile(r"Simulated: ± \d\.\d\d points \(95%\), from [\d,]+ games")
    )


def test_a_damaged_link_says_so(visit):
    page = visit("/deck")
    for part, fault in {
        "goal=most:1:Opt": '"most:1:Opt" is not a condition',
        "goal=min:1:Opt:soon": 'turn is "soon"',
        "side=0:many": "is not a number of sideboard copies",
        "facts=1:Land": "is not about one of the cards",
        "group=0:Pot": "is not an effect’s group",
        "vary=1": "is not a card to vary",
    }.items():
        follow(page, f"/deck?card=4:Opt&{part}")
        expect(page.get_by_role("alert")).to_contain_text(fault)


def test_the_page_spells_a_tag_as_the_core_does(visit):
    page = visit("/deck?card=24:Straße&card=4:Bolt&goal=min:1:Bolt&keep=min:2:STRASSE&turn=1")
    rule = {"rule": "london", "keep": [[{"tag": "Land", "min": 2}]], "floor": 5, "bottom": "fixed"}
    kept = native({"Land": 24, "Bolt": 4}, {"Bolt": 1}, mulligan=rule)
    expect(figure(page)).to_have_text(percent(kept["probability"]))


def test_a_figure_is_the_answer_and_what_it_rests_on(visit):
    page = visit("/deck", query="embed&show=answer", width=600)
    expect(figure(page)).to_have_text("77.46%")
    expect(page.locator("main")).to_contain_text(
        "60 cards, with 24 Land, 10 Two-drop. A hand needs"
    )
    settle(page)
    assert page.locator("main").bounding_box()["height"] < 300
