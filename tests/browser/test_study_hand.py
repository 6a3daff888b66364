"""From a history to a verdict, and on to the workbench."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from support.browsing import go_back, reload, settle
from support.case_files import FOLDER
from support.made_up_session import session_text

CALLED_DOWN = """PokerStars Hand #9001:  Hold'em No Limit ($0.50/$1.00 USD) - 2026/06/01 20:15:00 ET
Table 'Nine' 6-max Seat #1 is the button
Seat 1: Vic ($400 in chips)
Seat 2: Sam ($100 in chips)
Seat 3: Hero ($400 in chips)
Sam: posts small blind $0.50
Hero: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [Kd Qc]
Vic: raises $2 to $3
Sam: folds
Hero: calls $2
*** FLOP *** [Kh 8c 4d]
Hero: checks
Vic: bets $7
Hero: calls $7
*** TURN *** [Kh 8c 4d] [2s]
Hero: checks
Vic: bets $40
Hero: calls $40
*** RIVER *** [Kh 8c 4d 2s] [9h]
Hero: checks
Vic: bets $200
Hero: calls $200
*** SHOW DOWN ***
Vic: shows [8s 8d] (three of a kind, Eights)
Hero: shows [Kd Qc] (a pair of Kings)
Vic collected $497.50 from pot
*** SUMMARY ***
Total pot $500.50 | Rake $3"""
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "session.txt"));
    const drop = new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer });
    document.querySelector("h1").dispatchEvent(drop);
}"""


def replay_of(name):
    text = (FOLDER / "field" / f"{name}.txt").read_text("utf-8")
    return f"/history?street=main&text={quote(text)}"


def test_verdicts_on_three_streets_of_the_biggest_loss_take_at_most_ten_actions(visit):
    page, actions = visit("/history", width=390, height=844, touch=True), ["drop"]
    verdict = page.locator(".verdict").first

    def tap(target):
        actions.append(target)
        settle(page)
        target.tap()

    expect(verdict).to_be_visible()
    page.evaluate(DROP, f"{session_text(60)}\n\n{CALLED_DOWN}")
    tap(page.get_by_role("button", name="−$250.00"))
    hindsight = "In hindsight: Hero loses $200 by calling against Vic's 8s8d, after $3 rake."
    expect(verdict).to_have_text(hindsight)
    tap(page.get_by_role("link", name="Study this hand"))
    expect(page.get_by_role("heading", name="Poker equity")).to_be_attached()
    expect(verdict).to_contain_text(hindsight)
    tap(page.get_by_role("button", name="Put Vic on “Button opens”"))
    line = page.get_by_role("list", name="Line of play")
    for street, cost in (("River", 200), ("Turn", 40), ("Flop", 7)):
        if street != "River":
            tap(line.get_by_role("button", name=re.compile(f"^{street}")))
        says = rf"^Hero (gains|loses) \$.* against the range “Button opens”.* \${cost} to win"
        expect(verdict).to_have_text(re.compile(says))
        expect(verdict).to_be_in_viewport()
    assert len(actions) <= 10
    go_back(page)
    expect(page.get_by_role("button", name="−$250.00")).to_be_visible()


def test_an_unseen_hand_waits_for_a_range_whose_verdict_outlasts_the_link(visit, axe):
    page = visit(replay_of("fold_to_unseen_hand"))
    verdict = page.locator(".verdict").first
    expect(verdict).to_contain_text("needs 39.29% equity. A verdict needs a range for Nit.")
    axe(page)
    page.get_by_role("button", name="Put Nit on “Big blind three-bets the button”").click()
    expect(verdict).to_contain_text("Wren loses")
    page.get_by_text("Rake", exact=True).click()
    page.get_by_label("Rake cap").fill("3")
    reload(page)
    expect(verdict).to_contain_text("as their play narrows it, after $3 rake")
    settle(page)
    says = verdict.inner_text().strip()
    page.get_by_role("link", name="Study this hand").click()
    expect(page.get_by_role("heading", name="Poker equity")).to_be_visible()
    expect(verdict).to_contain_text(says)


