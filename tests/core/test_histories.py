"""Hand histories. The hands in tests/cases/hands are made up, in each format's layout."""

import sys

import pytest

from cardodds import answer, api, history
from support.case_files import FOLDER


def sample(name):
    return (FOLDER / "hands" / name).read_text(encoding="utf-8")


STARS = sample("stars_side_pots.txt")
TOURNAMENT = sample("stars_tournament.txt")
GG = sample("gg_run_twice.txt")
PHHS = sample("two_hands.phhs")
PHH = PHHS.split("\n\n")[0].removeprefix("[1]\n")


def read(text, **more):
    return answer({"ask": "history", "text": text, **more})


def only_hand(text):
    reply = read(text)
    assert reply["unread"] == []
    (hand,) = reply["hands"]
    return hand


def prices(street):
    return [
        (action["player"], action["price"]["pot"], action["price"]["bet"])
        for action in street["actions"]
        if "price" in action
    ]


def without_layout(reply):
    return [{**hand, "text": None, "line": None} for hand in reply["hands"]], reply["unread"]


def test_cards_come_from_deals_folds_shows_and_the_summary_but_not_chat():
    hand = only_hand(STARS)
    assert hand["known"] == {
        "René": "Ah5h",
        "quiet one": "Kh2d",
        "top": "9s9d",
        "top: pair": "QcQd",
    }
    assert (hand["id"], hand["hero"], hand["currency"]) == ("7001", "René", "$")
    assert (hand["board"], hand["pot"], hand["notes"]) == ("9h7h2cJs3h", 91.5, [])


@pytest.mark.parametrize(
    "name",
    [
        "e=mc2",
        "a: folds",
        "[Ah Kd]",
        "Seat 9",
        "x (1 in chips)",
        "Dealt to",
        "***",
        "said, no",
        "李",
    ],
)
def test_a_name_can_be_anything(name):
    hand = only_hand(STARS.replace("quiet one", name))
    assert (hand["known"][name], hand["pot"], hand["notes"]) == ("Kh2d", 91.5, [])


def test_each_street_has_its_board_pot_players_and_folded_cards():
    streets = only_hand(STARS)["streets"]
    assert [(s["board"], s["pot"], len(s["live"]), s["dead"]) for s in streets] == [
        ("", 0, 5, ""),
        ("9h7h2c", 31.5, 3, "Kh2d"),
        ("9h7h2cJs", 51.5, 3, "Kh2d"),
        ("9h7h2cJs3h", 91.5, 3, "Kh2d"),
    ]
    assert streets[3]["pots"] == [
        {"amount": 31.5, "players": ["René", "top: pair", "top"]},
        {"amount": 60, "players": ["René", "top"]},
    ]


def test_a_call_for_less_is_priced_without_the_uncalled_part():
    turn = only_hand(STARS)["streets"][2]
    assert prices(turn) == [("top", 51.5, 20)]
    assert turn["actions"][2]["all_in"]
    assert turn["actions"][2]["price"]["side_pot"] == 60
    returned = turn["actions"][3]
    assert (returned["player"], returned["action"], returned["amount"]) == ("René", "return", 30)
    assert (returned["street_total"], returned["pot"]) == (20, 91.5)


def test_a_raise_is_to_the_streets_total_and_antes_are_not_part_of_it():
    # Facing 10 with 3 in: 17.50 is in the middle after the fold, and 7 of it is the bet.
    assert prices(only_hand(STARS)["streets"][0])[-2:] == [("top", 10.5, 7), ("René", 17.5, 7)]


def test_a_tournament_deals_in_a_player_sitting_out_but_not_one_out_of_hand():
    hand = only_hand(TOURNAMENT)
    assert (hand["game"], hand["pot"], hand["notes"]) == ("omaha8", 7000, [])
    assert [(player["name"], player["stack"], player["range"]) for player in hand["players"]] == [
        ("birch", 25000, "Qh***"),
        ("larch", 12500, "As2sKd3c"),
        ("rowan", 9000, "random"),
    ]


def test_ggpoker_keeps_both_runs_and_counts_a_straddle_and_a_cash_drop():
    hand = only_hand(GG)
    assert (hand["site"], hand["game"], hand["hero"]) == ("GGPoker", "omaha", "Hero")
    assert (hand["board"], hand["pot"]) == ("7c6d2s3dQc", 13.25)
    assert hand["known"] == {"Hero": "AsAhKsKh", "0f0f0f01": "JdTd9c8c"}
    assert [len(street["boards"]) for street in hand["streets"]] == [1, 1, 2, 2]


