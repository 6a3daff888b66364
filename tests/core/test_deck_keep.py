"""Best keeps and bottoming on real decks. test_deck_counting.py holds them to brute force."""

import re
from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest

from cardodds import answer
from cardodds.decks.count import bottomings
from cardodds.decks.solve import at_best
from cardodds.library import decks
from support.deck_requests import LANDS, card, fraction, london, need, question

COPIES = {"Land": 22, "A": 4, "B": 8}
CARDS = [card(*entry) for entry in COPIES.items()]
GOAL = [[need("Land", 2), need("A"), need("B")]]
COMBO = question(cards=CARDS, goal=GOAL, draws=2, mulligan=london("best", floor=4))


def judged(holding, **changes):
    return answer(COMBO | {"ask": "deck_keep", "holding": holding} | changes)


def test_auto_is_best_where_it_can_be_counted_and_says_when_not(monkeypatch):
    goal = [[need("Land", 3, 4), need("Bomb")]]
    game = question(cards=[card("Land", 26), card("Bomb", 4)], goal=goal, draws=6)
    fixed, auto = (answer(game | {"mulligan": london(goal, 4, bottom=b)}) for b in ("fixed", None))
    assert (fixed["bottom"], round(fixed["probability"]["float"], 4)) == ("fixed", 0.1789)
    assert (auto["bottom"], round(auto["probability"]["float"], 4)) == ("best", 0.3499)
    monkeypatch.setattr(at_best, "QUICK_HANDS", 10)
    fallen = answer(game | {"mulligan": london(goal, 4, bottom="auto")})
    assert fallen | {"notes": []} == fixed
    assert "a rule chooses" in fallen["notes"][0]


def test_each_turn_has_its_own_best_policy():
    chances = answer(COMBO | {"turns": {"count": 4}})["by_turn"]["first"]["chances"]
    assert chances == [answer(COMBO | {"draws": draws})["probability"] for draws in range(4)]


def listed(line, holding):
    parts = [re.fullmatch(r"(\d)\+ (\w+)", part) for part in line.split(", ")]
    return all(holding[part[2]] >= int(part[1]) for part in parts)


def test_the_table_lists_just_the_hands_that_are_kept():
    reply = answer(COMBO | {"mulligan": london("best", floor=5)})
    *choosing, last = reply["policy"]
    assert [row["size"] for row in reply["policy"]] == [7, 6, 5]
    assert (last["keep"], choosing[0]["probability"]) == (["Any hand"], reply["probability"])
    assert "not a bigger hand" in reply["assumptions"]
    for row in choosing:
        kept = 0
        for counts in product(range(8), range(5), range(8)):
            if sum(counts) <= 7:
                holding = dict(zip(COPIES, counts))
                keeps = any(listed(line, holding) for line in row["keep"])
                kept += keeps * prod(map(comb, COPIES.values(), counts)) * comb(26, 7 - sum(counts))
                if max(counts) <= 2:
                    one = judged(holding, mulligans=row["mulligans"], mulligan=london("best"))
                    assert keeps == (one["verdict"] == "keep")
        assert (fraction(row["kept"]), fraction(row["unlisted"])) == (
            Fraction(kept, comb(60, 7)),
            0,
        )


def test_what_goes_under_is_what_the_goal_can_spare():
    reply = decks.deck_keep(
        CARDS,
        GOAL,
        {"Land": 3, "A": 1, "B": 2},
        deck=60,
        hand=7,
        mulligan=london("best", 4),
        mulligans=3,
    )
    assert (reply["size"], reply["keep"]["float"]) == (4, 1)
    assert sorted(reply["under"], key=str) == ["B", "Land", None]


def test_a_whole_list_fills_the_hand_with_cards_that_do_not_matter():
    whole = judged({"Land": 3}, cards=[*CARDS, card("Bear", 26)])
    assert whole == judged({"Land": 3})


def test_with_replace_the_best_cards_to_throw_back_are_found():
    game = {"deck": 30, "hand": 3, "draws": 0, "cards": [card("A", 6), card("B", 6)]}
    reply = judged({"A": 2}, **game, goal=[[need("A"), need("B")]], mulligan={"rule": "replace"})
    assert (reply["verdict"], sorted(reply["under"], key=str)) == ("mulligan", ["A", None])
    assert fraction(reply["mulligan"]) == 1 - Fraction(comb(21, 2), comb(27, 2))


