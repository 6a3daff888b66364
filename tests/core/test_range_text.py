"""Two-card range text: what is accepted, what is refused, and what is printed."""

import random
from itertools import combinations

import pytest

from cardodds import answer
from cardodds.poker.cards import card_text
from cardodds.poker.games import GAMES
from cardodds.poker.ranges import read_range, write_range
from cardodds.poker.ranges.cells import cell_of, every_hand

FORMS = ("plain", "pio", "gto+")


def ask(text, **more):
    return answer({"ask": "range", "text": text, **more})


# The text, and the plain text of the range that it means.
PLAIN = {
    "A♥ K♦": "AhKd",
    "[10h, 9h]": "Th9h",
    "ＡＫｓ": "AKs",
    "\ufeffaa,\u00a0kk\r\n": "KK+",
    "A♥️ K♦️, Q♠ Q♣": "QsQc,AhKd",
    '"AA";"KK"': "KK+",
    "{ 22+, A2s+ }": "22+,A2s+",
    "AK/AQ or JJ.": "JJ,AQs+,AQo+",
    "66-": "66-22",
    "K5o-": "K5o-K2o",
    "99 - 66": "99-66",
    "66- AKs": "66-22,AKs",
    "TT +": "TT+",
    "TT + , AQs +:0.5\n44 -": "TT+,44-22,AQs+:0.5",
    "99 to 66": "99-66",
    "QQ+ and AK suited & KQ offsuit": "QQ+,AKs,KQo",
    "A5 suited to A2 suited, K J off+": "A5s-A2s,KJo+",
    "A K": "AKs,AKo",
    "Axs+": "A2s+",
    "ATC": "random",
    "any 2 cards": "random",
    '{"AA": 1, "KK": 0.5}': "AA,KK:0.5",
    "AA=0.5": "AA:0.5",
    "AA\t0.5\r\nKK\t1\r\n99\t0": "AA:0.5,KK",
    "AA\t50%\r\nKK\t100%\r\n99\t12.5 %": "AA:0.5,KK,99:0.125",
    "AA,0.5\n99,1": "AA:0.5,99",
    "AA,0.5(KK)": "AA,KK:0.5",
    "A2s—A5s": "A5s-A2s",
    "65s-T9s": "T9s,98s,87s,76s,65s",
    "J9o-97o": "J9o,T8o,97o",
    "AKs+": "AKs",
    "AhQh+": "AhKh,AhQh",
    "AKhh": "AhKh",
    "KdAh": "AhKd",
    "A10s": "ATs",
    "Axs": "A2s+",
    "3x !AK-A2 !K3 !Q3 !J3 !T3 !93 !83 !73 !63 !53": "43s,32s,43o,32o",
    "AhK": "AhKh,AhKs,AhKd,AhKc",
    "any two": "random",
    "XX:0.5": "random:0.5",
    "22+!(AA,KK)": "QQ-22",
    "AA,[50]QQ+ !AA[/50]": "AA,KK-QQ:0.5",
    "QQ+ !(KK+ !AA)": "AA,QQ",
    "QQ+,KK:0": "AA,QQ",
    "AA:0,22+": "22+",
    "AA:0,76s": "76s",
    "AA:0,99:0.5": "99:0.5",
    "AA:1e-05": "AA:0.00001",
    "AA : .5": "AA:0.5",
    "QQ:50 %": "QQ:0.5",
    "55:0.5,66:1": "66,55:0.5",
    "50:99": "99:0.5",
    "55:99+": "99+:0.55",
    "55:99%": "55:0.99",
    "100:AA,80:KK,QQ,100:JJ": "AA,KK-QQ:0.8,JJ",
    "[1]AA[/1]": "AA:0.01",
    "[0.5]AA[/0.5]": "AA:0.005",
    "[50]AA,[25]KK[/25],QQ[/50.0]": "AA:0.5,KK:0.25,QQ:0.5",
    "(AA,KK):0.5": "KK+:0.5",
    "AA:0.1234567891": "AA:0.123456789",
    "": "",
}

# The text, the range it is taken for, and words from the note that says so.
GUESSED = [
    ("99- 66", "99-66", "one span"),
    ("A-K suited", "AKs", "as AKs"),
    ("A5s-2s", "A5s-A2s", "as A5s-A2s"),
    ("A*s", "A2s+", "as Axs"),
    ("AA;0,5", "AA:0.5", "decimal comma"),
    ("QJs+", "AKs,KQs,QJs", "connectors"),
    ("KK:0,25", "KK:0.25", "decimal comma"),
    ("AA:0,55", "AA:0.55", "decimal comma"),
    ("AA:1,00;KK:0,50", "AA,KK:0.5", "decimal comma"),
    ("[12,5]AA[/12,5]", "AA:0.125", "decimal comma"),
    ("0,6(AA)", "AA:0.6", "decimal comma"),
    ("AA:50", "AA:0.5", "50%"),
    ("55:50", "55:0.5", "50%"),
    ("AA@1", "AA:0.01", "in percent"),
    ("AA@0.5", "AA:0.005", "in percent"),
    ("0.5:AA", "AA:0.005", "in percent"),
    ("A2-A5s", "A5s-A2s", "A2s-A5s"),
    ("AxKx", "AKs", "AKs"),
    ("AxKy", "AKo", "AKo"),
    ("QQ+ !AA,KK", "KK-QQ", "was kept"),
    ("KK,AA:1e-12", "KK", "left out"),
]