@pytest.mark.parametrize(
    ("post", "pot", "owed"),
    [
        ("posts small & big blinds $1.50", 3, 0),
        ("posts small blind $0.50", 2, 1),
        ("posts missed blind $0.50", 2, 1),
        ("posts big blind $1", 2.5, 0),
        ("posts the ante $1", 2.5, 1),
    ],
)
def test_only_the_live_part_of_a_late_post_counts_toward_a_call(post, pot, owed):
    seats = "".join(f"Seat {n}: {name} ($9 in chips)\n" for n, name in enumerate("abc", 1))
    blinds = f"a: posts small blind $0.50\nb: posts big blind $1\nc: {post}\n"
    hand = only_hand(f"PokerStars Hand #1: Hold'em\n{seats}{blinds}c: folds")
    assert hand["pot"] == pot
    fold = next(action for action in hand["streets"][0]["actions"] if action["action"] == "fold")
    assert fold.get("price", {"bet": 0})["bet"] == owed


def test_a_big_blind_all_in_for_less_is_called_in_full():
    seats = "Seat 1: a (900 in chips)\nSeat 2: b (60 in chips)\nSeat 3: c (900 in chips)\n"
    blinds = "a: posts small blind 50\nb: posts big blind 60 and is all-in\n"
    hand = only_hand(f"PokerStars Hand #1: Hold'em\n{seats}{blinds}c: calls 100\na: calls 50")
    assert [bet for _, _, bet in prices(hand["streets"][0])] == [100, 50]


@pytest.mark.parametrize(
    "aside", ["Betting is capped", "top: declines straddle", "top: Chooses to EV Cashout"]
)
def test_a_rooms_asides_need_no_note(aside):
    assert only_hand(STARS.replace("newcomer joins the table at seat #5", aside))["notes"] == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r\r\n", "\r", "\r\0\n\0"])
def test_lines_are_counted_through_a_long_file(line_end):
    hands = read((STARS * 20).replace("\n", line_end), brief=True)["hands"]
    assert [hand["line"] for hand in hands] == [1 + i * STARS.count("\n") for i in range(20)]


def test_phh_works_out_calls_from_the_stacks():
    first, second = read(PHHS)["hands"]
    assert first["known"] == {"Elm": "Td4c", "Yew": "KsKd", "Fir": "Th9h"}
    assert [street["pot"] for street in first["streets"]] == [0, 15, 99, 99]
    assert prices(first["streets"][1]) == [("Fir", 15, 42)]
    assert first["streets"][1]["dead"] == "Td4c"
    assert (second["id"], second["line"], second["game"]) == ("2", 17, "shortdeck")
    assert (second["players"][0]["stack"], second["players"][0]["range"]) == (None, "As?")
    assert prices(second["streets"][0]) == [("p2", 1, 0.5), ("p1", 2, 2)]
    assert second["pot"] == 6


@pytest.mark.parametrize(
    "field",
    [
        '"quoted key" = 1',
        "_note = '''\nvariant = 'FT'\nPoker Hand #5: PLO\n[2]\n'''",
        '_note = """\nactions = [\n\\""" ]"""',
        "_runs = [\n[1],\n[\n2\n],\n[3]\n]",
        "_who.first.name = { a = [1, 2], b = 1979-05-27T07:32:00Z }",
    ],
)
def test_phh_is_any_valid_toml(field):
    quoted = PHH.replace("variant", '"variant"').replace("\nactions", f"\n{field}\n'actions'")
    text = f"{field}\n{PHH}\n[_extra]\nx = 1\n\n[7]\n{quoted}\n[7.extra]\nx = 1\n\n[8]\n{PHH}"
    reply = read(text)
    assert reply["unread"] == []
    assert [(hand["id"], hand["pot"]) for hand in reply["hands"]] == [
        ("", 99),
        ("7", 99),
        ("8", 99),
    ]


def phh(*actions):
    head = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\n"
    actions = ["d dh p1 AsAd", "d dh p2 KsKd", *actions]
    return f"{head}starting_stacks = [50, 50]\nactions = {actions}"


