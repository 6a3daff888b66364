"""Push/fold, held to an exact best response heads-up, and otherwise to real deals."""

from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

import cardodds
from cardodds import api
from cardodds.asks.money.held_pushfold import HeldPushFold
from cardodds.cli import main
from cardodds.planes.backends import BIGINT, simd
from cardodds.poker.money.pushfold import deal_loops, sampled
from cardodds.poker.money.pushfold.seating import seating
from cardodds.poker.money.pushfold.tree import Tree
from cardodds.steps import finish
from references.money import HeadsUp
from references.real_deals import HARD_TABLES, judge
from references.vectors import lend_to

BLINDS = {"blinds": [0.5, 1]}
KNOCKOUT = {
    "stacks": [9, 0.75, 14, 6],
    **BLINDS,
    "ante": 0.125,
    "prizes": [50, 30, 20, 12],
    "bounties": [5, 12, 5, 8],
    "others": {"stacks": [11], "bounty": 5},
}
RAISED = {"stacks": [14, 1.5, 16], **BLINDS, "opening": {"seat": 0, "to": 2, "hands": "35%"}}
RAKE = {"share": 0.1, "cap": 2}
RAKED = {"stacks": [4, 12, 16], **BLINDS, "big_blind_ante": 1, "rake": RAKE}
GAMES = {"short": HARD_TABLES[2], "even": HARD_TABLES[0], "knockout": KNOCKOUT, "raised": RAISED}
GAMES["raked"] = RAKED


def pushfold(**game):
    return cardodds.answer({"ask": "pushfold", **BLINDS, **game})


@cache
def solved(name):
    return pushfold(**GAMES[name])


def spot(reply, seat, *after, raised=False):
    every = reply["ranges"] + reply["overcalls"] + reply["reshoves"]
    return next(
        r for r in every if (r["seat"], r["after"], r["raised"]) == (seat, [*after], raised)
    )


def of(reply, found, key, name):
    return found[key][reply["classes"].index(name)]


@pytest.mark.parametrize("name", ["short", "knockout", "raised", "raked"])
def test_real_deals_confirm_the_exploitability_the_gains_and_the_values(name):
    reply = solved(name)
    said, margin = (reply[f"exploitability{key}"] / reply["big_blind"] for key in ("", "_margin"))
    least, most, scatter, values = judge(GAMES[name], reply, 1_000_000)
    assert 0 < margin < said + margin <= 0.01
    assert least < said + margin + 0.002
    assert said - margin < most < 0.025  # So few deals flatter a best reply by about 0.01.
    assert scatter < 1.1
    assert [value / reply["big_blind"] for value in reply["values"]] == pytest.approx(
        values, abs=0.04
    )


def test_a_hands_margin_holds_its_gain_against_the_final_play():
    finish((tree := Tree(replace(seating([9, 4, 14, 6], 0.5, 1), prizes=[50, 30, 20]))).grow())
    solver = sampled.Sampled(tree, simd(), 0)
    while not (solution := finish(solver.improve())).is_final:
        pass
    frozen, missed = simd().zeros("d", size := 5 * 169 * len(tree.turns)), []
    for _ in range(100):
        finish(solver._round(solver._usual_deals(), 1, frozen))
    totals = sampled._by_class(simd().values(frozen, size))
    for at, found in enumerate(map(solution.decision, tree.turns)):
        for gain, margin, true in zip(found.gains, found.margins, totals[169 * at :]):
            if found.reach > 0.1:
                missed.append(abs(gain - true.gain / true.deals) > margin)
    assert 0.01 < sum(missed) / len(missed) < 0.08  # 5%, and the noise of these rounds


def test_real_deals_catch_a_small_blind_that_calls_too_often():
    game = {**GAMES["even"], "locks": [{"seat": 1, "after": [0], "hands": "70%"}]}
    reply = pushfold(**game)
    calls = spot(reply, 1, 0)
    assert (calls["locked"], calls["share"]) == (True, pytest.approx(0.7, abs=0.01))
    assert reply["regrets"][1] < 0.003  # Locks are kept.
    calls["locked"] = False
    least, most, *_ = judge(game, reply, 400_000)
    assert 0.006 < least < 0.016 < most
    assert spot(solved("even"), 1, 0)["share"] == pytest.approx(0.47, abs=0.025)


def test_a_seat_that_covers_the_shover_goes_all_in_and_fears_the_one_behind():
    reply = solved("short")
    assert [spot(reply, *at)["move"] for at in ((1, 0), (2, 0))] == ["all in", "call"]
    assert of(reply, spot(reply, 1, 0), "play", "72o") == 0
    assert of(reply, spot(reply, 1, 0), "gains", "72o") < -1


