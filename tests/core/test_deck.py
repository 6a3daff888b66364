"""The deck request: turns, mulligan choices, effects, simulation and bad input."""

from fractions import Fraction
from itertools import pairwise
from math import comb
from typing import get_args

import pytest

from bench.deck_spot import request as benchmark
from cardodds import answer
from cardodds.api import steps
from cardodds.decks.count import whole
from cardodds.decks.question.types import Counting
from cardodds.decks.simulate import tally
from cardodds.decks.solve import odds
from support.deck_requests import LANDS, card, london, need, question


def chance(**changes):
    return Fraction(answer(question(**changes))["probability"]["fraction"])


def test_each_turn_is_the_question_with_that_many_draws():
    by_turn = answer(question(mulligan=LANDS, turns={"count": 5}))["by_turn"]
    assert by_turn["first"]["draws"] == [0, 1, 2, 3, 4]
    assert by_turn["second"]["draws"] == [1, 2, 3, 4, 5]
    for seat in by_turn.values():
        chances = [chance(mulligan=LANDS, draws=draws) for draws in seat["draws"]]
        assert [Fraction(value["fraction"]) for value in seat["chances"]] == chances
    assert (by_turn["first"]["likely_turn"], by_turn["second"]["likely_turn"]) == (4, 3)


def test_the_second_player_may_have_a_larger_hand_and_a_deck_may_run_out():
    turns = {"count": 4, "draws": 2, "second": {"hand": 4}}
    reply = answer(question(deck=8, hand=3, cards=[card("Bolt", 1)], turns=turns))
    assert reply["by_turn"]["first"]["draws"] == [0, 2, 4, 5]
    second = [value["fraction"] for value in reply["by_turn"]["second"]["chances"]]
    assert second == ["5/8", "7/8", "1/1", "1/1"]


def test_an_even_chance_is_not_more_likely_than_not():
    reply = answer(question(deck=14, cards=[card("Bolt", 1)], turns={"count": 1}))
    assert [seat["likely_turn"] for seat in reply["by_turn"].values()] == [None, 1]


def test_the_gain_is_over_never_taking_a_mulligan():
    reply = answer(question(mulligan=london([[need("Bolt")]])))
    miss = Fraction(comb(56, 7), comb(60, 7))
    assert Fraction(reply["without_mulligan"]["fraction"]) == 1 - miss
    assert Fraction(reply["gain"]["fraction"]) == miss - miss**3
    sizes = {row["size"]: Fraction(row["probability"]["fraction"]) for row in reply["hand_sizes"]}
    assert sizes == {7: 1 - miss, 6: miss * (1 - miss), 5: miss**2}


def test_a_bad_keep_rule_is_a_loss():
    assert answer(question(mulligan=london([[need("Bolt", 0, 0)]])))["gain"]["float"] < 0


def test_a_hand_of_five_cannot_hold_six_lands():
    never = london([[need("Bolt", 5)]])
    assert chance(goal=[[need("Land", 6)]], mulligan=never) == 0


def test_surplus_lands_go_to_the_bottom():
    never = london([[need("Bolt", 5)]])
    kept = chance(goal=[[need("Land", 2, 3)]], mulligan=never)
    assert kept == chance(goal=[[need("Land", 2, 5)]])


def test_replace_keeps_only_the_nearest_alternative():
    # Holding C and a blank, it keeps C and finds D one time in three; from A it has no hope.
    cards = [card("A", 1), card("B", 0), card("C", 1), card("D", 1)]
    goal = [[need("C"), need("D")], [need("A"), need("B", 2)]]
    got = chance(deck=5, hand=2, cards=cards, goal=goal, mulligan={"rule": "replace"})
    assert got == Fraction(1, 10) + Fraction(6, 10) * Fraction(1, 3) + Fraction(3, 10) / 3


def test_two_cards_at_most_are_recycled_and_no_draw_finds_them_again():
    game = {"deck": 39, "hand": 4, "mulligan": {"rule": "recycle"}}
    # A hand without one sees two more cards, and then the draw: seven different cards.
    got = chance(**game, draws=1, cards=[card("A", 9)], goal=[[need("A")]])
    assert got == 1 - Fraction(comb(30, 7), comb(39, 7))
    # Of four cards with three A, only the other goes. With two A, both others must become A.
    three, two = comb(9, 3) * 30 * Fraction(6, 35), comb(9, 2) * comb(30, 2) * Fraction(21, 595)
    got = chance(**game, draws=0, cards=[card("A", 9)], goal=[[need("A", 4)]])
    assert got == (comb(9, 4) + three + two) / comb(39, 4)


