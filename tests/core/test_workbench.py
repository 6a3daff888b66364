"""The page's one request: marks on actions, the point on screen, and the chips of a line."""

import pytest

from cardodds import answer, equity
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
    for spot in answer({"ask": "spots"})["spots"]:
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
