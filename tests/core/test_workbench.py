"""The page's one request: marks on actions, the point on screen, and the chips of a line."""

import pytest

from cardodds import answer, equity
from cardodds.asks.study.spots import spot_table
from support.declared import reply_faults

BOARD = "Ks9h4d2c7s"


def marks(*texts):
    pairs = (text.split() for text in texts)
    return [{"group": group, "rule": rule, "weight": 100} for group, rule in pairs]


def bench(*line, players=("KK,AA,QQ,QJs", "TT,99"), board=BOARD, hand=None, **more):
    """Each item of the line is `street seat move size`, and then its marks."""
    split = [([*item[0].split(), ""], marks(*item[1:])) for item in line]
    actions = [{"street": w[0], "seat": int(w[1]), "move": w[2], "size": w[3]} for w, _ in split]
    steps = [
        {"street": w[0], "seat": int(w[1]), "move": w[2], "marks": marked} for w, marked in split
    ]
    request = {
        "ask": "workbench",
        "players": list(players),
        "board": board,
        "hand": {"pot": "100", **(hand or {}), "actions": actions},
        "steps": steps,
        "open": list(range(len(steps))),
        **more,
    }
    reply = answer(request)
    assert reply_faults(request, reply) == []
    return reply


def texts(reply):
    return [seat["text"] for seat in reply["line"]["seats"]]


@pytest.mark.parametrize(
    ("move", "marked", "left"),
    [
        ("bet 50", ["value overpair+", "check set"], "AA"),
        ("bet 50", ["check set", "value overpair+"], "KK+"),
        ("check", ["value overpair+", "check set"], "KK"),
        ("check", ["value overpair+"], "QQ,QJs"),
        ("bet 50", ["fold @QJs", "bluff gutshot"], "QJs"),
        ("bet 50", ["keep overpair+", "fold @AA"], "KK"),
    ],
)
def test_an_action_is_taken_by_its_own_groups_and_the_latest_mark_wins(move, marked, left):
    assert texts(bench([f"flop 0 {move}", *marked]))[0] == left


def test_each_point_of_a_check_raise_has_its_own_ranges_and_chips():
    line = (
        ["flop 0 check", "value @QQ"],
        ["flop 1 bet 75%", "keep set"],
        ["flop 0 raise 300", "value set", "bluff gutshot"],
    )
    spot = {"street": "flop", "hand": {"stacks": ["1000", "500"]}, "show": ["balance"]}
    assert texts(bench(*line, **spot, start=True)) == ["KK,AA,QQ,QJs", "TT,99"]
    assert texts(bench(*line, **spot, at=0)) == ["KK+,QJs", "TT,99"]
    end = bench(*line, **spot)
    assert texts(end) == ["KK,QJs", "99"]
    assert end["equity"]["players"] == equity(texts(end), board=BOARD[:6])["players"]
    balance = end["balance"][0]["balance"]
    assert (balance["balanced_share"], balance["least_defence"]) == (225 / 700, 175 / 475)
    assert end["betting"]["actions"][2]["folds_needed"] == 300 / 475
    choices = [(each["move"], each["size"], each["amount"]) for each in end["betting"]["choices"]]
    assert choices == [("fold", "", 0), ("call", "", 225), ("raise", "all in", 500)]
    # The share that is left is of the starting range, on every later street too.
    assert bench(*line)["line"]["seats"][0]["left"] == {"weight": 7, "share": 7 / 19}


def test_a_raise_is_weighed_as_one_by_the_groups_request():
    request = {"ask": "groups", "hand": "AA", "groups": [{"name": "value"}], "pot": 100, "bet": 75}
    balance = answer(request | {"raise_to": 300})["balance"]
    assert (balance["balanced_share"], balance["least_defence"]) == (225 / 700, 175 / 475)
    assert answer(request | {"raise_to": 75})["error"]["field"] == "raise_to"