# The text, the part that the error points at, and words from its message.
REFUSED = [
    ("KK,AA 50%", "AA 50%", "AA:50% or AA,50%"),
    ("A2s+ (50%)", "A2s+ (50%)", "could be a weight"),
    ("TT + AK", "+", "two readings"),
    ("QQ+AK", "QQ+AK", "two readings"),
    ("22+ -AA", "22+ -AA", "22+ !AA"),
    ("AK -AKo", "AK -AKo", "different suits"),
    ("A K Q J", "A", "not a hand"),
    ("AA,KQz,JJ", "KQz", "not a hand"),
    ("A♥️K♦️, QQ, K♥️Z", "K♥️Z", "not a hand"),
    ("AAs", "AAs", "pair"),
    ("KK,AhAh", "AhAh", "twice"),
    ("AhAh", "AhAh", "twice"),
    ("Ah", "Ah", "one card"),
    ("AhKdQs", "AhKdQs", "3 cards"),
    ("Ah Kd Qs Qc", "Ah Kd Qs Qc", "4 cards"),
    ("AKh", "AKh", "not a hand"),
    ("KQs-A2s", "KQs-A2s", "not a span"),
    ("A5s-A2o", "A5s-A2o", "different suits"),
    ("99-x", "99-x", "not a span"),
    ("AA,55:99", "55:99", "55 at 99%, or the hand 99 at 55%"),
    ("AK:-1", "AK:-1", "weight"),
    ("AK:", "AK:", "weight"),
    ("AK:nan", "AK:nan", "weight"),
    ("AK:150", "AK:150", "above 100%"),
    ("AK:1e999", "AK:1e999", "above 100%"),
    ("AA:33,3%", "AA:33,3%", "decimal comma"),
    ("AA,80:", "80:", "unfinished"),
    ("[50]AA", "[50]", "never closed"),
    ("[50]AA[/60]", "[/60]", "[/50]"),
    ("AA)", ")", "closes nothing"),
    ("22+ !", "!", "needs a hand"),
    ("22+ !AA:0.5", "!AA:0.5", "both"),
    ("101%", "101%", "more than every hand"),
    ("15% (AA)", "15%", "could be a weight"),
    ("AA,#Range1#KK", "#Range1#", "second range"),
    ("(" * 21 + "AA" + ")" * 21, "(", "20 brackets"),
    ("AA," * 5000 + "KK", "KK", "5,000 terms"),
    ("*," * 75 + "any", "any", "100,000 combos"),
    ("ſſ,Aß", "ſſ", "not a hand"),
]


@pytest.mark.parametrize(("text", "plain"), PLAIN.items())
def test_clear_text_needs_no_note(text, plain):
    reply = ask(text)
    assert (sorted(reply["text"].split(",")), reply["notes"]) == (sorted(plain.split(",")), [])


@pytest.mark.parametrize(("text", "plain", "words"), GUESSED)
def test_each_guess_has_a_note(text, plain, words):
    reply = ask(text)
    assert reply["text"] == plain
    assert words in reply["notes"][0]


@pytest.mark.parametrize(("text", "term", "words"), REFUSED, ids=lambda value: value[:20])
def test_an_error_points_at_its_term(text, term, words):
    error = ask(text)["error"]
    assert (error["field"], text[error["start"] : error["end"]]) == ("text", term)
    assert words in error["message"]


@pytest.mark.parametrize(
    ("text", "combos"),
    [
        ("Ah?", 51),
        ("Ah ??", 51),
        ("AhXx", 51),
        ("Ahx", 48),
        ("A?", 198),
        ("xhxh", 78),
        ("XXs", 312),
        ("XXo", 936),
        ("Axo", 144),
        ("AhKx", 4),
        ("KxQh", 4),
        ("!AA", 1320),
    ],
)
def test_half_known_hands(text, combos):
    assert ask(text)["combos"] == combos


