"""Each room's layout. The hands in tests/cases/rooms are made up, with each room's traps."""

import csv
import io
import itertools
import json
import re
from copy import deepcopy
from unittest.mock import Mock

import pytest

from cardodds import answer
from cardodds.poker.histories import split
from cardodds.poker.histories.formats.parts.amounts import chips
from cardodds.poker.histories.formats.parts.titles import time_of
from cardodds.poker.histories.hands import read_hands
from cardodds.steps import finish
from support.case_files import FOLDER

FIELD = (FOLDER / "field-histories.jsonl").read_text("utf-8")
PATHS = [
    *sorted((FOLDER / "rooms").iterdir()),
    *sorted((FOLDER / "hands").iterdir()),
    *(path for path in sorted((FOLDER / "field").iterdir()) if f"field/{path.name}" in FIELD),
]
TEXTS = {path.name: path.read_text("utf-8") for path in PATHS}

# For each hand: the site, the hero, the rake, and each player's position and result.
RESULTS = {
    "888.txt": [("888poker", "wickerman3", 0.32, "SB -3.9, BB -0.1, BTN 3.68")],
    "888_swedish.txt": [("888poker", "Gran", 4, "BTN -368.55, SB 389.55, BB -10, CO -15")],
    "bovada_tournament.txt": [("Bovada", "Dealer", 0, "CO -120, BTN 2340, SB -2520, BB 300")],
    "coinpoker_splash.txt": [("CoinPoker", "Hero", 1.5, "BB -0.22, CO -20, BTN 9, SB 11.72")],
    "ignition.txt": [("Ignition", "Dealer", 0.63, "SB 7.37, BB -0.2, BTN -7.8")],
    "ipoker_cut_short.xml": [("iPoker", "A&B", 1.5, "SB -12, BB -1, BTN 11.5")],
    "ohh_totals.ohh": [
        ("Ten Pines", "yew", 0, "BTN 10.5, SB -0.5, BB -10"),
        ("Ten Pines", "yew", 0, "BTN 10.5, SB -0.5, BB -10"),
    ],
    "partypoker_cash_out.txt": [("partypoker", "Hero", 1, "BTN 9.5, SB 1.97, BB -0.5")],
    "partypoker_old.txt": [
        ("partypoker", "heron", 0.85, "SB -8.2, BB -0.5, CO -0.75, BTN 8.6"),
        ("partypoker", "heron", 0, "BB -825, BTN 1250, SB -425"),
    ],
    "pokernow_two_hands.csv": [
        ("PokerNow", "me @ home", 0, "CO 0, BTN 0, BB 0"),
        ("PokerNow", "me @ home", 0, "SB -1, BB 5, BTN -4"),
    ],
    "winamax_tournament.txt": [
        ("Winamax", "geai", 0, "SB -250, BB -850, BTN 1100"),
        ("Winamax", "geai", 0, "BB -2, CO -3, BTN 6, SB -1"),
    ],
    "wpn_old.txt": [("WPN", "moss", 3, "BTN 161, SB -160, BB -4")],
    "wpn_run_twice.txt": [("WPN", "lichen", 3, "BTN 0, SB 3, BB 3, CO -9")],
    "run_it_once.txt": [("Run It Once Poker", "Ilsabet", 5.04, "SB 78.96, BB -2, BTN -62")],
    "betclic_knockout.txt": [("Betclic", "Le Geai", 0, "BB 1300, BTN -900, SB -400")],
    "clubgg_all_in.txt": [("ClubGG", "Hero", 0, "CO 0, BTN 0")],
    "stars_portuguese.txt": [("PokerStars", "Sabiá", 0, "BTN 600, SB 400, BB -1000")],
    "unibet_folded.txt": [
        ("Unibet", "Hero", 0.01, "BTN 0, SB -0.1, BB 0.09"),
        ("Unibet", "Hero", None, "SB None, BB None, BTN None"),
    ],
    "club_header.txt": [("PokerBros", "brass.owl", 0.28, "SB 3.32, BB -0.1, BTN -3.5")],
}


def read(text, **more):
    return answer({"ask": "history", "text": text, **more})


def hands_of(name):
    return read(TEXTS[name])["hands"]


def story(hand):
    """A hand without its names and its wording."""
    players = [(p["position"], p["stack"], p["range"], p["net"]) for p in hand["players"]]
    moves = [[(a["action"], a["amount"]) for a in street["actions"]] for street in hand["streets"]]
    return hand["game"], hand["boards"], hand["pot"], hand["rake"], hand["currency"], players, moves


