"""The page's readers of links, saved files, cards, tags and numbers, run under Node."""

import base64
import csv
import io
import json
import random
import zlib
from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import cardodds
from cardodds.decks.question.types import tag_key
from cardodds.poker.cards import card_text

DECK = [card_text(card) for card in range(52)]

marks = st.text("+%&=#?/ ,:;!$*()[]AKs0259\n\t.z", max_size=30)
texts = st.one_of(marks, st.text(max_size=30), marks.map(lambda text: text * 60))
keys = st.sampled_from(["p", "board", "deck"])
questions = st.dictionaries(keys, st.lists(texts, min_size=1, max_size=3))
anything = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 3) | st.sampled_from(["spot", "range", "/", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["kind", "name", "value", "game", "__proto__"]), inner)
    ),
    max_leaves=8,
)
names = st.text(max_size=20).map(lambda text: f"a{text}")
links = texts.map(lambda text: f"/{text}")
items = st.fixed_dictionaries(
    {"kind": st.sampled_from(["spot", "deck"]), "name": names, "value": links}
) | st.fixed_dictionaries(
    {"kind": st.just("range"), "name": names, "value": texts, "game": st.just("omaha")}
)


@pytest.fixture(scope="module")
def every_combo():
    dice = random.Random(1)
    return ",".join(f"{a}{b}:{dice.random():.3f}" for a, b in combinations(DECK, 2))


@given(question=questions)
def test_a_link_reads_back(call, question):
    link = call("writeLink", "equity", question)
    assert call("readLink", link) == {"tool": "equity", "values": question}


@given(start=st.sampled_from(["", "/equity?", "/equity?z=", "/equity?z=1.eN"]), rest=texts)
def test_any_link_is_read_or_called_damaged(call, start, rest):
    outcome = call("readLink", start + rest)
    assert "values" in outcome or outcome["damaged"].endswith(".")


@given(place=st.integers(12, 2000), put=st.sampled_from(["", "A", "b", "-", "AAAA", None]))
def test_a_changed_packed_link_never_gives_another_question(call, every_combo, place, put):
    question = {"p": [every_combo[:8000]]}
    link = call("writeLink", "equity", question)
    changed = link[:place] if put is None else link[:place] + put + link[place + 1 :]
    outcome = call("readLink", changed)
    assert outcome.get("values") == question if changed == link else "damaged" in outcome


def test_every_combo_with_its_own_weight_fits_in_8000_characters(call, every_combo):
    assert len(call("writeLink", "equity", {"p": [every_combo, "random"]})) < 8000


def test_a_question_past_the_limit_gives_a_link_that_says_so(call):
    link = call("writeLink", "equity", {"p": ["A" * 2_000_000]})
    assert "too large" in call("readLink", link)["damaged"]


def packed(query):
    return "/equity?z=1." + base64.urlsafe_b64encode(zlib.compress(query)).decode().rstrip("=")


@pytest.mark.parametrize(
    ("link", "players"),
    [
        ("/equity?p=QQ+&p=QQ%2B", ["QQ+", "QQ+"]),
        ("/equity?p=15%&p=5%-15%,AA&p=15%25", ["15%", "5%-15%,AA", "15%"]),
        ("/Equity/?P=AA KK&amp;p=A♥K♦&", ["AA KK", "A♥K♦"]),
        (packed(b"p=AA&p=KK"), ["AA", "KK"]),
    ],
)
def test_links_as_people_write_them(call, link, players):
    assert call("readLink", link) == {"tool": "equity", "values": {"p": players}}


@pytest.mark.parametrize(
    ("link", "says"),
    [
        pytest.param("/equity?p=A%E2%99", "cut short", id="cut in a letter"),
        pytest.param("/equity?p=AA%2", "cut short", id="cut in an escape"),
        pytest.param("/equity?z=2.abc", "newer version", id="newer"),
        pytest.param("/equity?p=" + "A" * 250_000, "over 250,000", id="too long"),
        pytest.param(packed(b"p=" + b"A" * 3_000_000), "over 2,000,000", id="unpacks too long"),
        pytest.param(
            packed(b"p=" + b"A" * 300_000) + f"&{packed(b'p=' + b'A' * 300_000)[8:]}" * 9,
            "over 2,000,000",
            id="ten parts unpack too long",
        ),
        pytest.param(packed(b"p&" * 900_000), "over 100,000 values", id="too many values"),
    ],
)
def test_damaged_links_say_why(call, link, says):
    assert says in call("readLink", link)["damaged"]


@given(saved=st.lists(items, max_size=4), unreadable=st.lists(texts, max_size=2))
def test_an_export_reads_back(call, saved, unreadable):
    backup = call("readBackup", call("writeBackup", saved, unreadable))
    assert backup == {"items": saved, "damaged": [], "unreadable": unreadable}


@given(listed=st.lists(anything | items, max_size=5))
def test_every_item_of_a_file_is_read_or_reported(call, listed):
    text = json.dumps({"format": "card-odds-saved", "version": 1, "items": listed})
    backup = call("readBackup", text)
    sound = [item for place, item in enumerate(listed, 1) if place not in backup["damaged"]]
    assert [item["value"] for item in backup["items"]] == [item["value"] for item in sound]


