"""Push/fold, held to a best response that shares none of its code."""

import pytest

import cardodds
from cardodds import api
from references.money import PushFold

HEADS_UP = {"stacks": [12, 30], "blinds": [0.5, 1], "ante": 0.125}
THREE = {"stacks": [900, 2500, 1400], "blinds": [50, 100], "big_blind_ante": 100}
BUBBLE = {"stacks": [30, 6, 14, 9], "blinds": [0.5, 1], "ante": 0.1, "prizes": [50, 30, 20]}


def pushfold(**game):
    return cardodds.answer({"ask": "pushfold", "blinds": [0.5, 1], **game})


def profile(reply):
    return {
        (r["seat"], r["against"]): dict(zip(reply["classes"], r["play"])) for r in reply["ranges"]
    }


@pytest.mark.parametrize("game", [HEADS_UP, THREE, BUBBLE])
def test_a_best_response_gains_just_what_is_reported(game):
    rough = next(p.partial for p in api.steps({"ask": "pushfold", **game}) if p.partial)
    final, reference = pushfold(**game), PushFold(**game)
    assert final["exploitability"] < 1e-4 * final["big_blind"] < rough["exploitability"]
    for reply in (rough, final):
        seats, play = range(len(game["stacks"])), profile(reply)
        near = {"abs": 2e-7 * reply["big_blind"]}
        regrets = [reference.regret(play, seat) for seat in seats]
        assert reply["regrets"] == pytest.approx(regrets, **near)
        assert reply["exploitability"] == pytest.approx(max(regrets), **near)
        assert reply["values"] == pytest.approx([reference.value(play, s) for s in seats], **near)
        assert sum(reply["values"]) == pytest.approx(0, **near)


def test_a_calls_gain_is_that_of_the_same_hand_in_the_call_request():
    reply = pushfold(stacks=[10, 10])
    shoves, calls = reply["ranges"]
    request = {"players": ["Kh9d", shoves["text"]], "bets": [1, 10], "stacks": [10, 10]}
    price = cardodds.answer({"ask": "call", **request})["price"]
    assert calls["gains"][reply["classes"].index("K9o")] == pytest.approx(
        price["call_ev"], abs=1e-3
    )
    assert (shoves["share"], calls["share"]) == pytest.approx((0.583, 0.374), abs=0.003)


def test_heads_up_a_stack_under_the_blind_plays_for_what_it_has():
    for stacks in ([0.3, 10], [10, 0.4]):  # Both are all in by posting, with any two cards.
        reply = pushfold(stacks=stacks, big_blind_ante=1 * (stacks[1] < 1))
        assert [found["share"] for found in reply["ranges"]] == pytest.approx([1, 1])
        assert reply["values"] == pytest.approx([0, 0], abs=1e-7)
        assert "never folds" in reply["notes"][0]


def test_heads_up_prizes_change_only_the_unit():
    chips, prizes = pushfold(stacks=[8, 12]), pushfold(stacks=[8, 12], prizes=[70, 30, 10])
    assert prizes["big_blind"] == 2
    assert prizes["values"][0] == pytest.approx(2 * chips["values"][0], abs=1e-4)
    assert "won already" in prizes["notes"][0]


@pytest.mark.parametrize(
    ("change", "field", "says"),
    [
        ({"stacks": [10]}, "stacks", "2 to 9"),
        ({"stacks": [10] * 10}, "stacks", "2 to 9"),
        ({"stacks": [10, 0]}, "stacks", "Player 2 has no chips"),
        ({"stacks": [10, None]}, "stacks", "Player 2's stack is missing"),
        ({"stacks": [10, 0.8, 10]}, "stacks", "The SB has 0.8"),
        ({"blinds": [1, 0.5]}, "blinds", "Swap"),
        ({"blinds": [0, 0]}, "blinds", "big blind is 0"),
        ({"prizes": [5, 5]}, "prizes", "pays the same"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(change, field, says):
    error = pushfold(**{"stacks": [10, 10], **change})["error"]
    assert error["field"] == field
    assert says in error["message"]


def test_the_chart_gives_the_stacks_at_which_the_solver_turns():
    reply = cardodds.answer({"ask": "pushfold_chart", "blinds": [50, 100], "deepest": 12})
    assert reply["shoves"]["AA"] == reply["calls"]["AA"] == [[12, 1]]
    assert reply["exploitability"] < 1e-4
    for name, seat, key in (("K2o", 0, "shoves"), ("J8o", 1, "calls")):
        [[largest, _]] = reply[key][name]
        plays = [profile(pushfold(stacks=[largest + by] * 2)) for by in (-0.3, 0.3)]
        assert [play[seat, 0 if seat else None][name] for play in plays] == [1, 0]
    assert reply["shoves"]["63s"][-1] == [2.3, 1]  # It shoves deeper too, but folds in between.


def test_a_shoves_figures_are_those_of_the_shove_request():
    reply = pushfold(stacks=[10, 10])
    (shoves, calls), at = reply["ranges"], reply["classes"].index("Q7o")
    alone = cardodds.shove("Qh7d", "random", calls["text"], pot=0, bets=[0.5, 1], stacks=[10, 10])
    ours = shoves["gains"][at], 1 - shoves["called"][at], shoves["equity"][at], shoves["to_win"]
    assert ours == pytest.approx([alone[key] for key in ("ev", "fold", "equity", "pot")], abs=1e-3)
    assert calls["gains"][at] == pytest.approx((calls["equity"][at] - 9 / 20) * calls["to_win"])
