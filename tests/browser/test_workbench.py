"""Two ranges on one screen, and a line of play, worked as a student would."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import address, follow, reload, settle, tap, until
from support.downloads import exported
from support.equity_page import button, copied, equities, field, undo

SMALL = "/equity?p=AKs,QQ&p=JJ,AQs&board=Qh7h2c"
SPOT = "/equity?p=22+,AJs+,KQs,QJs,65s&p=TT-55,KTs+,ATs&board=Kh7h2d"
# The study: each street's cards, and the classes that the button and the big blind go on with.
STUDY = [
    (
        "flop",
        "Ks8h3h",
        ["Top pair or better", "Flush draw"],
        ["Middle pair or better", "Flush draw"],
    ),
    ("turn", "Jd", ["Top pair or better"], ["Top pair or better"]),
    ("river", "2c", ["Two pair or better"], ["Top pair or better"]),
]
CLASSES = {"Top pair": "top_pair", "Middle pair": "middle_pair", "Two pair": "both_paired"}
CLASSES |= {"Flush draw": "flush_draw"}
RANKS = {"K": "king", "J": "jack", "8": "eight", "3": "three", "2": "two", "9": "nine"}
SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
RELEASED_ACTIONS = 39


def share(page, player, name):
    return page.get_by_role("button", name=f"{player}: {name},")


def cell(page, player, name):
    return field(page, f"Range grid for {player}").locator(f'td[aria-label^="{name},"]')


def tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()
    return page.get_by_role("tabpanel")


def brush(page, group):
    field(page, "Brush").select_option(group)


def action(page, words):
    return page.get_by_role("list", name="Line of play").get_by_role("button", name=words)


def card_name(card):
    return f"{RANKS[card[0]]} of {SUITS[card[1]]}"


def street_equities(ask, ranges, board):
    """The first player's equity on each street, by plain `holdings` and `equity` requests."""
    found = [ask({"ask": "equity", "players": ranges})]
    for size, (_, _, *kept) in zip((6, 8, 10), STUDY, strict=True):
        spot = {"ask": "holdings", "board": board[:size]}
        classes = [
            [CLASSES[name.removesuffix(" or better")] + "+" * ("better" in name) for name in names]
            for names in kept
        ]
        ranges = [
            ask({**spot, "hand": hand, "any_of": any_of})["text"]
            for hand, any_of in zip(ranges, classes, strict=True)
        ]
        found.append(ask({"ask": "equity", "players": ranges, "board": board[:size]}))
    return [f"{reply['players'][0]['equity']:.2%}" for reply in found]


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (390, 844)])
def test_a_three_street_line_follows_a_new_turn_and_survives_a_reload(visit, ask, width, height):
    phone = width < 600
    page = visit("/equity", width=width, height=height, touch=phone)
    actions = []

    def press(control, may_move=True):
        if may_move:
            settle(page)
        expect(control).to_be_in_viewport()  # with no scrolling
        actions.append(control.tap() if phone else control.click())

    press(button(page, "Study ranges"))
    if phone:
        press(page.get_by_role("tab", name="Holds"))
    board = ""
    for _, cards, *kept in STUDY:
        press(button(page, f"Board, card {len(board) // 2 + 1}: empty"))
        for card in re.findall("..", cards):
            press(button(page.locator(".picker"), card_name(card)), may_move=False)
        board += cards
        if len(board) == 10:
            press(button(page, "Close the solve"))
        for player, names in zip(("Button", "Big blind"), kept, strict=True):
            for name in names:
                press(share(page, player, name))
    assert len(actions) < RELEASED_ACTIONS / 2

    ranges = [field(page, name).input_value() for name in ("Button", "Big blind")]
    streets = page.locator(".line-equity:not(.stale)")
    expect(streets).to_have_text(street_equities(ask, ranges, board))
    page.get_by_role("button", name="Board, card 4").click()
    before = address(page)
    button(page.locator(".picker"), card_name("9h")).click()
    expect(page).not_to_have_url(before)
    reload(page)
    right = street_equities(ask, ranges, "Ks8h3h9h2c")
    expect(streets).to_have_text(right)
    expect(field(page, "Button")).to_have_value(ranges[0])
    action(page, re.compile("^Flop")).click()
    expect(equities(page).first).to_have_text(right[1])


