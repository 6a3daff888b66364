"""The report on many hands."""

import itertools
import json
import math
import random
import re
import zipfile

import pytest

import cardodds
from cardodds import session
from cardodds.cli import main
from cardodds.poker.histories.session import report
from cardodds.poker.histories.session.luck import Luck
from support.case_files import FOLDER

ROOMS = {path.name: path.read_text("utf-8") for path in sorted((FOLDER / "rooms").iterdir())}
# On this turn, kings have two outs among 44 cards.
TURN_ALL_IN = """PokerStars Hand #1: Hold'em No Limit ($1/$2)
Seat 1: Hero ($100 in chips)
Seat 2: Rival ($100 in chips)
Hero: posts small blind $1
Rival: posts big blind $2
Dealt to Hero [As Ad]
Hero: calls $1
Rival: checks
*** FLOP *** [2c 7h 9d]
Rival: checks
Hero: checks
*** TURN *** [2c 7h 9d] [3s]
Rival: bets $98 and is all-in
Hero: calls $98 and is all-in
*** RIVER *** [2c 7h 9d 3s] [Kc]
Hero: shows [As Ad]
Rival: shows [Ks Kd]
Rival collected $196 from pot
*** SUMMARY ***
Total pot $200 | Rake $4
"""
EQUITY = 42 / 44


def ask(**request):
    return cardodds.answer({"ask": "session", **request})


def only_totals(text, **more):
    (totals,) = ask(text=text, **more)["totals"]
    return totals


def test_an_all_in_counts_at_its_equity_after_rake_and_its_luck_is_exact():
    reply = ask(text=TURN_ALL_IN)
    (totals,), (hand,) = reply["totals"], reply["hands"]
    assert (totals["net"], totals["net_per_100"]) == (-100, -5000)
    assert totals["adjusted"] == pytest.approx(EQUITY * 196 - 100)
    assert totals["adjusted_per_100"] == pytest.approx(50 * totals["adjusted"])
    assert totals["luck"]["chance"] == pytest.approx(2 / 44)
    assert totals["luck"]["deviation"] == pytest.approx(196 * math.sqrt(EQUITY * (1 - EQUITY)))
    assert (hand["position"], hand["showdown"]) == ("BTN", True)
    assert (hand["equity"], hand["call_gain"]) == pytest.approx((EQUITY, EQUITY * 196 - 98))
    assert hand["street"] == "turn"


@pytest.mark.parametrize("hands", [("As Ad", "Kh Kc"), ("7c 6c", "Ac 6d"), ("Ad 2d", "As 2h")])
def test_a_preflop_all_in_from_the_table_has_the_engines_equity(hands):
    text = (
        (FOLDER / "field/call_with_players_behind.txt").read_text("utf-8").partition("*** FLOP")[0]
    )
    text = (
        text.replace("As Ad", hands[0])
        + f"Villain: shows [{hands[1]}]\nHero collected $200 from pot"
    )
    (hand,) = ask(text=text)["hands"]
    assert hand["equity"] == pytest.approx(
        cardodds.equity(hands)["players"][0]["equity"], abs=1e-12
    )


def test_the_rivals_report_is_the_mirror_image():
    mine, theirs = only_totals(TURN_ALL_IN), only_totals(TURN_ALL_IN, hero="Rival")
    assert mine["adjusted"] + theirs["adjusted"] == pytest.approx(-4)
    assert theirs["luck"]["chance"] == pytest.approx(2 / 44)
    assert '"Hero", "Rival"' in ask(text=TURN_ALL_IN, hero="rival")["error"]["message"]


def test_running_it_twice_keeps_the_mean_and_narrows_the_luck():
    twice = TURN_ALL_IN.replace(
        "Hero: shows", "*** SECOND RIVER *** [2c 7h 9d 3s] [4c]\nHero: shows"
    )
    twice = twice.replace(
        "Rival collected $196", "Hero collected $98 from pot\nRival collected $98"
    )
    once, twice = only_totals(TURN_ALL_IN), only_totals(twice)
    assert (twice["net"], twice["adjusted"]) == (-2, pytest.approx(once["adjusted"]))
    assert twice["luck"]["deviation"] == pytest.approx(once["luck"]["deviation"] / math.sqrt(2))


