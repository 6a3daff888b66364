"""Advice agrees with the plain deck request, and with Frank Karsten's figures."""

import json
from fractions import Fraction
from math import comb

import pytest

from cardodds import answer
from support.case_files import FOLDER

KARSTEN = json.loads((FOLDER / "karsten.json").read_text("utf-8"))
LANDS = {"rule": "london", "keep": [[{"tag": "land", "min": 2, "max": 5}]], "floor": 5}


def deck(copies, goal, **more):
    """Cards are named by their tags, joined with a plus."""
    cards = [
        {"name": f"{tags}!", "copies": n, "tags": tags.split("+")} for tags, n in copies.items()
    ]
    goal = [[{"tag": tag, "min": least} for tag, least in goal.items()]]
    return {"deck": 60, "hand": 7, "cards": cards, "goal": goal, **more}


def chance(question):
    return Fraction(answer({"ask": "deck", **question})["probability"]["fraction"])


def test_copies_needed_is_the_first_number_to_reach_the_target():
    def with_copies(count):
        return deck({"land": 24, "bolt": count}, {"bolt": 1}, draws=2, mulligan=LANDS)

    reply = answer({"ask": "deck_copies", **with_copies(4), "tag": "bolt", "target": 0.9})
    assert (reply["needed"], reply["now"]) == (13, 4)
    assert chance(with_copies(12)) < Fraction(9, 10) <= chance(with_copies(13))
    for row in reply["table"]:
        assert Fraction(row["probability"]["fraction"]) == chance(with_copies(row["copies"]))


def test_a_deadline_is_kept_in_a_deck_that_has_lost_a_cards_last_copy():
    def with_copies(count):
        goal = [[{"tag": "land", "min": 2, "by": 1}, {"tag": "ramp", "min": 2}]]
        copies = {"land": 24, "ramp": 6, "land+ramp": count}
        return deck(copies, {}, draws=3, mulligan=LANDS) | {"goal": goal}

    *_, both = answer({"ask": "deck_changes", **with_copies(1)})["changes"]
    loss = chance(with_copies(0)) - chance(with_copies(1))
    assert Fraction(both["one_fewer"]["fraction"]) == loss


def test_copies_push_out_cards_that_do_not_matter_and_the_plainest_card_changes():
    goal = {"land": 3, "draw": 1}
    question = deck({"land+draw": 4, "land": 10, "filler": 46}, goal)
    reply = answer({"ask": "deck_copies", **question, "tag": "land", "target": 0.9})
    assert reply["needed"] is None
    table = {row["copies"]: Fraction(row["probability"]["fraction"]) for row in reply["table"]}
    assert list(table) == list(range(61))
    assert table[30] == chance(deck({"land+draw": 4, "land": 26}, goal))
    assert table[3] == chance(deck({"land+draw": 3}, goal))


def test_a_target_met_exactly_is_reached():
    question = deck({"a": 1}, {"a": 1}, deck=10, hand=1)
    assert answer({"ask": "deck_copies", **question, "tag": "a", "target": 0.1})["needed"] == 1


def test_decks_that_cannot_be_played_are_passed_over():
    redraw = {"rule": "redraw", "keep": [[{"tag": "basic", "min": 1}]]}
    question = deck({"basic": 1}, {"basic": 2}, mulligan=redraw)
    reply = answer({"ask": "deck_copies", **question, "tag": "basic", "target": 0.1})
    assert reply["table"][0]["copies"] == 1
    assert answer({"ask": "deck_changes", **question})["changes"][0]["one_fewer"] is None


@pytest.mark.parametrize(("tag", "words"), [("nope", "No card"), ("filler", "no difference")])
def test_copies_of_the_wrong_card(tag, words):
    question = deck({"a": 4, "filler": 4}, {"a": 1})
    error = answer({"ask": "deck_copies", **question, "tag": tag, "target": 0.5})["error"]
    assert error["field"] == "tag"
    assert words in error["message"]


