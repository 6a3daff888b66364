"""Deck lists read the same however they were saved, and say what they could not read."""

import csv
import io
import unicodedata
from base64 import b64encode

import pytest

from cardodds import answer
from support.case_files import FOLDER

FILES = sorted((FOLDER / "decklists").iterdir())


def read(text):
    return answer({"ask": "decklist", "text": text})


def gist(text):
    reply = read(text)
    assert reply["unread"] == []
    cards = reply["cards"] + reply["left_out"]
    return [(c["name"].lower(), c["copies"], str(c["tags"]).lower(), c.get("part")) for c in cards]


SAVED_AS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "in a chat's code block": lambda text: f"```text\n{text}\n```",
    "upper case": str.upper,
    "lower case": str.lower,
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "UTF-8 read as Latin-1": lambda text: text.encode().decode("latin-1"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "curly punctuation": lambda text: text.replace("'", "’").replace(" - ", " – "),
    "padded lines": lambda text: "\n\n  " + text.replace("\n", " \t\n  "),
}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
@pytest.mark.parametrize("change", SAVED_AS)
def test_a_list_saved_another_way(path, change):
    text = path.read_text("utf-8-sig")
    assert gist(SAVED_AS[change](text)) == gist(text)


@pytest.mark.parametrize("name", ["archidekt.csv", "moxfield.csv"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_table_with_another_separator_and_column_order(name, separator, quoting):
    text = (FOLDER / "decklists" / name).read_text("utf-8")
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=separator, quoting=quoting)
    writer.writerows([*(row[::-1] for row in csv.reader(io.StringIO(text))), [""] * 5])
    assert gist(f"sep={separator}\n{saved.getvalue()}") == gist(text)


@pytest.mark.parametrize(
    "text",
    [
        *("4 Opt", "4x Opt", "4xOpt", "4 x Opt", "4 X Opt", "4× Opt", "x4 Opt", "- 4 Opt"),
        *("Opt x4", "Opt X 4", "Opt (4)", "Opt,4", "Opt\t4", "4;Opt;;", '4,"Opt"', '"4","Opt"'),
        *("4 [XLN] Opt", "4 Opt (XLN)", "3 Opt\n1 OPT", "Opt\nOpt\n2 Opt", "\x1b[32m4 Opt\x1b[0m"),
        *("4 - Opt", "4: Opt", "4* Opt", "(4) Opt", "Opt 4x", "Opt: 4", "Opt - 4", "Opt 3\nOpt 1"),
        *("4 [XLN#65] Opt", "4 [XLN:65] Opt", "4 Opt (XLN:65)", "4 Opt <retro> [XLN] (F)"),
        *("[metadata]\nName=Blue\n[Main]\n4 Opt|XLN|1", "3 Opt, 1 Opt", "Mazo\n4 Opt"),
        *("Blue\n[general]\nconstructed\n[main]\n4 Opt", "4 Opt (a)"),
        '<cockatrice_deck><zone name="main"><card number="4" name="Opt (XLN)"/>',
        *("Name,Qty\nOpt,4.0", "Card;Count\nOpt;4,0\nTotal;4", "Name,Qty\nOpt,4.00E+00"),
    ],
)
def test_ways_to_write_four_copies(text):
    assert read(text)["copies"] == {"Opt": 4}


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        ("2 X Speed", {"X Speed": 2}),
        ("1996 World Champion", {"1996 World Champion": 1}),
        ("Borrowing 100,000 Arrows", {"Borrowing 100,000 Arrows": 1}),
        ("24 Lands\n4 Opt", {"Lands": 24, "Opt": 4}),
        ("5 LANDS\n2 Island\n3 Swamp\n4 Creatures\n4 Imp", {"Island": 2, "Swamp": 3, "Imp": 4}),
        ("2 Fire/Ice\n2 Fire // Ice", {"Fire/Ice": 4}),
        ("2 Belle - Inventive\n2 Belle, Inventive", {"Belle - Inventive": 4}),
        ("2 Belle - Inventive\n\n2 Maui - Hero", {"Belle - Inventive": 2, "Maui - Hero": 2}),
        ("4 Opt\n\n4 Imp\n\n4 Ox", {"Opt": 4, "Imp": 4, "Ox": 4}),
        ("36 Opt\n\n24 Island", {"Opt": 36, "Island": 24}),
        ("Commander\n1 Krenko\n\n4 Opt", {"Opt": 4}),
        ("4 Opt\nSideboard (2)\nCreatures\n1 Imp\nSpells\n1 Zap", {"Opt": 4}),
        ("4 Opt\n// Sideboard\n1 Imp", {"Opt": 4}),
        ("Pok\ufffdmon: 1\n4 Ralts SVI 84", {"Ralts": 4}),
        ("1xOP01-001 4xOP01-016 4xST01-006_p2", {"OP01-016": 4, "ST01-006": 4}),
        ("*** Deck List ***\n##Pokémon - 0\n* 8 Fire Energy  2", {"Fire Energy": 8}),
        ("# (1) Ant Man\n# (2) Angela\n#\nPLACEHOLDERNOTAREALCODE==", {"Ant Man": 1, "Angela": 1}),
        ("Sol Ring\n4 Opt\n\nSideboard\n1 Imp", {"Sol Ring": 1, "Opt": 4}),
        ("Leader\n1 OP01-001 Zoro\n\n1 OP01-016 Nami\n10 DON!!", {"OP01-016": 1}),
    ],
)
def test_traps(text, copies):
    assert read(text)["copies"] == copies


