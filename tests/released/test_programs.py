"""A program written against the release keeps working: requests, the library and the command."""

import inspect
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import get_type_hints

import pytest

import cardodds
import cardodds.replies
from cardodds.cli import main
from released.pins import breaks, recorded

REPLIES = recorded("replies.jsonl")
LIBRARY = recorded("library.json")


def name_of(pin):
    return f"{pin['request']['ask']}: {pin['note']}"


PINS = {name_of(pin): pin for pin in REPLIES}


def as_json(value):
    return json.loads(json.dumps(value, allow_nan=False))


@pytest.mark.parametrize("pin", REPLIES, ids=name_of)
def test_a_request_keeps_its_reply(pin):
    assert breaks(pin["reply"], as_json(cardodds.answer(pin["request"]))) == []


@pytest.mark.parametrize("name", LIBRARY["functions"])
def test_a_function_keeps_its_arguments(name):
    assert name in cardodds.__all__
    now = dict(inspect.signature(getattr(cardodds, name)).parameters)
    order = list(now)
    for place, was in enumerate(LIBRARY["functions"][name]):
        argument = now.pop(was["name"])
        if was["kind"] == "POSITIONAL_OR_KEYWORD":
            assert (argument.kind.name, order[place]) == (was["kind"], was["name"])
        if "default" in was:
            assert as_json(argument.default) == was["default"]
    assert [new.name for new in now.values() if new.default is new.empty] == []


@pytest.mark.parametrize("name", LIBRARY["replies"])
def test_a_reply_type_keeps_its_fields(name):
    assert name in cardodds.replies.__all__
    assert set(get_type_hints(getattr(cardodds.replies, name))) >= set(LIBRARY["replies"][name])


@pytest.mark.parametrize(
    "name",
    [
        "equity: every detail",
        "equity: a simulation",
        "flop: a range in short deck",
        "draw: two copies",
        "outs: against a hand",
        "price: with equity",
        "history: stars_side_pots.txt",
        "allin: with prizes",
        "call: a range, raised, with prizes",
        "shove: with prizes",
        "pushfold: heads-up",
        "line: two streets with groups",
        "holdings: everyone",
    ],
)
def test_a_function_keeps_its_reply(name):
    arguments = dict(PINS[name]["request"])
    reply = getattr(cardodds, arguments.pop("ask"))(**arguments)
    assert breaks(PINS[name]["reply"], as_json(reply)) == []


def test_history_takes_a_files_bytes_and_reports_progress():
    pin, shares = PINS["history: stars_side_pots.txt"], []
    reply = cardodds.history(pin["request"]["text"].encode("utf-16"), progress=shares.append)
    assert breaks(pin["reply"], as_json(reply)) == []
    assert shares and all(0 <= share <= 1 for share in shares)


def test_bad_input_raises_input_error():
    with pytest.raises(ValueError) as raised:
        cardodds.equity(["AhKd", "QQ+,Zx"])
    error = raised.value
    assert isinstance(error, cardodds.InputError) and str(error) == error.message
    found = {"field": error.field, "message": error.message, **error.where}
    assert breaks(PINS["equity: a bad range"]["reply"]["error"], found) == []


