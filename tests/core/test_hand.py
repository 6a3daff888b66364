"""The one model of a hand: its rules, its sizes, and what a history's verdicts rest on."""

import random
from itertools import pairwise

import pytest

from cardodds.api import answer
from cardodds.poker.hand.hand import Hand
from cardodds.poker.hand.pots import Rake
from cardodds.poker.hand.setting import Setting
from cardodds.poker.hand.sizes import read_size
from cardodds.poker.money.worth import Worth
from cardodds.steps import finish
from references.money import icm
from support.case_files import FOLDER

TABLES = [["BTN", "BB"], ["BB", "BTN", "SB"], ["CO", "SB", "UTG", "BB", "BTN"]]


def worth(hand, result):
    return finish(Worth(hand.setting).of([(hand, result)]))[0]


def played_out(rng, **terms):
    """A hand of random legal actions, and a random showdown with ties."""
    positions = rng.choice(TABLES)
    stacks = [rng.choice([0.3, 0.7, 4.1, 4.1, 25, 100.1]) for _ in positions]
    if terms.pop("knockout", False):
        terms["bounties"] = [rng.choice([0, 5, 7.5]) for _ in [*stacks, *terms["others"]]]
    hand = Hand(Setting(stacks, (), positions, 0.5, 1, rng.choice([0, 0.1]), **terms))
    while not hand.is_over:
        if (seat := hand.to_act) is None:
            hand = hand.dealt()
            continue
        move = rng.choice([*hand.moves(), *hand.moves()[-2:]])
        sized = move in ("bet", "raise")
        hand = hand.after(move, hand.size(seat, rng.choice([0.01, 1 / 3, 2])) if sized else 0)
    ranks = [rng.randrange(3) for _ in stacks]

    def result(players):
        best = [seat for seat in players if ranks[seat] == max(ranks[p] for p in players)]
        return [(seat in best) / len(best) for seat in range(len(stacks))]

    return hand, ranks, result


def takings(hand, ranks):
    """Each slice of each stake goes to the best live hand that staked as much."""
    stakes, taken = [player.paid for player in hand.players], [0.0] * len(ranks)
    levels = sorted({0, *stakes})
    for low, high in pairwise(levels):
        rivals = [seat for seat in hand.live if stakes[seat] >= high]
        rivals = rivals or [s for s in hand.live if stakes[s] == max(stakes[t] for t in hand.live)]
        best = [seat for seat in rivals if ranks[seat] == max(ranks[r] for r in rivals)]
        for seat in best:
            taken[seat] += (high - low) * sum(stake >= high for stake in stakes) / len(best)
    return taken


def test_chips_and_rake_are_conserved():
    rng, raked = random.Random(1), 0
    for _ in range(400):
        rake = rng.choice([Rake(), Rake(0.05), Rake(0.05, 1)])
        hand, ranks, result = played_out(rng, rake=rake)
        assert all(player.stack >= 0 for player in hand.players)
        assert sum(p.stack for p in hand.players) + hand.pot == pytest.approx(
            sum(hand.setting.stacks)
        )
        second, most = sorted(player.paid for player in hand.players)[-2:]
        is_free = hand.street == 0 and len(hand.live) == 1
        due = 0 if is_free else min(rake.cap, rake.share * (hand.pot - most + second))
        assert sum(worth(hand, result)) == pytest.approx(-due, abs=1e-8)
        raked += due > 0
        if not due:
            assert hand.pots().paid(result) == pytest.approx(takings(hand, ranks))
    assert raked > 100


@pytest.mark.parametrize("knockout", [False, True])
def test_prizes_and_bounties_are_conserved(knockout):
    rng, prizes = random.Random(2), [50, 30, 20]
    for _ in range(60):
        hand, ranks, result = played_out(rng, prizes=prizes, others=[], knockout=knockout)
        values, setting = worth(hand, result), hand.setting
        assert sum(values) == pytest.approx(sum(prizes[: len(values)]) + sum(setting.bounties))
        if not knockout:
            left = [p.stack + won for p, won in zip(hand.players, takings(hand, ranks))]
            assert values == pytest.approx(icm(left, prizes, setting.stacks))