def test_only_a_call_that_ends_the_betting_against_one_player_is_heads_up():
    reply = solved("even")
    spots = (1, 0), (2, 0), (2, 0, 1)
    assert [spot(reply, *seats)["heads_up"] for seats in spots] == [False, True, False]


def test_in_a_satellite_every_range_is_a_best_reply_and_no_false_threat_folds_aces():
    reply = pushfold(**HARD_TABLES[4])
    assert of(reply, spot(reply, 0), "play", "AA") == 1
    every = reply["ranges"] + reply["overcalls"]
    assert len(every) == 2**6 - 2
    assert min(found["reach"] for found in every) < 1e-9
    for found in every:
        for play, gain, margin in zip(found["play"], found["gains"], found["margins"]):
            assert gain is None or abs(gain) <= margin or play == (gain > 0)


def test_a_range_that_answers_a_shove_which_never_comes_is_a_real_one():
    for stacks in ([10, 10], [10, 10, 10]):
        reply = pushfold(stacks=stacks, locks=[{"seat": 0, "hands": ""}])
        calls = spot(reply, len(stacks) - 1, 0)
        assert calls["reach"] == 0
        assert [of(reply, calls, "play", name) for name in ("QQ", "AQs", "J5o")] == [1, 1, 0]


@pytest.mark.parametrize(
    "game",
    [
        {"stacks": [12, 30], "ante": 0.125},
        {"stacks": [8, 30], "big_blind_ante": 1, "rake": RAKE},
        {"stacks": [6, 14], "big_blind_ante": 1, "prizes": [50, 30, 20], "others": [9, 3]},
    ],
)
def test_heads_up_a_best_response_gains_just_what_is_reported(game):
    request = {"ask": "pushfold", **BLINDS, **game, "others": {"stacks": game.get("others")}}
    rough = next(p.partial for p in api.steps(request) if p.partial)
    final, reference = cardodds.answer(request), HeadsUp(**BLINDS, **game)
    assert final["exploitability"] < 1e-4 * final["big_blind"] < rough["exploitability"]
    assert final["exploitability_margin"] == final["deals"] == 0
    for reply in (rough, final):
        play = [dict(zip(reply["classes"], found["play"])) for found in reply["ranges"]]
        values, regrets = reference.judge(*play)
        assert reply["regrets"] == pytest.approx(regrets, abs=2e-7 * reply["big_blind"])
        assert reply["values"] == pytest.approx(values, abs=2e-7 * reply["big_blind"])


def test_heads_up_a_stack_under_the_blind_plays_for_what_it_has():
    for stacks in ([0.3, 10], [10, 0.4], [0.2, 0.1]):  # Both are in by posting, with any two cards.
        reply = pushfold(stacks=stacks, big_blind_ante=1 * (stacks[1] < 1))
        assert [(r["share"], r["move"]) for r in reply["ranges"]] == [(1, "no choice")] * 2
        assert reply["values"] == pytest.approx([0, 0], abs=1e-7)


def test_a_table_at_which_nobody_has_a_choice_is_answered():
    reply = pushfold(stacks=[0.1, 0.1, 5], ante=0.2)
    assert reply["exploitability"] == 0
    assert reply["values"] == pytest.approx([0, 0, 0], abs=0.003)


def test_heads_up_prizes_change_only_the_unit():
    chips, prizes = pushfold(stacks=[8, 12]), pushfold(stacks=[8, 12], prizes=[70, 30, 10])
    assert prizes["big_blind"] == 2
    assert prizes["values"][0] == pytest.approx(2 * chips["values"][0], abs=1e-4)
    assert "won already" in prizes["notes"][0]


def test_the_loops_give_in_python_what_they_give_compiled(monkeypatch):
    lend_to(monkeypatch, deal_loops)
    finish((tree := Tree(replace(seating([4, 9, 6], 0.5, 1), prizes=[65, 35]))).grow())
    found = []
    for machine in (BIGINT, simd()):
        solver = sampled.Sampled(tree, machine, 1)
        finish(solver._round([6] * len(tree.turns), 0, solver._totals))
        found.append(list(machine.values(solver._play, 169 * len(tree.turns))))
    assert found[0] == pytest.approx(found[1], abs=1e-4)
    assert len(set(found[0])) > 1


