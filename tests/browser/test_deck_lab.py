"""The deck lab, as a deck builder uses it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from cardodds import answer
from case_files import FOLDER

PRESETS = json.loads(
    (Path(__file__).parents[2] / "web/src/tools/deck/question/presets.json").read_text("utf-8")
)
LANDS = {"rule": "london", "keep": [[{"tag": "land", "min": 2, "max": 5}]], "floor": 5}


def figure(page):
    return page.get_by_role("region", name="Answer").locator(".big-figure strong")


def field(page, label):
    return page.get_by_label(label, exact=True)


def press(page, name):
    page.get_by_role("button", name=name).click()


def unfold(page, title):
    press(page, title)
    return page.get_by_role("region", name=title)


def percent(value):
    return f"{value['float']:.2%}"


def native(copies, goal, **more):
    cards = [{"name": name, "copies": count} for name, count in copies.items()]
    goal = [[{"tag": tag, "min": least} for tag, least in goal.items()]]
    return answer({"ask": "deck", "deck": 60, "hand": 7, "cards": cards, "goal": goal, **more})


def import_list(page, text):
    press(page, "Import a list")
    field(page, "Deck list").fill(text)
    press(page, "Use this list")


def test_from_a_pasted_list_to_a_mulligan_answer(visit, axe):
    page = visit("/draw", width=360, touch=True)
    page.get_by_role("link", name="Open the deck lab").tap()
    press(page, "Import a list")
    text = (FOLDER / "decklists/arena_companion.txt").read_text("utf-8")
    field(page, "Deck list").fill(text + "2.5 Opt\n")
    dialog = page.get_by_role("dialog")
    for words in ("60 cards in the deck", "3 Duress (sideboard)", "2.5 Opt"):
        expect(dialog).to_contain_text(words)
    axe(page)
    press(page, "Use this list")

    expect(page.get_by_role("region", name="Answer")).to_contain_text("no mulligan")
    press(page, "Tag cards as Land")
    field(page, "Find cards").fill("plains, swamp")
    press(page, "Tag all shown")
    field(page, "Find cards").fill("")
    dialog.get_by_role("button", name="Godless Shrine").tap()
    expect(dialog).to_contain_text("24 cards tagged Land")
    axe(page)
    press(page, "Done")

    field(page, "Goal 1.1: card or tag").select_option("Land")
    field(page, "Goal 1.1: number").fill("3")
    field(page, "When").select_option("By turn 3")
    expect(figure(page)).to_have_text("88.97%")
    result = page.get_by_role("region", name="Answer")
    for words in ("+10.11", "78.87% without", "6.82 cards", "2 to 5 Land, down to 5 cards"):
        expect(result).to_contain_text(words)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.reload()
    expect(figure(page)).to_have_text("88.97%")


def test_every_preset_answers_exactly_and_can_be_edited(visit):
    page = visit("/deck")
    result = page.get_by_role("region", name="Answer")
    for game, preset in PRESETS.items():
        field(page, "Game").select_option(game)
        rules = preset["rules"]
        deal = f"deck of {rules['deck']}, an opening hand of {rules['hand']}"
        expect(result.locator("[aria-busy=false]")).to_contain_text(re.compile(f"Exact.*{deal}"))
    assert len(PRESETS) == 11
    expect(figure(page)).to_have_text("54.55%")  # two cards of Marvel Snap's 12 among 9 seen
    page.get_by_text("Hand, draws and prizes").click()
    press(page, "Hand, going first: one more")
    expect(figure(page)).to_have_text("68.18%")
    field(page, "Draws on later turns").fill("two")
    expect(field(page, "Draws on later turns")).to_have_accessible_description(re.compile("two"))


def test_a_goal_is_built_from_menus_and_counted_both_ways(visit):
    page = visit("/deck?card=8:Plains:W&card=8:Island:U&card=4:Dual:W:U&goal=min:1:W&turn=0")
    page.get_by_text("Mulligan: London").click()
    field(page, "Mulligan rule").select_option("none")
    press(page, "And…")
    expect(figure(page)).to_have_text("66.70%")
    field(page, "A card with two tags").select_option("Fills only one need")
    expect(figure(page)).to_have_text("62.72%")
    press(page, "Or another way…")
    field(page, "Goal 2.1: comparison").select_option("at most")
    field(page, "Goal 2.1: number").fill("8")
    expect(figure(page)).to_have_text("100.00%")
    field(page, "Goal 2.1: number").fill("lots")
    expect(page.get_by_role("group", name="or all of")).to_contain_text('not "lots"')
    press(page, "Goal 2.1: remove")
    expect(figure(page)).to_have_text("62.72%")


def test_a_card_is_renamed_given_an_effect_removed_and_brought_back(visit, axe):
    page = visit("/deck?game=snap&deck=20&hand=5&card=2:Key&card=2:Ball&goal=min:1:Key&turn=0")
    field(page, "Card 1: name").fill("")
    field(page, "Card 1: name").press_sequentially("Ballista")
    expect(field(page, "Goal 1.1: card or tag")).to_have_value("Ballista")
    press(page, "Ball: tags, effect or remove")
    field(page, "When played").select_option("fetch")
    axe(page)
    page.keyboard.press("Escape")
    expect(figure(page)).to_have_text("71.83%")
    page.reload()
    expect(figure(page)).to_have_text("71.83%")
    press(page, "Ball: tags, effect or remove")
    press(page, "Remove this card")
    expect(figure(page)).to_have_text("44.74%")
    press(page, "Undo")
    expect(figure(page)).to_have_text("71.83%")
    field(page, "Card 1: copies").fill("19")
    expect(page.get_by_role("group", name="Cards")).to_contain_text("add up to 21")


def test_turns_advice_samples_mid_game_and_sources(visit, axe):
    page = visit("/deck?card=24:Land&card=4:Bolt&goal=min:1:Bolt&turn=3", width=360)
    second = native({"land": 24, "bolt": 4}, {"bolt": 1}, draws=3, mulligan=LANDS)["probability"]
    turns = page.get_by_role("region", name="Turn by turn")
    expect(turns).to_contain_text("Going first, the goal is more likely than not by turn 4")
    turns.get_by_text("Show as a table").click()
    expect(turns.get_by_role("row", name=re.compile(r"^3 "))).to_contain_text(percent(second))

    expect(unfold(page, "How many copies?")).to_contain_text("13 copies")
    more = native({"land": 24, "bolt": 5}, {"bolt": 1}, draws=2, mulligan=LANDS)["probability"]
    base = native({"land": 24, "bolt": 4}, {"bolt": 1}, draws=2, mulligan=LANDS)["probability"]
    changes = unfold(page, "One more, one fewer").get_by_role("row", name="Bolt")
    expect(changes).to_contain_text(f"{100 * (more['float'] - base['float']):+.2f}")

    samples = unfold(page, "Sample hands").get_by_role("listitem")
    expect(samples).to_have_count(5)
    for text in samples.all_inner_texts():
        assert ("Meets the goal" in text) == ("Bolt" in text)

    mid_game = unfold(page, "Mid-game odds")
    expect(mid_game).to_contain_text("Enter the cards you have seen")
    field(page, "Bolt gone").fill("1")
    field(page, "Other cards seen").fill("29")
    expect(mid_game.locator(".big-figure strong")).to_have_text("10.00%")

    sources = unfold(page, "Coloured sources")
    field(page, "Mana cost").fill("2UU")
    field(page, "Lands in the deck").fill("25")
    expect(sources).to_contain_text(re.compile("Blue16 sources.*Frank Karsten"))
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_file_brings_its_game_and_prized_cards(visit):
    page = visit("/deck")
    press(page, "Import a list")
    text = "Pokémon: 1\n12 Ralts SVI 84\n\nTrainer: 1\n1 Iono PAL 185\n\nEnergy: 1\n47 Grass SVE 1"
    file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
    press(page, "Use this list")
    press(page, "Tag cards as Basic")
    page.get_by_role("dialog").get_by_role("button", name="Ralts").click()
    press(page, "Done")
    prized = page.get_by_role("region", name="Prized cards")
    expect(prized.get_by_role("row", name="Iono")).to_contain_text("10.08%")


def test_a_question_too_large_to_count_says_so_with_its_margin(visit):
    cards = "".join(f"&card=4:C{n}&effect={n}:look:{9 + n}" for n in range(9))
    page = visit(f"/deck?game=yugioh&goal=min:2:C0,min:2:C1,min:2:C2{cards}")
    expect(page.get_by_role("region", name="Answer")).to_contain_text(
        re.compile(r"Simulated: ± \d\.\d\d points \(95%\), from [\d,]+ games")
    )


def test_a_hundred_cards_fit_a_link_and_are_saved(visit):
    page = visit("/deck")
    lines = (
        f"1 Card {n}, the {n * 7919:o}: a~1 [{'Land' if n < 37 else 'Spell'}]" for n in range(99)
    )
    import_list(page, "Commander\n1 Krenko\n\nDeck\n" + "\n".join(lines))
    expect(field(page, "Game")).to_have_value("commander")
    expect(page.get_by_role("region", name="Answer")).to_contain_text("deck of 99")
    shown = figure(page).inner_text()
    link = page.url.split("#")[1]
    assert len(link) < 2_000
    page.get_by_role("button", name="Save", exact=True).click()
    page.keyboard.press("Enter")

    other = visit("/draw")
    press(other, "Saved")
    other.get_by_role("dialog").get_by_text("Magic, Commander deck").first.click()
    expect(figure(other)).to_have_text(shown)
    press(other, "Show the list")
    expect(field(other, "Card 99: name")).to_have_value(f"Card 98, the {98 * 7919:o}: a~1")
    assert other.url.split("#")[1] == link


def test_a_damaged_link_says_so(visit):
    page = visit("/deck?card=4:Opt&goal=most:1:Opt")
    expect(page.get_by_role("alert")).to_contain_text('"most:1:Opt" is not a condition')


def test_names_stay_text(visit):
    page = visit("/deck?game=pokemon")
    markup = "<img src=x onerror=alert(1)>"
    import_list(page, f"30 {markup}\n30 =A1+1")
    field(page, "Card 2: name").fill("=1+1")
    expect(page.locator(".big-figure")).to_contain_text(markup)
    expect(unfold(page, "Sample hands")).to_contain_text(markup)
    assert page.locator("main img").count() == 0
    with page.expect_download() as download:
        press(page.get_by_role("region", name="Prized cards"), "Export CSV")
    assert re.search(r"\n\"?'=1\+1", download.value.path().read_text("utf-8"))