@pytest.mark.parametrize("name", RESULTS)
def test_a_rooms_hands_give_each_players_position_and_result(name):
    def net(player):
        return None if player["net"] is None else f"{player['net']:g}"

    def results(hand):
        seats = ", ".join(f"{player['position']} {net(player)}" for player in hand["players"])
        return hand["site"], hand["hero"], hand["rake"], seats

    assert list(map(results, hands_of(name))) == RESULTS[name]


@pytest.mark.parametrize("name", TEXTS)
def test_results_and_rake_add_up_to_what_the_room_put_in(name):
    finished = [hand for hand in hands_of(name) if hand["rake"] is not None]
    assert finished
    for hand in finished:
        total = sum(player["net"] for player in hand["players"]) + hand["rake"]
        assert total == pytest.approx(hand["from_room"], abs=1e-9)
        assert hand["agrees"]
        assert hand["notes"] == [] or hand["game"] == "shortdeck" or "Your hand" in hand["notes"][0]
    added = {"coinpoker_splash.txt": 2, "run_it_once.txt": 20, "partypoker_cash_out.txt": 11.97}
    assert finished[0]["from_room"] == (added | {"gg_run_twice.txt": 1}).get(name, 0)


def terms(text):
    (hand,) = answer({"ask": "session", "text": text})["hands"]
    moment = answer({"ask": "moment", "text": text, "street": "preflop", "at": "start"})
    return hand["big_blind"], moment["reviews"]


@pytest.mark.parametrize("name", TEXTS)
def test_a_hand_reads_the_same_alone_and_without_names(name):
    for hand in read(TEXTS[name], anonymous=True)["hands"]:
        (alone,), (hidden,) = (read(hand[key])["hands"] for key in ("text", "anonymous_text"))
        assert (alone["hero"], story(alone)) == (hand["hero"], story(hand))
        assert story(hidden) == story(hand)
        assert terms(hand["anonymous_text"]) == terms(hand["text"])
        for player, was in zip(hidden["players"], hand["players"], strict=True):
            assert player["name"] == ("Hero" if was["name"] == hand["hero"] else was["position"])


@pytest.mark.parametrize("between", ["\n", "\0\0\n", "\r\n\r\n", "\n\ufeff"])
def test_every_format_can_follow_every_other(between):
    texts = [text.strip() for name, text in TEXTS.items() if "cut_short" not in name]
    for order in (texts, texts[::-1]):
        reply = read(between.join(order))
        assert reply["unread"] == []
        alone = [story(hand) for text in order for hand in read(text)["hands"]]
        assert list(map(story, reply["hands"])) == alone


def test_a_file_that_is_cut_short_keeps_its_whole_hands():
    reply = read(TEXTS["ipoker_cut_short.xml"])
    assert [(hand["id"], hand["game"]) for hand in reply["hands"]] == [("501", "omaha5")]
    assert [(unread["id"], unread["line"]) for unread in reply["unread"]] == [("502", 10)]


@pytest.mark.parametrize(
    ("name", "old", "new", "says"),
    [
        ("888.txt", "$7.58", "$9.58", "add up to 7.9, but the history pays out 9.58"),
        ("winamax.txt", "collected 159.36", "collected 150", "pays out 150 and a rake of 6.64"),
        ("wpn.txt", "Total pot $6.43", "Total pot $7.43", "says that the pot was 7.7"),
        ("ipoker.xml", 'bet="€0.50"', 'bet="€1"', "put in 0.5, but the history says 1"),
        ("pokernow.csv", "collected 6900", "collected 6800", "pays out 6,800"),
        ("coinpoker.txt", "brass.owl collected", "Tobiko77 collected", "wins after folding"),
    ],
)
def test_a_hand_that_differs_from_its_own_totals_says_so(name, old, new, says):
    (hand,) = read(TEXTS[name].replace(old, new))["hands"]
    assert not hand["agrees"]
    assert says in hand["notes"][0]


@pytest.mark.parametrize(
    ("name", "boards"),
    [
        ("wpn_run_twice.txt", ["8h5d7cQsJd", "Kc9s9h4cJs"]),
        ("pokernow_two_hands.csv", ["Qh7h2s3c9h", "Qh7h2s8d8c"]),
    ],
)
def test_every_board_is_kept(name, boards):
    assert hands_of(name)[0]["boards"] == boards