def test_a_search_cannot_find_a_prized_card():
    cards = [card("Wanted", 1), card("Ball", 1, fetch="Wanted")]
    seen = {"held": {"Ball": 1}}
    got = chance(deck=11, hand=0, prizes=4, cards=cards, goal=[[need("Wanted")]], seen=seen)
    assert got == Fraction(6, 10)


def test_a_search_can_find_another_search():
    cards = [card("Wanted", 1), card("Ball", 1, fetch="Wanted"), card("Map", 1, fetch="Ball")]
    got = chance(deck=20, hand=5, cards=cards, goal=[[need("Wanted")]])
    assert got == 1 - Fraction(comb(17, 5), comb(20, 5))


def test_the_narrow_search_is_used_before_the_wide_one():
    pieces = [card("A", 1, "piece"), card("B", 1, "piece")]
    for target in "AB":
        cards = [*pieces, card("Any", 1, fetch="piece"), card("One", 1, fetch=target)]
        seen = {"held": {"Any": 1, "One": 1}}
        assert chance(hand=0, cards=cards, goal=[[need("A"), need("B")]], seen=seen) == 1


@pytest.mark.parametrize(("once", "seen"), [(True, 2), (False, 4)])
def test_once_allows_one_use_in_all(once, seen):
    cards = [card("Bolt", 1), card("Pot", 2, draw=2, once=once)]
    assert chance(deck=12, hand=0, cards=cards, seen={"held": {"Pot": 2}}) == Fraction(seen, 10)


def test_tags_ignore_case_spacing_and_the_kind_of_apostrophe():
    cards = [card("Urza’s  Saga", 4, " LAND")]
    assert chance(cards=cards, goal=[[need("urza's saga"), need("land")]]) == chance()


def test_a_tag_asked_twice_takes_two_cards_only_if_each_fills_one_slot():
    twice = [[need("Bolt"), need("Bolt")]]
    assert chance(goal=twice) == chance()
    assert chance(goal=twice, counting="distinct") == chance(goal=[[need("Bolt", 2)]])


def test_the_largest_deck_agrees_with_the_draw_request():
    draw = answer({"ask": "draw", "deck": 10_000, "copies": 24, "draws": 250, "want": 2})
    got = chance(deck=10_000, draws=243, goal=[[need("Land", 2)]])
    assert got == Fraction(draw["at_least"]["fraction"])


def kept_chance(deck, goal, *cards):
    """The chance of the goal when the whole deck is dealt and one card goes to the bottom."""
    mulligan = london([[need("Land", 0, 0)]], floor=deck - 1)
    return chance(deck=deck, hand=deck, cards=list(cards), goal=goal, mulligan=mulligan)


def test_a_card_that_an_alternative_bars_does_not_bring_it_nearer():
    goal = [[need("Elf"), need("Curse", 0, 0)], [need("Land", 2)]]
    assert kept_chance(4, goal, card("Land", 2), card("Elf", 1, "Curse")) == 1


def test_a_card_over_a_maximum_goes_under_even_if_it_fills_a_need():
    goal = [[need("Land", 2), need("Tapped", 1, 1)]]
    assert kept_chance(3, goal, card("Land", 1), card("Gate", 2, "Land", "Tapped")) == 1


def test_an_alternative_that_the_deck_cannot_meet_is_not_aimed_at():
    cards = [card("Land", 24), card("Bolt", 1), card("Opt", 0)]
    game = {"cards": cards, "draws": 3, "mulligan": {"rule": "replace"}}
    lands = [need("Land", 4)]
    assert chance(goal=[[need("Opt")], [need("Bolt", 2)], lands], **game) == chance(
        goal=[lands], **game
    )


