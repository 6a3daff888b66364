"""Errors that a player can meet on the page are in a player's words, and `field` has the key."""

import pytest

from cardodds import answer

SPOT = {"ask": "equity", "players": ["AA", "KK"]}
DECK = {
    "ask": "deck",
    "deck": 40,
    "hand": 5,
    "cards": [{"name": "Opt", "copies": 3}],
    "goal": [[{"tag": "Opt", "min": 1}]],
}


@pytest.mark.parametrize(
    ("asked", "field", "words"),
    [
        (SPOT | {"trials": "x"}, "trials", "The number of trials must be a whole number"),
        (SPOT | {"seed": -1}, "seed", "The seed must be a whole number"),
        (SPOT | {"players": ["random"] * 6, "method": "exact"}, "method", "Let it simulate"),
        (DECK | {"deck": None}, "deck", "The deck size is missing."),
        (DECK | {"ask": "deck_copies", "tag": "Opt", "target": 2}, "target", "The target must"),
        ({"ask": "sources", "deck": 61, "cost": "W"}, "lands", "The number of lands is missing."),
        (DECK | {"seen": {"held": {"Opt": "x"}}}, "seen", 'The number of "Opt" must'),
        (SPOT | {"board": "2c"}, "board", "has 1 card."),
    ],
)
def test_an_error_names_no_key(asked, field, words):
    error = answer(asked)["error"]
    assert error["field"] == field
    assert words in error["message"]
