"""Boards in shorthand or at random, hands told from ranges, and files of several ranges."""

import pytest

from cardodds import answer

EQUILAB = """[Userdefined]
User-defined ranges
.Six-handed
..Opens
...Button {100:22+,A2s+,50:KQo}
...Empty {}
..Défense {100:QQ+,80:AKs°0°0°192192192°°0°AA,50:AKs°1°0°228128115°Raise°0°\
50:AKs°2°1°000128255°Shove°1°}
.Aces {AA}{a note}
"""


def ask(kind, **keys):
    return answer({"ask": kind, **keys})


def bare(*places):
    """PioSOLVER's numbers. The first six hands are the deuces, and the last is AsAh."""
    return " ".join("1" if place in places else "0" for place in range(1326))


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("K72r", "Ks7h2d"),
        (" k 7 2 Rainbow ", "Ks7h2d"),
        ("K-7-2", "Ks7h2d"),
        ("K72tt", "Ks7s2h"),
        ("K72 two-tone", "Ks7s2h"),
        ("KK2fd", "KsKh2s"),
        ("K72m", "Ks7s2s"),
        ("K♥️7♥️2♣", "Kh7h2c"),
        ("1098hh", "Th9h8s"),
        ("K72dcd", "Kd7c2d"),
        ("K72r 5", "Ks7h2d5c"),
        ("K72tt-5s-9x", "Ks7s2h5s9d"),
        ("K72r Ks", "Kh7s2dKs"),
    ],
)
def test_a_board_in_shorthand(text, board):
    reply = ask("board", text=text)
    assert reply["board"] == board
    assert all(board in note for note in reply["notes"])
    assert reply["notes"] or "♣" in text


def test_shorthand_avoids_the_cards_in_sight_in_every_request():
    table = {"board": "K72r", "dead": "7s"}
    shown = ask("read", players=["KsKh", "QQ"], **table)["board"]
    assert shown == ["Kd", "7h", "2s"]
    outs = ask("outs", hand="KsKh", against="QQ", **table)
    assert outs["lead"] == ask("outs", hand="KsKh", against="QQ", board="Kd7h2s", dead="7s")["lead"]


@pytest.mark.parametrize(
    ("hand", "game"), [("Ks?", "holdem"), ("KsQs:1", "holdem"), ("AsKs", "omaha")]
)
def test_shorthand_avoids_a_card_that_a_range_is_sure_to_hold(hand, game):
    spot = {"players": [hand, "QQ"], "board": "K72r", "game": game}
    assert ask("read", **spot)["board"] == ["Kh", "7s", "2d"]
    assert "Kh7s2d" in ask("equity", trials=100, **spot)["notes"][0]
    assert "Kh7s2d" in ask("range", text=hand, board="K72r", game=game)["notes"][0]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"text": "KK2m"}, "cannot be dealt"),
        ({"text": "AA2r", "players": ["AsAh"], "dead": "Ad"}, "cannot be dealt"),
        ({"text": "K72r", "game": "shortdeck"}, "not in the deck"),
        ({"text": "Ks7h2"}, "not a card"),
    ],
)
def test_a_board_that_cannot_be_dealt(keys, words):
    error = ask("board", **keys)["error"]
    assert error["field"] == "text"
    assert words in error["message"]


def test_random_boards_use_every_free_card_and_no_other():
    table = {"game": "shortdeck", "players": ["AsKs", "QQ"], "dead": "6c"}
    flops = [ask("board", text="random", seed=seed, **table)["cards"] for seed in range(80)]
    assert {len(set(flop)) for flop in flops} == {3}
    seen = {card for flop in flops for card in flop}
    assert len(seen) == 33 and not seen & {"As", "Ks", "6c"}
    river = ask("board", text="7h8hTd", deal=5, seed=1, **table)
    assert river == ask("board", text="7h8hTd", deal=5, seed=1, **table)
    assert (river["board"][:6], len(set(river["cards"]))) == ("7h8hTd", 5)