def test_two_ranges_fill_one_screen_and_typing_goes_on_as_it_opens(visit, axe):
    page = visit("/equity?p=AhKd&p=AcQd&board=Kh7h2d", height=800)
    field(page, "Player 1").fill("22+,AJs+")
    field(page, "Player 2").fill("TT-55")
    expect(page.get_by_role("grid")).to_have_count(2)
    page.keyboard.type(",KTs+")
    expect(field(page, "Player 2")).to_have_value("TT-55,KTs+")
    sights = [*page.get_by_role("grid").all(), field(page, "Board"), equities(page).last]
    for part in (*sights, share(page, "Player 2", "Flush draw"), button(page, "More").last):
        expect(part).to_be_in_viewport(ratio=1)
    expect(share(page, "Player 1", "Set")).to_have_text("11.3")  # 9 of 80 live combos
    settle(page)
    button(page, "Set").hover()
    expect(cell(page, "Player 2", "77")).to_have_accessible_name("77, 3 of 3 live combos lit")
    expect(cell(page, "Player 1", "AA")).to_have_accessible_name("AA, 0 of 6 live combos lit")
    axe(page)


def test_a_phone_keeps_the_equity_and_board_in_view_over_one_grid_or_view(visit, axe):
    page = visit(SPOT + "&p=AA", width=360, height=600, touch=True)
    expect(page.get_by_role("grid")).to_have_count(1)
    tab(page, "Player 3")
    expect(field(page, "Range grid for Player 3")).to_be_visible()
    axe(page)
    tab(page, "Holds")
    expect(page.get_by_role("grid")).to_have_count(0)
    settle(page)
    button(page, "Copy link").scroll_into_view_if_needed()
    for part in (equities(page).last, field(page, "Board")):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 360


def test_groups_are_weighed_against_a_bet_with_their_blockers(visit, axe):
    page = visit(SPOT + "&pot=10&bet=5&hero=2")
    tab(page, "Holds")
    brush(page, "value")
    share(page, "Player 1", "Set").click()
    brush(page, "bluff")
    field(page, "Weight").fill("50")
    share(page, "Player 1", "Flush draw").click()
    brush(page, "check")
    field(page, "Weight").fill("100")
    cell(page, "Player 1", "AA").click()
    expect(page).to_have_url(re.compile(r"takes=1:value/set/bluff/flush_draw:50/check/@AA&"))
    view = tab(page, "Groups")
    # Nine sets, and half of AhQh, AhJh, QhJh and 6h5h.
    expect(view.locator(".step-size")).to_contain_text(["9 combos", "2 combos", "6 combos"])
    expect(view.locator(".figures-value")).to_have_text(["18.18%", "25.00%", "66.67%"])
    axe(page)
    _, *rows = exported(page, view.get_by_role("button", name="Export CSV"))
    blocks = {card: (float(value), float(bluff)) for card, value, bluff, _ in rows}
    assert (blocks["Ks"], blocks["Ah"]) == (pytest.approx((2 / 9, 0)), (0, 0.5))

    button(page, "Copy result").click()
    assert "Flop: Player 1 bets 5 with set, 50% of flush draw" in copied(page)
    assert "Player 1 starts with 22+,AJs+,KQs,QJs,65s" in copied(page)

    # The other branch keeps the split, and goes on with its own hands.
    action(page, "Player 1 bets 5").click()
    button(page, "Check").click()
    expect(page.get_by_text("6 combos left, 6.59% of the starting range")).to_be_visible()
    button(page, "Clear the marks").click()
    expect(page).not_to_have_url(re.compile("takes"))
    undo(page).click()
    expect(page).to_have_url(re.compile("act=flop:1:check&takes=1:value/"))


