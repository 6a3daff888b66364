"""The typed functions of the package."""

import doctest
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import cardodds
from cardodds import api, replies
from cardodds.poker.games import GAMES, GameName
from support.case_files import FOLDER

ENGINES = (*api.ASKS.values(), "cardodds.poker", "cardodds.decks", "cardodds.planes")
MANUAL = Path(__file__).parents[2] / "docs"
FLOP = {"board": "9s5d2c"}
SAMPLED = {"method": "simulate", "trials": 1000, "seed": 3}
CALLS = [
    ("equity", {"players": ["AhKd", "QQ+"], "board": "9s5d2c", "dead": "Qs", "detail": ["combos"]}),
    ("equity", {"players": ["AA", "KK"], **SAMPLED}),
    ("flop", {"hand": "7h6h", "game": "shortdeck", "any_of": ["flush_draw"], "none_of": ["pair"]}),
    ("draw", {"deck": 60, "copies": 4, "draws": 7, "want": 2}),
    ("outs", {"hand": "Ah5h", "against": ["9s9d", "KK"], "board": "9h7h2c", "dead": "3h"}),
    ("outs", {"hand": "AK", "against": "QQ+", **FLOP, **SAMPLED}),
    ("equity", {"players": ["AhKd", "QQ"], **FLOP, "names": ["Wren"], "backend": "bigint"}),
    ("select", {"hand": "QQ+,AK", "against": "JJ", **FLOP, "top": 0.5, **SAMPLED}),
    ("price", {"pot": 100, "bet": 25, "equity": 0.17, "stderr": 0.01}),
    ("history", {"text": (FOLDER / "hands/two_hands.phhs").read_text()}),
    ("flops", {"players": ["AA", "KK"], "given": ["monotone"], "margin": 0.05, "seed": 1}),
    ("holdings", {"hand": "QQ+,AK", **FLOP, "against": "JJ", "any_of": ["overpair"]}),
    ("select", {"hand": "QQ+,AK", "against": "JJ", **FLOP, "min_equity": 0.5}),
    ("line", {"players": ["QQ+,AK", "JJ"], "steps": [], **FLOP}),
    ("allin", {"players": ["AhKd", "QQ", "JcTc"], "stakes": [9, 5, 7], "pot": 2, **FLOP}),
    ("call", {"players": ["AhKd", "QQ"], "bets": [0, 5], "pot": 8, "stacks": [4, 9], **FLOP}),
    ("shove", {"hand": "AhKd", "against": "22+", "calls": "QQ+", "pot": 3, "bet": 9}),
    ("icm", {"stacks": [5, 3, 2], "prizes": [7, 3]}),
    ("pushfold", {"stacks": [8, 9], "blinds": [0.5, 1], "ante": 0.1}),
]


@pytest.mark.parametrize(("name", "fields"), CALLS, ids=[name for name, _ in CALLS])
def test_a_function_returns_the_reply_to_its_request_in_its_declared_type(name, fields):
    reply = getattr(cardodds, name)(**fields)
    assert reply == cardodds.answer({"ask": name, **fields})
    declared = getattr(replies, getattr(cardodds, name).__annotations__["return"].partition(".")[2])
    assert declared.__required_keys__ <= reply.keys() <= declared.__annotations__.keys()


def test_bad_input_raises_what_answer_returns():
    with pytest.raises(cardodds.InputError) as raised:
        cardodds.equity(["AhKd", "AcQd"], board="9s5d")
    error = cardodds.answer({"ask": "equity", "players": ["AhKd", "AcQd"], "board": "9s5d"})[
        "error"
    ]
    assert (raised.value.field, raised.value.message) == ("board", error["message"])


def test_progress_is_reported_and_can_stop_the_work():
    def stop(done):
        raise TimeoutError(done)

    with pytest.raises(TimeoutError) as raised:
        cardodds.equity(["AA", "KK", "QQ"], method="simulate", trials=10**8, progress=stop)
    assert 0 <= raised.value.args[0] < 1


def test_history_takes_a_files_bytes():
    text = (FOLDER / "hands/stars_side_pots.txt").read_text("utf-8")
    assert cardodds.history(text.encode("cp1252"))["hands"][0]["hero"] == "René"


def test_the_type_of_game_names_lists_every_game():
    assert set(get_args(GameName)) == set(GAMES)


def test_importing_the_package_loads_no_engine():
    run = subprocess.run(
        [sys.executable, "-c", "import cardodds, sys; print(*sys.modules)"],
        cwd=Path(cardodds.__file__).parents[1],
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = [name for name in run.stdout.split() if name.startswith("cardodds")]
    assert "cardodds.api" in loaded
    assert [name for name in loaded if name.startswith(ENGINES)] == []


def test_the_examples_in_the_package_and_the_manual_are_true():
    manual = MANUAL / "library.md"
    for results in (doctest.testmod(cardodds), doctest.testfile(str(manual), False)):
        assert results.attempted
        assert not results.failed


def test_the_manual_lists_every_function():
    manual = (MANUAL / "library.md").read_text("utf-8")
    assert [name for name in cardodds.__all__ if not re.search(rf"`{name}[(`]", manual)] == []


def test_a_listed_deck_in_mid_game_is_dealt_no_opening_hand():
    goal, seen = [[{"tag": "Sol Ring", "min": 1}]], {"gone": {"Island": 10}}
    reply = cardodds.deck("4 Sol Ring\n56 Island", goal, seen=seen, draws=1)
    assert reply["probability"]["fraction"] == "2/25"  # four of the 50 that are left