def test_one_more_and_one_fewer():
    copies, goal = {"land": 20, "land+red": 4, "bolt": 4, "filler": 32}, {"land": 2, "bolt": 1}
    reply = answer({"ask": "deck_changes", **deck(copies, goal, mulligan=LANDS)})
    assert [row["cards"] for row in reply["changes"]] == [["land!", "land+red!"], ["bolt!"]]
    base = chance(deck(copies, goal, mulligan=LANDS))
    for row, tags in zip(reply["changes"], ["land", "bolt"]):
        for key, change in ("one_fewer", -1), ("one_more", 1):
            changed = copies | {tags: copies[tags] + change, "filler": 0}
            assert (
                Fraction(row[key]["fraction"]) == chance(deck(changed, goal, mulligan=LANDS)) - base
            )


def test_a_deck_with_no_spare_card_has_no_room_for_one_more():
    reply = answer({"ask": "deck_changes", **deck({"a": 30, "b": 30}, {"a": 1, "b": 1})})
    assert [row["one_more"] for row in reply["changes"]] == [None, None]


def test_sample_hands_are_marked_truly():
    question = deck({"land": 24, "bolt": 8}, {"land": 3, "bolt": 1}, draws=2, mulligan=LANDS)
    request = {"ask": "deck_hands", **question, "count": 100, "seed": 3}
    hands = answer(request)["hands"]
    assert hands == answer(request)["hands"]
    for hand in hands:
        seen = hand["hand"] + hand["drawn"]
        assert hand["met"] == (seen.count("land!") >= 3 and "bolt!" in seen)
        assert len(seen) == 9 - hand["redeals"] == 9 - len(hand["returned"])
    assert {hand["met"] for hand in hands} == {True, False}
    assert any(hand["redeals"] for hand in hands)


@pytest.mark.parametrize("cell", KARSTEN["london_combo_script"]["cells"])
def test_karstens_combo_mulligans(cell):
    question = deck({"a": 8, "b": 8, "land": 20}, {"a": 1, "b": 1, "land": 2})
    mulligan = {"rule": "london", "keep": question["goal"], "floor": cell["floor"]}
    assert chance(question | {"mulligan": mulligan}) == Fraction(cell["ours"]["fraction"])


def test_karstens_coloured_sources():
    cells = KARSTEN["sources_2022"]["cells"]
    assert sum(cell["agrees"] for cell in cells) == 112
    for cell in cells:
        reply = answer({"ask": "sources", **{key: cell[key] for key in ("deck", "lands", "cost")}})
        [colour] = reply["colours"]
        published = cell["published_sources"]
        assert reply["target"] == cell["threshold"]
        assert colour["sources"] == (published if cell["agrees"] else cell["our_exact_sources"])
        at_published = colour["table"][published]["probability"]
        assert at_published["fraction"] == cell["our_p_at_published"]["fraction"]


def test_a_free_mulligan_and_a_first_draw_are_separate_rules():
    def on_turn_1(**rules):
        reply = answer({"ask": "sources", "deck": 99, "lands": 40, "cost": "W", **rules})
        return Fraction(reply["colours"][0]["table"][15]["probability"]["fraction"])

    duel, brawl = on_turn_1(commander=False), on_turn_1(first_draws=0)
    assert on_turn_1(free=0, first_draws=0) == duel
    assert on_turn_1(commander=False, free=1, first_draws=1) == on_turn_1() > brawl
    # Brawl keeps a first hand of 3 to 5 lands, and otherwise starts as a duel does.
    kept, blank = (sum(comb(n, k) * comb(59, 7 - k) for k in (3, 4, 5)) for n in (40, 25))
    first, lacking = Fraction(kept, comb(99, 7)), Fraction(blank, comb(99, 7))
    assert float(brawl) == pytest.approx(first - lacking + (1 - first) * duel, abs=1e-4)


@pytest.mark.parametrize("cost", ["1WWU", "{1}{W}{W}{U}", " 1 w w u", "WWU1"])
def test_each_colour_of_a_cost(cost):
    reply = answer({"ask": "sources", "deck": 60, "cost": cost})
    assert [(c["colour"], c["sources"]) for c in reply["colours"]] == [("W", 16), ("U", 10)]
    assert "Karsten" in reply["credit"]


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        *(({"cost": cost}, "cost") for cost in ["", "3", "XR", "{W/U}", "100W", "16W"]),
        ({"lands": 2}, "lands"),
        ({"deck": 61}, "lands"),
    ],
)
def test_bad_sources(changes, field):
    assert answer({"ask": "sources", "deck": 60, "cost": "2W"} | changes)["error"]["field"] == field