@pytest.mark.parametrize("width", [1280, 390])
def test_a_check_raise_is_played_and_its_pot_carries_to_the_turn(visit, axe, width):
    page = visit(SPOT, width=width, height=844 if width < 600 else 800, touch=width < 600)
    page.get_by_label("Pot", exact=True).fill("100")
    page.get_by_label("Stack", exact=True).fill("1000")
    for choice in ("Check", "Bet 75", "Raise 225"):
        button(page, choice).click()
    action(page, "Player 1 raises to 225").click()
    page.get_by_label("Raise to").fill("300")
    expect(page.get_by_role("grid").first).to_be_in_viewport(ratio=1)
    tab(page, "Holds")
    brush(page, "value")
    share(page, "Player 1", "Top pair or better").click()
    brush(page, "call")
    share(page, "Player 1", "Set").click()  # The latest mark wins.
    view = tab(page, "Groups")
    expect(view.locator(".step-size")).to_contain_text(["12 combos", "9 combos"])
    expect(view.locator(".figures-value")).to_have_text(["0.00%", "32.14%", "36.84%"])
    axe(page)
    action(page, "Player 1 raises to 300").click()
    expect(page.locator(".verdict")).to_contain_text("225 to win 475: needs 32.14%")
    button(page, "Call 225").click()
    action(page, "Turn Deal").click()
    expect(page.locator(".bench-pot")).to_have_text("Pot 700 Stack 700")
    expect(button(page, "Bet 525")).to_be_visible()


def test_a_common_spot_sets_the_whole_hand_and_covers_nothing(visit):
    page = visit("/equity", width=390, height=844, touch=True)
    tap(button(page, "Study ranges"))
    expect(page.locator(".bench-pot")).to_have_text("Pot 5.50 Stack 97.50")
    field(page, "Common spot").select_option("Button opens, small blind three-bets")
    expect(page.locator(".bench-pot")).to_have_text("Pot 23 Stack 89")
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(page.locator(".toast")).to_have_count(0)
    tap(button(page, "Rough, model-written range"))
    expect(page.get_by_role("note")).to_contain_text("No solver checked it")
    tap(action(page, "Flop Deal"))
    expect(page.get_by_role("group", name="Small blind to act")).to_be_visible()


def test_a_hand_gives_its_verdict_on_each_street_in_one_press(visit):
    bets = ("flop:2:bet:5", "flop:1:call", "turn:1:bet:10", "turn:2:call", "river:2:bet:40")
    link = "/equity?p=AsKd&p=77,KQs,QJs&board=Kh7h2d4c9s&hand=1&pot=10&from=flop&at=6"
    page = visit(link + "".join(f"&act={one}" for one in (*bets, "river:1:call")))
    verdict = page.locator(".bench-verdict")
    # It loses to three sets, and beats KsQs, KcQc and the four QJs.
    expect(verdict).to_contain_text(re.compile(r"gains 40 by calling.*40 to win 80"))
    for street, words in (("Flop", "5 to win 15"), ("Turn", "needs 33.33% folds")):
        settle(page)
        action(page, re.compile(f"^{street}")).click()
        expect(verdict).to_contain_text(words)


def test_steps_go_by_equity_by_hand_and_by_gain(visit, ask):
    page = visit(SPOT + "&pot=10&bet=10")
    hand, against = "22+,AJs+,KQs,QJs,65s", "TT-55,KTs+,ATs"
    select = {"ask": "select", "hand": hand, "against": against, "board": "Kh7h2d"}
    expect(cell(page, "Player 1", "33")).to_have_accessible_name(re.compile("33, −.* in chips"))
    button(page, "Keep the hands that gain").click()
    gaining = ask({**select, "min_equity": 1 / 3})["weight"]
    tab(page, "Holds")
    went_on = page.get_by_text("combos left")
    expect(went_on).to_have_text(re.compile(f"^{gaining:g} combos"))
    undo(page).click()

    tab(page, "Equity")
    for name, value, cut in (
        ("Best", "30", {"top": 0.3}),
        ("Equity at least", "60", {"min_equity": 0.6}),
    ):
        field(page, f"Player 1: {name}").fill(value)
        weight = round(ask({**select, **cut})["weight"], 2)
        expect(page).to_have_url(re.compile(f"step=1.flop/keep/[a-z]+{value}"))
        tab(page, "Holds")
        expect(went_on).to_have_text(re.compile(f"^{weight:g} combos"))
        undo(page).click()
        tab(page, "Equity")

    tab(page, "Holds")
    brush(page, "fold")
    cell(page, "Player 1", "65s").click()
    expect(cell(page, "Player 1", "65s")).to_have_accessible_name("65s, fold 4 of 4 live")
    expect(action(page, "Player 1 goes on")).to_have_attribute("title", re.compile("all but 1 pai"))
    expect(field(page, "Player 1")).to_have_value(hand)