def test_a_tournament_call_has_no_verdict_until_its_prizes_are_given(visit, ask):
    page = visit(replay_of("call_with_bounty"))
    verdict = page.locator(".verdict")
    expect(verdict).to_contain_text("Chips only, in hindsight: Hero makes −267.05 by calling")
    page.get_by_text("Prizes and other tables").click()
    expect(page.get_by_label("Prizes", exact=True)).to_have_value("None: chips only")
    expect(page.get_by_label("1st")).to_have_count(0)
    page.get_by_label("Prizes", exact=True).select_option("Your own")
    page.get_by_label("1st").fill("$15")
    spot = {"players": ["JhTd", "AsKc"], "bets": [200, 2000], "folded": [100], "prizes": [15]}
    found = ask({"ask": "call", **spot, "stacks": [8000, 2000, 4900], "bounties": [5, 5, 5]})
    loss = -found["in_prizes"]["gain"]
    expect(verdict).to_contain_text(f"Hero loses {loss:.2f} in prizes by calling")


def test_the_winner_of_a_side_pot_is_not_said_to_lose(visit):
    page = visit(replay_of("folded_chips_in_side_pot"))
    answer = page.get_by_role("region", name="Answer")
    expect(answer).to_contain_text("Wren gains $145 by calling")
    expect(answer.locator(".pots")).to_contain_text("Wren 100.00%")
    expect(answer.locator(".equity-players, .story")).to_have_count(0)
    page.get_by_role("button", name="Step back").click()
    expect(answer).to_contain_text("These are shares of the main pot alone.")
    expect(answer).not_to_contain_text("Wren loses")


def test_a_range_and_its_verdict_go_to_a_workbench_that_shows_all_four_equities(visit):
    page = visit(replay_of("folded_chips_in_side_pot"), width=390, height=844)
    page.get_by_role("textbox", name="Big", exact=True).fill("KK,99,77,JJ")
    verdict = page.locator(".verdict").first
    expect(verdict).to_contain_text("Wren gains $1.67")
    page.get_by_role("link", name="Study this hand").click()
    expect(page.locator(".bench-pot")).to_be_visible()
    expect(verdict).to_contain_text("Wren gains $1.67")
    expect(page.locator(".range-carried")).to_have_count(0)
    expect(page.get_by_role("tab", name="Price")).to_be_in_viewport(ratio=0.95)
    settle(page)
    last = page.locator(".bench-shares strong").nth(3).bounding_box()
    assert last["x"] + last["width"] <= page.locator(".bench-pot").bounding_box()["x"]


def test_each_equity_stands_beside_its_own_cards_when_one_behind_is_left_out(visit):
    even = (FOLDER / "field" / "folded_chips_in_side_pot.txt").read_text("utf-8")
    even = (
        even[: even.index("*** FLOP")].replace("($5 in", "($100 in").replace(" and is all-in", "")
    )
    link = f"/history?street=preflop&at=6&p=1:AhAc&p=2:8h8c&p=3:JhJc&text={quote(even)}"
    rows = visit(link).locator(".equity-who")
    expect(rows).to_have_text(["Wren", "Mid", "Big"])
    expect(rows.last.get_by_role("img", name="jack of hearts")).to_be_visible()


def test_a_replay_embeds_as_a_figure_with_its_question_and_no_controls(visit):
    page = visit(replay_of("call_with_players_behind"), query="embed&show=answer", width=600)
    expect(page.locator(".figure-caption")).to_contain_text("Hero (HJ) AsAd")
    expect(page.locator(".verdict")).to_contain_text("if the 4 players behind fold")
    expect(page.get_by_role("button", name="P9")).to_be_hidden()


def test_a_called_shove_opens_on_its_pots_here_and_in_the_workbench(visit):
    start, _, rest = CALLED_DOWN.partition("Hero: calls $2\n")
    shove = "Hero: raises $397 to $400 and is all-in\nVic: calls $397 and is all-in\n"
    rest = re.sub(r"(Hero|Vic): (checks|bets|calls).*\n", "", rest)
    text = start + shove + rest.replace("497.50", "797.50").replace("500.50", "800.50")
    page = visit(f"/history?street=main&text={quote(text)}")
    says = re.compile(r"All in, on average, after \$3 rake: .*Hero −\$\d")
    verdict = page.locator(".verdict").first
    expect(verdict).to_contain_text(says)
    expect(verdict.get_by_text("−$")).to_have_css("white-space", "nowrap")
    page.get_by_role("link", name="Study this hand").click()
    expect(page.get_by_text("Exact equity, preflop")).to_be_visible()