def test_the_benchmark_is_exact_and_simulation_agrees():
    exact = answer(benchmark(0))
    rough = answer(benchmark(0) | {"method": "simulate", "trials": 10_000, "seed": 1})
    assert (exact["method"], rough["method"], rough["trials"]) == ("exact", "simulation", 10_000)
    pairs = [(exact[key], rough[key]) for key in ("probability", "gain", "expected_hand_size")]
    pairs += zip(exact["by_turn"]["first"]["chances"], rough["by_turn"]["first"]["chances"])
    for counted, estimate in pairs:
        assert "fraction" not in estimate
        assert abs(counted["float"] - estimate["float"]) < 4 * estimate["stderr"] < 0.03


def test_the_margin_covers_the_exact_chance_about_95_times_in_100():
    request = question(method="simulate", trials=100)
    estimates = [answer(request | {"seed": seed})["probability"] for seed in range(300)]
    covered = sum(abs(p["float"] - chance()) <= 1.96 * p["stderr"] for p in estimates)
    assert 270 <= covered <= 296


def test_a_simulation_repeats_by_its_seed_and_is_never_sure():
    request = question(goal=[[need("Bolt", 4), need("Land", 3)]], method="simulate", trials=200)
    reply = answer(request | {"seed": 5})
    assert reply == answer(request | {"seed": 5})
    assert reply["probability"]["float"] == 0 < reply["probability"]["stderr"]


def test_the_hand_size_has_a_margin_though_no_simulated_game_took_a_mulligan():
    request = question(mulligan=london([[need("Land", 0, 6)]], floor=5, free=0))
    exact = answer(request)["expected_hand_size"]["float"]
    request |= {"method": "simulate", "trials": 100}
    sizes = [answer(request | {"seed": seed})["expected_hand_size"] for seed in range(20)]
    assert any(size["float"] == 7 for size in sizes)
    assert all(abs(size["float"] - exact) < 1.96 * size["stderr"] for size in sizes)


@pytest.mark.parametrize(
    "mulligan",
    [
        None,
        {"rule": "replace"},
        {"rule": "redraw", "keep": [[need("Land")]]},
        {"rule": "swap", "keep": [[need("Land")]]},
        london([[need("Land")]], floor=7, free=1),
    ],
)
def test_a_hand_that_cannot_shrink_has_no_margin_on_its_size(mulligan):
    reply = answer(question(mulligan=mulligan, method="simulate", trials=100, seed=1))
    assert reply["expected_hand_size"] == {"float": 7, "stderr": 0}
    assert reply["hand_sizes"] == [{"size": 7, "probability": {"float": 1, "stderr": 0}}]


def test_too_large_a_count_is_estimated_then_simulated_or_else_refused(monkeypatch):
    monkeypatch.setattr(odds, "WORK_ALLOWED", {"auto": 20_000, "exact": 20_000})
    monkeypatch.setattr(odds, "WORK_BEFORE_ESTIMATE", 10_000)
    request = benchmark(0) | {"trials": 2_000}
    progress = list(steps(request))
    assert all(0 <= a.done <= b.done <= 1 for a, b in pairwise(progress))
    assert [p.partial["trials"] for p in progress if p.partial] == [1_000, 1_000, 2_000]
    assert "simulated" in answer(request)["notes"][0]
    assert answer(request | {"method": "exact"})["error"]["field"] == "method"


def test_deep_mulligans_alone_are_simulated_when_only_they_are_too_many(monkeypatch):
    mulligan = london([[need("Land", 3, 4)]], floor=0, free=1, bottom="fixed")
    request = question(goal=[[need("Land", 3), need("Bolt")]], mulligan=mulligan, draws=5, seed=1)
    exact = answer(request)
    monkeypatch.setattr(whole, "DEEP_COST", 1e9)
    mixed = answer(request)
    assert (exact["method"], mixed["method"]) == ("exact", "simulation")
    assert 2_000 < mixed["trials"] < 3_000  # six games in a hundred get that deep
    assert "three cards or more" in mixed["notes"][0]
    for key in "probability", "gain", "expected_hand_size":
        assert abs(exact[key]["float"] - mixed[key]["float"]) < 4 * mixed[key]["stderr"] < 0.006
    assert mixed["without_mulligan"] == {"float": exact["without_mulligan"]["float"], "stderr": 0}
    for counted, row in zip(exact["hand_sizes"], mixed["hand_sizes"], strict=True):
        error = abs(counted["probability"]["float"] - row["probability"]["float"])
        assert error <= 4 * row["probability"]["stderr"]


