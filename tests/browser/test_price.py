"""Calls, shoves and all-ins in the equity tool."""

import re

from playwright.sync_api import expect

from support.browsing import reload


def test_stacks_give_each_pot_and_gain_and_a_bet_then_gets_a_verdict(visit, axe):
    page = visit("/equity?p=QsQd&p=AhAc&p=JhJc", width=390)
    page.get_by_role("tab", name="Price").click()
    for seat, stack in enumerate(["$100", "10", "0.15k"], 1):
        page.get_by_label(f"Player {seat}'s stack").fill(stack)
    page.get_by_text("Rake, blinds, prizes and names").click()
    page.get_by_label("Player 1's name").fill("Hero")
    verdict = page.locator(".verdict")
    expect(verdict).to_have_text(
        "All in, on average: Hero +51.61, Player 2 +9.97, Player 3 −61.57."
    )
    expect(page.locator(".pots")).to_contain_text("Side pot 180Hero 81.09%Player 3 18.91%")
    page.get_by_label("Bet to call").fill("1")
    page.get_by_label("Raised to").fill("150")
    expect(verdict).to_contain_text(
        "Give the pot"
    )  # and not a verdict from a pot that was not given
    page.get_by_label("Pot before the bet").fill("0")
    reload(page)
    expect(verdict).to_contain_text("Hero gains 52.61 by calling")
    page.get_by_role("button", name="Share of the pots").click()
    expect(page.locator(".sums-working")).to_contain_text("Side pot: 81.09% × 180 = 145.96")
    axe(page)
    stack = page.get_by_label("Hero's stack")
    for amount in (stack, page.get_by_label("Own bet")):
        assert amount.evaluate("box => box.inputMode") != "decimal"  # a keypad has no %, x or bb
    stack.fill("0")
    expect(stack).to_have_accessible_description(re.compile("Hero's stack is 0"))


def test_what_a_price_still_needs_is_said_once(visit):
    page = visit("/equity?p=AA,KK&p=AcQd&board=9s5d2c&hand=1&pot=10&move=shove")
    expect(page.locator(".verdict")).to_contain_text("Give a stack")
    expect(page.get_by_role("tab", name="Price", selected=True)).to_be_visible()
    expect(page.locator("p", has_text="Give a stack")).to_have_count(1)


def test_one_tap_gives_a_range_to_a_seat_that_cannot_fold(visit):
    seats = "pos=BTN&pos=BB&pos=CO&pos=SB&stack=20&stack=20&stack=9&stack=5&sb=0.5&bb=1"
    acts = "act=preflop:1:call&act=preflop:4:raise:5&act=preflop:2:call"
    page = visit(f"/equity?p=AsAh&p=KsKh&hand=1&{seats}&{acts}")
    page.get_by_role("button", name="Put SB on").click()
    expect(page.locator(".verdict").first).to_contain_text("4 to win 11")
    expect(page).to_have_url(re.compile("pos=SB&pos=CO&.*stack=5&stack=9&.*preflop:3:raise:5"))


def test_a_push_fold_spot_keeps_its_rake_and_has_one_verdict_in_the_workbench(visit):
    page = visit("/tournament?view=pushfold&stack=3&stack=3&stack=3&you=3&in=2&rake=5&cap=x")
    expect(page.locator(".field-error")).to_contain_text("The cap must be a number")
    page.get_by_label("Rake cap").fill("2bb")
    expect(page.locator("main")).to_contain_text("A showdown pays 5% rake, up to 2.")
    expect(page.locator("main")).not_to_contain_text("Still tightening")
    share = re.search(r"\S+%", page.locator(".play-grid h3").inner_text())[0]
    page.get_by_role("link", name="Study this spot").click()
    says = re.compile(f"With {share} of the hands, BB does best by calling .* after rake")
    expect(page.locator(".verdict").first).to_contain_text(says)
    expect(page.get_by_role("radio", name="BB")).to_be_checked()
    page.get_by_role("radio", name="Shove").check()
    page.get_by_role("radio", name="SB").click()
    expect(page.locator(".verdict").first).to_contain_text("SB does best by going")


def test_a_range_is_judged_hand_by_hand_and_goes_on_with_those_that_gain(visit, ask):
    page = visit("/equity?p=AA,A5s,22&p=KQ&board=Kh9h4c&pot=60&bet=40")
    verdict = page.locator(".verdict")
    expect(verdict).to_contain_text("With 7 of 16 combos, Player 1 gains by calling against Player")
    expect(page.get_by_title(re.compile(r"^A5s: −.* but Ah5h \+"))).to_be_visible()
    page.get_by_role("button", name="Keep the hands that gain").click()
    expect(page.get_by_role("list", name="Line of play")).to_contain_text("Player 1 goes on 44%")
    kept = ask({"ask": "equity", "players": ["AA,Ah5h", "KQ"], "board": "Kh9h4c"})["players"][0]
    expect(page.locator("main")).to_contain_text(f"{kept['equity']:.2%}")


def test_the_second_players_shove_is_priced_in_prizes_beside_chips(visit, ask):
    shove = {"hand": "7h6h", "against": "22+,AT+", "calls": "TT+,AK", "pot": 3, "bets": [0, 2]}
    reply = ask({"ask": "shove", **shove, "stacks": [20, 25, 4], "prizes": [65, 35]})
    page = visit(
        "/equity?p=22+,AT+&p=7h6h&hero=2&move=shove&calls=TT+,AK&pot=3&bet=2"
        "&stack=25&stack=20&other=4&prize=65&prize=35"
    )
    size = abs(reply["in_prizes"]["ev"])
    expect(page.locator(".verdict")).to_contain_text(f"Player 2 {reply['verdict']} {size:.2f} in")
    expect(page.get_by_role("button", name="Gain in chips")).to_contain_text(
        f"{abs(reply['ev']):.2f}"
    )


def test_a_shoves_figures_are_in_the_hands_currency_and_a_seat_goes_by_its_position(visit):
    page = visit(
        "/equity?p=AsAh&p=KsKh&board=2c7d9h3s4s&hand=1&pos=BB&pos=BTN&stack=20&stack=25&pot=3"
        "&currency=$&rake=5&move=shove&calls=KK"
    )
    expect(page.get_by_label("BTN calls with", exact=True)).to_have_value("KK")
    page.get_by_role("button", name="Gain of a shove +$20.85").click()
    expect(page.locator(".sums-working")).to_have_text(
        "0.00% × $2.85 without a call + 100.00% × $20.85 when called = +$20.85"
    )
    page.get_by_role("button", name="Equity when called").click()
    expect(page.locator(".sums-working")).to_contain_text("$3 + $20 + $20 − $2.15 rake = $40.85")