@pytest.mark.parametrize(
    ("name", "time"),
    [
        ("888.txt", "2026-05-21 19:42:07"),
        ("partypoker.txt", "2026-05-10 13:42:07"),
        ("partypoker_old.txt", "2011-12-30 20:52:00"),
        ("wpn_old.txt", "2016-03-08 22:00:24"),
        ("ipoker.xml", "2026-05-24 19:42:07"),
        ("ohh.ohh", "2026-05-23 17:42:07"),
        ("pokernow.csv", "2026-05-15 19:42:00"),
    ],
)
def test_the_time_is_read_from_the_header(name, time):
    assert hands_of(name)[0]["time"] == time


@pytest.mark.parametrize(
    ("table", "summary", "tournament", "currency"),
    [
        ("Gypsum", "Pot: 324. Rake 0", False, "$"),
        ("$5 Regular, Table 1", "Pot: 324. Rake 0", True, ""),
        ("", "Pot: 324", True, ""),
        ("PM Gypsum", "Pot: 324. Rake 0", False, ""),
        ("PMS_2705", "Pot: 324. Rake 0", False, ""),
    ],
)
def test_old_wpn_tells_money_from_chips(table, summary, tournament, currency):
    text = re.sub("Pot: .*", summary, TEXTS["wpn_old.txt"].replace("Gypsum", table))
    [hand] = read(text)["hands"]
    assert (hand["tournament"], hand["currency"]) == (tournament, currency)


@pytest.mark.parametrize(("stakes", "reviews"), [("2/4", ["flop"]), ("4/8", [])])
def test_old_wpn_tells_fixed_limit_by_its_stakes(stakes, reviews):
    text = TEXTS["wpn_old.txt"].partition("Player moss raises")[0].replace("2/4", stakes)
    text += "Player moss calls (4)\nPlayer fern leaf folds\nPlayer reed checks\n"
    text += "*** FLOP ***: [9h 10h 7c]\nPlayer reed bets (4)\nPlayer moss calls (4)"
    for copy in (text, read(text, anonymous=True)["hands"][0]["anonymous_text"]):
        moment = answer({"ask": "moment", "text": copy, "street": "flop", "at": "start"})
        assert moment["reviews"] == reviews


def test_pokernows_json_names_its_limit_as_its_log_does():
    assert hands_of("pokernow.json")[0]["title"].startswith("No Limit Hold'em")


@pytest.mark.parametrize(
    "written", ["21-May-2026 19:42:00", "2026/05/21 - 19:42", "21.5.2026 19:42"]
)
def test_a_time_may_name_its_month_or_lack_its_seconds(written):
    assert time_of(f"Hold'em ($1/$2) - {written} UTC") == "2026-05-21 19:42:00"


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("oldest_first", [False, True])
def test_a_pokernow_log_reads_the_same_after_a_spreadsheet(delimiter, oldest_first):
    heading, *rows = csv.reader(io.StringIO(TEXTS["pokernow_two_hands.csv"]))
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows([heading, *rows[:: -1 if oldest_first else 1]])
    reply = read(saved.getvalue())
    assert reply["unread"] == []
    hands = reply["hands"][:: -1 if oldest_first else 1]
    assert list(map(story, hands)) == list(map(story, hands_of("pokernow_two_hands.csv")))


@pytest.mark.parametrize(
    ("text", "dots_group", "amount"),
    [
        ("$9,966.25", False, 9966.25),
        ("15 788,50 $", True, 15788.5),
        ("2.000 €", True, 2000),
        ("1.100,50", False, 1100.5),
        ("1.125", False, 1.125),
        ("0,125", True, 0.125),
        ("1,000.125", True, 1000.125),
        ("1'250", False, 1250),
        ("1.123.698", False, 1123698),
    ],
)
def test_amounts_follow_the_players_country(text, dots_group, amount):
    assert chips(text, dots_group) == round(amount * 10**6)


