"""The `cardodds` command."""

import io
import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import cardodds
from cardodds.cli import json_lines, main, progress
from cardodds.cli.arguments import COMMANDS
from cardodds.figures import percent
from cardodds.poker.games import GAMES
from cardodds.steps import Progress

EXAMPLES = {name: command.EXAMPLES for name, command in COMMANDS.items()}
PRICE = b'{"ask": "price", "pot": 100, "bet": 25, "equity": 0.25}'


@pytest.fixture
def run(capsys):
    """The lines that a command prints, with runs of spaces made single."""

    def lines(command):
        assert main(shlex.split(command)) == 0
        return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]

    return lines


def start(*arguments, **environment):
    pycore = str(Path(cardodds.__file__).parents[1])
    return subprocess.Popen(
        [sys.executable, "-m", "cardodds", *arguments],
        env={**os.environ, "PYTHONPATH": pycore, **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test runner started in the background would pass on its ignoring of Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def replies(data, answer=cardodds.answer):
    out = io.StringIO()
    json_lines.serve(io.BytesIO(data), out, answer)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def test_equity_shows_shares_counts_and_method(run):
    lines = run("equity AhKd AcQd --board 9s5d2c")
    assert lines[1] == "AhKd 85.71% 83.54% 4.34% 12.12% 827 43 120"
    assert lines[-1] == "Exact: 990 deals."


def test_a_simulation_shows_its_margin_and_claims_no_certainty(run):
    command = "equity AsKs 2h2d --board QsJsTs --method simulate --trials 1,000 --seed 7"
    lines = run(command)
    # What 1,152 deals never showed may still happen 3 times in 1,152.
    assert lines[1].startswith("AsKs >99.99% ± 0.26")
    assert "seed 7" in lines[-1]
    assert run(command) == lines


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_can_be_asked(run, game):
    hands = (cards[: 2 * game.hole] for cards in ("AsAhKsKhQsQh", "JdTd9c8c7d6c"))
    lines = run(f"equity {' '.join(hands)} --board Ad7s6h --game {game.name}")
    assert sum(float(line.split()[1][:-1]) for line in lines[1:3]) == pytest.approx(100, abs=0.011)
    assert any("Quartered" in line for line in lines) == game.name.endswith("8")


def test_flop_counts_classes_and_a_choice_of_them(run):
    lines = run(EXAMPLES["flop"][1].removeprefix("cardodds "))
    assert "flush_draw 2,145 10.94% 1 in 9.1" in lines
    assert lines[-1] == "Chosen classes: 2,133 of 19,600 flops, 10.88% (1 in 9.2)."


def test_draw_shows_fractions_and_the_formula(run):
    lines = run("draw --deck 20 --copies 2 --draws 5")
    assert lines[0] == "At least 1 44.74% 17/38"
    assert lines[-1].endswith("= 1 - 8,568 / 15,504")


def test_a_near_certain_draw_is_not_rounded_to_certainty(run):
    lines = run("draw --deck 4000 --copies 2000 --draws 1500")
    assert lines[0].startswith("At least 1 >99.99%")
    assert lines[3].startswith("None <0.01%")
    assert [percent(0), percent(1)] == ["0.00%", "100.00%"]


def test_the_json_flag_prints_the_reply(run):
    (line,) = run("draw --deck 20 --copies 2 --draws 5 --json")
    assert json.loads(line) == cardodds.draw(20, 2, 5)


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("equity AhKd AcQd --board 9s5d", 'board: The board "9s5d" has 2 cards'),
        ("equity AhKd AcQd --game stud", 'game: "stud" is not a known game'),
        ("draw --deck many --copies 2 --draws 5", '"many"'),
        ("flop 6h5h --any straights", '"straights" is not a class'),
    ],
)
def test_bad_input_is_one_line_on_standard_error(capsys, command, says):
    assert main(command.split()) == 2
    out, error = capsys.readouterr()
    assert out == ""
    assert says in error
    assert error.count("\n") == 1


