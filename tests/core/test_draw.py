"""The draw request."""

import sys
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from cardodds import answer
from cardodds.decks.single.digits import digits


def draw(deck, copies, draws, want=1):
    return answer({"ask": "draw", "deck": deck, "copies": copies, "draws": draws, "want": want})


@pytest.mark.parametrize("deck", range(1, 8))
def test_every_small_question_against_listing_the_hands(deck):
    for copies in range(deck + 1):
        for draws in range(deck + 1):
            hits = [
                sum(card < copies for card in hand) for hand in combinations(range(deck), draws)
            ]
            for want in range(deck + 2):
                reply = draw(deck, copies, draws, want)
                got = [reply[key]["fraction"] for key in ("at_least", "exactly", "at_most", "none")]
                assert [Fraction(fraction) * len(hits) for fraction in got] == [
                    sum(n >= want for n in hits),
                    hits.count(want),
                    sum(n <= want for n in hits),
                    hits.count(0),
                ]


@pytest.mark.parametrize(
    ("question", "symbols", "numbers"),
    [
        ((20, 2, 5, 1), "1 - C(18, 5) / C(20, 5)", "1 - 8,568 / 15,504"),
        ((20, 2, 5, 2), "C(2, 2) · C(18, 3) / C(20, 5)", "816 / 15,504"),
        ((20, 4, 5, 2), "1 - (C(16, 5) + C(4, 1) · C(16, 4)) / C(20, 5)", "1 - 11,648 / 15,504"),
        ((1000, 1, 500, 1), "1 - C(999, 500) / C(1000, 500)", None),
        ((20, 2, 5, 3), "0", None),
        ((20, 18, 5, 3), "1", None),
    ],
)
def test_formula(question, symbols, numbers):
    formula = draw(*question)["formula"]
    assert (formula["symbols"], formula["numbers"]) == (symbols, numbers)


def test_the_tables_are_the_neighbouring_questions():
    reply = draw(20, 2, 5)
    assert [row["draws"] for row in reply["by_draws"]] == list(range(5, 21))
    assert [row["copies"] for row in reply["by_copies"]] == list(range(1, 13))
    for row in reply["by_draws"] + reply["by_copies"]:
        assert row["at_least"] == draw(20, row["copies"], row["draws"])["at_least"]


@pytest.mark.parametrize("deck", [10**30, 1e30, "1" + "0" * 30])
def test_the_size_of_the_deck_costs_nothing(deck):
    assert draw(deck, 1, 10**29)["at_least"]["fraction"] == "1/10"
    assert draw(deck, 10**30 - 1, 10**29, 10**29)["exactly"]["fraction"] == "9/10"


def test_a_fraction_longer_than_python_will_print():
    reply = draw(20_000, 10_000, 10_000, 10_000)
    assert len(reply["at_least"]["fraction"]) > sys.get_int_max_str_digits()
    assert reply["at_least"]["fraction"] == "1/" + digits(comb(20_000, 10_000))
    assert reply["by_draws"][0]["at_least"] == reply["at_least"]


@pytest.mark.parametrize("number", [0, -7, 10**600, 10**1200 + 1, -(3**5000)], ids=int.bit_length)
def test_digits(number):
    assert digits(number) == str(number)


def test_a_float_is_certain_only_if_the_chance_is():
    reply = draw(4_000, 2_000, 2_000)
    assert 0 < reply["none"]["float"] < reply["at_least"]["float"] < 1


@pytest.mark.parametrize(
    ("question", "field", "words"),
    [
        ((20, 2, 21), "draws", "more cards than the deck"),
        ((20, 21, 2), "copies", "more copies than the deck"),
        ((0, 0, 0), "deck", "1 or more"),
        ((20, "two", 5), "copies", '"two"'),
        ((20, 2, 5, -1), "want", '"-1"'),
        ((float("inf"), 2, 5), "deck", "whole number"),
        ((10**12, 10**6, 10**6), "draws", "the deck can stay"),
        ((10**5000, 1, 1), "deck", "digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input(question, field, words):
    error = draw(*question)["error"]
    assert error["field"] == field
    assert words in error["message"]