@given(version=anything, listed=anything, cut=st.integers(0, 200), junk=texts)
def test_any_file_is_read_or_refused(call, version, listed, cut, junk):
    text = json.dumps({"format": "card-odds-saved", "version": version, "items": listed})
    for damaged in (text, text[:cut], text[:cut] + junk + text[cut:], json.dumps(listed)):
        backup = call("readBackup", damaged)
        assert "items" in backup or backup["fault"].endswith(".")


typed_card = st.tuples(
    st.sampled_from([*"AKQJT98765432akqjtＡ", "10", "10", "1", "x"]),
    st.sampled_from(["", "", "", " "]),
    st.sampled_from([*"shdcSHDC♠♥♦♣♤♡♢♧ｓo", "♥\ufe0f", ""]),
    st.sampled_from(["", "", "", *" \t\xa0/.[]'\u200b", "  "]),
).map("".join)


@given(text=st.lists(typed_card, max_size=4).map("".join))
@example(text="ah kd")
@example(text="[10♥\ufe0f 9♥\ufe0f]")
@example(text="AhAh")
@example(text="AKs")
@example(text="Ah" + " " * 999)
def test_the_page_draws_the_cards_that_the_core_reads(call, text):
    read = cardodds.answer({"ask": "read", "dead": text, "players": [text], "game": "omaha"})
    assert call("cardsIn", text) == read["dead"]
    if read["dead"]:
        assert read["players"][0]["cards"] == read["dead"]


def test_the_page_leaves_to_the_core_what_may_be_a_range(call):
    assert call("cardsIn", "".join(DECK)) == DECK
    for sign in ",;|-–\n":
        assert call("cardsIn", f"As{sign}Ks") == []


@given(tag=st.text(" \t\xa0'’aAßẞſİıΣςσéÉǅ1-", max_size=8))
def test_the_page_and_the_core_agree_on_which_tags_are_the_same(call, tag):
    assert call("tagKey", tag) == tag_key(tag)


RESULT = {
    "title": "Flop [b]",
    "head": ["Player", "Equity"],
    "rows": [["<i>|*Zoë*", "54.20%"], ["[/code]", "5.80%"]],
    "notes": ["Zoë: [50]AK[/50],A*,\n$ds"],
}


def test_a_result_as_markdown_keeps_what_was_typed_as_text(call):
    assert call("markdown", RESULT, "https://example.org/#/equity").split("\n") == [
        r"**Flop \[b\]**",
        "",
        "| Player | Equity |",
        "|:--|--:|",
        r"| \<i\>\|\*Zoë\* | 54.20% |",
        r"| \[/code\] | 5.80% |",
        "",
        r"- Zoë: \[50\]AK\[/50\],A\*, \$ds",
        "",
        "[Open in Card Odds](https://example.org/#/equity)",
    ]


def test_a_result_as_bbcode_cannot_leave_its_code_block(call):
    assert call("bbcode", RESULT).split("\n") == [
        "[b]Flop [\u200bb][/b]",
        "[code]",
        "Player     Equity",
        "<i>|*Zoë*  54.20%",
        "[ /code]     5.80%",
        "",
        "Zoë: [50]AK[/50],A*, $ds",
        "[/code]",
    ]


@given(cell=st.text('=+-@ \t\r\n",;a1', max_size=8))
def test_csv_cells_stay_text(call, cell):
    text = call("csv", [[cell, -1.5]]).removeprefix("\ufeff")
    [[read, number]] = csv.reader(io.StringIO(text, newline=""))
    assert read in (cell, f"'{cell}")
    assert not read.lstrip().startswith(tuple("=+-@"))
    assert number == "-1.5"


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        (" 60 ", 60),
        ("1,000,000", 1_000_000),
        ("1 000", 1000),
        ("0,125", 0.125),
        ("2,5", 2.5),
        ("1e6", 1_000_000),
        ("\uff16\uff10", 60),
        ("", None),
        ("sixty", "sixty"),
        ("0x10", "0x10"),
        ("9007199254740993", "9007199254740993"),
    ],
)
def test_typed_numbers(call, typed, sent):
    assert call("readNumber", typed) == sent


@given(chance=st.floats(0, 1, exclude_min=True, exclude_max=True))
def test_an_uncertain_chance_never_reads_as_certain(call, chance):
    assert call("percent", chance) not in ("0.00%", "100.00%")
    assert call("oneIn", chance) not in ("never", "always", "1 in 1.00")


def test_the_fraction_decides_what_is_certain(call):
    assert call("exactPercent", {"fraction": "1/1", "float": 1.0}) == "100.00%"
    assert call("exactPercent", {"fraction": f"{10**20 - 1}/{10**20}", "float": 1.0}) == ">99.99%"
    assert call("exactPercent", {"fraction": f"1/{10**400}", "float": 0.0}) == "<0.01%"