def test_a_long_simulated_game_pauses_on_its_way():
    cards = [card("Opt", 500, draw=2)]
    request = question(deck=600, cards=cards, goal=[[need("Opt", 500)]], hand=20, seed=1)
    assert len(list(steps(request | {"method": "simulate", "trials": 1}))) > 3


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "deck of 60, an opening hand of 7 and no draws after it; no mulligan."),
        ({"mulligan": LANDS | {"free": 1}}, "2 to 5 Land, down to 5 cards after 1 free mulligan"),
        ({"prizes": 6}, "6 prizes set aside"),
        ({"cards": [card("Bolt", 4, draw=1)]}, "at no cost"),
        ({"hand": 0, "draws": 2, "seen": {"others": 9}}, "51 of 60 cards unseen and 2 cards"),
    ],
)
def test_assumptions(changes, words):
    assert words in answer(question(**changes))["assumptions"]


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"deck": 20}, "cards", "add up to 28"),
        ({"deck": 30, "hand": 31}, "hand", "only 30"),
        ({"draws": 54}, "draws", "only 53"),
        ({"draws": 48, "prizes": 6}, "draws", "only 47"),
        ({"cards": [card("Bolt", 1), card("bolt", 1)]}, "cards", "twice"),
        ({"cards": [card("Bolt", 2.5)]}, "cards", "2.5"),
        ({"cards": [card("Bolt", 1, fetch="Nope")]}, "cards", "Nope"),
        ({"cards": [card("Bolt", 1, look=2, draw=1)]}, "cards", "just one"),
        ({"goal": []}, "goal", "names no card"),
        ({"goal": [[]]}, "goal", "names no card"),
        ({"goal": [[need("Blot")]]}, "goal", "Blot"),
        ({"goal": [need("Bolt")]}, "goal", "not a list of conditions"),
        ({"goal": [[need("Bolt", 3, 2)]]}, "goal", "at least 3 and at most 2"),
        ({"mulligan": {"rule": "paris"}}, "mulligan", "paris"),
        ({"mulligan": {"rule": "london"}}, "mulligan", "keep"),
        ({"mulligan": {"rule": "replace", "floor": 5}}, "mulligan", "floor"),
        ({"mulligan": {"rule": "recycle"}, "prizes": 6}, "mulligan", "Set no prizes"),
        ({"mulligan": {"rule": "recycle"}, "draws": 52}, "mulligan", "1 more card."),
        ({"mulligan": LANDS | {"floor": 8}}, "mulligan", "0 to 7"),
        ({"mulligan": {"rule": "redraw", "keep": [[need("Bolt", 5)]]}}, "mulligan", "never end"),
        ({"mulligan": {"rule": "swap", "keep": [[need("Bolt", 2)]]}}, "mulligan", "No one card"),
        ({"mulligan": LANDS, "seen": {}}, "mulligan", "are over"),
        ({"seen": {"held": {"Bolt": 3}, "gone": {"Bolt": 2}}}, "seen", "5 times"),
        ({"seen": {"held": {"Blot": 1}}}, "seen", "Blot"),
        ({"seen": {"held": {"Spell": 5}}, "cards": [card("Bolt", 4, "Spell")]}, "seen", "only 4"),
        ({"goal": [[need("Bolt", by=54)]]}, "goal", "past the 53"),
        ({"mulligan": london([[need("Land", by=0)]])}, "mulligan", 'Remove its "by"'),
        ({"mulligan": london("worst")}, "mulligan", "worst"),
        ({"mulligan": london("best", bottom="fixed")}, "mulligan", "best bottoming"),
        ({"mulligan": {"rule": "redraw", "keep": "best"}}, "mulligan", "no choice"),
        ({"mulligan": london("best"), "hand": 11}, "mulligan", "at most 10"),
        ({"turns": {"second": {"hand": 61}}}, "turns", "61"),
    ],
)
def test_bad_input(changes, field, words):
    error = answer(question(**changes))["error"]
    assert error["field"] == field
    assert words in error["message"]


def test_an_error_points_at_its_card_or_alternative():
    assert answer(question(cards=[card("Bolt", 4), card(" ", 1)]))["error"]["index"] == 1
    assert answer(question(goal=[[need("Bolt")], [need("Blot")]]))["error"]["index"] == 1
    rule = london([[need("Land")]], free=1, keep_free=[[need("Lnad")]])
    assert answer(question(mulligan=rule))["error"]["index"] == 1