FLOP = {
    "hand": "6h5h",
    "any_of": ["straight", "gutshot"],
    "all_of": ["rainbow"],
    "none_of": ["paired"],
}


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        (
            "equity 7s7d Ts9s --board 7h8c6d --dead Ac --game shortdeck --method exact",
            {"players": ["7s7d", "Ts9s"], "board": "7h8c6d", "dead": "Ac", "game": "shortdeck"},
        ),
        (
            "equity AA KK --method simulate --trials 1,000 --seed 5",
            {"players": ["AA", "KK"], "method": "simulate", "trials": 1000, "seed": 5},
        ),
        (
            "flop AhKh --dead Ac --game shortdeck",
            {"hand": "AhKh", "dead": "Ac", "game": "shortdeck"},
        ),
        ("flop 6h5h --any straight,gutshot --all rainbow --none paired", FLOP),
        ("flop 6h5h --any-of straight --any-of gutshot --all-of rainbow --none-of paired", FLOP),
        ("draw --deck 20 --copies 2 --draws 5", {"deck": 20, "copies": 2, "draws": 5}),
        (
            "draw --deck 60 --copies 24 --draws 7 --want 3",
            {"deck": 60, "copies": 24, "draws": 7, "want": 3},
        ),
        (
            "allin QsQd AhAc --board 9s5d2c --stakes 9 5 --pot 2 --prizes 7 3 --stacks 4 0 6",
            {"players": ["QsQd", "AhAc"], "board": "9s5d2c", "stakes": [9, 5], "pot": 2}
            | {"prizes": [7, 3], "stacks": [4, 0, 6]},
        ),
        ("icm 5000 3000 2000 --prizes 50 30", {"stacks": [5000, 3000, 2000], "prizes": [50, 30]}),
        (
            "pushfold 300 400 --blinds 50 100 --big-blind-ante 100",
            {"stacks": [300, 400], "blinds": [50, 100], "big_blind_ante": 100},
        ),
        (
            "range QQ+,AKs --board Ks9h4h --dead Ac --game holdem",
            {"text": "QQ+,AKs", "board": "Ks9h4h", "dead": "Ac"},
        ),
        (
            "holdings QQ+,AK --board Ks9h4h --against JJ --any set,overpair --none flush_draw",
            {"hand": "QQ+,AK", "board": "Ks9h4h", "against": "JJ"}
            | {"any_of": ["set", "overpair"], "none_of": ["flush_draw"]},
        ),
        (
            "flops AA KK --given monotone --margin 0.05 --seed 1",
            {"players": ["AA", "KK"], "given": ["monotone"], "margin": 0.05, "seed": 1},
        ),
    ],
)
def test_the_command_keeps_its_flags(line, keys, capsys):
    assert main([*line.split(), "--json"]) == 0
    reply = cardodds.answer({"ask": line.split()[0], **keys})
    assert "error" not in reply
    assert json.loads(capsys.readouterr().out) == as_json(reply)


@pytest.mark.parametrize(
    ("line", "status", "figure"),
    [
        ("equity AhKd AcQd --board 9s5d2c", 0, "85.71%"),
        ("flop 6h5h", 0, "10.94%"),
        ("draw --deck 20 --copies 2 --draws 5", 0, "44.74%"),
        ("equity AhKd AcQd --board 9s5d", 2, "9s5d"),
    ],
)
def test_the_command_keeps_its_figures_and_exit_status(line, status, figure, capsys):
    assert main(line.split()) == status
    printed = capsys.readouterr()
    assert figure in (printed.err if status else printed.out)


def test_the_commands_that_read_files_keep_their_flags(tmp_path, capsys):
    hands, deck = tmp_path / "hands.txt", tmp_path / "deck.txt"
    pin = PINS["session: two hands"]
    hands.write_text(pin["request"]["text"], "utf-8")
    assert breaks(pin["reply"]["totals"], as_json(cardodds.session(hands))["totals"]) == []
    assert main(["session", str(hands), "--hero", "René", "--json"]) == 0
    assert breaks(pin["reply"]["totals"][0], json.loads(capsys.readouterr().out)["totals"][0]) == []

    deck.write_text("4 Starter\n36 Filler\n")
    line = ["--game", "yugioh", "--second", "--need", "1 Starter", "--turn", "1"]
    assert main(["deck", str(deck), *line]) == 0
    assert "49.25%" in capsys.readouterr().out


def test_the_json_command_answers_each_line():
    pins = [PINS["price: without equity"], PINS["equity: a bad board"]]
    run = subprocess.run(
        [sys.executable, "-m", "cardodds", "json"],
        input="not JSON\n\n" + "".join(json.dumps(pin["request"]) + "\n" for pin in pins),
        env={**os.environ, "PYTHONPATH": str(Path(cardodds.__file__).parents[1])},
        capture_output=True,
        text=True,
        check=True,
    )
    pinned = [{"error": {"field": "request"}}, *(pin["reply"] for pin in pins)]
    assert breaks(pinned, [json.loads(line) for line in run.stdout.splitlines()]) == []


@pytest.mark.parametrize(
    ("pinned", "found"),
    [
        ({"a": None}, {}),
        ({"a": 0.5}, {"a": 0.500001}),
        ({"a": 1}, {"a": True}),
        ({"a": [1, 2]}, {"a": [1]}),
        ({"a": [{"b": "x"}]}, {"a": [{"b": "y"}]}),
        ({"a": {"$any": "text"}}, {"a": 1}),
    ],
)
def test_a_break_is_caught(pinned, found):
    assert breaks(pinned, found)