def test_a_player_who_folds_leaves_the_equity_and_their_cards_stay_dead():
    players = ["AsAd", "AK,QJs", "TT"]
    line = ["flop 1 bet 50"], ["flop 2 call"], ["flop 0 fold"]
    reply = bench(*line, players=players, board=BOARD[:8], show=["holds", "outs", "streets"])
    rest = equity(players[1:], board=BOARD[:8], dead="AsAd")["players"]
    assert (reply["equity"]["players"][1:], reply["faults"]) == (rest, {})
    assert reply["equity"]["players"][0]["equity"] == 0
    deciding = bench(*line, players=players, street="flop", at=2)
    assert deciding["equity"]["players"] == equity(players, board=BOARD[:6])["players"]


@pytest.mark.parametrize("players", [["AsAd", "Jh8h", "QcTc"], ["AsAd", "99,QJs", "AK,T8s"]])
def test_each_players_outs_are_those_of_an_outs_request(players):
    found = bench(players=players, board=BOARD[:8], show=["next_card", "outs"])["outs"]
    for seat, hand in enumerate(players):
        against = players[:seat] + players[seat + 1 :]
        own = answer({"ask": "outs", "hand": hand, "against": against, "board": BOARD[:8]})
        assert found[seat] == own | {"equity": pytest.approx(own["equity"])}


def test_a_known_hand_blocks_after_a_mark_takes_half_its_weight():
    half = [{"group": "keep", "rule": "rest", "weight": 50}]
    steps = [{"seat": 0, "street": "flop", "marks": half}]
    reply = bench(players=["AsAd", "AK"], steps=steps, show=["holds"])
    assert (texts(reply)[0], reply["holds"][1]["combos"]) == ("AsAd:0.5", 6)


def test_a_folded_range_with_no_live_hand_leaves_the_equity():
    reply = bench(["flop 1 fold"], players=["AA", "7s6s,7s5s", "TT"], show=["holds"])
    assert ([*reply["faults"]], "equity" in reply) == (["holds"], True)


def test_a_player_added_to_a_common_spot_leaves_the_big_blind_first_to_act():
    hand = {"positions": ["BTN", "BB", "", "SB"]}
    assert bench(players=["AA", "KK", "QQ"], hand=hand)["betting"]["to_act"] == 1


def test_the_flops_are_those_of_the_players_who_see_them():
    line = ["preflop 1 bet 50"], ["preflop 2 call"], ["preflop 0 fold"]
    seen = bench(*line, players=["AsAd", "AK", "TT"])["line"]["preflop"]
    assert seen == {"seats": [1, 2], "players": ["AK", "TT"], "dead": "AsAd"}


@pytest.mark.parametrize(("names", "called"), [([], "Player 2"), (["Al", "Button"], "Button")])
def test_an_error_calls_a_player_as_the_page_does_after_another_has_folded(names, called):
    reply = bench(["flop 0 fold"], players=["22+", "KK", "QQ"], dead="KhKd", names=names)
    assert reply["faults"]["equity"]["message"].startswith(f"{called} has no live hand")


def test_marks_that_do_not_fit_the_game_are_skipped_with_a_plain_reason():
    spot = {"players": ["AAKK", "QsQd7c7d"], "game": "omaha"}
    reply = bench(["flop 0 bet 50", "value middle_pair+"], ["flop 1 call", "keep @QQ"], **spot)
    assert [step["why"] for step in reply["line"]["steps"]] == [
        "Middle pair is not a class in this game. Take it out.",
        "Omaha has no grid, so painted hands do not apply.",
    ]
    assert (texts(reply), "equity" in reply) == (spot["players"], True)


def test_one_bad_part_leaves_the_others():
    reply = bench(["flop 0 bet lots"])
    assert ([*reply["faults"]], "equity" in reply) == (["betting"], True)
    reply = bench(players=["AA", "K1"])
    assert (reply["faults"]["line"]["index"], reply["ranges"][0]["total"]) == (1, 6)


def test_every_common_spot_reaches_the_flop_with_its_blinds_in_the_pot():
    pots = {}
    for spot in spot_table():
        hand = spot["setting"]
        players = hand.pop("players")
        reply = answer({"ask": "workbench", "players": players, "board": BOARD, "hand": hand})
        chips = reply["betting"]
        assert all(seat["model_written"] for seat in reply["line"]["seats"])
        assert [each["notes"] for each in reply["ranges"]] == [[], []]
        pots[spot["name"]] = chips["pot"], chips["stack"], hand["positions"][chips["to_act"]]
    assert pots["Button opens, big blind calls"] == (5.5, 97.5, "BB")
    assert pots["Small blind opens, big blind calls"] == (6, 97, "SB")
    assert pots["Cutoff opens, button three-bets"] == (16.5, 92.5, "CO")


