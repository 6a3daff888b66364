"""Big fields, other tables, bounties, deals and pressure."""

from decimal import Decimal
from itertools import pairwise
from math import prod
from random import Random

import pytest

import cardodds
from cardodds.cli import main
from references import money as reference

FLIP = {"players": ["AhKh", "QsQd"], "board": "2h7h9c3s", "method": "exact"}
WINS = 15 / 44


def test_a_leader_among_two_thousand_takes_each_place_as_the_closed_form_says():
    prizes = [1000 / place for place in range(1, 1801)]
    reply = cardodds.icm([700], prizes, others={"players": 1999, "average": 100})
    left, value = 1.0, 0.0
    for place, prize in enumerate(prizes):
        here = 7 / (7 + 1999 - place)
        value, left = value + left * here * prize, left * (1 - here)
    assert reply["values"] == pytest.approx([value], abs=1e-11 * sum(prizes))
    assert (reply["players"], reply["places"]) == (2000, [])


def test_a_sure_prize_and_an_even_split_are_whole():
    assert cardodds.icm([5, 0], [100])["shares"] == [1, 0]
    assert cardodds.icm([1, 1], [70, 30])["values"] == [50, 50]


def test_a_big_field_of_unlike_stacks_pays_out_every_prize_in_the_order_of_the_stacks():
    random = Random(3)
    stacks = sorted(random.lognormvariate(9, 1.5) for _ in range(250))
    values = cardodds.icm(stacks, [215] * 200)["values"]
    assert sum(values) == pytest.approx(215 * 200, rel=1e-10)
    assert all(low <= high + 1e-7 <= 215.001 for low, high in pairwise(values))


def test_each_place_has_the_chance_that_every_finishing_order_gives():
    stacks = [50, 3, 0, 20, 20, 700]
    places = cardodds.icm(stacks, [6, 5, 4, 3, 2, 1])["places"]
    for place, chances in enumerate(zip(*places)):
        assert chances == pytest.approx(reference.icm(stacks, [0] * place + [1]), abs=1e-11)


@pytest.mark.parametrize("elsewhere", [3, 60])
def test_an_all_in_counts_other_tables_bounties_and_a_pot_that_was_in_no_stack(elsewhere):
    random, prizes = Random(elsewhere), [40, 25, 15, 10, 10, 10, 10][: elsewhere + 2]
    others = {"stacks": [random.randint(50, 900) for _ in range(elsewhere)], "bounty": 3}
    keys = {"prizes": prizes, "others": others}
    reply = cardodds.allin(
        **FLIP, **keys, stakes=[200, 200], pot=9000, stacks=[300, 0], bounties=[4, 10]
    )
    won = cardodds.icm([9700, 0], **keys, bounties=[9, 0])["values"]
    lost = cardodds.icm([300, 9400], **keys, bounties=[4, 10])["values"]
    means = [WINS * (a + now) + (1 - WINS) * b for a, b, now in zip(won, lost, (5, 0))]
    assert [player["prize"] for player in reply["players"]] == pytest.approx(means, abs=1e-9)


def test_a_split_pot_shares_the_bounty_and_no_money_is_lost():
    reply = cardodds.allin(
        ["AhKh", "AsKs", "7c2d"], [50] * 3, board="AdKc9c4h3s", stacks=[10, 10, 0],
        prizes=[60, 40], bounties=[1, 1, 30], paid_now=1,
    )  # fmt: skip
    assert [player["prize"] for player in reply["players"]] == pytest.approx([66, 66, 0])


def test_a_bounty_turns_a_losing_call_and_a_losing_shove():
    table = {"stacks": [5000, 1000, 3000, 3000], "prizes": [50, 30, 20]}
    call = {"players": ["7h5h", "22+,A2+"], "bets": [0, 1000], **table}
    shove = {"hand": "7h5h", "against": "22+", "calls": "22+", "pot": 0, "bets": [0, 0], **table}
    for ask, keys in ((cardodds.call, call), (cardodds.shove, shove)):
        gains = [ask(**keys, bounties=b)["in_prizes"] for b in ([], [0, 90, 0, 0])]
        plain, hunted = (gain.get("gain", gain.get("ev")) for gain in gains)
        assert plain < 0 < hunted


