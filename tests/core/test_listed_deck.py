"""The library and the command, given a deck list."""

import json

import pytest

import cardodds
from cardodds.cli import main
from support.case_files import FOLDER
from support.commander_deck import LIST, pack

KNOWN = "24 Island\n36 Sol Ring"
UNKNOWN = "20 Island\n4 Far Shore\n36 Imp"
GOAL = [[{"tag": "Land", "min": 3}]]
KEEP = {"rule": "london", "keep": [[{"tag": "Land", "min": 2, "max": 5}]], "floor": 5}


def test_a_text_a_path_and_the_command_agree(tmp_path, capsys):
    (path := tmp_path / "my deck").write_text(LIST, "utf-16")
    (cards := tmp_path / "magic.txt").write_text(pack(), "utf-8")
    report = cardodds.deck_report(LIST, pack=cards)
    assert report["lands"]["count"] == 37
    assert (
        report
        == cardodds.deck_report(path, pack=pack())
        == cardodds.deck_report(str(path), pack=cards)
    )
    path.write_text(KNOWN)
    assert main(["deck", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["report"] == cardodds.deck_report(path)


def test_a_list_brings_its_games_rules():
    sketch = {"cards": [{"name": "Land", "copies": 24}], "deck": 60, "hand": 7, "mulligan": KEEP}
    chance = cardodds.deck(goal=GOAL, draws=2, **sketch)["probability"]
    assert cardodds.deck(KNOWN, GOAL, draws=2)["probability"] == chance
    assert cardodds.deck(UNKNOWN, GOAL, draws=2, land_count=24)["probability"] == chance
    assert cardodds.deck_keep(KNOWN, GOAL, {"Sol Ring": 7}, draws=2)["verdict"] == "mulligan"
    vary = [{"tag": "Island", "min": 24, "max": 25}, {"tag": "Sol Ring", "min": 35, "max": 36}]
    assert cardodds.deck_tune(KNOWN, GOAL, vary, draws=2)["complete"]


def test_no_land_figure_while_unknown_cards_could_be_lands(tmp_path, capsys):
    assert not {"lands", "mulligan"} & set(cardodds.deck_report(UNKNOWN))
    with pytest.raises(cardodds.InputError, match='"Far Shore" could be lands'):
        cardodds.deck(UNKNOWN, GOAL)
    (path := tmp_path / "list.txt").write_text(UNKNOWN)
    assert main(["deck", str(path)]) == 0
    assert "Mulligan the first hand" not in capsys.readouterr().out
    assert main(["deck", str(path), "--lands", "24"]) == 0
    assert "15.61%" in capsys.readouterr().out


def test_a_missing_file_is_not_taken_for_a_card():
    with pytest.raises(cardodds.InputError, match="cannot be read"):
        cardodds.deck_report("no such list.txt")


def test_no_count_of_ramp_while_unknown_spells_could_be_ramp():
    text, goal = "24 Island #Land\n4 Sol Ring\n4 Moss Tender\n28 Imp", [[{"tag": "ramp", "min": 1}]]
    with pytest.raises(cardodds.InputError, match='could count as "Ramp"'):
        cardodds.deck(text, goal)
    by_hand = cardodds.deck(text.replace("Tender", "Tender #Ramp"), goal)
    assert by_hand["without_mulligan"]["float"] == pytest.approx(0.6536, abs=1e-4)  # 8 copies


def test_a_zero_stands_over_the_games_rule():
    text = "Pokémon: 1\n12 Ralts SVI 84 #Basic\n\nTrainer: 1\n48 Iono PAL 185"
    goal = [[{"tag": "Ralts", "min": 1}]]
    assert "prized" in cardodds.deck(text, goal)
    assert "prized" not in cardodds.deck(text, goal, prizes=0)
    assert "prized" not in cardodds.deck_report(text, prizes=0)
    one_draw = cardodds.deck(
        "4 Ash\n36 Imp", [[{"tag": "Ash", "min": 1}]], game="yugioh", hand=0, draws=1
    )
    assert one_draw["probability"]["fraction"] == "1/10"


def test_no_pokemon_game_is_counted_without_its_redraw(tmp_path, capsys):
    text = "Pokémon: 1\n4 Ralts SVI 84\n\nTrainer: 1\n56 Iono PAL 185"
    goal = [[{"tag": "Ralts", "min": 1}]]
    with pytest.raises(cardodds.InputError, match=r'"Ralts" could be Basic.*Write #Basic'):
        cardodds.deck(text, goal)
    assert "prized" not in cardodds.deck_report(text)
    assert cardodds.deck(text.replace("84", "84 #Basic"), goal)["probability"]["float"] == 1
    assert cardodds.deck(text, goal, seen={}, draws=1)["probability"]["fraction"] == "1/15"
    (path := tmp_path / "list.txt").write_text(text, "utf-8")
    assert main(["deck", str(path)]) == 0
    assert "Write #Basic" in capsys.readouterr().out
    assert main(["deck", str(path), "--need", "Ralts"]) != 0
    assert "Write #Basic" in capsys.readouterr().err


def test_a_riftbound_list_is_dealt_by_its_own_rules():
    report = cardodds.deck_report(FOLDER / "field/riftbound.txt")
    assert not report["warnings"]
    assert report["cards"][0]["chances"][0]["fraction"] == "4179/9139"  # 3 of 39, in seven cards
