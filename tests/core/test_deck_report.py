"""The report that needs no goal, and the command that prints it."""

import json
from fractions import Fraction
from itertools import permutations
from math import comb

import pytest

from cardodds import answer
from cardodds.asks.decks.presets import preset_table
from cardodds.cli import main
from cardodds.decks.games import size_warning
from cardodds.library import decks
from references.decks import BruteForce, mean
from support.deck_requests import LANDS, card, fraction, london, need, question

CARDS = [card("Plains", 20, "Land"), card("Tomb", 4, "Land", "Ramp"), card("Signet", 3, "ramp")]


def test_each_card_and_tag_is_the_question_for_one_of_them():
    game = {"deck": 60, "hand": 7, "mulligan": LANDS, "turns": {"count": 3}}
    reply = decks.deck_report(CARDS, **game, seat="second")
    rows = reply["cards"] + reply["tags"]
    assert [(row["name"], row["copies"]) for row in rows[2:]] == [
        ("Signet", 3),
        ("Land", 24),
        ("Ramp", 7),
    ]
    for row in rows:
        asked = decks.deck(CARDS, [[need(row["name"])]], **game)
        assert row["chances"] == asked["by_turn"]["second"]["chances"]
    for key in "hand_sizes", "expected_hand_size":
        assert reply["mulligan"][key] == asked[key]
    assert fraction(reply["mulligan"]["rate"]) == 1 - fraction(
        asked["hand_sizes"][0]["probability"]
    )


def test_land_drops_agree_with_every_order_of_a_small_deck():
    cards, keep = (
        [card("Land", 5), card("Elf", 1)],
        [[{"tag": "Land", "min": 2}, {"tag": "Elf", "min": 1}]],
    )
    request = {"deck": 9, "hand": 5, "cards": cards, "mulligan": london(keep, floor=4, free=1)}
    slow = BruteForce(request | {"goal": keep})

    def lands(cards):
        return sum(card < 5 for card in cards)

    def toward_three(hand, under):
        choices = map(frozenset, permutations(hand, len(hand) - under))
        return min(choices, key=lambda kept: abs(lands(kept) - 3))

    def on_time(hand, library, turns):
        return mean(
            all(lands([*hand, *order[:turn]]) > turn for turn in range(turns))
            for order in permutations(library)
        )

    starts = list(slow.starts(toward_three))
    reply = answer(request | {"ask": "deck_report", "lands": "land", "turns": {"count": 5}})[
        "lands"
    ]
    for turns in 2, 4, 5:
        assert fraction(reply["drops"][turns - 1]) == sum(
            p * on_time(*s, turns) for *s, p in starts
        )


def test_commander_asks_for_three_lands_only_while_the_mulligan_is_free():
    preset = preset_table()["commander"]
    rule = london(preset["keep"], preset["floor"], preset["free"], keep_free=preset["keep_free"])
    reply = decks.deck_report([card("Land", 37)], deck=99, hand=7, mulligan=rule, lands="Land")
    opening = list(map(fraction, reply["lands"]["opening"]))
    first, second = 1 - sum(opening[3:6]), 1 - sum(opening[2:6])
    assert fraction(reply["mulligan"]["rate"]) == first
    assert fraction(reply["mulligan"]["expected_hand_size"]) == 7 - first * second
    asked = decks.deck(
        [card("Land", 37)], [[need("Land", 2)]], deck=99, hand=7, draws=1, mulligan=rule
    )
    assert reply["lands"]["drops"][1] == asked["probability"]


def test_too_few_and_too_many_lands():
    lands = decks.deck_report(CARDS, deck=60, hand=7, lands="Land", turns={"count": 1})["lands"]
    assert lands["too_few"]["probability"] == decks.draw(60, 24, 10, want=2)["at_most"]
    assert lands["too_many"]["probability"] == decks.draw(60, 24, 13, want=8)["at_least"]
    assert lands["opening"][3] == decks.draw(60, 24, 7, want=3)["exactly"]


