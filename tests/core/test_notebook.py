"""Replies as a notebook shows them, and as rows."""

import json
import pickle
import re
import runpy
from array import array
from html.parser import HTMLParser
from pathlib import Path
from types import SimpleNamespace

import pytest

import cardodds
from cardodds.library.asking import ask
from support.case_files import FOLDER

RELEASED = map(
    json.loads, (FOLDER.parent / "released/replies.jsonl").read_text("utf-8").splitlines()
)
REQUESTS = {
    pin["request"]["ask"]: pin["request"] for pin in RELEASED if "error" not in pin["reply"]
}
REQUESTS["pushfold"] = {"ask": "pushfold", "stacks": [10, 10], "blinds": [0.5, 1]}
REQUESTS["solve"] = {
    "ask": "solve",
    "players": ["AA,33", "QQ"],
    "board": "Kd9h7c4s2d",
    "pot": 10,
    "stack": 10,
}
MARKUP = "<img src=x onerror=alert(1)>"


def tags_in(html):
    found, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, _: found.add(tag)
    parser.feed(html)
    return found


def as_text(reply):
    printed = []
    reply._repr_pretty_(SimpleNamespace(text=printed.append), False)
    return "".join(printed)


@pytest.mark.parametrize("kind", [k for k in REQUESTS if k in cardodds.__all__ or k == "range"])
def test_every_functions_reply_shows_as_a_table_and_gives_flat_rows(kind):
    reply = ask(kind, **{key: value for key, value in REQUESTS[kind].items() if key != "ask"})
    assert "table" in tags_in(reply._repr_html_())
    assert 0 < len(as_text(reply)) < 6000
    assert all(float(n) <= 150 for n in re.findall(r"([\d.]+)%", as_text(reply)))
    rows = cardodds.rows(reply)
    assert rows
    assert {type(value) for row in rows for value in row.values()} <= {
        str,
        int,
        float,
        bool,
        type(None),
    }
    assert pickle.loads(pickle.dumps(reply))._repr_html_() == reply._repr_html_()


def test_rows_hold_the_replys_own_figures():
    reply = cardodds.equity(["AhKd", "AcQd"], board="9s5d2c", detail=["next_card"])
    assert isinstance(reply, dict) and json.loads(json.dumps(reply)) == reply
    assert [(row["player"], row["wins"]) for row in cardodds.rows(reply)] == [
        ("AhKd", 827),
        ("AcQd", 120),
    ]
    assert len(cardodds.rows(reply, "next_card")) == 2 * 45
    assert "<td>85.71%</td>" in reply._repr_html_()
    assert cardodds.rows(cardodds.draw(20, 2, 5), "figures")[0]["at_least"] == 17 / 38
    with pytest.raises(cardodds.InputError, match="Use players, next_card, figures"):
        cardodds.rows(reply, "turns")


def test_only_chances_show_as_percentages():
    cells = re.findall(r"<td>([^<]*)", cardodds.price(100, 50, 0.2)._repr_html_())
    assert cells[:6] == ["50", "150", "200", "3", "25.00%", "20.00%"]


def test_a_grid_fills_each_cell_by_its_weight():
    html = cardodds.hand_range("AA,AKs:0.5,AhQd")._repr_html_()
    fills = {
        cell: fill for fill, cell in re.findall(r"gradient\(90deg,#\w+ 0% (\d+)%[^>]*>(\w+)<", html)
    }
    assert fills == {"AA": "100", "AKs": "50", "AQo": "8"}


def test_users_text_stays_text():
    deck = [{"name": MARKUP, "copies": 4}]
    history = (FOLDER / "hands/stars_side_pots.txt").read_text("utf-8").replace("René", MARKUP)
    for reply in (cardodds.deck_report(deck, deck=60, hand=7), cardodds.history(history)):
        html = reply._repr_html_()
        assert "&lt;img" in html
        assert "img" not in tags_in(html)


def test_the_example_runs(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "docs/notebook.py"))
    assert "The closest choice is" in capsys.readouterr().out


def test_simulated_chances_are_figures_too():
    cards, goal = "4 Sol Ring\n56 Island", [[{"tag": "Sol Ring", "min": 1}]]
    reply = cardodds.deck(cards, goal, turns={"count": 2}, method="simulate", trials=500, seed=1)
    assert cardodds.rows(reply, "figures")[0]["probability"] == reply["probability"]["float"]
    assert {type(row["chance"]) for row in cardodds.rows(reply, "turns")} == {float}
    assert "table" in tags_in(reply._repr_html_())


def test_each_push_fold_range_has_a_name_of_its_own():
    reply = cardodds.pushfold([9, 9, 9], opening={"seat": 0, "to": 2, "hands": "QQ+"})
    names = [row["spot"] for row in cardodds.rows(reply)]
    assert "SB against the raise" in names and len(set(names)) == len(names)


def test_a_reply_keeps_its_labels_when_a_loop_reuses_the_list():
    players = ["AhKd", "AcQd"]
    reply = cardodds.equity(players, board="9s5d2c")
    players[0] = "7s7d"
    assert cardodds.rows(reply)[0]["player"] == "AhKd"


def test_arrays_and_any_sequence_stand_for_lists():
    """An `array` has `tolist`, as a NumPy array and a pandas column do."""
    assert cardodds.icm(array("q", [5, 3, 2]), range(2, 0, -1)) == cardodds.icm([5, 3, 2], [2, 1])


def test_what_was_asked_for_is_shown():
    goal, wide = [[{"tag": "Sol Ring", "min": 1}]], "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+"
    deck, hand = "4 Sol Ring\n56 Island", {"Island": 6, "Sol Ring": 1}
    for reply, figure in (
        (cardodds.outs("Ah5h", "9s9d", board="9h7h2c"), "Kh, Qh, Jh, Th, 8h, 6h, 4h, 3h"),
        (cardodds.call(["AhKd", "QQ"], [0, 5], pot=8, board="9s5d2c"), "27.78%"),
        (cardodds.icm([5, 3, 2], [5, 3], deal={}), "2.62"),
        (cardodds.hand_range(wide), wide),
        (cardodds.deck_keep(deck, goal, hand, mulligans=1), "Island"),
    ):
        assert f"<td>{figure}</td>" in reply._repr_html_().replace("<wbr>", "")
    pressure = cardodds.rows(cardodds.icm([1, 1, 1], [1, 1], pressure=True), "pressure")
    assert pressure[0] == {"player": 1, "against": 2, "extra_equity": pytest.approx(1 / 6)}


def test_a_seed_can_be_copied_and_an_error_has_its_figures_unit():
    reply = cardodds.equity(["AA", "KK"], method="simulate", trials=1000, seed=1234567)
    assert "<td>1234567</td>" in reply._repr_html_()
    assert f"<td>{reply['players'][0]['stderr']:.2%}</td>" in reply._repr_html_()