@pytest.mark.parametrize(
    ("header", "room"),
    [
        ("Full Tilt Poker Game #1: Table Elm (6 max) - $1/$2 - No Limit Hold'em", "Full Tilt"),
        ("BetOnline Poker Game #1: Hold'em No Limit ($0.25/0.50)", "BetOnline"),
        ("***** Betfair Poker Hand History for Game 1 *****", "Betfair"),
        ('<Game hhversion="4" id="1">', "Microgaming"),
        ("GAME #1: Texas Hold'em  NL $1/$2 2026-01-02 03:04:05", "text export of iPoker"),
        ("Game #1: Hold'em (€0,05/€0,10) - 12:16:31 3.10.2026", "Enet"),
        ("MERGE_GAME #1-2: Holdem NL $1/$2", "Merge"),
    ],
)
def test_a_room_that_cannot_be_read_is_named(header, room):
    reply = read(f"{header}\nSeat 1: a ($5)\n\n{TEXTS['wpn.txt']}")
    assert len(reply["hands"]) == 1
    assert [room in unread["message"] for unread in reply["unread"]] == [True]


def edited(name, *edits):
    """The hands of a text after each (old, new), which must all find something to change."""
    text = TEXTS[name]
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    reply = read(text)
    assert reply["unread"] == []
    return reply["hands"]


SWEDISH = ("Es", "Eh", "Knd", "Knc", "Dd", "Dc", "Ds")


def translated(cards):
    return [(f" {old}", f" {new}") for old, new in zip(SWEDISH, cards.split(), strict=True)]


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("888_swedish.txt", translated("As Ah Bd Bc Vd Vc Vs")),
        ("888_swedish.txt", translated("Тs Тh Вd Вc Дd Дc Дs")),
        ("888_swedish.txt", translated("Òs Òh Âd Âc Äd Äc Äs")),
        ("888_swedish.txt", translated("APik AHerz JKaro JKreuz QKaro QKreuz QPik")),
        (
            "888_swedish.txt",
            [
                *translated("Ap Ac Jd Jt Qd Qt Qp"),
                *zip(["9c", "7c", "2s", "3h", "8h", "6h"], ["9t", "7t", "2p", "3c", "8c", "6c"]),
            ],
        ),
        ("pokernow.json", [('"type":3,', '"type":3.0,')]),
        ("stars_side_pots.txt", [("***", "")]),
        ("wpn_run_twice.txt", [("*** [", "***  [")]),
        ("gg_run_twice.txt", [("#OM", "#ring_"), (": raises ", ": ")]),
        ("stars_portuguese.txt", [("ã", "a\u0303")]),
        ("pokernow.csv", [("-15T", "-15 "), ("Z,", "+05:30,")]),
        ("pokernow.csv", [("entry,at,order", "entry, at, order, note"), ("000\n", "000,seen\n")]),
        ("wpn.txt", [("north-pier posts", "Dealt to Saffra [4s]\nnorth-pier posts")]),
        ("ipoker.xml", [('<session sessioncode="8343602005">', "<root>")]),
        ("partypoker_old.txt", [("snipe checks\n", "rail Forward Folds\nsnipe checks\n")]),
        (
            "partypoker_old.txt",
            [("Level:7  Blinds-Antes(400/800", "Level:6  Blinds-Antes(300/600")],
        ),
        ("partypoker_old.txt", [("Blinds-Antes(400/800", "Stakes(800/1,600")]),
    ],
)
def test_another_way_to_write_a_hand_reads_the_same(name, edits):
    assert list(map(story, edited(name, *edits))) == list(map(story, hands_of(name)))


def test_a_card_that_is_a_queen_in_dutch_and_a_jack_in_french_is_not_guessed():
    (unread,) = read(TEXTS["888_swedish.txt"].replace("[ Knc ]", "[ Vc ]"))["unread"]
    assert unread["line"] == 26
    assert unread["message"].startswith('"Vc" is not a card in a language that can be told')


@pytest.mark.parametrize("seat", ["", "Seat 4: snipe ( $0 USD )\n"])
def test_a_player_who_joins_as_the_hand_begins_has_an_unknown_stack(seat):
    hand, _ = edited(
        "partypoker_old.txt",
        ("Seat 4: snipe ( $1,049.50 USD )\n", seat),
        ("snipe posts", "snipe has joined the table.\nsnipe posts"),
    )
    (snipe,) = (player for player in hand["players"] if player["name"] == "snipe")
    assert (snipe["position"], snipe["stack"], snipe["net"]) == ("CO", None, -0.75)
    assert hand["agrees"]