@pytest.mark.parametrize("method", ["exact", "simulate"])
def test_with_recycle_two_cards_go_and_stay_under(method):
    game = {"deck": 9, "hand": 4, "draws": 1, "cards": [card("A", 3), card("B", 1)]}
    rules = {"goal": [[need("A"), need("B")]], "mulligan": {"rule": "recycle"}, "method": method}
    reply = judged({"A": 3}, **game, **rules)
    assert (reply["verdict"], len(reply["under"]), reply["size"]) == ("mulligan", 2, 4)
    chances = reply["keep"]["float"], reply["mulligan"]["float"]
    assert chances == pytest.approx((1 / 5, 3 / 5), abs=0.02)


def test_a_redraw_leaves_no_choice():
    redraw = {"rule": "redraw", "keep": [[need("B")]]}
    assert judged({"B": 1}, mulligan=redraw)["mulligan"] is None
    forced = judged({"Land": 2, "A": 1}, mulligan=redraw)
    assert (forced["verdict"], forced["mulligan"]) == (
        "mulligan",
        answer(COMBO | {"mulligan": redraw})["probability"],
    )


def test_a_sample_of_hands_agrees_and_its_margin_covers():
    exact = answer(COMBO)
    sampled = [answer(COMBO | {"method": "simulate", "trials": 300, "seed": n}) for n in range(40)]
    assert {reply["method"] for reply in sampled} == {"simulation"}
    errors = [
        abs(reply["probability"]["float"] - exact["probability"]["float"])
        / reply["probability"]["stderr"]
        for reply in sampled
    ]
    assert (
        sum(error < 1.96 for error in errors) >= 35 and sum(error > 0.67 for error in errors) >= 12
    )


def test_too_many_hands_are_sampled_or_else_refused_by_the_limit(monkeypatch):
    monkeypatch.setattr(at_best, "WORK_PER_HAND", 10**6)
    assert "a sample" in answer(COMBO | {"trials": 100})["notes"][0]
    assert "8,000,000 steps" in answer(COMBO | {"method": "exact"})["error"]["message"]


def test_hands_valued_in_lots_are_worth_the_same_and_too_many_states_are_refused(monkeypatch):
    whole, sampled = answer(COMBO), COMBO | {"method": "simulate", "seed": 1}
    monkeypatch.setattr(bottomings, "LOT", 10)
    assert answer(COMBO) == whole
    monkeypatch.setattr(at_best, "SAMPLING_ENOUGH", 36_000)
    short = answer(sampled)
    assert 100 <= short["trials"] < 4_000
    assert short["probability"] == answer(sampled | {"trials": short["trials"]})["probability"]
    monkeypatch.setattr(bottomings, "MOST_STATES", 5)
    assert "too much memory" in answer(COMBO)["error"]["message"]


def test_a_simulation_gives_no_verdict_within_its_margin():
    reply = judged({"Land": 2, "A": 1}, method="simulate", trials=10, seed=1, mulligan=LANDS)
    assert (reply["verdict"], reply["method"]) == ("close", "simulation")


def test_sample_games_follow_the_best_policy():
    games = answer(COMBO | {"ask": "deck_hands", "count": 30, "seed": 2})["hands"]
    assert {game["redeals"] for game in games} == {0, 1, 2, 3}
    for game in games:
        dealt = game["hand"] + game["returned"]
        holding = {name: dealt.count(name) for name in COPIES}
        reply = judged(holding, mulligans=game["redeals"])
        seen = {"held": {n: game["hand"].count(n) for n in COPIES}, "others": dealt.count(None)}
        seen["gone"] = {name: game["returned"].count(name) for name in COPIES}
        from_here = answer(COMBO | {"mulligan": None, "hand": 0, "seen": seen})["probability"]
        assert (reply["verdict"], reply["keep"]) == ("keep", from_here)


@pytest.mark.parametrize(
    ("holding", "changes", "field", "words"),
    [
        ({"Land": 8}, {}, "holding", "has 7 cards, not 8"),
        ({"A": 5}, {}, "holding", "has 4"),
        ({"Lnad": 1}, {}, "holding", "Lnad"),
        ([], {}, "holding", "Write it like"),
        ({"A": 1}, {"deck": 36}, "holding", "name more"),
        ({}, {"mulligans": 4}, "mulligans", "0 to 3"),
        ({}, {"seen": {}, "mulligan": None}, "seen", "are over"),
    ],
)
def test_bad_input(holding, changes, field, words):
    error = judged(holding, **changes)["error"]
    assert error["field"] == field
    assert words in error["message"]
