"""The library's functions and the commands for ranges, holdings and flops."""

import shlex

import pytest

import cardodds
from cardodds.cli import main

SPOT = {"board": "Ks9h4h", "dead": "2c"}
BET = {"player": 0, "street": "flop", "keep": [{"any_of": ["top_pair+"]}]}
CALLS = [
    ("hand_range", "range", {"text": "QQ+", **SPOT, "form": "pio", "detail": ["samples"]}),
    ("holdings", "holdings", {"hand": "99+", "against": "AK", **SPOT, "everyone": True}),
    ("holdings", "holdings", {"hand": "99+", **SPOT, "none_of": ["set"]}),
    ("select", "select", {"hand": "99+", "against": ["AK"], **SPOT, "top": 0.5}),
    ("line", "line", {"players": ["99+", "AK"], "steps": [BET], **SPOT}),
    ("flop", "flop", {"hand": "AA", "game": "omaha", "given": ["paired"], "trials": 99, "seed": 1}),
    ("flops", "flops", {"players": ["99+", "AK"], "given": ["monotone"], "margin": 0.1, "seed": 1}),
]


@pytest.mark.parametrize(("name", "ask", "keys"), CALLS, ids=[call[0] for call in CALLS])
def test_a_function_returns_the_reply_to_its_request(name, ask, keys):
    assert getattr(cardodds, name)(**keys) == cardodds.answer({"ask": ask, **keys})


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        (
            "range 'AA,KK:0.5' --dead As --form gto+ --detail weights",
            ["AA,[50]KK[/50]", "Live: 9 combos, weighing 6.", "KsKh 0.5"],
        ),
        (
            "holdings AA,99 --board Ks9h4d2c7c --against AK --any set+",
            ["set 3 33.33% 33.33% 100.00%", "overpair 6 66.67% 100.00% 100.00%", "Chosen: 99"],
        ),
        ("flop 6h5h --given monotone", ["These are the 5.22% of flops that are monotone."]),
        (
            "flop AA --game omaha --trials 99 --seed 1 --any quads+",
            ["Class Chance"],
        ),
        (
            "flops AA 72o --given monotone --margin 0.1 --seed 1",
            ["Equity is that of AA. Strong is both_paired+."],
        ),
    ],
)
def test_a_command_prints_its_figures(capsys, command, lines):
    assert main(shlex.split(command)) == 0
    printed = {" ".join(line.split()) for line in capsys.readouterr().out.splitlines()}
    assert printed >= set(lines)
