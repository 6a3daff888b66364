"""Simulations are unbiased, repeat with their seed, and state an honest margin."""

from statistics import fmean

import pytest

from cardodds import answer, api
from cardodds.planes.backends import BIGINT
from cardodds.poker.equity.sample import dealer, sequential, simulate
from support.equity_spots import ALL_DETAILS, COVERAGE_SPOTS, Z_95, assert_honest_margins


def sampled(spot, trials, seed=1, **more):
    return answer(
        {"ask": "equity", "method": "simulate", "trials": trials, "seed": seed} | spot | more
    )


def exact(spot, **more):
    return answer({"ask": "equity", "method": "exact"} | spot | more)


def assert_close(estimate, truth):
    for ours, theirs in zip(estimate["players"], truth["players"], strict=True):
        assert abs(ours["equity"] - theirs["equity"]) <= 4 * ours["stderr"]


@pytest.mark.parametrize("spot", COVERAGE_SPOTS)
def test_the_margin_covers_the_exact_answer_95_times_in_100(spot):
    assert_honest_margins([sampled(spot, 400, seed) for seed in range(300)], exact(spot))


def test_a_seed_repeats_and_the_reply_names_it():
    spot = {"ask": "equity", "players": ["22+", "AK", "random"], "trials": 2000}
    first = answer(spot)
    assert first == answer(spot | {"seed": first["seed"]})
    assert first["players"] != answer(spot | {"seed": first["seed"] + 1})["players"]
    assert 2000 <= first["deals"] < 3000


def test_without_trials_it_tightens_until_the_margin_is_met():
    steps = api.steps({"ask": "equity", "players": ["AsAh", *["random"] * 5], "seed": 1})
    margins = []
    with pytest.raises(StopIteration) as stop:
        while True:
            if partial := next(steps).partial:
                margins.append(Z_95 * partial["players"][0]["stderr"])
    assert len(margins) > 2
    assert margins == sorted(margins, reverse=True)
    assert 0.00045 < Z_95 * stop.value.value["players"][0]["stderr"] <= 0.0005


def test_a_sample_that_never_varied_still_has_a_margin():
    reply = sampled({"players": ["AsKs", "22"], "board": "QsJsTs"}, 1000)
    assert reply["players"][0]["equity"] == 1
    assert Z_95 * reply["players"][0]["stderr"] == pytest.approx(3 / reply["deals"])


def test_simulated_details_are_within_their_margins():
    spot = {"players": ["QQ+,AKs:0.5", "JJ,AQs", "8h7h"], "board": "Qh7c2h", "detail": ALL_DETAILS}
    errors = {
        "combos": "combo",
        "classes": "class",
        "next_card": "next_card",
        "categories": "category",
    }
    for ours, truth in zip(sampled(spot, 150_000)["players"], exact(spot)["players"], strict=True):
        for name, error in errors.items():
            assert ours[name].keys() == truth[name].keys()
            for key, value in truth[name].items():
                assert abs(ours[name][key] - value) <= 4.5 * ours[f"{error}_stderr"][key] + 1e-4


@pytest.mark.parametrize(
    "players",
    [
        ["AA,KK,QQ", "AA,KK:0.3,QQ", "AA,KK,QQ,AK", "KK,QQ,AQs:0.05", "AA,QQ", "AA,KK,KQs"],
        ["AA,KK:0.00001", "AA,QQ:0.00001", "AA,JJ:0.00001"],
    ],
)
def test_ranges_that_nearly_always_collide_are_dealt_fairly(players, monkeypatch):
    crowds = []
    deal = simulate.SequentialDealer.deal
    monkeypatch.setattr(
        simulate.SequentialDealer, "deal", lambda *given: crowds.append(1) or deal(*given)
    )
    spot = {"players": players, "board": "Ts9d4h3s2c"}
    assert_close(sampled(spot, 5000), exact(spot))
    assert crowds


def test_a_hopeless_crowd_stops_and_says_so(monkeypatch):
    monkeypatch.setattr(simulate, "MOST_WASTED_SECONDS", 0.2)
    spot = {"ask": "equity", "players": ["TT+"] * 10, "seed": 1}
    reply = answer(spot)
    assert f"stopped at {reply['deals']:,} deals" in reply["notes"][0]
    assert all(abs(p["equity"] - 0.1) < 4 * p["stderr"] for p in reply["players"])
    assert answer(spot | {"trials": 10**9})["error"]["field"] == "trials"


def test_a_full_table_of_wide_omaha_ranges_gets_a_usable_answer(monkeypatch):
    """Every seat has the same range, so dealing them in turn must favour none."""
    monkeypatch.setattr(simulate, "MOST_WASTED_SECONDS", 2)
    reply = answer({"ask": "equity", "game": "omaha", "players": ["25%"] * 9, "seed": 1})
    for player in reply["players"]:
        assert abs(player["equity"] - 1 / 9) < 4 * player["stderr"]
        assert Z_95 * player["stderr"] < 0.015


def test_margins_allow_for_hands_that_are_played_on_many_boards(monkeypatch):
    """On the turn the hands decide nearly everything, so the repeats are worth the least."""
    monkeypatch.setattr(simulate, "MOST_WASTED_SECONDS", 0.022)
    monkeypatch.setattr(simulate, "SECONDS_A_SEQUENCE", 1e-9)
    monkeypatch.setattr(sequential, "PILOT_TRIES", 40)
    monkeypatch.setattr(sequential, "SHORTEST_SLICE", 5)
    monkeypatch.setattr(sequential, "FREE_IN_A_SLICE", 1)
    spot = {"players": ["AA,KK,QQ:0.5", *["AA,KK,QQ"] * 3, "AA,AKs,KK,JJ"], "board": "Ts9d4h3s"}
    truths = exact(spot)["players"]
    monkeypatch.setattr(BIGINT, "chunk", 1024)
    samples = [sampled(spot, None, seed, backend="bigint") for seed in range(12)]
    errors = [
        (ours["equity"] - truth["equity"]) / ours["stderr"]
        for sample in samples
        for ours, truth in zip(sample["players"], truths)
    ]
    assert all(sample["notes"] for sample in samples)
    assert 0.6 < fmean(error**2 for error in errors) ** 0.5 < 1.3


def test_a_search_that_gives_up_does_not_call_the_deal_impossible(monkeypatch):
    monkeypatch.setattr(sequential, "MOST_PILOT_TRIES", 0)
    spot = {"players": ["TT+"] * 10}
    assert "stopped at its limit" in sampled(spot, 100)["error"]["message"]


@pytest.mark.parametrize(
    ("text", "way"), [("AA,KK", "picked"), ("RR", "sought"), ("*!AA!KK", "drawn")]
)
def test_each_way_to_deal_an_omaha_range_is_fair(text, way, monkeypatch):
    dealers = []
    prepare = dealer.Dealer.prepare
    monkeypatch.setattr(
        dealer.Dealer, "prepare", lambda self: dealers.append(self) or prepare(self)
    )
    monkeypatch.setattr(dealer, "QUICKLY_LISTED", 100)
    dead = "2c2d2h2s3c3d3h3s4c4d4s5c5d5h5s6c6d6h"
    spot = {"game": "omaha", "players": ["QsJhTs9h", text], "board": "QdJc7h6s4h", "dead": dead}
    assert_close(sampled(spot, 40_000), exact(spot))
    assert list(getattr(dealers[0], way)) == [1]
