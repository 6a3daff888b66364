"""All-ins, calls and shoves: what is conserved, and that the requests agree with one another."""

from random import Random

import pytest
from pytest import approx

import cardodds
from cardodds import allin, call, icm, shove
from cardodds.poker.cards import card_text, cards_in
from cardodds.poker.games import GAMES
from references import money as money_reference

PRIZES = [50, 30, 20]


def deal(random, game, players):
    deck, hole = (
        random.sample(cards_in(GAMES[game].deck), 4 + players * GAMES[game].hole),
        GAMES[game].hole,
    )
    cards = list(map(card_text, deck))
    hands = ["".join(cards[4 + seat * hole :][:hole]) for seat in range(players)]
    return hands, {"board": "".join(cards[:4]), "game": game}


@pytest.mark.parametrize("game", GAMES)
def test_chips_and_prizes_are_conserved_and_equal_stakes_give_plain_equity(game):
    random = Random(game)
    for players in (2, 3, 4):
        hands, table = deal(random, game, players)
        stakes = [random.choice([10, 25, 70]) for _ in hands]
        behind = [random.choice([0, 0, 40]) for _ in hands]
        prizes = PRIZES[:players]
        reply = allin(hands, stakes, pot=3, folded=[15], prizes=prizes, stacks=behind, **table)
        assert sum(player["net"] for player in reply["players"]) == approx(18)
        assert sum(player["prize"] for player in reply["players"]) == approx(sum(prizes))
        even = allin(hands, [10] * players, pot=5, **table)["players"]
        for seated, plain in zip(even, cardodds.equity(hands, **table)["players"]):
            assert seated["chips"] == approx(plain["equity"] * (10 * players + 5))


def test_a_simulated_gain_is_within_its_margin_about_as_often_as_it_says():
    spot = {"players": ["AK", "99-77", "JTs"], "stakes": [20, 60, 90], "board": "Kh9h4c2s"}
    truth = allin(**spot, method="exact")["players"][1]["net"]
    runs = [allin(**spot, method="simulate", trials=600, seed=s)["players"][1] for s in range(60)]
    squares = [((run["net"] - truth) / run["chips_margin"] * 1.96) ** 2 for run in runs]
    assert 0.6 < sum(squares) / len(squares) < 1.5


def test_the_two_calls_that_were_once_said_to_lose():
    behind = call(["AsAd", "KhKc"], [0, 100], stacks=[100, 100], folded=[0.5, 1])
    side_pot = call(["QsQd", "AhAc", "JhJc"], [1, 10, 150], stacks=[100, 10, 150])
    for reply, gain in ((behind, 63.73), (side_pot, 52.61)):
        assert (reply["verdict"], reply["final"]) == ("gains", True)
        assert reply["price"]["call_ev"] == approx(gain, abs=0.005)
    assert not call(["AsAd", "KhKc"], [0, 10], pot=5)["final"]


def test_a_range_gets_the_verdict_of_each_of_its_hands():
    table = {"pot": 20, "board": "Kh9h4c2s", "stacks": [80, 30, 200], "prizes": PRIZES}
    for spot in (table, {**table, "prizes": []}):
        reply = call(["AA:0.5,99,76s", "K9s,44", "KQs,QhJh"], [0, 30, 100], **spot)
        assert reply["verdict"] == "mixed"
        hands = reply["by_hand"]
        for combo in ("AsAd", "9s9d", "7h6h", "7s6s"):
            alone = call([combo, "K9s,44", "KQs,QhJh"], [0, 30, 100], **spot)
            gain = alone["in_prizes"]["gain"] if spot["prizes"] else alone["price"]["call_ev"]
            assert hands["combos"][combo]["gain"] == approx(gain)
        taken = cardodds.answer({"ask": "range", "text": hands["gaining"], "detail": ["weights"]})
        gaining = {combo for combo, found in hands["combos"].items() if found["gain"] > 0}
        assert taken["weights"] == {combo: 0.5 if "A" in combo else 1 for combo in gaining}


def test_a_range_too_wide_to_judge_gets_no_verdict():
    reply = call(["random", "AsAhKsKh"], [0, 9], pot=1, game="omaha", trials=500, method="simulate")
    assert reply["verdict"] == "unjudged"


def test_prizes_turn_a_call_that_gains_chips_into_a_fold():
    reply = call(["QsQd", "AhKh"], [2, 40], pot=1, stacks=[40, 50, 5, 5], prizes=PRIZES)
    after = ([81, 10], [40.5, 50.5], [0, 91], [38, 53])
    won, tied, lost, folded = (money_reference.icm([*two, 5, 5], PRIZES)[0] for two in after)
    queens, found = reply["players"][0], reply["in_prizes"]
    assert (found["won"], found["lost"], found["folded"]) == approx((won, lost, folded))
    assert found["called"] == approx(queens["win"] * won + queens["tie"] * tied)
    assert found["break_even"] == approx(folded / won, abs=0.005)
    assert found["extra_equity"] == approx(found["break_even"] - 38 / 81)
    assert (reply["price"]["verdict"], reply["verdict"]) == ("call", "loses")


def test_where_every_place_left_pays_the_same_nothing_gains():
    table = {"pot": 0.7, "stacks": [40.1, 50.3, 3.3], "prizes": [0.1] * 3}
    for reply in (call(["QsQd", "AhKh"], [0, 9], **table), shove("QsQd", "22+", "AA", **table)):
        assert (reply["verdict"], reply["in_prizes"]["break_even"]) == ("even", None)