def test_play_goes_round_from_the_blinds_and_the_big_blind_has_its_option():
    hand = Hand(Setting([100] * 3, (), ["BB", "BTN", "SB"], 0.5, 1))
    assert (hand.to_act, hand.moves(), hand.size(1, 0)) == (1, ["fold", "call", "raise"], 2)
    limped = hand.after("call").after("call")
    assert (limped.to_act, limped.moves(), hand.pot) == (0, ["check", "raise"], 1.5)
    flop = limped.after("check").dealt()
    assert (flop.to_act, flop.moves(), flop.pot) == (2, ["check", "bet"], 3)


def test_heads_up_the_button_posts_the_small_blind_and_acts_last_after_the_flop():
    hand = Hand(Setting([100, 100], (), ["BTN", "BB"], 0.5, 1))
    assert (hand.to_act, hand.owed(0)) == (0, 0.5)
    assert hand.after("call").after("check").dealt().to_act == 1


@pytest.mark.parametrize(("folds", "cost"), [([], 1), ([1], 0.5)])
def test_a_short_big_blind_is_called_in_full_while_another_can_match_it(folds, cost):
    seats = {"positions": ["BTN", "SB", "BB"], "stacks": ["20", "20", "0.4"]}
    hand = {**seats, "small_blind": "0.5", "big_blind": "1", "at": 0, "folds": folds}
    assert answer({"ask": "verdict", "players": [""] * 3, "hand": hand})["price"]["cost"] == cost


def test_an_all_in_short_of_a_raise_does_not_reopen_the_betting():
    hand = Hand(Setting([100, 100, 14], pot=10, start=1)).after("bet", 10).after("call")
    assert hand.after("raise", 14).moves() == ["fold", "call"]
    assert hand.size(2, 0.1) == 14


@pytest.mark.parametrize(
    ("text", "size"),
    [
        *((text, (8000, "chips")) for text in ("8 000", "8\u202f000", "$8,000", "8k", "8’000 €")),
        ("1.234,5", (1234.5, "chips")),
        ("0,125", (0.125, "chips")),
        ("2.5 BB", (2.5, "bb")),
        *((text, (0.5, "pot")) for text in ("50%", "50 % pot", "1/2", "½", "half pot", ".5 pot")),
        ("3×", (3, "times")),
        ("All-in", (1, "all in")),
        *((text, None) for text in ("", "-5", "5 5", "bb", "1/0", "nan", "5 apples")),
    ],
)
def test_sizes_as_players_type_them(text, size):
    assert read_size(text) == size


def verdict(file, street, at, ranges=None, **terms):
    text = (FOLDER / "field" / f"{file}.txt").read_text(encoding="utf-8")
    moment = answer({"ask": "moment", "text": text, "street": street, "at": at, "ranges": ranges})
    hand, starts = moment["hand"] | terms, moment["study"]["players"]
    return answer({"ask": "verdict", **moment["cards"], "hand": hand, "starts": starts})


@pytest.mark.parametrize(
    ("file", "street", "at", "ranges", "gain"),
    [
        ("call_with_rake", "preflop", "6", None, -0.24),
        ("call_with_players_behind", "preflop", "4", None, 61.29),
        ("folded_chips_in_side_pot", "river", "2", {"3": "KK,99,77,JJ"}, 1.67),
    ],
)
def test_a_call_is_judged_with_the_hands_own_rake_and_pots(file, street, at, ranges, gain):
    assert round(verdict(file, street, at, ranges)["call"]["price"]["call_ev"], 2) == gain


def test_an_unseen_hand_gets_a_price_and_a_suggested_range_but_no_verdict():
    found = verdict("fold_to_unseen_hand", "turn", "2")
    assert ("call" in found, found["players"][1]["kind"]) == (False, "unknown")
    assert found["price"]["break_even"] == pytest.approx(78 / 198.5)
    offer = found["players"][1]["suggested"]
    assert offer["name"] == "Big blind three-bets the button"
    judged = verdict("fold_to_unseen_hand", "turn", "2", {"3": offer["text"]})
    assert judged["call"]["verdict"] == "loses"
    assert judged["players"][1]["holding"] == offer["name"]