def test_a_step_follows_its_player_and_says_when_it_cannot_apply(visit):
    link = "/equity?p=AsKd&p=QQ,77&p=JcJd&board=Kh7h2d&line=1&step=2.flop/keep/set"
    page = visit(link)
    line = page.get_by_role("list", name="Line of play")
    button(page, "Remove Player 1").click()
    expect(page).to_have_url(re.compile("step=1.flop/keep/set$"))
    field(page, "Board").fill("Kh8h2d")
    expect(page.get_by_text("No hand would be left.")).to_be_visible()
    expect(cell(page, "Player 1", "QQ")).to_have_accessible_name("QQ, 6 of 6 combos")
    field(page, "Board").fill("")
    expect(tab(page, "Groups")).to_contain_text("wait for the flop")
    field(page, "Board").fill("Q72r")
    expect(line).to_contain_text("goes on 100%")
    expect(page.get_by_role("button", name="Board, card 1: queen")).to_be_visible()
    page.get_by_role("button", name="Turn Deal").click()
    expect(field(page, "Board")).to_have_value(re.compile(r"^Q.7.2.\w\w$"))
    for damaged in ("step=3.flop/keep/set", "step=1.flop/keep", "line=3"):
        follow(page, f"/equity?p=AA&p=KK&{damaged}")
        expect(page.get_by_role("alert")).to_contain_text(
            damaged[5:] if "step" in damaged else "newer"
        )


def test_heat_goes_down_to_single_combos_and_tables(visit, axe):
    page = visit(SMALL)
    view = tab(page, "Equity")
    expect(cell(page, "Player 1", "QQ")).to_have_accessible_name(re.compile(r"98\.\d\d% equity"))
    expect(cell(page, "Player 2", "JJ")).to_have_accessible_name(re.compile(r"39\.\d\d% equity"))
    expect(view.locator("polyline")).to_have_count(2)
    button(page, "Suits").click()
    hearts = page.get_by_role("button", name="ace of hearts king of hearts").first
    expect(hearts).to_contain_text("50.90%")
    view.get_by_text("Player 1, hand by hand").click()
    expect(view).to_contain_text("Ace high, flush draw")
    axe(page)
    head, *rows = exported(page, view.get_by_role("button", name="Export CSV"))
    assert head == ["Combo", "Equity", "Dealt", "Holds"]
    assert {row[0]: float(row[1]) for row in rows}["AhKh"] == pytest.approx(0.5089786756453423)
    assert sum(float(row[2]) for row in rows) == pytest.approx(1)


def test_small_grids_open_and_simulated_details_show_their_margins(visit):
    page = visit("/equity?p=AA,KK&p=AK&p=TT+&method=simulate&trials=20000&seed=1")
    expect(page.get_by_role("tabpanel")).to_contain_text(re.compile(r"95% margin is ± \d"))
    button(page, "Open the range of Player 3").click()
    button(page, "Heat").click()
    expect(cell(page, "Player 3", "TT")).to_have_accessible_name(re.compile(r"% ± \d"))
    button(page, "More").click()
    field(page, "Starting range for Player 3").select_option(index=1)
    expect(field(page, "Under the gun")).to_have_value(re.compile("A"))
    expect(
        page.get_by_role("status").filter(has_text="opens: a rough, model-written")
    ).to_be_visible()


def test_omaha_classes_are_steps_too(visit, ask):
    page = visit("/equity?game=omaha&p=AAKK,JT98&p=QsQd7c7d&board=Qh7h2d")
    share(page, "Player 1", "Nut flush draw").click()
    spot = {"game": "omaha", "board": "Qh7h2d"}
    kept = ask({"ask": "holdings", **spot, "hand": "AAKK,JT98", "any_of": ["nut_flush_draw"]})
    reply = ask({"ask": "equity", **spot, "players": [kept["text"], "QsQd7c7d"]})
    expect(equities(page).first).to_have_text(f"{reply['players'][0]['equity']:.2%}")


