"""Searches over decks: for the best counts, for enough copies, and between two versions."""

from itertools import product

import pytest

from cardodds import answer
from cardodds.decks.advice import copies, tuning, variants
from cardodds.library import decks
from support.deck_requests import LANDS, card, fraction, london, need, question

GOAL = [[need("Land", 2), need("A"), need("B")]]
VARY = [{"tag": "Land"}, {"tag": "A"}, {"tag": "B"}]


def deck(land, a, b):
    return [card("Land", land), card("A", a), card("B", b)]


def tuned(**changes):
    asked = {"ask": "deck_tune", "cards": deck(8, 2, 6), "goal": GOAL, "vary": VARY}
    return answer(question(**asked | changes))


def test_the_search_finds_the_best_of_all_legal_decks():
    reply = decks.deck_tune(deck(8, 2, 6), GOAL, VARY, deck=60, hand=7, game="magic", spare=1)
    legal = [c for c in product(range(18), range(5), range(18)) if sum(c) in (16, 17)]
    chances = {c: answer(question(cards=deck(*c), goal=GOAL))["probability"] for c in legal}
    best, top = max(legal, key=lambda counts: chances[counts]["float"]), reply["best"][0]
    assert (reply["tried"], reply["complete"]) == (len(legal), True)
    assert (top["probability"], top["cut"], top["deck"]) == (chances[best], 1, 60)
    assert top["cards"] == {
        n: c for n, c, now in zip(["Land", "A", "B"], best, (8, 2, 6)) if c != now
    }
    assert fraction(top["gain"]) == fraction(chances[best]) - fraction(chances[8, 2, 6])


def test_too_many_decks_are_climbed_and_not_called_complete(monkeypatch):
    every = tuned()
    monkeypatch.setattr(tuning, "MOST_TRIED", 40)
    climbed = tuned()
    assert (every["complete"], climbed["complete"]) == (True, False)
    assert climbed["best"][0] == every["best"][0] and "best that was found" in climbed["notes"][0]


def test_the_size_is_brought_within_the_game_s_limits():
    assert {row["deck"] for row in tuned(deck=62, game="pokemon")["best"]} == {60}
    grown = tuned(deck=40, game="yugioh", size={"max": 42}, vary=VARY[1:2])["best"][0]
    assert (grown["deck"], grown["copies"]) == (41, [3])


def test_a_tag_fills_its_cards_to_the_limit_and_then_needs_new_ones():
    cards = [card("Land", 20), card("A", 4), card("B1", 3, "B"), card("B2", 3, "B")]
    top = tuned(cards=cards, game="magic", vary=VARY[2:], spare=5)["best"][0]
    assert (top["cards"], top["new_cards"], top["cut"]) == ({"B1": 4, "B2": 4}, {"B": 3}, 5)


@pytest.mark.parametrize("starters", [[card("S", 3, "Starter", "Monster")], []])
def test_the_edits_make_a_legal_deck_with_the_promised_chance(starters):
    cards = [card("Both", 3, "Starter", "Extender"), card("E", 2, "Extender"), *starters]
    cards += [card(f"Other {n}", 1 + 2 * (n < 10)) for n in range(15 - 3 * len(starters))]
    goal = [[need("Starter"), need("Extender")], [need("Monster", 3)]][: 1 + len(starters)]
    asked = question(deck=40, hand=5, cards=cards, goal=goal, counting="auto")
    vary = [{"tag": "Starter"}, {"tag": "Extender"}]
    best = answer(asked | {"ask": "deck_tune", "game": "yugioh", "vary": vary, "spare": 12})["best"]
    for row in best:
        edits = row["cards"] | row["cuts"]
        edited = [c | {"copies": edits.get(c["name"], c["copies"])} for c in cards]
        edited += [card(c["name"], c["copies"], *c["tags"]) for c in row["stand_ins"]]
        copies = [c["copies"] for c in edited]
        assert (sum(copies), max(copies), edited[0]["copies"]) == (40, 3, 3)
        assert row["copies"] == [
            sum(c["copies"] for c in edited if each["tag"] in c["tags"]) for each in vary
        ]
        assert answer(asked | {"cards": edited})["probability"] == row["probability"]
    assert best[0]["cut"] == 12 and len(best[0]["stand_ins"]) > 2


@pytest.mark.parametrize(("lands", "plains", "islands"), [(18, 12, 6), (27, 18, 9)])
def test_lands_that_come_or_go_keep_the_decks_colours(lands, plains, islands):
    cards = [card("Plains", 16, "Land"), card("Island", 8, "Land"), card("Bear", 12)]
    asked = {"deck": 60, "hand": 7, "cards": cards, "goal": [[need("Land", 2), need("Bear")]]}
    vary = [{"tag": "Land", "min": lands, "max": lands}, {"tag": "Bear"}]
    [best] = answer({"ask": "deck_tune", **asked, "vary": vary})["best"]
    assert best["cards"] == {"Plains": plains, "Island": islands, "Bear": 36 - lands}