def test_a_suggested_range_knows_only_the_play_so_far_and_each_bet_makes_it_stronger():
    first = verdict("fold_to_unseen_hand", "preflop", "5")["players"][0]["suggested"]
    later = verdict("fold_to_unseen_hand", "flop", "2")["players"]
    assert (first["name"], later[0]["suggested"]["name"]) == (
        "Button opens",
        "Button calls a three-bet",
    )
    text = later[1]["suggested"]["text"]
    narrowed = verdict("fold_to_unseen_hand", "turn", "2", {"3": text})["call"]["price"]["equity"]
    whole = answer({"ask": "equity", "players": ["8s8d", text], "board": "KhQc4d2s"})
    assert 0.05 < narrowed < whole["players"][0]["equity"] - 0.02


def test_a_bounty_turns_a_call_that_loses_chips_into_a_gain():
    found = verdict("call_with_bounty", "preflop", "5")
    assert (found["counted"], found["players"][1]["kind"]) == ("chips only", "shown")
    without = verdict("call_with_bounty", "preflop", "5", prizes=["15"], bounties=[])
    with_them = verdict("call_with_bounty", "preflop", "5", prizes=["15"], paid_now="100")
    assert (without["call"]["verdict"], with_them["call"]["verdict"]) == ("loses", "gains")


def test_a_reshove_that_gains_with_no_equity_in_chips_needs_no_less_than_none():
    spot = {"hand": "7h6h", "against": "40%", "calls": "QQ+,AK", "pot": 3, "bets": [0, 2]}
    reply = answer({"ask": "shove", **spot, "stacks": [20, 25, 4], "prizes": [65, 35]})
    assert reply["break_even"] < 0
    assert reply["in_prizes"]["extra_equity"] == max(0, reply["in_prizes"]["break_even"])


def at_a_table(stacks, acts, **keys):
    """The button holds aces, the big blind kings, and the small blind no cards."""
    actions = [
        {"street": "preflop", "seat": int(seat), "move": move, "size": size}
        for seat, move, size in (act.split(":") for act in acts.split())
    ]
    hand = {"positions": ["BTN", "BB", "SB"], "small_blind": "0.5", "big_blind": "1"}
    hand |= {"stacks": stacks.split(), "actions": actions, **keys}
    return {"ask": "verdict", "players": ["AsAh", "KsKh"], "hand": hand}


@pytest.mark.parametrize(
    ("stacks", "acts", "keys", "more"),
    [
        ("20 20 5", "0:call: 2:raise:5 1:call:", {}, {}),
        ("20 20 5", "0:call: 2:raise:5 1:call:", {"move": "shove", "calls": "KK", "rake": "5"}, {}),
        ("20 20 50", "0:call: 2:raise:5 1:call:", {}, {}),
        ("20 20 0.5", "0:raise:20 1:call:", {}, {"pots": True}),
        ("20 20 50", "0:raise:20 2:call: 1:call:", {}, {"pots": True}),
        ("20 20 5", "0:call: 2:raise:5 1:call: 0:call:", {}, {"board": "2c7d9h", "pots": True}),
    ],
)
def test_a_seat_without_cards_that_cannot_fold_is_not_taken_to(stacks, acts, keys, more):
    reply = answer(at_a_table(stacks, acts, **keys) | more)
    assert reply["wanted"].endswith("SB, who cannot fold here.")
    assert (reply["players"][-1]["seat"], reply["players"][-1]["kind"]) == (2, "unknown")
    assert not {"call", "shove", "pots", "price"} & set(reply)


def test_the_solver_does_not_leave_out_an_all_in_seat_without_cards():
    spot = at_a_table("20 20 5", "0:call: 2:raise:5 1:call: 0:call:")
    reply = answer(spot | {"ask": "solve_plan", "board": "2c7d9h3s4s"})
    assert "3 players are in" in reply["error"]["message"]


def test_a_big_blinds_ante_counts_in_its_gain():
    posts = [(2, "blind", "0.5"), (1, "blind", "1"), (1, "dead", "1")]
    posts = [{"seat": seat, "kind": kind, "size": size} for seat, kind, size in posts]
    spot = at_a_table("10 20 20", "0:raise:10 1:call:", posts=posts)
    reply = answer(spot | {"board": "2c7d9h3s4s", "pots": True})
    assert [player["net"] for player in reply["pots"]["players"]] == [11.5, -11]