def test_two_boards_are_each_played_for_half_with_the_others_cards_gone():
    text = TURN_ALL_IN.replace("Rival: bets", "*** SECOND TURN *** [Kh 8c 8d] [5h]\nRival: bets")
    text = text.replace("Rival: checks\nHero: checks", "*** SECOND FLOP *** [Kh 8c 8d]")
    # One king is left in 40 cards. On the second board, only the two aces help.
    assert only_totals(text)["adjusted"] == pytest.approx((39 / 40 + 2 / 40) * 98 - 100)


@pytest.mark.parametrize(
    ("old", "new", "reason", "net"),
    [
        ("Rival: shows [Ks Kd]\n", "", "unseen_cards", -100),
        ("Rival coll", "Hero cashed out the hand for $185\nRival coll", "cashed_out", 85),
    ],
)
def test_an_all_in_that_cannot_be_adjusted_is_counted_as_it_fell(old, new, reason, net):
    totals = only_totals(TURN_ALL_IN.replace(old, new))
    assert (totals["net"], totals["adjusted"], totals["all_ins"]) == (net, net, 0)
    assert {key: n for key, n in totals["not_adjusted"].items() if n} == {reason: 1}


def test_a_short_stack_whose_rivals_bet_on_to_the_river_is_not_adjusted():
    text = (FOLDER / "hands/stars_side_pots.txt").read_text("utf-8")
    deep = text.replace("$40.10 in", "$90 in").replace("$20 and is all-in", "$50")
    deep = deep.replace("*** SHOW DOWN", "top: checks\nRené: checks\n*** SHOW DOWN")
    assert only_totals(deep, hero="top: pair")["not_adjusted"]["betting_went_on"] == 1


def test_others_who_check_it_down_are_not_said_to_have_bet(capsys):
    assert main(["session", str(FOLDER / "field/all_in_checked_down.txt")]) == 0
    assert "counted as they fell, the others played on to the river: 2" in capsys.readouterr().out


def test_a_hand_that_stops_where_the_hero_folds_counts_as_a_loss():
    reply = ask(text=ROOMS["unibet_folded.txt"])
    assert [hand["net"] for hand in reply["hands"]] == [0.09, -0.05]
    assert reply["count"] == 2


def test_a_side_bet_is_no_cash_out():
    paid = "Hero: Pays Cashout Risk ($3)\nRival: Receives Cashout ($3)\nRival coll"
    totals = only_totals(TURN_ALL_IN.replace("Rival coll", paid))
    assert totals["adjusted"] == pytest.approx(EQUITY * 196 - 103)


def test_a_side_pot_is_worth_what_the_replay_says():
    (hand,) = ask(text=(FOLDER / "field/call_with_side_pot.txt").read_text("utf-8"))["hands"]
    assert hand["call_gain"] == pytest.approx(52.61, abs=0.005)
    assert hand["adjusted"] == pytest.approx(51.61, abs=0.005)


def test_currencies_and_tournament_chips_stay_apart_and_a_hand_counts_once():
    names = ["888.txt", "winamax_tournament.txt", "wpn.txt", "pokernow.csv", "888.txt"]
    files = [{"name": name, "text": ROOMS[name]} for name in names]
    files.append({"name": "again", "text": ROOMS["wpn.txt"].replace("\n", "\r\n\r\n")})
    files.append({"name": "cut", "text": TURN_ALL_IN.partition("Hero: calls $98")[0]})
    files.append({"name": "watched", "text": TURN_ALL_IN.replace(" [As Ad]\nHero: c", "\nHero: c")})
    reply = ask(files=files)
    nets = {totals["unit"]: totals["net"] for totals in reply["totals"]}
    assert nets == {"$": 6.81, "tournament chips": 1100, "€": 6, "chips": -3400}
    assert (reply["count"], reply["net"], reply["adjusted"]) == (5, None, None)
    assert reply["left_out"] == {"repeated": 2, "unfinished": 1, "without_hero": 1, "unread": 0}