def test_short_deck_stops_at_sixes():
    assert ask("88-,A7s-", game="shortdeck")["text"] == "88-66,A7s-A6s"
    assert [ask(text, game="shortdeck")["combos"] for text in ("*", "Ax", "Ah?")] == [630, 128, 35]
    for text in ("22+", "A5s", "Ah5d", "KK,Ah5d"):
        assert "not in the deck" in ask(text, game="shortdeck")["error"]["message"]


@pytest.mark.parametrize(("gap", "point"), [(" ", "."), (",", "."), ("\r\n", "."), ("; ", ",")])
def test_bare_numbers_follow_piosolver_order(gap, point):
    numbers = ["1", "0.5", "0.25", *["0"] * 1322, "0.75"]
    reply = ask(gap.join(numbers).replace(".", point) + "\n", detail=["weights"])
    assert reply["weights"] == {"2d2c": 1, "2h2c": 0.5, "2h2d": 0.25, "AsAh": 0.75}


def test_a_short_list_of_bare_numbers_is_refused():
    assert "1,326" in ask("0.5 " * 1325)["error"]["message"]


def test_a_full_export_reads_with_few_notes():
    combos = [card_text(b) + card_text(a) for a, b in combinations(range(52), 2)]
    reply = ask(",".join(f"{combo}: 0,12345678901234567" for combo in combos))
    assert reply["text"] == "random:0.123456789"
    assert len(reply["notes"]) == 5
    assert "1,321 more" in reply["notes"][-1]


def test_text_past_the_limit_is_refused():
    assert "100,000 characters" in ask("AA" + " " * 100_000)["error"]["message"]


def test_blockers_leave_the_range_whole():
    reply = ask("AA,KK:0.5", board="As7h2d", dead="Ks")
    assert reply == {
        "combos": 6,
        "weight": 4.5,
        "total": 12,
        "share": 9 / 1326,
        "text": "AA,KK:0.5",
        "notes": [],
    }


def test_each_form_has_its_tools_spelling():
    forms = {form: ask("QQ+,AQs+:0.5,AhKd:0.125", form=form)["text"] for form in FORMS}
    assert forms == {
        "plain": "QQ+,AQs+:0.5,AhKd:0.125",
        "pio": "AA,KK,QQ,AKs:0.5,AQs:0.5,AhKd:0.125",
        "gto+": "QQ+,[50]AQs+[/50],[12.5]AhKd[/12.5]",
    }


def random_weights(rng, game):
    levels = [0, 1, 1, 0.5, 0.55, 1e-9, round(rng.random(), 9), round(rng.random() / 100, 9)]
    levels, stray = rng.sample(levels, rng.randint(1, 4)), rng.choice([0, 0.02, 1])
    by_class, weights = {}, {}
    for hand in every_hand(game.deck):
        even = by_class.setdefault(cell_of(hand), rng.choice(levels))
        weights[hand] = rng.choice(levels) if rng.random() < stray else even
    return {hand: weight for hand, weight in weights.items() if weight}


@pytest.mark.parametrize("game", [GAMES["holdem"], GAMES["shortdeck"]], ids=lambda game: game.name)
@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_back_without_a_guess(game, form):
    rng = random.Random(1)
    for weights in filter(None, (random_weights(rng, game) for _ in range(25))):
        found = read_range(write_range(weights, game, form), game, "text")
        assert (found.weights, list(found.notes)) == (weights, [])


def test_grid_weights_become_text_and_come_back():
    reply = answer({"ask": "range", "weights": {"AA": 1, "AsAh": 0, "AKs": 0.5}})
    assert reply["text"] == "AsAd,AsAc,AhAd,AhAc,AdAc,AKs:0.5"
    weights = ask(reply["text"], detail=["weights"])["weights"]
    assert answer({"ask": "range", "weights": weights}) == reply


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({}, "text"),
        ({"text": " , "}, "text"),
        ({"text": "AA", "weights": {}}, "weights"),
        ({"weights": [1]}, "weights"),
        ({"weights": {"AA": 2}}, "weights"),
        ({"weights": {"AA": True}}, "weights"),
        ({"weights": {"ZZ": 1}}, "weights"),
        ({"weights": {}, "game": "omaha"}, "weights"),
        ({"text": "AA", "form": "pio", "game": "omaha"}, "form"),
        ({"text": "AA", "detail": ["weights"], "game": "omaha"}, "detail"),
        ({"text": "AA", "detail": ["more"]}, "detail"),
    ],
)
def test_bad_requests_name_their_field(request_, field):
    assert answer({"ask": "range", **request_})["error"]["field"] == field


def test_only_one_whole_hand_is_a_hand():
    def hand(text):
        return read_range(text, GAMES["holdem"], "text").hand

    assert hand("ac qd") == hand("QdAc,") == hand("AcQd:1") == 1 << 48 | 1 << 41
    assert hand("AcQd:0.5") is hand("AcQd,AcQh") is None
