"""Outs, the price of a call, and practice spots."""

from itertools import combinations
from random import Random

import pytest

from cardodds import answer, equity, outs, price
from references import poker as reference

DRAWN_TO = {"straight", "flush", "full_house", "quads", "straight_flush"}


def random_spot(game, seed, board_size, players):
    deck = reference.deck(game)[:]
    Random(seed).shuffle(deck)
    hands = [tuple(deck.pop() for _ in range(reference.hole_size(game))) for _ in range(players)]
    # Many dead cards keep the slow reference quick.
    return hands, tuple(deck[:board_size]), deck[board_size:-12], deck[-12:]


def completes(hand, board, card, game):
    now, then = (reference.category(hand, cards, game) for cards in (board, (*board, card)))
    lows = [game.endswith("8") and reference.low(hand, b, game) for b in (board, (*board, card))]
    return (then != now and then in DRAWN_TO) or (lows[1] and not lows[0])


@pytest.mark.parametrize("game", reference.GAMES)
@pytest.mark.parametrize(("seed", "board_size", "players"), [(1, 3, 2), (2, 4, 3), (3, 4, 2)])
def test_outs_agree_with_the_slow_reference(game, seed, board_size, players):
    hands, board, dead, unseen = random_spot(game, seed, board_size, players)
    hand, *against = map("".join, hands)
    reply = outs(hand, against, board="".join(board), dead="".join(dead), game=game)

    def share(*cards):
        return reference.shares(hands, (*board, *cards), game)[0]

    after = {card: share(card) for card in unseen}
    assert reply["now"] == {1: "ahead", 0: "behind"}.get(share(), "level")
    assert set(reply["lead"]) == {card for card in unseen if after[card] == 1}
    assert set(reply["tie"]) == {card for card in unseen if 0 < after[card] < 1}
    assert set(reply["behind"]) == {card for card in unseen if after[card] == 0}
    assert set(reply["made_but_behind"]) == {
        card for card in reply["behind"] if completes(hands[0], board, card, game)
    }
    runouts = list(combinations(unseen, 5 - board_size))
    hits = [cards for cards in runouts if set(cards) & set(reply["lead"])]
    assert reply["hit"] == pytest.approx(len(hits) / len(runouts))
    assert reply["hit_and_lose"] == pytest.approx(sum(1 - share(*c) for c in hits) / len(runouts))
    assert reply["equity"] == pytest.approx(
        reply["hit"] - reply["hit_and_lose"] + reply["miss_and_win"]
    )


def test_a_flush_draw_against_a_set():
    reply = outs("Ah5h", "9s9d", board="9h7h2c")
    assert (reply["outs"], reply["made_but_behind"], reply["rule_of_thumb"]) == (8, ["2h"], 0.32)
    assert [round(990 * reply[key]) for key in ("hit", "equity")] == [324, 262]


def test_a_low_that_is_second_best_completes_a_draw_and_loses():
    reply = outs("As4sKdQd", "Ah2hJcJd", board="Js7c8h9d", game="omaha8")
    assert {"3s", "5s", "6s"} <= set(reply["made_but_behind"])
    assert "2s" in reply["tie"]


def test_against_a_range_an_out_makes_the_hand_the_favourite():
    reply = outs("AhKh", "JJ,AQs", board="Qh7h2c")
    after = equity(["AhKh", "JJ,AQs"], board="Qh7h2c", detail=["next_card"])["players"][0]
    assert (reply["basis"], reply["unseen"]) == ("equity", 47)
    assert set(reply["lead"]) == {card for card, share in after["next_card"].items() if share > 0.5}
    assert reply["outs"] == 15
    assert "hit_and_lose" not in reply


@pytest.mark.parametrize(
    ("hand", "board", "game", "improves"),
    [
        ("AhKh", "2h7h9c", "holdem", {"flush": 9, "pair": 6}),
        ("7s7d", "2h7h9c", "holdem", {"quads": 1, "full_house": 6}),
        ("As9d", "2h7h9c", "holdem", {"trips": 2, "two_pair": 3}),
        ("AsKd", "5h6c7d8s", "holdem", {"pair": 6}),
        ("As2sKdKc", "3h7c9s9d", "omaha8", {"full_house": 4, "low": 16}),
    ],
)
def test_the_cards_that_improve_a_hand_are_listed_against_a_range(hand, board, game, improves):
    reply = outs(hand, "QQ" if game == "holdem" else "QQJJ", board=board, game=game)
    found = {each["category"]: len(each["cards"]) for each in reply["improves"]}
    assert found == improves