def test_one_hand_can_be_fetched_again_by_its_line():
    text = "\n".join([TURN_ALL_IN, ROOMS["ipoker.xml"], ROOMS["pokernow_two_hands.csv"]])
    hands = ask(text=text, with_text=True)["hands"]
    assert len(hands) == 4
    for hand in hands:
        assert ask(text=text, with_text=True, line=hand["line"])["hands"] == [hand]


def test_a_copy_that_shows_more_cards_is_the_one_that_counts():
    unshown = TURN_ALL_IN.replace("Rival: shows [Ks Kd]\n", "")
    watched = TURN_ALL_IN.replace("Dealt to Hero [As Ad]\n", "")
    alone = ask(text=TURN_ALL_IN)
    for copies in itertools.permutations([unshown, watched, TURN_ALL_IN]):
        reply = ask(text="".join(copies))
        assert reply["totals"] == alone["totals"]
        assert (reply["players"], len(reply["hands"])) == (alone["players"], 1)
        assert reply["left_out"] == alone["left_out"] | {"repeated": 2}


def test_two_players_copies_are_one_hand_but_other_cards_under_one_number_are_not():
    unshown = re.sub(".*: shows .*\n", "", TURN_ALL_IN)
    rivals = unshown.replace("Hero [As Ad]", "Rival [Ks Kd]")
    assert ask(text=unshown + rivals, hero="Hero")["count"] == 1
    other = unshown.replace("As Ad", "Qs Qd")
    assert ask(text=unshown + other + other)["count"] == 2


def test_too_many_hands_are_refused_by_name(monkeypatch):
    monkeypatch.setattr(report, "MOST_HANDS", 2)
    assert "over 2 hands" in ask(text=ROOMS["888.txt"] * 3)["error"]["message"]


@pytest.mark.parametrize("all_ins", [1, 6, 15])
def test_the_chance_of_some_luck_is_close_to_that_of_every_outcome(all_ins):
    dice, swings = random.Random(all_ins), []
    for _ in range(all_ins):
        pot, equity = dice.uniform(20, 400), dice.uniform(0.1, 0.9)
        swings.append([(pot * (1 - equity), equity), (-pot * equity, 1 - equity)])
    luck = Luck(swings)
    outcomes = [
        (sum(gain for gain, _ in run), math.prod(chance for _, chance in run))
        for run in itertools.product(*swings)
    ]
    for seen, _ in dice.choices(outcomes, k=4):
        exact = sum(chance for total, chance in outcomes if total * seen >= seen * seen - 1e-6)
        assert luck.chance_of(seen) == pytest.approx(exact, abs=0.02 if all_ins > 1 else 1e-12)


def test_the_command_and_the_function_read_files_folders_and_zips(tmp_path, capsys):
    (tmp_path / "May").mkdir()
    (tmp_path / "May/one.txt").write_text(TURN_ALL_IN, "utf-16")
    (tmp_path / "May/.DS_Store").write_bytes(b"\0\1 junk")
    with zipfile.ZipFile(tmp_path / "June.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("hands/888.txt", ROOMS["888.txt"])
        archive.writestr("hands/copy.txt", TURN_ALL_IN + "\nnot a \x1b[2Jhand")
    paths = [tmp_path / "May", tmp_path / "June.zip"]
    reply = session(*paths)
    assert (reply["count"], reply["net"]) == (2, -96.32)
    assert main(["session", *map(str, paths), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == reply
    assert main(["session", *map(str, paths)]) == 0
    printed = capsys.readouterr().out
    for words in ("-96.32", "+90.77", "this bad is 4.55%", "seen before: 1", "copy.txt, line 22"):
        assert words in printed
    assert "\x1b" not in printed
    assert main(["session", str(tmp_path / "absent.txt")]) == 2