@pytest.mark.parametrize(
    ("text", "game", "kind", "cards"),
    [
        ("As, Ks", "holdem", "hand", "As Ks"),
        ("[Ks, As]", "holdem", "hand", "Ks As"),
        ("AsKs:1", "holdem", "hand", "As Ks"),
        ("As Ks Qd Jd", "omaha", "hand", "As Ks Qd Jd"),
        ("As", "holdem", "partial", "As"),
        ("As?", "holdem", "partial", "As"),
        ("AsKs:0.5", "holdem", "partial", "As Ks"),
        ("AsKs", "omaha", "partial", "As Ks"),
        ("As,Ks", "omaha", "range", ""),
        ("AKs", "holdem", "range", ""),
        (" ", "holdem", "empty", ""),
        ("AsKz", "holdem", "unreadable", ""),
    ],
)
def test_a_hand_is_told_from_a_range_and_blocks(text, game, kind, cards):
    [player] = ask("read", players=[text], game=game, board="nonsense")["players"]
    ranged = text in ("As?", "AsKs:0.5", "As,Ks", "AKs")
    assert player == {"kind": kind, "cards": cards.split(), "ranged": ranged}
    aces = ask("range", text="AA", others=[text], game=game)
    assert aces["combos"] == ask("range", text="AA", dead=cards, game=game)["combos"]
    assert ("cards" in ask("range", text=text, game=game)) == (kind == "hand")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_an_equilab_file_offers_each_range_and_group(line_end):
    ranges = ask("range_file", text="\ufeff" + EQUILAB.replace("\n", line_end))["ranges"]
    assert [tuple(each.values()) for each in ranges] == [
        ("Six-handed / Opens / Button", "100:22+,A2s+,50:KQo"),
        ("Six-handed / Défense", "100:QQ+,80:AKs"),
        ("Six-handed / Défense / Raise", "AA,AKs:0.4"),
        ("Six-handed / Défense / Raise / Shove", "AKs:0.2"),
        ("Aces", "AA"),
    ]


def test_equilabs_weights_before_pairs_are_not_taken_for_hands():
    assert ask("range", text="100:AA,83:44,49:22")["text"] == "AA,44:0.83,22:0.49"
    assert ask("range", text="[Userdefined]\n.a {83:44,49:22}")["text"] == "44:0.83,22:0.49"


def test_pio_charts_and_trees_offer_their_ranges():
    colours = f"True\n-1468806\tRaise\t{bare(1325)}\nFalse\n-7357301\tRange 2\t{bare()}\n"
    chart = f"PreflopCharts\n{bare(*range(6), 1325)}\n{colours}"
    assert ask("range_file", text=chart)["ranges"] == [
        {"name": "Whole chart", "text": "AsAh,22"},
        {"name": "Raise", "text": "AsAh"},
    ]
    assert ask("range", text=f"PreflopCharts\n{bare(*range(1326))}\n{colours}")["text"] == "AsAh"
    tree = "#Type#NoLimit\n#Range0#AA,KK:0.5\n#Range1#QQ\n#Board#Ah Kd 9c\n"
    assert [each["text"] for each in ask("range_file", text=tree)["ranges"]] == ["AA,KK:0.5", "QQ"]
    assert "empty" in ask("range_file", text="\ufeff\n")["error"]["message"]
    assert ask("range_file", text="AA,KK")["ranges"] == [{"name": "", "text": "AA,KK"}]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (EQUILAB, "holds 5 ranges"),
        ("[Userdefined]\n.a {AA", "Line 2"),
        ("[Userdefined] .a {AA} .b {KK}", "second range"),
        ("[Userdefined]\n.a {AA,Kz}", 'In "a": "Kz"'),
        ("[Userdefined]\n.folder", "holds no range"),
        ("[Userdefined]\n.a {AA°0°0°}", "cut short"),
        ("PreflopCharts\n" + "1 " * 1325, "Line 2"),
        ("[Userdefined]\n" + ".a {AA}\n" * 5001, "5,000 ranges"),
        ("[Userdefined]" + " " * 2_000_000, "2,000,000 characters"),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_one_range_says_why(text, words):
    assert words in ask("range", text=text)["error"]["message"]