def test_a_fold_in_prizes_counts_the_showdown_that_the_others_then_have():
    board, stacks = "Qh7h6c", [40, 20, 60, 10]
    reply = call(["AsKs", "QsQd", "9h8h"], [0, 20, 20], stacks=stacks, prizes=PRIZES, board=board)
    queens = cardodds.equity(["QsQd", "9h8h"], board=board, dead="AsKs")["players"][0]["equity"]
    won, lost = (icm([40, *two, 10], PRIZES)["values"][0] for two in ([40, 40], [0, 80]))
    assert reply["in_prizes"]["folded"] == approx(queens * won + (1 - queens) * lost)


@pytest.mark.parametrize(
    "spot",
    [
        {"hand": "JTs,44:0.5", "against": "AK,KQ,J9s:0.5", "calls": "AK,J9:0.5"},
        {"hand": "AsAh2s3h,QdJdTc8c", "against": "KKQ,A23$ds", "calls": "KK", "game": "omaha8"},
    ],
)
def test_a_shove_with_a_range_is_the_shove_of_each_hand(spot):
    table = {"board": "Ks9h4h2d", "pot": 30, "bets": [0, 20], "stacks": [200, 90, 50]}
    for prizes in ([], PRIZES):
        hands = shove(**spot, **table, prizes=prizes)["by_hand"]["combos"]
        for hand in list(hands)[::3]:
            alone = shove(**{**spot, "hand": hand}, **table, prizes=prizes)
            assert hands[hand]["gain"] == approx(alone.get("in_prizes", alone)["ev"])
            assert (alone["pot"], alone["bet"], alone["call"]) == (50, 90, 70)


def test_a_shove_breaks_even_at_the_folds_and_the_equity_that_it_names():
    reply = shove("7h6h", "22+,AT+", "TT+,AK", pot=3, stacks=[20, 25, 4], prizes=[65, 35])
    folds, prizes = reply["folds_needed"], reply["in_prizes"]
    assert folds * 3 + (1 - folds) * (reply["equity"] * 43 - 20) == approx(0)
    assert reply["fold"] * 3 + (1 - reply["fold"]) * (reply["break_even"] * 43 - 20) == approx(0)
    folded, stolen = (money_reference.icm(s, [65, 35])[0] for s in ([20, 28, 4], [23, 25, 4]))
    assert (prizes["folded"], prizes["if_folds"]) == approx((folded, stolen - folded))
    assert prizes["folds_needed"] > folds
    assert prizes["extra_equity"] > 0


def test_a_shove_that_is_never_called_wins_the_pot():
    reply = shove("AsAh", "AA,KK", "AsKs,QQ", pot=7, bet=50)
    assert (reply["fold"], reply["equity"], reply["ev"]) == (1, None, 7)


CALL = {"ask": "call", "players": ["AA", "KK"], "bets": [0, 10], "pot": 3}
SHOVE = {"ask": "shove", "hand": "AsKs", "against": "22+", "calls": "TT+", "pot": 3}
ALL_IN = {"ask": "allin", "players": ["AsAh", "KsKh"], "stakes": [5, 5]}


@pytest.mark.parametrize(
    ("asked", "field", "says"),
    [
        ({**ALL_IN, "stakes": [5, 0]}, "stakes", "Player 2 has no chips"),
        ({**ALL_IN, "prizes": [1]}, "stacks", "Player 1's stack is missing"),
        ({**CALL, "bets": [20, 10]}, "bets", "nothing to call"),
        ({**CALL, "stacks": [50, 6]}, "bets", "No one can bet 10"),
        ({**CALL, "stacks": [50, -6]}, "stacks", 'not "-6"'),
        ({**CALL, "stacks": [50, None], "prizes": [1]}, "stacks", "Player 2's stack is missing"),
        (SHOVE, "bet", "size of the shove is missing"),
        ({**SHOVE, "bets": [0, 10], "stacks": [8, 50]}, "stacks", "leaves a call"),
        ({**SHOVE, "bet": 9, "stacks": [8, 50]}, "bet", "more than the 8 behind"),
        ({**SHOVE, "bet": 9, "against": "AsAh"}, "against", "As"),
        (
            {
                **SHOVE,
                "bet": 9,
                "game": "omaha5",
                "hand": "AsKsQsJsTs",
                "against": "random",
                "calls": "KK",
            },
            "against",
            "300,000",
        ),
    ],
)
def test_chips_that_cannot_be_are_refused(asked, field, says):
    error = cardodds.answer(asked)["error"]
    assert error["field"] == field
    assert says in error["message"]


@pytest.mark.parametrize(
    ("bets", "steal"),
    [([0, 0], 100 - 5), ([0, 50], 150 - 10), ([20, 50], 170 - 10), ([50, 0], 150 - 5)],
)
def test_a_shove_that_is_folded_to_pays_rake_on_the_matched_chips(bets, steal):
    spot = {"pot": 100, "bets": bets, "stacks": [300, 300], "board": "9s5d2c"}
    reply = cardodds.shove("AhKd", "QQ,JJ", "QQ", **spot, rake={"share": 0.05})
    assert reply["if_folds"] == pytest.approx(steal)