def test_each_land_count_has_the_figures_of_its_own_report():
    def asked(lands):
        cards = [card("Forest", lands - 4, "Land"), card("Dual", 4, "Land"), card("X", 60 - lands)]
        rule = london([[need("Land", 2, 5)]], free=1, keep_free=[[need("Land", 3, 5)]])
        return {"deck": 60, "hand": 7, "cards": cards, "mulligan": rule, "lands": "Land"}

    rows = answer({"ask": "land_counts", **asked(24)})["rows"]
    for lands, row in zip(range(21, 28), rows, strict=True):
        report = answer({"ask": "deck_report", **asked(lands)})
        assert row == report["lands"] | {"mulligan_rate": report["mulligan"]["rate"]}


def test_land_counts_leave_out_a_deck_that_would_redraw_for_ever():
    rule = {"rule": "redraw", "keep": [[need("Land", 2)]]}
    asked = {"deck": 20, "hand": 5, "cards": [card("Land", 3)], "mulligan": rule, "lands": "Land"}
    rows = answer({"ask": "land_counts", **asked})["rows"]
    assert [row["count"] for row in rows] == [2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"vary": []}, "vary", "1 to 6"),
        ({"vary": [{"tag": "C"}]}, "vary", '"C"'),
        ({"vary": [{"tag": "A"}, {"tag": "a"}]}, "vary", "share cards"),
        ({"vary": [{"tag": "A", "min": 5}], "game": "magic"}, "vary", "0 to 4"),
        ({"vary": [{"tag": "A", "min": 3}]}, "vary", "none has the size"),
        ({"size": {"min": 59}, "game": "magic"}, "size", "Use 60"),
        ({"spare": 45}, "spare", "0 to 44"),
    ],
)
def test_bad_input(changes, field, words):
    error = tuned(**changes)["error"]
    assert error["field"] == field
    assert words in error["message"]


def copies_for(target, **changes):
    return answer(question(ask="deck_copies", deck=1_000, tag="Bolt", target=target) | changes)


def test_copies_are_found_past_the_first_251():
    reply = copies_for(0.99)
    enough, short = (decks.draw(1_000, reply["needed"] - n, 7)["at_least"] for n in (0, 1))
    assert short["float"] < 0.99 <= enough["float"] and reply["needed"] == 481
    assert reply["complete"] and reply["table"][-1] == {"copies": 481, "probability": enough}


def test_only_a_finished_search_says_that_no_number_does(monkeypatch):
    monkeypatch.setattr(copies, "ONE_BY_ONE", 5)
    never, peaked = [[need("Bolt"), need("Land")]], [[need("Bolt", 3, 3)]]
    assert [copies_for(0.9, goal=goal)["complete"] for goal in (never, peaked)] == [True, False]
    monkeypatch.setattr(variants, "WORK_ALLOWED", 1)
    for reply in copies_for(0.9, goal=never), tuned(), answer(question(ask="deck_changes")):
        assert not reply["complete"]


def test_two_versions_are_compared_by_the_same_rules():
    before = {"deck": 61, "cards": [card("land", 22), card("Opt", 2), card("Bolt", 4)]}
    reply = answer(question(ask="deck_compare", mulligan=LANDS, before=before))
    old, new = (answer(question(mulligan=LANDS, **keys))["probability"] for keys in (before, {}))
    assert (reply["before"], reply["after"]) == (old, new)
    assert fraction(reply["gain"]) == fraction(new) - fraction(old)
    assert [tuple(row.values()) for row in reply["changes"]] == [("Land", 22, 24), ("Opt", 2, 0)]
    lacking = answer(question(ask="deck_compare", before={"deck": 60, "cards": []}))
    assert lacking["before"]["float"] == 0
    too_small = answer(question(ask="deck_compare", before={"deck": 6, "cards": []}))
    assert too_small["error"]["field"] == "before"


def test_decks_that_share_their_bottomings_have_the_chances_that_they_have_alone():
    goal = [[need("Land", 2, 3), need("A"), need("B")]]
    keys = {"goal": goal, "mulligan": LANDS}
    vary = [{"tag": "A", "min": 0, "max": 5}, {"tag": "B", "min": 1, "max": 6}]
    rows = tuned(cards=deck(20, 5, 1), vary=vary, **keys)["best"]
    assert len(rows) > 2
    for row in rows:
        alone = answer(question(cards=deck(20, *row["copies"]), **keys))
        assert row["probability"] == alone["probability"]


def test_a_stand_in_is_like_the_usual_card_of_its_tag():
    rocks = {"Sol Ring": "1-drop", "Signet": "2-drop", "Talisman": "2-drop"}
    cards = [{"name": name, "copies": 1, "tags": ["Ramp", cost]} for name, cost in rocks.items()]
    deck = {"game": "commander", "deck": 99, "hand": 7, "cards": cards, "spare": 1}
    asked = {"goal": [[{"tag": "Ramp", "min": 1}]], "vary": [{"tag": "Ramp"}]}
    [stand_in] = answer({"ask": "deck_tune", **deck, **asked})["best"][0]["stand_ins"]
    assert stand_in["like"] == "Signet"