COUNT_ASKS = """() => {
    const post = Worker.prototype.postMessage;
    window.asks = [];
    Worker.prototype.postMessage = function (message) {
        if (message.kind === "ask") asks.push(JSON.parse(message.request).ask);
        post.call(this, message);
    };
}"""


def test_an_edit_makes_one_or_two_requests(visit):
    page = visit(SPOT + "&pot=10&bet=5")
    page.evaluate(COUNT_ASKS)

    def asks_after(edit):
        settle(page)
        page.evaluate("() => { asks = []; }")
        edit()
        until(page, "() => asks.includes('workbench')")
        settle(page)
        return page.evaluate("() => asks")

    for view, board in (("Holds", "Kh8h2d"), ("Equity", "Kh9h2d"), ("Next card", "KhTh2d")):
        tab(page, view)
        assert 1 <= len(asks_after(lambda text=board: field(page, "Board").fill(text))) <= 2
    tab(page, "Equity").get_by_text("Player 1, hand by hand").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("Overpair")
    assert len(asks_after(lambda: field(page, "Board").fill("KhTh3d"))) <= 2
    tab(page, "Holds")
    assert len(asks_after(share(page, "Player 2", "Set").click)) <= 2
    assert len(asks_after(lambda: field(page, "Player 2").fill("AhQh"))) <= 2
    action(page, "Player 2 bets").click()
    button(page, "Take back").click()
    brush(page, "")
    assert asks_after(lambda: field(page, "Player 1").fill("22+")) == ["workbench"]
    assert asks_after(cell(page, "Player 1", "AKs").click) == ["range", "workbench"]
    follow(page, "/equity?p=AsAd&p=9h8h&board=Ah7c2h")
    expect(page.locator(".equity-holds").first).to_have_text("Three aces")
    assert asks_after(lambda: field(page, "Board").fill("Ah7c2hKd4h")) == ["workbench"]
    expect(page.locator(".story-headline")).to_have_text("A flush beats three aces")


def test_a_favourite_is_not_called_ahead_of_a_range_that_holds_sets(visit):
    page = visit("/equity?p=AsAd&p=KQs,KJs,KTs,77&board=Kh7c2d")
    expect(page.locator(".equity-seat").first).to_contain_text("Still the favourite after")
    expect(page.get_by_text("Ahead next card")).to_have_count(0)


def test_a_next_card_says_what_it_leaves_out_and_opens_on_its_own_figure(visit):
    page = visit(SPOT + "&line=2&step=1.turn/keep/set")
    view = tab(page, "Next card")
    expect(view).to_contain_text("before any later action")
    settle(page)
    card = view.get_by_role("button", name="three of clubs")
    figure = re.search(r"[\d.]+%", card.text_content())[0]
    card.click()
    expect(button(page, "Apply them")).to_be_visible()
    expect(equities(page).first).to_have_text(figure)


def test_an_error_shows_whole_beside_its_field_from_any_tab(visit):
    page = visit("/equity?p=22+&p=KK&board=Kh7s2d", width=390, height=844, touch=True)
    tab(page, "Holds")
    field(page, "Board").fill("KhKsKd")
    expect(field(page, "Player 2")).to_be_in_viewport(ratio=1)
    expect(page.locator(".field-error")).to_contain_text("Widen the range")
    settle(page)
    top = page.get_by_role("region", name="Answer")
    assert top.evaluate("(bar) => bar.scrollHeight <= bar.clientHeight")


def test_the_top_hands_slider_can_be_undone_where_it_replaces_a_range(visit):
    page = visit(SPOT)
    expect(field(page, "To top percent")).to_have_count(0)
    button(page, "More").first.click()
    field(page, "To top percent").fill("30")
    button(page, "Undo").click()
    expect(field(page, "Player 1")).to_have_value("22+,AJs+,KQs,QJs,65s")


@pytest.mark.parametrize(("show", "grids"), [("answer", 0), ("grid", 2)])
def test_ranges_embed_as_a_figure_that_names_its_line(visit, axe, show, grids):
    link = SPOT + "&hand=1&pot=10&act=flop:1:bet:50%&takes=1:value/set/bluff/flush_draw"
    page = visit(link, query=f"embed&show={show}", width=600)
    expect(page.get_by_text("Flop: Player 1 bets 5 with set, flush draw.")).to_be_visible()
    expect(page.get_by_role("grid")).to_have_count(grids)
    expect(page.locator("main :is(input, button, select):visible")).to_have_count(0)
    axe(page)