def test_phh_may_hide_a_board_card():
    hand = only_hand(phh("p2 cc", "p1 cc", "d db 2c7h9d", "p1 cc", "p2 cc", "d db ??", "p1 cbr 2"))
    assert [street["board"] for street in hand["streets"]] == ["", "2c7h9d", "2c7h9d"]
    assert hand["streets"][2]["actions"][-1]["action"] == "to_act"


@pytest.mark.parametrize(
    ("deals", "boards", "nets"),
    [
        (["2c7h9d", "3c", "4d"], ["2c7h9d3c4d"], [50, -50]),
        (["2c7h9d", "3c", "4d", "Kc8h8d", "Jc", "Jd"], ["2c7h9d3c4d", "Kc8h8dJcJd"], [0, 0]),
        (["2c7h9d", "Kc8h8d", "3c", "Jc", "4d", "Jd"], ["2c7h9d3c4d", "Kc8h8dJcJd"], [0, 0]),
    ],
)
def test_phh_is_settled_by_its_cards_on_every_board(deals, boards, nets):
    hand = only_hand(phh("p2 cbr 50", "p1 cc", *(f"d db {cards}" for cards in deals)))
    assert (hand["boards"], [player["net"] for player in hand["players"]]) == (boards, nets)


@pytest.mark.parametrize(
    "deep",
    [
        f"{PHH}\n_x = " + "{a.a.a.a.a.a.a.a.a.a = " * 200 + "1" + "}" * 200,
        f"{PHH}\n" + "'a'." * 1200 + "a = 1",
        '{"ohh": ' + "[" * 5000 + "]" * 5000 + "}",
    ],
    ids=["tables", "dotted key", "json"],
)
def test_deep_nesting_is_refused_before_it_is_parsed(deep):
    reply = read(f"{deep}\n{GG}")
    assert [hand["id"] for hand in reply["hands"]] == ["OM7003"]
    assert "nests over 12 levels" in reply["unread"][0]["message"]


def test_a_price_names_those_behind_and_a_street_ends_with_its_stakes():
    text = (FOLDER / "field/call_with_players_behind.txt").read_text("utf-8")
    preflop = only_hand(text)["streets"][0]
    price = next(a["price"] for a in preflop["actions"] if a["player"] == "Hero")
    assert price["behind"] == ["P6", "P7", "P8", "P9"]
    assert price["paid"] == {"Villain": 100, "Hero": 0, "P6": 0, "P7": 0, "P8": 0.5, "P9": 1}
    assert preflop["end"]["live"] == ["Villain", "Hero"]
    assert sum(preflop["end"]["paid"].values()) == 201.5