def test_a_deadline_is_the_same_turn_for_each_player():
    goal, later = ([[need("Bolt", by=by), need("Land", 3)]] for by in (0, 1))
    reply = answer(question(goal=goal, draws=2, turns={"count": 3, "second": {"goal": later}}))
    first, second = (seat["chances"] for seat in reply["by_turn"].values())
    assert first[2] == reply["probability"]
    assert Fraction(first[0]["fraction"]) == chance(goal=[[need("Bolt"), need("Land", 3)]])
    assert Fraction(second[2]["fraction"]) == chance(goal=later, draws=3)
    assert "at least 1 Bolt before any draw" in reply["assumptions"]


def test_a_chance_that_falls_back_says_until_when_it_is_likely():
    for goal, turns in (need("Land", 0, 3), (1, 2)), (need("Land", 3), (1, None)):
        seat = answer(question(goal=[[goal]], turns={}))["by_turn"]["first"]
        assert (seat["likely_turn"], seat["likely_until"]) == turns


def test_only_one_card_of_a_group_is_played():
    def with_pots(**group):
        cards = [card("Bolt", 1), card("A", 1, draw=1, **group), card("B", 2, draw=3, **group)]
        return chance(deck=13, hand=0, cards=cards, seen={"held": {"A": 1, "B": 2}})

    assert (with_pots(), with_pots(group="Pot")) == (Fraction(7, 10), Fraction(3, 10))


def test_free_cantrips_are_pointed_out_only_if_they_flatter():
    def with_opts(copies, deck):
        return answer(question(deck=deck, cards=[card("Bolt", 4), card("Opt", copies, draw=1)]))

    many, few = with_opts(12, 60), with_opts(1, 250)
    assert Fraction(many["without_effects"]["fraction"]) == chance()
    assert "Opt" in many["caution"] and "39.95%" in many["caution"]
    assert "caution" not in few


def test_cards_seen_may_be_given_by_tag():
    cards = [
        card("Ancient Tomb", 1, "Land", "Ramp"),
        card("Plains", 2, "Land"),
        card("Island", 9, "Land"),
    ]
    game = {"cards": cards, "goal": [[need("Land", 5), need("Ramp")]], "hand": 0, "draws": 9}
    by_tag = answer(question(**game, seen={"held": {"Land": 3, "Plains": 1}}))
    by_name = answer(question(**game, seen={"held": {"Island": 4}}))
    assert by_tag["probability"] == by_name["probability"]
    assert "Land cards seen are those that do nothing else" in by_tag["assumptions"]
    assert (
        "Ancient Tomb" in answer(question(**game, seen={"held": {"Land": 12}}))["error"]["message"]
    )


def test_endless_games_stop_at_a_named_limit(monkeypatch):
    cards = [card("Bolt", 1), card("Opt", 9_999, draw=1)]
    request = question(deck=10_000, cards=cards, method="simulate", seed=1)
    monkeypatch.setattr(tally, "WORK_ALLOWED", 100_000)
    assert "limit of 100,000 steps" in answer(request)["error"]["message"]
    reply = answer(request | {"deck": 100, "cards": [card("Bolt", 1), card("Opt", 99, draw=1)]})
    assert 30 < reply["trials"] < 1_000 and reply["probability"]["float"] == 1
    assert "stopped at 100,000 steps" in reply["notes"][0]


def test_auto_counting_gives_each_need_a_card_unless_one_tag_covers_the_other():
    def chances(cards, *needs):
        asked = question(cards=cards, goal=[list(needs)])
        return [answer(asked | {"counting": how})["probability"] for how in get_args(Counting)]

    roles = [card("Both", 3, "Starter", "Extender"), card("A", 6, "Starter"), card("Extender", 3)]
    shared, distinct, auto = chances(roles, need("Starter"), need("Extender"))
    assert auto == distinct != shared
    mana = [card("Plains", 9, "Land", "White"), card("Land", 15), card("Rock", 2, "White")]
    for cards, wide in (mana, need("Land", 2)), (roles, need("Starter", 2)):
        shared, distinct, auto = chances(cards, wide, need("White" if cards is mana else "A"))
        assert auto == shared != distinct