def test_a_bounty_is_worth_its_cash_in_average_big_blinds():
    reply = cardodds.icm([6000, 3000, 1000], [50, 30], bounties=[5, 5, 10], big_blind=200)
    assert reply["bounty_blinds"] == pytest.approx([1.25, 1.25, 2.5])  # A big blind is worth 2.


def test_deals_add_up_in_whole_units_and_stay_near_their_true_values():
    random = Random(4)
    for _ in range(25):
        stacks = [random.randint(1, 999) for _ in range(random.randint(2, 5))]
        prizes = [1000.37, 600, 300.1, 150][: random.randint(2, 4)]
        kept, unit = random.choice([0, 100.1]), random.choice([0.01, 1, 25])
        deal = cardodds.icm(stacks, prizes, deal={"play_for": kept, "round_to": unit})["deal"]
        shared = [prizes[0] - kept, *prizes[1 : len(stacks)]]
        floor = shared[-1] * (len(shared) == len(stacks))
        chop = [floor + (sum(shared) - floor * len(stacks)) * s / sum(stacks) for s in stacks]
        for paid, true in ((deal["icm"], reference.icm(stacks, shared)), (deal["chips"], chop)):
            cents = [Decimal(str(amount)) for amount in paid]
            assert sum(cents) == round(Decimal(sum(shared)), 2)
            assert sum(bool(amount % Decimal(str(unit))) for amount in cents) <= 1
            assert paid == pytest.approx(true, abs=unit)


def test_pressure_is_the_equity_at_which_an_all_in_breaks_even():
    stacks, prizes = [5000, 3000, 1500, 500], [50, 30, 20]
    extra = cardodds.icm(stacks, prizes, pressure=True)["pressure"]
    needed = 0.5 + extra[1][0]
    won, lost = (
        reference.icm([5000 - by, 3000 + by, 1500, 500], prizes)[1] for by in (3000, -3000)
    )
    assert needed * won + (1 - needed) * lost == pytest.approx(reference.icm(stacks, prizes)[1])
    assert extra[1][0] > extra[0][1] > 0
    assert extra[0][0] is None
    hunting = cardodds.icm(stacks, prizes, bounties=[9] * 4, pressure=True)["pressure"]
    assert prod([hunting[0][3], extra[0][3]]) < 0


@pytest.mark.parametrize(
    ("keys", "field", "says"),
    [
        ({"bounties": [5]}, "bounties", "2 stacks need 2 bounties"),
        ({"paid_now": 50}, "paid_now", "from 0 to 1"),
        ({"others": {"players": 9}}, "others", "average stack at other tables is missing"),
        ({"others": {"players": 2.5, "average": 1}}, "others", "whole number"),
        ({"others": {"players": 10**12, "average": 1}}, "others", "1,998 elsewhere"),
        ({"others": {"stacks": [5, "x"]}}, "others", 'not "x"'),
        ({"others": {"stacks": [5]}, "deal": {}}, "others", "all who are left"),
        ({"stacks": ["5 big blinds"], "others": {"stacks": [900]}}, "others", "Write both alike"),
        ({"deal": {"play_for": 31}}, "deal", "at most 30"),
        ({"deal": {"round_to": 0}}, "deal", "rounded to 0"),
        ({"prizes": [], "bounties": [1, 1]}, "prizes", "beside prizes"),
    ],
)
def test_a_tournament_that_cannot_be_is_refused(keys, field, says):
    error = cardodds.answer({"ask": "icm", "stacks": [5, 9], "prizes": [65, 35], **keys})["error"]
    assert (error["field"], says in error["message"]) == (field, True)


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("icm 5000 3000 2000 --prizes 500 300 200 --play-for 50 --round-to 5", "360.00 375.00"),
        ("icm 5k $3,000 --prizes 65% 35%", "1 5k 53.75"),
        ("icm 60 40 --prizes 80 --bounties 10 10 --big-blind 2", "60.00% 2.50"),
        ("icm 5 5 --prizes 1 1 --other-players 1 --other-average 5 --pressure", "1 +16.67"),
    ],
)
def test_the_command_prints_deals_bounties_and_pressure(command, line, capsys):
    assert main(command.split()) == 0
    assert line in " ".join(capsys.readouterr().out.split())