def test_headings_and_tags_become_tags():
    text = "Ramp (2)\n2 Sol Ring #Artifact\nCard draw:\n1 Opt [Cheap,card Draw]\nLands\n3 Island"
    tags = [card["tags"] for card in read(text)["cards"]]
    assert tags == [["Ramp", "Artifact"], ["Card draw", "Cheap"], ["Land"]]


@pytest.mark.parametrize(
    "line", ["4 Opt (XLN) 65 // too slow", "Pokémon: 1\n4 Opt SVI 84 too slow"]
)
def test_a_remark_after_a_printing_becomes_a_tag(line):
    [card] = read(line)["cards"]
    assert (card["name"], card["tags"][-1]) == ("Opt", "too slow")


def test_bare_categories_become_tags():
    reply = read("Commander\n1x Krenko\n\nRamp\n1x Sol Ring\n\nCard Draw\n1x Opt")
    assert [card["tags"] for card in reply["cards"]] == [["Ramp"], ["Card Draw"]]
    assert '"Ramp", "Card Draw"' in reply["notes"][0]


@pytest.mark.parametrize(
    ("lines", "part"),
    [
        ("--- Sideboard ---\n1 Imp", "sideboard"),
        ("Sideboard [1]\n1 Imp", "sideboard"),
        ("Sideboard: 1 Imp", "sideboard"),
        ("Réserve\n1 Imp", "sideboard"),
        ("Commander: Imp", "commander"),
        ("1 Imp #!Commander", "commander"),
        ("1 Imp *CMDR*", "commander"),
    ],
)
def test_ways_to_keep_a_card_apart(lines, part):
    assert gist(f"4 Opt\n{lines}") == [("opt", 4, "[]", None), ("imp", 1, "[]", part)]


@pytest.mark.parametrize(
    ("first", "last", "commanders"),
    [
        ("Krenko", "Zap", ["Krenko"]),
        ("Ant", "Krenko", ["Krenko"]),
        ("Ant", "Zap", []),
        ("Command Tower", "Zap", []),
    ],
)
def test_the_one_unknown_card_out_of_order_is_the_commander(first, last, commanders):
    between = [*(f"1 {letter}og" for letter in "BCDEFGHJKL"), "88 Mountain"]
    reply = read("\n".join([f"1 {first}", *between, f"1 {last}"]))
    assert [card["name"] for card in reply["left_out"]] == commanders
    assert reply["commander_guessed"] == bool(commanders)


def test_a_ydke_link():
    def part(*codes):
        return b64encode(b"".join(code.to_bytes(4, "little") for code in codes)).decode()

    reply = read(f"ydke://{part(5318639, 5318639, 14558127)}!{part(23995346)}!!")
    assert reply["copies"] == {"5318639": 2, "14558127": 1}
    assert reply["left_out"] == [
        {"name": "23995346", "copies": 1, "tags": [], "part": "extra deck", "place": None}
    ]


@pytest.mark.parametrize(
    "line",
    ["-2 Imp", "2.5 Imp", "https://example.org/deck", "44", "4x", "?!", "3. Imp", "Ab9" * 15],
)
def test_an_unread_line_is_named_and_the_rest_is_read(line):
    reply = read(f"4 Opt\n{line}\n2 Ox")
    assert (reply["size"], reply["unread"]) == (6, [{"line": 2, "text": line}])


def test_an_unread_row_is_named():
    reply = read("Count,Name\n4,Opt\nmany,Imp\n1,Krenko, Mob Boss\n")
    assert [unread["line"] for unread in reply["unread"]] == [3, 4]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4 Opt\n\n2 Negate", "sideboard"),
        ("My best deck\n4 Opt", '"My best deck"'),
        ("Opt\nImp", "one copy"),
        ("Opt 4\nIsland 20", "its count"),
        ("4 Opt\nTotal: 60", "says 60 cards, but 4"),
        ("Pokémon: 2\n3 Ralts SVI 84\n1 Ralts SIT 67", "Ralts"),
        ('<Deck><Cards Quantity="4" Name="Opt"/><Cards Quan', "may be missing"),
    ],
)
def test_each_guess_gets_a_note(text, words):
    [note] = read(text)["notes"]
    assert words in note


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "empty"),
        ("https://example.org/decks/1", "cannot be opened"),
        ("AAEBAf0EPLACEHOLDERNOTAREALCODEAAA==", "is damaged"),
        ('{"deck": [{"id": "A", "count": 3}', "cut short"),
        ('{"colour": "blue"}', "no deck in it"),
        ("1 Opt, " * 2_001, "2,000 entries"),
        ("ydke://abc!", "damaged"),
        ("4\0 \0O\0p\0t\0", "not plain text"),
        ("Count,Name\n,Opt", "whole number"),
        ("Count,Edition,Foil\n4,xln,no", "no column of names"),
        ("Set,Condition,Foil\nxln,Mint,no", "no column of names"),
        ("1 Opt\n" * 2_001, "2,000 lines"),
        ("<Deck>" + "<Cards />" * 2_001, "2,000 entries"),
        ("x" * 200_001, "200,000 characters"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_refusals(text, words):
    error = read(text)["error"]
    assert error["field"] == "text"
    assert words in error["message"]