def test_pokemon_mulligans_and_prizes():
    redraw = {"rule": "redraw", "keep": [[need("Basic")]]}
    cards = [card("Basic", 12), card("Ace", 1)]
    reply = decks.deck_report(cards, deck=60, hand=7, prizes=6, mulligan=redraw)
    miss = Fraction(comb(48, 7), comb(60, 7))
    assert [fraction(reply["mulligan"][key]) for key in ("rate", "mean")] == [
        miss,
        miss / (1 - miss),
    ]
    assert round(reply["prized"]["Ace"][1]["float"], 5) == 0.10078


@pytest.mark.parametrize(
    ("game", "deck", "cards", "words"),
    [
        ("magic", 59, [], ["59 cards", "at least 60"]),
        ("yugioh", 61, [], ["40 to 60"]),
        ("commander", 98, [card("Ramp", 10)], []),
        (
            "commander",
            99,
            [card("Swamp", 97, "Basic land"), card("Opt", 2)],
            ["has 2 Opt. ", "allows 1"],
        ),
        ("pokemon", 60, [card("Fire", 56, "Basic", "Energy"), card("Pika", 4, "Basic")], []),
    ],
)
def test_warnings(game, deck, cards, words):
    warnings = decks.deck_report(cards, deck=deck, hand=5, game=game)["warnings"]
    assert len(warnings) == bool(words)
    assert all(word in warnings[0] for word in words)


@pytest.mark.parametrize(("game", "preset"), preset_table().items())
def test_each_preset_is_a_legal_deck_with_an_open_question(game, preset):
    rule = {"rule": preset["mulligan"], "keep": preset["keep"] or None}
    rule |= {key: preset[key] for key in ("floor", "free") if rule["rule"] == "london"}
    rule = None if rule["rule"] == "none" else {k: v for k, v in rule.items() if v is not None}
    keys = {key: preset[key] for key in ("deck", "hand", "prizes")} | {"mulligan": rule}
    cards, goal = preset["example"]["cards"], preset["example"]["goal"]
    assert 0 < decks.deck(cards, goal, **keys)["probability"]["float"] < 1
    assert decks.deck_report(cards, game=game, **keys)["warnings"] == []


def test_the_command_prints_a_list_s_report_and_goal(tmp_path, capsys):
    path = tmp_path / "list.txt"
    path.write_text("24 Mountain\n4 Bolt\n32 Bear\n", "utf-16")
    arguments = [
        "deck",
        str(path),
        "--game",
        "magic",
        "--lands",
        "24",
        "--need",
        "3 land",
        "--need",
        "Bolt",
        "--turn",
        "3",
    ]
    assert main([*arguments, "--json"]) == 0
    goal = [[need("Land", 3), need("Bolt")]]
    asked = answer(question(goal=goal, draws=2, mulligan=LANDS | {"bottom": "best"}))["probability"]
    assert json.loads(capsys.readouterr().out)["goal"]["probability"] == asked
    assert main(arguments) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert f"3 land and Bolt by turn 3: {asked['float']:.2%}" in printed
    kept = answer(question(goal=LANDS["keep"]))["probability"]["float"]
    assert f"Mulligan the first hand {1 - kept:.2%}" in printed and "Every land drop" in printed
    assert main(["deck", str(tmp_path / "missing.txt")]) == 2
    assert "cannot be read" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "wanted", "words"),
    [
        ("24 Island\n36 Opt", "Opt", "Magic: 60 cards"),
        # Eight copies in 50, with one redeal of a hand that has none.
        ("1xOP01-001\n8xOP01-013\n42xOP01-016", "OP01-013", "by turn 1: 83.88%"),
    ],
)
def test_the_command_plays_a_list_as_the_page_does(tmp_path, capsys, text, wanted, words):
    (path := tmp_path / "list.txt").write_text(text)
    assert main(["deck", str(path), "--need", wanted]) == 0
    printed = capsys.readouterr().out
    assert words in printed and "No card is known" not in printed


def test_an_empty_deck_is_not_told_to_choose_a_commander():
    assert size_warning("magic", 0) == "The deck has 0 cards. Magic takes at least 60."
