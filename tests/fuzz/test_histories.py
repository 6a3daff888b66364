"""Damaged histories give hands whose money adds up, or a clear error."""

import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardodds import answer
from support.case_files import FOLDER

PATHS = sorted([*(FOLDER / "hands").iterdir(), *(FOLDER / "rooms").iterdir()])
SAMPLES = [path.read_text("utf-8") for path in PATHS]
PIECE = re.compile(r"\d+(?:[.,]\d+)?|\w+|\S")
LINES = sorted({line for sample in SAMPLES for line in sample.split("\n")})
WORDS = sorted({word for line in LINES for word in line.split()})
ODD = [
    "",
    "0",
    "-1",
    "nan",
    "inf",
    "1e400",
    "9" * 30,
    "[]",
    "[[1]]",
    "{a=1}",
    "true",
    "٣",
    "\ud800",
]


@st.composite
def damaged(draw):
    lines = draw(st.sampled_from(SAMPLES)).split("\n")
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(lines) - 1))
        words = lines[at].split(" ")
        words[draw(st.integers(0, len(words) - 1))] = draw(
            st.sampled_from(WORDS) | st.sampled_from(ODD) | st.text(max_size=5)
        )
        lines[at] = draw(
            st.sampled_from([" ".join(words), "", f"{lines[at]}\n{lines[at]}"])
            | st.sampled_from(LINES)
        )
    return "\n".join(lines[: draw(st.none() | st.integers(1, len(lines)))])


def check(text):
    reply = answer({"ask": "history", "text": text, "anonymous": True})
    json.dumps([reply, answer({"ask": "session", "text": text})], allow_nan=False)
    if "error" in reply:
        assert reply["error"]["field"] == "text"
        return
    assert reply["hands"] or reply["unread"]
    for unread in reply["unread"]:
        assert 1 <= unread["line"] <= len(text.splitlines()) + 1
        assert unread["message"].endswith(".")
    for hand in reply["hands"]:
        if hand["agrees"] and hand["rake"] is not None:
            results = sum(player["net"] for player in hand["players"])
            assert results + hand["rake"] == pytest.approx(hand["from_room"], abs=1e-3)
        for street in hand["streets"]:
            assert sum(pot["amount"] for pot in street["pots"]) == pytest.approx(street["pot"])
            assert street["live"]
            assert all(action["amount"] >= 0 for action in street["actions"])


@given(damaged())
def test_a_damaged_hand(text):
    check(text)


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)
def test_every_reader_takes_a_changed_word_number_or_mark(path):
    text, dice = path.read_text("utf-8"), Random(0)
    assert answer({"ask": "history", "text": text})["hands"]
    pieces = list(PIECE.finditer(text))
    for _ in range(15):
        start, end = dice.choice(pieces).span()
        other = dice.choice([dice.choice(ODD), dice.choice(pieces)[0]])
        check(text[:start] + other + text[dice.choice([end, end, end, end + 40, len(text)]) :])


@given(st.lists(st.sampled_from(LINES), max_size=40))
def test_lines_in_any_order(lines):
    check("\n".join(lines))


@given(st.binary(max_size=200), st.sampled_from(SAMPLES))
def test_stray_bytes_before_a_hand(noise, sample):
    check(noise.decode("latin-1") + "\n" + sample)


@pytest.mark.parametrize(
    "tail",
    ["[" * 25_000, "a." * 12_000, "9" * 25_000, " (" * 12_000, "0x" + "f" * 9000, ": " * 9000],
    ids=lambda tail: tail[:4],
)
@pytest.mark.parametrize(
    "start",
    [
        "variant = ",
        '{"ohh": ',
        '<game gamecode="1"><player name="',
        '"-- starting hand #1 ',
        "***** 888poker Hand History for Game 1 *****\nHoldem\n** Summary **\n",
        "variant = 'NT'\n",
        "Poker Hand #1: ",
        "Poker Hand #1: PLO\nSeat 1: ",
        "Poker Hand #1: PLO\nDealt to ",
        "Poker Hand #1: PLO\nSeat 1: a (1 in chips)\na: posts ",
    ],
)
def test_a_very_long_line(start, tail):
    check(start + tail)