@pytest.mark.parametrize("command", EXAMPLES)
def test_help_has_examples(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert EXAMPLES[command][0] in capsys.readouterr().out


@pytest.mark.parametrize(
    "line",
    [
        b"{oops",
        b"\xff\xfe",
        b'{"ask": "price", "pot": NaN, "bet": 1}',
        b'{"ask": "price", "pot": 1e999, "bet": 1}',
        b'{"ask": "price", "pot": 1, "pot": 2, "bet": 1}',
        b'{"ask": "\\ud800"}',
        b"9" * 10_000,
        b"[" * 100_000,
        b'{"ask": "price", "pot": ' + b"[" * 900 + b"]" * 900 + b"}",
        PRICE.decode().encode("utf-16-le"),
        b"null",
    ],
    ids=lambda line: ascii(line[:30]),
)
def test_a_bad_line_gets_an_error_and_the_rest_go_on(line):
    bad, good = replies(line + b"\n" + PRICE)
    assert "failed" not in bad["error"]["message"]
    assert good["call_ev"] == 12.5


def test_byte_order_marks_line_ends_and_blank_lines_are_harmless():
    assert replies(b"\xef\xbb\xbf" + PRICE + b"\r\n\r\n" + PRICE) == replies(PRICE) * 2


def test_an_overlong_line_gets_one_error(monkeypatch):
    monkeypatch.setattr(json_lines, "LONGEST_LINE", 100)
    bad, good = replies(b"x" * 1000 + b"\n" + PRICE)
    assert "Split the request" in bad["error"]["message"]
    assert good["call_ev"] == 12.5


def test_a_fault_of_our_own_does_not_cost_later_lines(capsys):
    bad, good = replies(b"0\n1", lambda number: {"half": 0.5 / number})
    assert "Please report it" in bad["error"]["message"]
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert good == {"half": 0.5}


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_for_long_work(terminal, monkeypatch):
    stream, times = io.StringIO(), [0.0]
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(progress, "monotonic", lambda: times[-1])

    def job():
        yield Progress(0.1)
        assert stream.getvalue() == ""
        times.append(1)
        yield Progress(0.5)

    progress.with_progress(job())
    assert " 50%" in stream.getvalue()
    assert stream.getvalue().endswith(" \r" if terminal else "\n")


@pytest.mark.skipif(os.name != "posix", reason="needs signals and pipes that close")
class TestAsAProcess:
    def test_each_reply_comes_before_the_next_request(self):
        with start("json") as process:
            for _ in range(2):
                process.stdin.write(PRICE + b"\n")
                process.stdin.flush()
                assert json.loads(process.stdout.readline())["call_ev"] == 12.5
        assert process.returncode == 0

    def test_ctrl_c_stops_a_long_run_quietly(self):
        long = ("equity", "random", "random", "random", "--method", "simulate", "--trials", "1e9")
        with start(*long) as process:
            assert b"Ctrl-C stops" in process.stderr.readline()
            process.send_signal(signal.SIGINT)
            assert process.communicate() == (b"", b"cardodds: stopped\n")
        assert process.returncode == 130

    def test_a_closed_pipe_is_not_an_error_to_report(self):
        with start("json") as process:
            process.stdout.close()
            process.stdin.write(PRICE + b"\n")
            process.stdin.close()
            assert process.stderr.read() == b""
        assert process.returncode == 141

    def test_a_terminal_without_unicode_still_gets_the_answer(self):
        draw = ("draw", "--deck=60", "--copies=24", "--draws=7", "--want=3")
        with start(*draw, PYTHONIOENCODING="ascii") as process:
            assert b"58.79%" in process.communicate()[0]


def test_a_share_may_be_typed_as_a_percentage(run):
    assert run("allin AA KK --stakes 50 50 --rake 5%") == run(
        "allin AA KK --stakes 50 50 --rake 0.05"
    )


def test_no_flag_is_taken_and_then_ignored(run):
    assert "QsQd 65.91%" in run("allin AhKh QQ --board 2h7h9c3s --stakes 5 5 --detail combos")
    assert "No seat acts after all-ins by BB alone." in run("pushfold 10 10 --after BB")