def test_a_hand_cut_short_stops_at_the_decision():
    flop = only_hand(STARS.partition("René: calls $10")[0])["streets"][-1]
    assert flop["actions"][-1]["action"] == "to_act"
    assert prices(flop) == [("René", 31.5, 10)]


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("Omaha Pot Limit", "omaha"),
        ("5 Card Omaha Pot Limit", "omaha5"),
        ("5 Card Omaha Hi/Lo Pot Limit", "omaha5-8"),
        ("6 Card Omaha Pot Limit", "omaha6"),
        ("PLO-5 ($1/$2)", "omaha5"),
        ("PLO6 ($1/$2)", "omaha6"),
        ("ShortDeck No Limit", "shortdeck"),
        ("6+ Hold'em No Limit", "shortdeck"),
        ("HORSE (Hold’em Limit, $1/$2)", "holdem"),
        ("Tournament #1, Omaha Lovers Draw $5 Hold'em No Limit", "holdem"),
        ("Razz Limit", None),
        ("Split Hold'em No Limit", "holdem"),
        ("6 Card Omaha Hi/Lo", None),
    ],
)
def test_the_game_is_read_from_the_header(title, game):
    reply = read(f"Poker Hand #1: {title}\nSeat 1: a (5 in chips)\nSeat 2: b (5 in chips)")
    assert [hand["game"] for hand in reply["hands"]] == ([game] if game else [])
    assert len(reply["unread"]) == (not game)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: b"\0" + text.encode().replace(b"Poker Hand #", b"\0\0Poker Hand #"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", " \n\n  ").encode(),
        lambda text: text.replace(" ", "\xa0").encode(),
        lambda text: text.replace(" - ", " – ").encode(),
        lambda text: text.replace("shows", "\x1b[1;31mshows\x1b[0m").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    text = STARS + GG + PHHS
    assert without_layout(history(saved(text))) == without_layout(read(text))


@pytest.mark.parametrize("between", ["", "\ufeff", "\n", "\n\n\n", "\n******* # 2 *******\n"])
def test_hands_of_any_format_follow_one_another(between):
    reply = read(STARS.rstrip() + between + GG + PHH + "\n" + PHH + "\n" + TOURNAMENT)
    assert [hand["pot"] for hand in reply["hands"]] == [91.5, 13.25, 99, 99, 7000]
    assert reply["unread"] == []


def test_a_hands_own_text_reads_back_to_it():
    text = STARS + GG + PHHS
    for brief, whole in zip(read(text, brief=True)["hands"], read(text)["hands"], strict=True):
        assert brief == {key: whole[key] for key in whole.keys() - {"streets", "players"}}
        assert only_hand(brief["text"]) == {**whole, "line": 1}


@pytest.mark.parametrize(
    ("text", "old", "new", "says"),
    [
        (STARS, "[9h 7h 2c]\n", "[9h 7x 2c]\n", '"7x" is not a card'),
        (STARS, "[9h 7h 2c]\n", "[9h 7h]\n", "has 2 new cards"),
        (STARS, "] [Js]", "] [Ah]", "Ah is dealt twice"),
        (STARS, "*** TURN ***", "*** RIVER ***", "out of order"),
        (STARS, "top: bets $10", "top: bets ten", "cannot be read"),
        (STARS, "top: bets $10", "top: bets $99", "only 30 left"),
        (STARS, "top: bets $10", "[top]: bets $10", "after folding"),
        (STARS, "top: bets $10", "ghost: bets $10", "nobody at the table"),
        (STARS, "raises $7 to $10", "raises $7 to $2", "not above the bet"),
        (STARS, "[Kh 2d]", "[Kh 2d 3d]", "has 2 cards"),
        (STARS, "*** HOLE CARDS ***", "Hand cancelled", "cancelled"),
        (STARS, "4: top ($40.10", "4: René ($40.10", "two seats"),
        (STARS, "($40.10 in chips)", "(lots)", "should read like"),
        (STARS, "PokerStars Hand", "PokerStars Hnd", "does not start a hand"),
        (PHH, "'NT'", "'F7S'", "not a variant"),
        (PHH, "'p3 cbr 100'", "'p4 cbr 100'", "not an action"),
        (PHH, "'p3 cbr 100'", "'p3 cbr nan'", "not an action"),
        (PHH, "min_bet = 2", "min_bet = 2 2", "not valid TOML"),
        (PHH, "[0, 2, 0]", "[0, 2]", "one for each of 3"),
        (PHH, "[0, 2, 0]", "[0, -2, 0]", "not an amount"),
    ],
)
def test_an_unreadable_hand_is_named_with_its_line_and_the_rest_load(text, old, new, says):
    before = TOURNAMENT + "\n"
    reply = read(before + text.replace(old, new, 1) + "\n" + GG)
    assert [hand["id"] for hand in reply["hands"]] == ["7002", "OM7003"]
    (unread,) = reply["unread"]
    assert says in unread["message"]
    assert unread["line"] == (before + text.partition(old)[0]).count("\n") + 1


def test_a_skipped_line_and_a_pot_that_does_not_add_up_are_noted():
    skipped, pot = only_hand(STARS.replace("top: bets $10", "top: wagers $10"))["notes"]
    assert '"top: wagers $10" was not understood' in skipped
    assert "add up to 71.5, but the history says that the pot was 91.5" in pot


@pytest.mark.parametrize("text", ["", "AhKd v AcQd", "[section]\nkey = 1"])
def test_text_without_a_hand_is_refused(text):
    assert "holds no hand history" in read(text)["error"]["message"]


def test_work_grows_in_step_with_the_hands_and_reports_progress():
    def calls_and_progress(hands):
        calls = []
        sys.setprofile(lambda *_: calls.append(None))
        try:
            done = [step.done for step in api.steps({"ask": "history", "text": STARS * hands})]
        finally:
            sys.setprofile(None)
        return len(calls), done

    (few, _), (many, done) = calls_and_progress(50), calls_and_progress(500)
    assert many < 10.5 * few
    assert len(done) > 15
    assert done == sorted(done)
    assert done[0] < 0.3 < 0.7 < done[-1] <= 1
