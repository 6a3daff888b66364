"""Pots from stakes, prizes from stacks, and the price of a bet."""

from random import Random

import pytest

import cardodds
from cardodds.cli import main
from cardodds.poker.hand.pots import pots_of
from references import money as money_reference


def icm(stacks, prizes):
    return cardodds.answer({"ask": "icm", "stacks": stacks, "prizes": prizes})


def test_every_chip_is_in_a_pot_of_those_who_matched_it_or_goes_back():
    random = Random(1)
    for _ in range(300):
        stakes = [random.randint(1, 6) for _ in range(random.randint(2, 6))]
        folded, dead = (
            [random.randint(0, 7) for _ in range(random.randint(0, 2))],
            random.randint(0, 3),
        )
        pots = pots_of(stakes, range(len(stakes)), dead, folded)
        assert (
            sum(pot.amount for pot in pots.pots) + sum(pots.returned) == sum(stakes + folded) + dead
        )
        for player, stake in enumerate(stakes):
            reach = stake if stake < max(stakes) else 99
            most = dead + sum(min(other, reach) for other in stakes + folded)
            assert pots.at_stake(player) + pots.returned[player] == most


def test_icm_agrees_with_every_finishing_order_and_pays_out_every_prize():
    random = Random(2)
    for _ in range(60):
        stacks = [random.choice([0, 1e-3, 5, 40, 41, 9e9]) for _ in range(random.randint(0, 5))] + [
            7
        ]
        prizes = sorted((random.randint(1, 99) for _ in range(random.randint(1, 7))), reverse=True)
        reply = icm(stacks, prizes)
        assert reply["values"] == pytest.approx(money_reference.icm(stacks, prizes), abs=1e-9)
        assert sum(reply["values"]) == pytest.approx(sum(prizes[: len(stacks)])) == reply["pool"]
        assert any("won already" in note for note in reply["notes"]) == (len(prizes) > len(stacks))


def test_icm_counts_fifteen_players_who_are_all_paid():
    reply = icm([300] + [100] * 14, list(range(15, 0, -1)))
    # Equal rivals are interchangeable, so the leader takes each place in turn with this chance.
    left, value = 1.0, 0.0
    for rivals in range(14, -1, -1):
        value, left = value + left * 3 / (3 + rivals) * (rivals + 1), left * rivals / (3 + rivals)
    assert reply["values"] == pytest.approx([value] + [(120 - value) / 14] * 14)


@pytest.mark.parametrize(
    ("stacks", "prizes", "field", "says"),
    [
        ([5, None], [1], "stacks", "Player 2's stack is missing"),
        ([5, "x"], [1], "stacks", 'not "x"'),
        ([0, 0], [1], "stacks", "No player has any chips"),
        ([5, 5], [], "prizes", "no prizes"),
        ([5, 5], [0, 0, 3], "prizes", "is 0"),
        ([5] * 2001, [1], "stacks", "the limit is 2,000"),
    ],
)
def test_icm_refuses_what_it_cannot_count(stacks, prizes, field, says):
    error = icm(stacks, prizes)["error"]
    assert error["field"] == field
    assert says in error["message"]


def test_a_raise_costs_only_its_excess_and_a_losing_call_says_what_it_must_win_later():
    reply = cardodds.price(100, 50, 0.2, raise_to=150)
    assert (reply["cost"], reply["to_win"], reply["break_even"]) == (100, 300, 0.25)
    assert 0.2 * (reply["to_win"] + reply["implied"]) == pytest.approx(0.8 * reply["cost"])
    assert "implied" not in cardodds.price(100, 50, 0.25) | cardodds.price(100, 50, 0)
    with pytest.raises(cardodds.InputError, match="raises to 50, facing a bet of 50"):
        cardodds.price(100, 50, raise_to=50)


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("icm 5,000 3000 2000 --prizes 50 30 20", "1 5,000 38.39 38.39% 50.00%"),
        ("allin QsQd AhAc JhJc --stakes 100 10 150", "QsQd 100 151.61 +51.61"),
    ],
)
def test_a_command_prints_its_table(command, line, capsys):
    assert main(command.split()) == 0
    assert line in " ".join(capsys.readouterr().out.split())
