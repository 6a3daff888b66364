"""The equity tool, worked by clicking, tapping and typing."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import address, double_tap, settle, tap
from support.downloads import exported
from support.equity_page import button, copied, equities, field, undo

FLOP = "/equity?p=AhKd&p=AcQd&board=9s5d2c"
# Rivers on which the game's own rule decides, and the first player's equity.
RIVERS = [
    ("omaha", "AsKdQd3c", "7h7c4d3d", "2s5s8s9sJs", 0),  # one spade makes no flush
    ("omaha5", "KdQd3c3hAh", "7h7c4d3d2d", "Ac5s8s9sJs", 1),  # the fifth card plays
    ("omaha6", "KdQd3c3h2hAh", "7h7c4d3d2dTc", "Ac5s8s9sKs", 1),  # and the sixth
    ("omaha8", "As2sKh9h", "KcQdQc9c", "Qs7s4d5cJd", 0.5),  # the low takes half
    ("omaha5-8", "As2sKh3h9c", "AdQdQc2c8h", "Qs7s4d5cKd", 0.25),  # a shared low, a quarter
    ("shortdeck", "As6h", "9s9d", "7d8c9hKsQc", 1),  # A6789 beats trips
    ("shortdeck-trips", "As6h", "9s9d", "7d8c9hKsQc", 0),
]
# Notes every result that is shown undimmed, beside the hand that is in the field at that moment.
WATCH_RESULTS = """() => {
    window.seen = new Set();
    const look = () => {
        const share = document.querySelector(".result > :not(.stale) .equity-share strong");
        const hand = document.querySelector(".equity-seat input").value;
        if (share) seen.add(`${hand} ${share.textContent}`);
    };
    const all = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(look).observe(document.body, all);
}"""


def test_it_opens_on_a_worked_example_that_fits_a_phone(visit, axe):
    page = visit(width=360, height=740)
    expect(equities(page)).to_have_text(["85.71%", "14.29%"])
    outcomes = page.locator(".equity-outcomes").first.locator("dd")
    expect(outcomes).to_have_text(
        ["83.54%", "827 of 990", "4.34%", "43 of 990 (2.17% of pot)", "12.12%", "120 of 990"]
    )
    expect(page.locator(".equity-method")).to_contain_text("Exact 990 deals")
    expect(equities(page).last).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-announcer]")).to_contain_text("Player 1 85.71%, Player 2 14.29%")
    assert address(page).endswith(f"#{FLOP}")
    axe(page)


def test_cards_are_picked_by_touch(visit, axe):
    page = visit("/equity?p=&p=AcQd", width=360, touch=True)
    button(page, "Player 1, card 1: empty").tap()
    expect(button(page, "ace of clubs")).to_be_disabled()
    axe(page)
    for card in ("ace of hearts", "king of diamonds"):
        button(page, card).tap()
    expect(button(page, "Board, card 1: empty")).to_have_attribute("aria-expanded", "true")
    double_tap(page, button(page, "nine of spades"))
    for card in ("five of diamonds", "two of clubs"):
        button(page, card).tap()
    expect(field(page, "Board")).to_have_value("9s5d2c")
    expect(equities(page).first).to_have_text("85.71%")


def test_half_a_hand_is_no_fault_until_the_picker_closes(visit):
    page = visit("/equity?p=&p=AcQd")
    button(page, "Player 1, card 1: empty").click()
    button(page, "ace of hearts").click()
    expect(page.locator(".result-empty").first).to_contain_text("is one card")
    expect(field(page, "Player 1")).to_have_accessible_description("")
    button(page, "Done").click()
    expect(field(page, "Player 1")).to_have_accessible_description(re.compile("is one card"))


def test_ten_taps_tell_the_story_of_a_hand_on_a_phones_first_screen(visit, axe):
    page = visit("/equity?p=&p=", width=390, height=844, touch=True)
    button(page, "Player 1, card 1: empty").tap()
    key = page.locator(".picker .card").first.bounding_box()
    assert min(key["width"], key["height"]) >= 40
    for card in re.findall("..", "AsAd9h8hAh7c2hKd4h"):
        page.locator(f".picker [data-card='{card}']").tap()
    story = page.locator(".story")
    expect(story).to_contain_text("A flush beats three aces")
    expect(story).to_contain_text(re.compile("84% on the turn.*about 1 time in 6"))
    expect(story.locator(".story-five").last).to_be_in_viewport(ratio=1)
    expect(story.locator(".story-five").last.get_by_role("img")).to_have_count(5)
    expect(story.get_by_role("row").last).to_contain_text("Ace high, with a flush draw")
    axe(page)


def test_the_winner_of_a_side_pot_is_not_said_to_lose(visit):
    stacks = "hand=1&stack=10&stack=100&stack=100"
    page = visit(f"/equity?p=AsAd&p=KsKd&p=QsQd&board=2h7c9h4c3d&{stacks}")
    answer = page.get_by_role("region", name="Answer")
    expect(answer).to_contain_text("Player 2 +80")
    expect(answer).to_contain_text("These are shares of the main pot alone.")
    expect(answer).not_to_contain_text("Player 2 loses")


def test_the_picker_does_not_push_the_page_about(visit):
    page = visit(FLOP)
    expect(page.locator(".equity-holds")).to_have_text(["Ace high"] * 2)
    board, answer = field(page, "Board"), page.get_by_role("region", name="Answer")
    settle(page)
    before = board.bounding_box(), answer.bounding_box()
    page.get_by_role("button", name="Player 1, card 1").click()
    expect(page.locator(".picker")).to_be_in_viewport(ratio=1)
    assert (board.bounding_box(), answer.bounding_box()) == before


def test_cards_are_picked_by_keyboard(visit):
    page = visit("/equity?p=AhKd&p=AcQd")
    button(page, "Board, card 1: empty").press("Enter")
    page.keyboard.type("9sah10h")  # the ace of hearts is taken
    expect(field(page, "Board")).to_have_value("9sTh")
    page.keyboard.press("Backspace")
    page.keyboard.type("5d")
    for key in ("End", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Escape"):
        page.keyboard.press(key)
    expect(equities(page).first).to_have_text("85.71%")
    expect(button(page, "Board, card 4: empty")).to_be_focused()


def test_a_range_replaced_by_a_picked_card_can_be_brought_back(visit):
    page = visit("/equity?p=QQ+,AKs&p=AcQd&board=9s5d2c")
    settle(page)
    button(page, "Player 1, card 1: empty").click()
    button(page, "ace of hearts").click()
    undo(page).click()
    expect(field(page, "Player 1")).to_have_value("QQ+,AKs")


def test_a_tap_takes_back_a_chosen_card_and_the_next_fills_its_place(visit):
    page = visit(FLOP + "3hKc", width=360, touch=True)
    tap(button(page, "Board, card 5: king of clubs"))
    button(page, "king of clubs").tap()
    expect(field(page, "Board")).to_have_value("9s5d2c3h")
    button(page, "five of diamonds").tap()
    expect(button(page, "Board, card 2: empty")).to_be_visible()
    expect(field(page, "Board")).to_have_value("9s5d2c3h")  # the turn has not joined the flop
    button(page, "six of diamonds").tap()
    expect(field(page, "Board")).to_have_value("9s6d2c3h")


def test_a_hand_shows_its_cards_and_blocks_however_it_is_written(visit):
    page = visit("/equity?p=AsKs&p=AA or KK")
    for text in ("As, Ks", "[As, Ks]", "AsKs:1"):
        field(page, "Player 1").fill("7c7d")
        expect(page.get_by_text("12 combos ·")).not_to_contain_text("live")
        field(page, "Player 1").fill(text)
        expect(page.get_by_role("button", name="Player 1, card")).to_have_count(2)
        expect(button(page, "Player 1, card 1: ace of spades")).to_be_visible()
        expect(page.get_by_text("6 live of 12 combos")).to_be_visible()


def test_a_compact_embed_stays_small_and_shows_no_count_that_weights_belie(visit):
    link = "/equity?p=AhKd&p=QQ:0.3,JJ,AQs&board=9s5d2cKs"
    page = visit(link, query="embed&compact", width=700)
    expect(equities(page)).to_have_count(2)
    expect(page.locator(".equity-outcomes").first).not_to_contain_text(re.compile(r"\d of \d"))
    expect(page.locator("[role=grid], [role=tab]")).to_have_count(0)
    settle(page)
    assert page.evaluate("() => document.body.offsetHeight") < 430
    field(page, "Player 2").fill("QQ,JJ,AQs")
    expect(page.locator(".equity-outcomes").first).to_contain_text(" of 660")
    button(page, "Range editor for Player 2").click()
    settle(page)
    page.get_by_role("gridcell", name="TT").click()
    expect(field(page, "Player 2")).to_have_value("QQ-TT,AQs")


def test_each_game_has_a_live_example_and_its_own_rule(visit):
    page = visit(FLOP)
    for game, *_ in RIVERS:
        field(page, "Game").select_option(game)
        expect(page).to_have_url(re.compile(f"game={game}&"))
        expect(equities(page)).to_have_text([re.compile(r"^[1-8]\d\.\d\d%$")] * 2)
        expect(page.get_by_text("Quartered")).to_have_count(2 if game.endswith("8") else 0)
    for game, first, second, board, equity in RIVERS:
        field(page, "Game").select_option(game)
        for label, cards in (("Player 1", first), ("Player 2", second), ("Board", board)):
            field(page, label).fill(cards)
        expect(equities(page)).to_have_text([f"{equity:.2%}", f"{1 - equity:.2%}"])
    page.get_by_role("button", name="Board, card 1").click()
    expect(page.locator(".picker .card")).to_have_count(36)


def test_a_change_of_game_keeps_what_was_typed_and_says_what_it_adds(visit):
    page = visit("/equity?p=AhKd&p=QQ+,JJ,TT&board=9s5d2c&trials=2000", query="embed&compact")
    field(page, "Game").select_option("omaha")
    answer = page.get_by_role("region", name="Answer")
    expect(answer).to_contain_text("and 2 random cards")
    expect(answer).to_contain_text("QQ+,JJ,TT")
    expect(page.get_by_role("button", name="Player 1, card")).to_have_count(4)
    expect(page.get_by_role("button", name="Player 2, card")).to_have_count(1)


def test_hands_with_too_many_cards_for_a_new_game_do_not_open_the_workbench(visit):
    page = visit("/equity?game=omaha5&p=AsAhKsKh4c&p=JdTd9c8c6h")
    field(page, "Game").select_option("omaha")
    expect(field(page, "Player 1")).to_have_accessible_description(re.compile("AsAhKsKh4c"))
    expect(page.locator(".workbench")).to_have_count(0)


def test_a_double_tap_on_clear_loses_nothing(visit):
    page = visit(FLOP, width=360, touch=True)
    clear = button(page, "Clear the table")
    clear.tap()
    clear.tap()
    expect(field(page, "Player 1")).to_be_empty()
    clear.press("ControlOrMeta+z")
    expect(field(page, "Player 1")).to_have_value("AhKd")
    expect(clear).to_be_focused()


def test_ten_players_and_no_more(visit):
    page = visit(FLOP + "&trials=20000", width=360)
    for _ in range(9):
        button(page, "Add player").click()
    expect(page.get_by_text("A table seats 10 at most.")).to_be_visible()
    expect(equities(page)).to_have_count(10)
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360
    button(page, "Remove Player 1").click()
    expect(field(page, "Player 1")).to_have_value("AcQd")
    undo(page).click()
    expect(field(page, "Player 1")).to_have_value("AhKd")


def test_a_simulation_gives_its_margin_and_its_link_repeats_it(visit):
    page = visit(FLOP)
    page.get_by_text("Dead cards and method").click()
    field(page, "Trials").fill("100,000")
    field(page, "Simulate").check()
    method = page.locator(".result[aria-busy=false] .equity-method")
    expect(method).to_contain_text(re.compile(r"Simulated [\d,]+ trials, 95% margin ± 0\.\d\d"))
    first = equities(page).all_text_contents()
    settle(page)
    button(page, "Copy link").click()
    link = copied(page).partition("#")[2]
    assert re.search(r"&method=simulate&trials=100,000&seed=\d+$", link)
    expect(equities(visit(link))).to_have_text(first)
    field(page, "Seed").fill("1")
    assert float(equities(page).first.inner_text().rstrip("%")) == pytest.approx(85.71, abs=0.5)


def test_a_long_simulation_tightens_live_and_stops_on_an_edit(visit):
    page = visit("/equity?p=AhKd&p=AcQd&p=&method=simulate&trials=1000000000")
    method = page.locator(".result[aria-busy=true] .equity-method")
    expect(method).to_contain_text("trials")
    expect(method).not_to_have_text(method.text_content())
    expect(page.get_by_role("progressbar").first).to_be_visible()
    field(page, "Board").fill("9s5d2c")
    button(page, "Remove Player 3").click()
    field(page, "Exact").check()
    expect(equities(page)).to_have_text(["85.71%", "14.29%"])


def test_each_error_stands_beside_its_field_and_the_text_stays(visit, axe):
    page = visit(FLOP)
    for label, text, says in [
        ("Player 2", "AhQd", "Ah"),
        ("Player 1", "AA,KX9", "KX9"),
        ("Board", "9s5d", "has 2 cards"),
    ]:
        sound = field(page, label).input_value()
        field(page, label).fill(text)
        expect(field(page, label)).to_have_accessible_description(re.compile(says))
        expect(field(page, label)).to_have_value(text)
        expect(page.locator(".equity-share")).to_have_count(0)
        field(page, label).fill(sound)
    field(page, "Board").fill("9s")
    expect(page.locator("[data-announcer]")).to_contain_text("has 1 card")
    axe(page)


@pytest.mark.parametrize("game", ["holdem", "omaha"])
def test_the_term_that_cannot_be_read_is_marked(visit, game):
    page = visit(f"/equity?game={game}&p=AA,K1K,QQ&p=")
    expect(page.locator(".equity-seat mark")).to_contain_text("1")


def test_three_players_cannot_all_hold_aces(visit):
    page = visit("/equity?p=AA&p=AA&p=AA")
    expect(page.get_by_role("region", name="Answer")).to_contain_text("deal")


def test_an_error_unfolds_the_field_that_it_is_about(visit):
    page = visit("/equity?p=AhKd&p=AcQd&dead=9s")
    page.get_by_text("Dead cards and method").click()
    field(page, "Board").fill("9s5d2c")
    expect(field(page, "Dead cards")).to_have_accessible_description(re.compile("9s"))


def test_an_exact_run_that_is_too_long_is_refused_with_its_size(visit):
    page = visit("/equity?p=&p=&p=&p=&method=exact")
    expect(field(page, "Exact")).to_be_checked()
    expect(page.locator(".field-error")).to_contain_text(re.compile(r"\d.* deals"))


def test_rapid_edits_never_show_a_stale_result(visit, ask):
    hands = ["AhKd", "9h9d", "5s4s", "KsKc", "QsJs", "2h2d"]
    right = set()
    for hand in hands:
        reply = ask({"ask": "equity", "players": [hand, "AcQd"], "board": "9s5d2c"})
        right.add(f"{hand} {reply['players'][0]['equity']:.2%}")
    page = visit(FLOP)
    settle(page)
    page.evaluate(WATCH_RESULTS)
    for hand in hands * 5:
        field(page, "Player 1").fill(hand)
    expect(equities(page).first).to_have_text(f"{reply['players'][0]['equity']:.2%}")
    seen = set(page.evaluate("() => [...seen]"))
    assert seen
    assert seen <= right


def test_the_result_is_copied_and_exported(visit):
    page = visit(FLOP)
    expect(equities(page)).to_have_count(2)
    settle(page)
    button(page, "Copy result").click()
    assert copied(page).splitlines() == [
        "Hold'em, board 9s 5d 2c",
        "AhKd: 85.71% equity (win 83.54%, tie 4.34%, lose 12.12%)",
        "AcQd: 14.29% equity (win 12.12%, tie 4.34%, lose 83.54%)",
        "Exact: 990 deals counted",
        address(page),
    ]
    page.get_by_text("All figures").click()
    titles, row, _ = exported(page, page.get_by_role("button", name="Export CSV"))
    first = dict(zip(titles, row, strict=True))
    assert float(first["Tie, how often"]) == pytest.approx(43 / 990)
    assert float(first["Tie, share of pot"]) == pytest.approx(43 / 990 / 2)