def test_a_simulation_knows_the_cards_that_a_range_must_hold():
    spot = {"hand": "AsKs", "against": "Ah?", "board": "Qd5s2s", "method": "simulate"}
    assert answer({"ask": "outs", **spot, "trials": 100})["unseen"] == 46


def test_a_simulation_does_not_call_noise_a_lead():
    spot = {"hand": "random", "against": "random", "board": "Qh7h2c"}
    reply = answer({"ask": "outs", **spot, "method": "simulate", "trials": 50_000, "seed": 1})
    assert (reply["method"], reply["now"]) == ("simulation", "level")
    assert len(reply["tie"]) >= 42  # of 49, each within a 95% margin


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"board": ""}, {"field": "board"}),
        ({"board": "9h7h2c3c4c"}, {"field": "board"}),
        ({"hand": "Ah5z"}, {"field": "hand"}),
        ({"hand": "9h5h"}, {"field": "hand"}),
        ({"against": ["KK", "Zz"]}, {"field": "against", "index": 1}),
        ({"against": "AhAd"}, {"field": "against"}),
        ({"against": []}, {"field": "against"}),
        ({"outs": 9}, {"field": "hand"}),
    ],
)
def test_errors_name_the_outs_requests_own_keys(fields, error):
    spot = {"hand": "Ah5h", "against": "9s9d", "board": "9h7h2c"}
    assert error.items() <= answer({"ask": "outs", **spot, **fields})["error"].items()


@pytest.mark.parametrize(
    ("count", "hit", "rule"),
    [((9, 46, 1), 9 / 46, 0.18), ((0, 47, 2), 0, 0), ((46, 47, 2), 1, 1)],
)
def test_a_count_of_outs(count, hit, rule):
    reply = answer({"ask": "outs", **dict(zip(("outs", "unseen", "to_come"), count))})
    assert (reply["hit"], reply["rule_of_thumb"]) == (hit, rule)


@pytest.mark.parametrize(
    ("share", "stderr", "verdict"),
    [
        (0.26, 0, "call"),
        (0.24, 0, "fold"),
        (0.25, 0, "even"),
        (0.26, 0.005, "call"),
        (0.26, 0.006, "unclear"),
        (0.24, 0.006, "unclear"),
    ],
)
def test_a_call_is_judged_only_outside_the_margin(share, stderr, verdict):
    reply = price(100, 50, share, stderr=stderr)
    assert (reply["pot_odds"], reply["break_even"], reply["verdict"]) == (3, 0.25, verdict)
    assert reply["call_ev"] == pytest.approx(share * 150 - (1 - share) * 50)
    assert reply["call_ev_margin"] == pytest.approx(1.959964 * stderr * 200)


def test_a_free_call_has_no_odds_and_an_empty_pot_no_price():
    assert (price(10, 0)["pot_odds"], price(10, 0)["break_even"]) == (None, 0)
    assert answer({"ask": "price", "pot": 0, "bet": 0})["error"]["field"] == "pot"


@pytest.mark.parametrize(
    ("game", "street", "board_size"),
    [
        *((game, "turn", 4) for game in reference.GAMES),
        ("holdem", "flop", 3),
        ("shortdeck", "preflop", 0),
    ],
)
def test_practice_deals_an_open_spot_that_its_seed_repeats(game, street, board_size):
    request = {"ask": "practice", "game": game, "street": street}
    spot = answer({**request, "seed": 5})
    assert spot == answer({**request, "seed": 5}) != answer({**request, "seed": 6}) | {"seed": 5}
    assert len(spot["board"]) == 2 * board_size
    assert ("outs" in spot) == bool(board_size)
    truth = equity([spot["hand"], spot["against"]], board=spot["board"], game=game)
    assert 0 < spot["equity"] == truth["players"][0]["equity"] < 1


def test_practice_without_a_seed_names_the_one_it_chose():
    spot = answer({"ask": "practice", "street": "turn"})
    assert spot == answer({"ask": "practice", "street": "turn", "seed": spot["seed"]})