def test_rupees_five_card_omaha_and_a_rooms_own_money_are_read_in_each_spelling():
    (hand,) = edited("wpn.txt", ("$", "Rs. "))
    assert (hand["currency"], hand["pot"], hand["agrees"]) == ("₹", 6.7, True)
    more_cards = ("[2c Ts]", "[2c Ts 5s 6s 8s]"), ("shows [4h Kd]", "shows [4h Kd 2h 3h 9h]")
    for words, game in ("5Card Omaha", "omaha5"), ("Omaha", "omaha5"), ("Omaha H/L", "omaha5-8"):
        assert edited("wpn.txt", ("Holdem", words), *more_cards)[0]["game"] == game
    (hand,) = edited("winamax.txt", ("*** ANTE", "Hold-up to Pot: total 20€\n*** ANTE"))
    assert hand["pot"] == hands_of("winamax.txt")[0]["pot"] + 20


def test_an_old_bovada_all_in_raise_gives_the_total():
    (hand,) = edited(
        "bovada_tournament.txt",
        ("(17,370 in", "(2,520 in"),
        ("Raises 2400\nSmall Blind : Call 1800", "Call 1200\nSmall Blind : All-in(raise) 2400"),
        ("Leave(Auto)", "Dealer [ME] : Call 1200"),
        ("Small Blind : Checks\nDealer [ME] : Bets 3000\nSmall Blind : Folds\n", ""),
    )
    assert (hand["pot"], hand["agrees"]) == (5260, True)


def test_an_extra_blind_in_open_hand_history_adds_to_the_small_blind():
    given = json.loads(TEXTS["ohh.ohh"])
    extra = {"player_id": 0, "action": "Post Extra Blind", "amount": 0.1}
    given["ohh"]["rounds"][0]["actions"].insert(2, extra)
    posts = read(json.dumps(given))["hands"][0]["streets"][0]["actions"][:3]
    assert [(post["street_total"], post["pot"]) for post in posts][-1] == (0.2, 0.4)


def test_a_table_with_only_a_button_blind_has_no_small_or_big_blind():
    (hand,) = read(
        'variant = "NS"\nantes = [1, 1, 1]\nblinds_or_straddles = [0, 0, 1]\nmin_bet = 1\n'
        'starting_stacks = [50, 50, 50]\nactions = ["p1 f", "p2 f"]'
    )["hands"]
    assert [player["position"] for player in hand["players"]] == ["HJ", "CO", "BTN"]


def bounties(text):
    hands = []
    assert finish(read_hands(text, hands.append)) == []
    return [f"{cash / 10**6:g}" for cash in hands[0].record.bounties.values()]


def test_bounties_are_read_wherever_a_room_prints_them():
    assert bounties(TEXTS["betclic_knockout.txt"]) == ["0.6", "0.5", "12"]
    assert bounties(TEXTS["stars_portuguese.txt"]) == ["2.2", "3.3", "2.2"]
    assert "9" in bounties(TEXTS["winamax_tournament.txt"])
    ohh = TEXTS["ohh.ohh"].replace('"starting_stack"', '"player_bounty": 7.5, "starting_stack"')
    assert set(bounties(ohh)) == {"7.5"}
    stars = TEXTS["stars_side_pots.txt"]
    assert bounties(stars) == []
    assert set(bounties(stars.replace(" in chips", " in chips, $1,250 bounty"))) == {"1250"}
    old = stars.replace(":  Hold'em", ": Tournament #3, $20+$5+$2 USD Hold'em")
    assert set(bounties(old)) == {"5"}


@pytest.mark.parametrize("columns", list(itertools.permutations(range(3))))
@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_a_pokernow_log_may_have_its_columns_and_rows_in_any_order(columns, mark):
    heading, *rows = csv.reader(TEXTS["pokernow_two_hands.csv"].splitlines())
    wanted = {
        hand["id"]: (hand["hero"], story(hand)) for hand in hands_of("pokernow_two_hands.csv")
    }
    for order in (rows, rows[::-1]):
        saved = io.StringIO()
        cells = ([row[at] for at in columns] for row in (heading, *order))
        csv.writer(saved, delimiter=mark).writerows(cells)
        reply = read(TEXTS["888.txt"] + "\n" + saved.getvalue())
        assert reply["unread"] == []
        assert {hand["id"]: (hand["hero"], story(hand)) for hand in reply["hands"][1:]} == wanted