@pytest.mark.parametrize(
    ("change", "field", "says"),
    [
        ({"stacks": [10]}, "stacks", "2 to 9"),
        ({"stacks": [10] * 10}, "stacks", "other tables"),
        ({"stacks": [10, 0]}, "stacks", "Player 2 has no chips"),
        ({"stacks": [10, None]}, "stacks", "Player 2's stack is missing"),
        ({"blinds": [1, 0.5]}, "blinds", "Swap"),
        ({"blinds": [0, 0]}, "blinds", "big blind is 0"),
        ({"rake": {"share": "60%"}}, "rake", "from 0% to 50%"),
        ({"rake": {"share": 0.05, "cap": "lots"}}, "rake", "The cap must be a number"),
        ({"prizes": [5, 5]}, "prizes", "pays the same"),
        (
            {"locks": [{"seat": 1, "hands": "AA"}]},
            "locks",
            "BB has no choice to go all in first in",
        ),
        ({"locks": [{"seat": 0, "hands": "AX+-"}]}, "locks", "AX"),
        ({"locks": [{"seat": 0, "hands": "AA"}] * 2}, "locks", "two locks"),
        ({"opening": {"seat": 0, "to": 1.5, "hands": "AA"}}, "opening", "at least 2"),
        ({"opening": {"seat": 0, "to": "10x", "hands": "AA"}}, "opening", "puts SB all in"),
        ({"opening": {"seat": 0, "to": 2, "hands": ""}}, "opening", "no hands"),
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
        games = [pushfold(stacks=[largest + by] * 2) for by in (-0.3, 0.3)]
        assert [of(game, game["ranges"][seat], "play", name) for game in games] == [1, 0]
    assert reply["shoves"]["63s"][-1] == [2.3, 1]  # It shoves deeper too, but folds in between.


def test_a_shoves_figures_are_those_of_the_shove_request():
    reply = pushfold(stacks=[10, 10])
    (shoves, calls), at = reply["ranges"], reply["classes"].index("Q7o")
    alone = cardodds.shove("Qh7d", "random", calls["text"], pot=0, bets=[0.5, 1], stacks=[10, 10])
    ours = shoves["gains"][at], 1 - shoves["called"][at], shoves["equity"][at], shoves["to_win"]
    assert ours == pytest.approx([alone[key] for key in ("ev", "fold", "equity", "pot")], abs=1e-3)
    assert calls["gains"][at] == pytest.approx((calls["equity"][at] - 9 / 20) * calls["to_win"])
    assert (shoves["share"], calls["share"]) == pytest.approx((0.583, 0.374), abs=0.003)


def test_a_held_game_goes_on_from_where_a_cancelled_ask_left_it():
    held = HeldPushFold(GAMES["short"])
    first = held.spot({"seat": 0, "playing": []})
    next(progress for progress in first if progress.partial)
    next(first), first.close()
    reply = finish(held.spot({"seat": 2, "playing": [0, 1]}))
    assert reply["range"] == spot(solved("short"), 2, 0, 1)
    assert reply["moves"] == ["all in", "all in", None]
    assert "range" not in finish(held.spot({"seat": 2, "playing": []}))


HEADS_UP_RAISE = {**RAISED, "stacks": [14, 20], "big_blind_ante": 1}


@pytest.mark.parametrize(
    ("game", "spots"),
    [
        (GAMES["short"], [(2, [1]), (1, [])]),
        (KNOCKOUT, [(3, [0])]),
        (RAISED, [(1, [0]), (0, [2])]),
    ],
)
def test_a_spot_has_the_very_same_gains_after_it_is_handed_over(game, spots):
    held = HeldPushFold(game)
    for seat, playing in spots:
        reply = finish(held.spot({"seat": seat, "playing": playing}))
        found = handed_over(reply)["solved"]["range"]
        assert found["gains"] == pytest.approx(reply["range"]["gains"], abs=1e-6)


def handed_over(reply, hero=None, **changes):
    players, hand = reply["study"]["players"], reply["study"]["hand"] | changes
    return cardodds.answer(
        {"ask": "verdict", "players": [hero or players[0], *players[1:]], "hand": hand}
    )


def test_call_and_shove_count_the_folded_cards_at_a_push_fold_table():
    reply = finish(HeldPushFold(RAKED).spot({"seat": 2, "playing": [1]}))
    gain = of(reply, reply["range"], "gains", "62o")
    for move in "call", "shove":
        assert handed_over(reply, "6h2d", move=move)["solved"]["gain"] == pytest.approx(gain)
    # At any other table only Call prices this, so that there too it has one verdict.
    assert "call" in handed_over(reply, "6h2d", pushfold=False)
    refused = handed_over(reply, "6h2d", pushfold=False, move="shove")
    assert "leaves a call" in refused["error"]["message"]


def test_at_a_push_fold_table_a_raise_can_still_be_just_called():
    reply = finish(HeldPushFold(RAISED).spot({"seat": 2, "playing": [0]}))
    assert handed_over(reply, "KJo", move="call")["call"]["price"]["cost"] == 1


def test_a_solved_shove_has_no_verdict_that_a_historys_real_rake_could_reverse():
    seats = {"positions": ["SB", "BB"], "stacks": ["10"] * 2, "small_blind": "0.5"}

    def verdict(cards, rake):
        hand = {**seats, "big_blind": "1", "move": "shove", "rake": rake}
        return cardodds.answer({"ask": "verdict", "players": [cards, ""], "hand": hand})

    assert [verdict("Qh7d", rake)["solved"]["verdict"] for rake in ("", "7")] == ["gains", "loses"]
    assert "Give your room's rake" in verdict("Qh7d", "0+")["wanted"]
    assert verdict("AhKd", "0+")["solved"]["verdict"] == "gains"


@pytest.mark.parametrize("rake", [None, RAKE])
def test_heads_up_a_spot_is_handed_over_as_a_plain_shove_or_call(rake):
    held = HeldPushFold({**HEADS_UP_RAISE, "rake": rake})
    shoves, calls = (finish(held.spot({"seat": s, "playing": [1 - s]})) for s in (1, 0))
    gains = handed_over(shoves, "KJo")["shove"]["ev"], handed_over(calls, "KJo")["call"]["price"]
    wanted = [of(reply, reply["range"], "gains", "KJo") for reply in (shoves, calls)]
    assert [gains[0], gains[1]["call_ev"]] == pytest.approx(wanted, abs=0.01)


def test_a_locked_answer_is_handed_over_and_a_locked_fold_is_not():
    lock = {"seat": 2, "after": [1], "hands": "QQ+"}
    reply = finish(
        HeldPushFold({**GAMES["even"], "locks": [lock]}).spot({"seat": 1, "playing": []})
    )
    gain = of(reply, reply["range"], "gains", "32o")
    assert handed_over(reply, "3h2d")["solved"]["gain"] == pytest.approx(gain, abs=1e-6)
    held = HeldPushFold({**GAMES["even"], "locks": [{"seat": 0, "hands": "QQ+"}]})
    assert "study" not in finish(held.spot({"seat": 1, "playing": []}))


def test_a_player_who_has_yet_to_act_is_not_taken_to_have_folded():
    seats = {"positions": ["SB", "BTN", "BB"], "stacks": ["8"] * 3, "big_blind": "1"}
    hand = {**seats, "small_blind": "0.5", "move": "shove"}
    assert "solved" not in cardodds.answer({"ask": "verdict", "players": ["KJo", ""], "hand": hand})


def test_a_solved_shove_never_ignores_a_folded_players_known_cards():
    held = HeldPushFold({"stacks": [8, 8, 8, 8], "blinds": [0.5, 1]})
    hand = finish(held.spot({"seat": 1, "playing": []}))["study"]["hand"]
    cutoff = hand["positions"].index("CO")  # who has folded

    def verdict(folded):
        players = ["KhJd", "random", "random", "random"]
        players[cutoff] = folded
        return cardodds.answer({"ask": "verdict", "players": players, "hand": hand, "seed": 1})

    assert "solved" in verdict("random")
    assert "solved" not in verdict("AsAh") and verdict("AsAh")["wanted"]


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("pushfold 1000 1000 --blinds 50 100", "SB 1,000 -4.53"),
        ("pushfold 10bb 1k --blinds 50 100", "SB 10bb -4.53"),
        ("pushfold 9 9 --rake 5% --cap 3", "A showdown pays 5% rake, up to 3."),
        ("pushfold 9 9 --lock sb AA", "BB, after SB, calls with 0.45%: AA"),
        (
            "pushfold 9 9 --open SB 2 QQ+ --lock SB:BB KK+",
            "SB, after the raise and BB, calls with 0.90%",
        ),
    ],
)
def test_the_command_prints_the_ranges(command, line, capsys):
    assert main(command.split()) == 0
    assert line in " ".join(capsys.readouterr().out.split())


def test_a_rare_spot_is_right_however_often_its_ask_was_cancelled():
    held = HeldPushFold({"stacks": [25, 25, 25, 25], **BLINDS})
    rough = finish(held.spot({"seat": 0, "playing": []}))
    for steps in range(1, 6):
        ask = held.spot({"seat": 3, "playing": [0, 1, 2]})
        assert len(list(islice(ask, steps))) == steps
        ask.close()
    found = finish(held.spot({"seat": 3, "playing": [0, 1, 2]}))["range"]
    assert found["reach"] < 0.001
    assert of(rough, found, "margins", "AA") < 1.5 < 20 < of(rough, found, "gains", "AA") < 50