def test_a_reload_opens_on_the_street_that_was_on_screen(visit):
    page = visit(SMALL + "3dKs")
    settle(page)
    on_river = equities(page).first.inner_text()
    action(page, re.compile("^Flop")).click()
    expect(page).to_have_url(re.compile("board=Qh7h2c3dKs&on=flop$"))
    settle(page)
    on_flop = equities(page).first.inner_text()
    assert on_flop != on_river
    reload(page)
    expect(equities(page).first).to_have_text(on_flop)
    field(page, "Board").fill("Qh7h2c3d")
    expect(page).to_have_url(re.compile("board=Qh7h2c3d$"))


def test_looking_at_another_street_is_no_edit_to_undo_and_keeps_redo(visit):
    page = visit(SMALL + "3d")
    action(page, re.compile("^Flop")).click()
    expect(page).to_have_url(re.compile("on=flop$"))
    expect(undo(page)).to_be_disabled()
    share(page, "Player 1", "Set").click()
    action(page, re.compile("^Turn")).click()
    expect(page).to_have_url(re.compile("keep/set$"))
    undo(page).click()
    expect(page).to_have_url(re.compile("board=Qh7h2c3d&on=flop$"))
    action(page, re.compile("^Preflop")).click()
    button(page, "Redo edit").click()
    expect(page).to_have_url(re.compile("keep/set$"))


def test_plain_hands_are_answered_on_their_whole_board(visit):
    page = visit("/equity?p=AKs&p=JcJd&board=Qh7h2c3dJs&on=flop")
    expect(page.locator(".bench-method")).to_have_text("Exact equity, flop")
    field(page, "Player 1").fill("AhKh")
    expect(page.locator(".story-headline")).to_have_text("Three jacks beats ace high")


def test_the_top_bar_shows_nine_players_at_once(visit):
    hands = "&".join(f"p={rank * 2}" for rank in "AKQJT9876")
    page = visit(f"/equity?{hands}&board=2c3d4h5s&pot=10&method=simulate&trials=1000")
    expect(equities(page)).to_have_count(9)
    for figure in equities(page).all():
        expect(figure).to_be_in_viewport(ratio=1)
    expect(button(page, "Check")).to_be_visible()
    expect(button(page, "Solve")).to_have_count(0)  # The solver plays two.


@pytest.mark.parametrize(
    ("seat", "is_cut"), [("pos=BB&pos=BTN", False), (f"name={'W' * 20}", True)]
)
def test_a_phone_has_one_row_of_betting_buttons(visit, seat, is_cut):
    line = "&hand=1&pot=5.5&stack=97.5&stack=97.5&act=flop:1:check&act=flop:2:bet:75%"
    page = visit(f"{SMALL}{line}&{seat}", width=390, height=844, touch=True)
    buttons = page.locator(".line-buttons button")
    expect(buttons).to_have_text(["Fold", "Call 4.13", "Raise 12.38", "All in"])
    settle(page)
    assert len({each.bounding_box()["y"] for each in buttons.all()}) == 1
    name = page.locator(".line-buttons .equity-name")
    assert name.evaluate("(name) => name.scrollWidth > name.clientWidth") == is_cut


def test_a_small_share_of_a_range_is_not_shown_as_none(visit):
    page = visit("/equity?p=&p=QQ&board=Kh7h2d&line=2&step=1.flop/value/@AsAd")
    expect(page.locator(".line-kept")).to_have_text("<1%")
    expect(page.locator(".seat-legend li")).to_have_text(["Value <1%"])


def test_a_seat_with_only_a_position_is_called_by_it(visit):
    page = visit("/equity?p=AA,zz&p=JJ,AQs&board=Qh7h2c&hand=1&pos=BB&pos=BTN")
    expect(page.locator("main")).to_contain_text('BB: "zz"')
    expect(page.locator("main")).not_to_contain_text("Player 1")