@pytest.mark.parametrize(
    "columns", ["ea-", "e-o", "-eao", "e-ao", "eao-", "#eao", "o-e", "ae", "e"]
)
@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_a_pokernow_log_needs_only_its_entries(columns, mark):
    """Beside the entry, at and order, a column may be empty or number the rows."""
    rows, saved = csv.reader(TEXTS["pokernow_two_hands.csv"].splitlines()), io.StringIO()
    for number, row in enumerate(rows):
        cells = dict(zip("eao", row)) | {"-": "", "#": number or ""}
        csv.writer(saved, delimiter=mark).writerow(map(cells.get, columns))
    reply, clean = read(saved.getvalue()), hands_of("pokernow_two_hands.csv")
    assert [(h["hero"], story(h)) for h in reply["hands"]] == [(h["hero"], story(h)) for h in clean]
    assert reply["unread"] == [] or columns == "e"


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("order", [sorted, reversed])
@pytest.mark.parametrize("name", ["pokernow.json", "ohh.ohh"])
def test_json_may_have_its_keys_in_any_order(name, order, indent):
    given = json.loads(TEXTS[name], object_pairs_hook=lambda pairs: dict(order(pairs)))
    reply = read((json.dumps(given, indent=indent).replace("Orrin", "Or}{in") + "\n") * 2)
    assert reply["unread"] == []
    wanted = [(hand["id"], hand["hero"], story(hand)) for hand in hands_of(name)]
    assert [(hand["id"], hand["hero"], story(hand)) for hand in reply["hands"]] == wanted * 2
    assert read(reply["hands"][0]["text"])["hands"][0]["hero"] == wanted[0][1]


def test_hands_that_start_within_lines_are_not_each_searched_past(monkeypatch):
    game, searches = json.loads(TEXTS["pokernow.json"]), Mock(wraps=split._next_start)
    monkeypatch.setattr(split, "_next_start", searches)
    hands = ",".join([json.dumps(game["hands"][0], indent=1)] * 100)
    assert len(read(f'{{"hands": [{hands}]}}', brief=True)["hands"]) == 100
    assert searches.call_count < 10


def test_pokernow_finds_a_hero_who_showed_cards_only_at_the_start_of_a_long_log():
    heading, _, rows = TEXTS["pokernow_two_hands.csv"].partition("\n")
    asides = '"The admin approved a player.",2026-03-09T19:00:58.000Z,177308285800000\n' * 200
    later = "".join(line for line in rows.splitlines(True) if "shows a" not in line)
    hands = read(f"{heading}\n{(asides + later) * 45}{rows}", brief=True)["hands"]
    assert [hand["hero"] for hand in hands] == ["me @ home"] * 92


@pytest.mark.parametrize("indent", [None, 2])
def test_pokernows_json_gives_each_hand_with_cents_missed_blinds_and_the_bounty(indent):
    game = json.loads(TEXTS["pokernow.json"])
    (first,) = game["hands"]
    missed = {"type": 5, "seat": 2, "value": 1}
    bounty = {"type": 18, "receivedBounties": [[2, 8]], "paidBounties": [[5, 4], [8, 4]]}
    events = [{"payload": missed}, *deepcopy(first["events"]), {"payload": bounty}]
    events[-2]["payload"]["value"] = 14
    game["hands"].append(first | {"id": "second", "cents": True, "events": events})
    reply = read(json.dumps(game, indent=indent))
    assert (reply["unread"], [hand["agrees"] for hand in reply["hands"]]) == ([], [True, True])
    second = reply["hands"][1]
    assert (second["hero"], second["time"]) == ("Linnet", "2026-06-09 10:13:20")
    assert [player["net"] for player in second["players"]] == [0.15, -0.05, -0.1]
    assert second["players"][0]["stack"] == 2.01


@pytest.mark.parametrize(("by", "from_room", "change"), [(None, 2, 0), (-1, 2, 0), ("own", 0, -2)])
def test_open_hand_history_adds_to_the_pot_from_the_room_or_from_a_player(by, from_room, change):
    hand = json.JSONDecoder().raw_decode(TEXTS["ohh.ohh"].strip())[0]["ohh"]
    (pot,), was = hand["pots"], hands_of("ohh.ohh")[0]
    (win,) = pot["player_wins"]
    added = {
        "action": "Add to Pot",
        "amount": 2,
        "player_id": win["player_id"] if by == "own" else by,
    }
    hand["rounds"][0]["actions"].insert(0, added)
    pot["amount"] += 2
    win["win_amount"] += 2
    (now,) = read(json.dumps({"ohh": hand}))["hands"]
    assert (now["agrees"], now["notes"], now["from_room"]) == (True, [], from_room)
    gained = sum(a["net"] - b["net"] for a, b in zip(now["players"], was["players"]))
    assert (gained, now["pot"]) == pytest.approx((2 + change, was["pot"] + 2))