def solving(*line, street="turn", locks=(), **more):
    keys = {"street": street, "locks": list(locks)}
    return bench(*line, hand={"stacks": ["400", "400"]}, solve=keys, **more)


def test_the_solver_is_given_the_ranges_as_its_street_begins_and_every_step():
    found = solving(
        ["flop 0 bet 50", "value overpair+"],
        ["turn 1 bet 150", "value set"],
        ["turn 0 raise 350"],
        ["river 0 check"],
    )["solving"]
    assert found["players"] == ["KK+", "TT,99"]
    assert [(own["weight"], own["narrowed"]) for own in found["ranges"]] == [(9, True), (9, False)]
    assert [(step["text"], step["seat"], step["action"]) for step in found["line"]] == [
        ("check", 0, None),
        ("bet 75%", 1, 1),
        ("raise all in", 0, 2),
        ("call", 1, None),
        ("7s", None, None),
    ]


@pytest.mark.parametrize(
    ("size", "text"), [("37", "37%"), ("2/3", "66.666666667"), ("4x", "all in")]
)
def test_a_size_is_written_so_that_the_solver_reads_the_same_chips(size, text):
    reply = solving([f"river 0 bet {size}"], street="river")
    bet = reply["solving"]["line"][0]["text"]
    assert bet == f"bet {text}"
    chips = reply["betting"]["actions"][0]["amount"]
    spot = {"players": ["AA,QJs", "TT"], "board": BOARD, "pot": 100, "stack": 400}
    sizes = {"river": {"bet": [chips / 100, 0.1]}}
    lock = {"line": [], "hands": "AA,QJs", "action": bet}
    root = answer({"ask": "solve", **spot, "sizes": sizes, "locks": [lock]})
    [taken] = [action for action in root["point"]["actions"] if action["frequency"]]
    assert taken["total"] == pytest.approx(chips)


def test_marks_lock_by_the_classes_of_their_own_board_and_the_later_wins():
    first = marks("check rest", "fold set", "all-in overpair+")
    first[2]["weight"] = 25
    later = {"seat": 0, "line": ["check", "check", "Th"], "marks": marks("all-in straight")}
    none = {"seat": 1, "line": ["check"], "marks": marks("check straight")}
    found = solving(locks=[{"seat": 0, "line": [], "marks": first}, none, later])["solving"]
    weights = [
        (lock["action"], answer({"ask": "range", "text": lock["hands"], "dead": "Ks"})["weight"])
        for lock in found["locks"]
    ]
    # Aces, queens and queen-jack; three sets of kings; then the straights that a ten makes.
    assert weights == [("check", 4.5 + 6 + 4), ("fold", 2.25), ("all-in", 2.25), ("all-in", 4)]
    assert found["sources"] == [0, 0, 0, 2]


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"players": ["AA", "KK", "QQ"]}, "3 players are in"),
        ({"board": "Ks9h4d"}, "starts on the turn"),
        ({"locks": [{"seat": 0, "line": [], "marks": marks("check sets")}]}, "Lock 1:"),
    ],
)
def test_what_cannot_be_solved_leaves_the_rest_of_the_screen(more, words):
    reply = solving(**more)
    assert words in reply["faults"]["solving"]["message"]
    assert "equity" in reply


def test_the_story_is_of_the_point_on_screen_and_gives_no_pot_to_a_folded_hand():
    def story(*line, **more):
        return bench(*line, players=("KhKd", "QhQd", "JhJd"), show=["story"], **more)["story"]

    assert story()["showdown"]["headline"] == "Three kings beats a pair of queens"
    assert story(street="turn")["streets"][-1]["street"] == "turn"
    assert story(["flop 1 bet 50"], ["flop 2 call"], ["flop 0 fold"])["showdown"] is None
