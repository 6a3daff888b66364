"""What a range holds on a board, held to the slow reference."""

import random
from itertools import combinations
from math import comb

import pytest

from cardodds import answer, api
from cardodds.poker.classes.ticks import Ticks
from cardodds.poker.games import GAMES
from cardodds.poker.holdings.counting import of_hands
from cardodds.poker.table import Table
from references import classes as class_reference
from references import poker as reference

TWO_CARD_GAMES = ["holdem", "shortdeck", "shortdeck-trips"]


def holdings(hand, board, **more):
    return answer({"ask": "holdings", "hand": hand, "board": board, **more})


def classes_of(hand, board, **more):
    return {
        name for name, held in holdings(hand, board, **more)["classes"].items() if held["combos"]
    }


def boards(game, size, rng):
    """Random boards, and boards from few ranks or few suits, where the rare classes are."""
    deck = reference.deck(game)
    for _ in range(3):
        start = rng.randrange(0, len(deck) - 20, 4)
        few = rng.sample(sorted({rank for rank, _ in deck}), 3)
        yield rng.sample(deck, size)
        yield rng.sample(deck[start : start + 24], size)
        yield rng.sample([card for card in deck if card[0] in few], size)
        yield rng.sample([card for card in deck[:24] + deck[-4:] if card[1] in "sh"], size)


@pytest.mark.parametrize("game", TWO_CARD_GAMES)
@pytest.mark.parametrize("size", [3, 4, 5])
def test_hands_are_classed_as_the_slow_reference_does(game, size):
    rng = random.Random(size)
    for board in boards(game, size, rng):
        reply = holdings("random", "".join(board), game=game)
        members = {name: set(held["combos"]) for name, held in reply["classes"].items()}
        live = list(combinations([c for c in reversed(reference.deck(game)) if c not in board], 2))
        # Some of every class, so that a wrong member of a small class is seen too.
        hands = rng.sample(live, 40) + [
            reference.split(combo)
            for held in reply["classes"].values()
            for combo in held["combos"][::97]
        ]
        for hand in hands:
            found = {name for name in members if "".join(hand) in members[name]}
            assert found == class_reference.classes(hand, tuple(board), game), (hand, board)


@pytest.mark.parametrize(
    ("hand", "board", "has", "lacks"),
    [
        ("7s7d", "Kh7c2d", "set trips", "one_card_trips"),
        ("As7d", "7h7c2d", "one_card_trips trips", "set"),
        ("AsKd", "7h7c7d", "trips ace_high overcards", "one_card_trips"),
        ("AsAd", "KhKc2d", "two_pair overpair", "both_paired"),
        ("AsKd", "Kh7c2d", "top_pair top_pair_top_kicker", "overcards"),
        ("AsQd", "AhKc2d", "top_pair_top_kicker", ""),
        ("KsQd", "Kh7c2d", "top_pair", "top_pair_top_kicker"),
        ("TsTd", "Kh7c2d", "pocket_below_top", "middle_pair"),
        ("8s7d", "Kh7c2d", "middle_pair", ""),
        ("5s5d", "Kh7c2d", "weak_pair", ""),
        ("7s6d", "7h6c2d", "both_paired", "top_pair"),
        ("7s6d", "7h6c2dKsKd", "two_pair middle_pair", "both_paired"),
        ("3s3d", "KhKc7d7s", "two_pair no_pair nothing", "weak_pair"),
        ("Kh5h", "Ah7h2c", "flush_draw nut_flush_draw", "backdoor_flush_draw"),
        ("AsKd", "2h7h9hJh", "ace_high", "flush_draw"),
        ("AsKd", "5h6c7d8s", "overcards", "open_ended gutshot"),
        ("Ts2d", "5h6c7d8s", "gutshot", "open_ended"),
        ("4s2d", "5h6c7d9s", "gutshot", "open_ended"),
        ("As2d", "3h4cKd", "gutshot", "open_ended"),
        ("9s7d", "Jh8c5d", "double_gutshot", "gutshot"),
        ("JhTh", "9h8h2c", "open_ended flush_and_straight_draw overcards_and_draw", "nothing"),
        ("JhTh", "9h4c2d", "backdoor_straight_draw two_card_backdoor_flush_draw nothing", ""),
        ("JhTh", "9h8h2c2d3s", "no_pair nothing", "flush_draw open_ended overcards"),
    ],
)
def test_worked_examples(hand, board, has, lacks):
    found = classes_of(hand, board)
    assert found >= set(has.split())
    assert not found & set(lacks.split())


def test_short_deck_has_its_own_straights_and_order():
    assert "straight" in classes_of("As6d", "7h8c9d", game="shortdeck")
    assert "open_ended" in classes_of("7s6d", "Kh8c9d", game="shortdeck")
    assert "straight" in classes_of("7s7d", "7h8c9dTsJh", game="shortdeck")
    assert "set" in classes_of("7s7d", "7h8c9dTsJh", game="shortdeck-trips")


@pytest.mark.parametrize("board", ["Ks9h4h", "KsKh4h4d", "9s9h9d5h6h"])
def test_every_hand_has_one_made_class(board):
    reply = holdings("22+,A2s+:0.5,KTo+:0.25,54s-JTs", board)
    names = ["straight_flush", "quads", "full_house", "flush", "straight", "set", "one_card_trips"]
    names += ["both_paired", *class_reference.ONE_PAIR, "ace_high", "no_pair"]
    combos = [combo for name in names for combo in reply["classes"][name]["combos"]]
    assert len(combos) == len(set(combos)) == reply["combos"]
    assert sum(reply["classes"][name]["share"] for name in names) == pytest.approx(1)


def test_shares_follow_weights_and_dead_cards():
    reply = holdings("AA:0.5,77", "Kh7c2d", dead="As")
    assert (reply["combos"], reply["weight"]) == (6, 4.5)
    assert reply["classes"]["overpair"] == {
        "combos": ["AhAd", "AhAc", "AdAc"],
        "count": 3,
        "weight": 1.5,
        "share": pytest.approx(1 / 3),
    }


def test_narrowed_text_is_short_and_keeps_weights():
    reply = holdings("22+,AKs:0.5,QJs", "Kh7h2d", any_of=["set", "top_pair", "flush_draw"])
    assert reply["text"] == "KK,77,22,AKs:0.5,QhJh"


@pytest.mark.parametrize("name", ["top_pair", "flush_draw", "gutshot", "nothing"])
def test_narrowed_text_reads_back_to_the_matching_hands(name):
    spot = {"board": "Ks9h4h", "dead": "AhQc"}
    reply = holdings("22+,A2+:0.5,K8s+,QT+,JTs", **spot, any_of=[name], none_of=["overcards"])
    again = holdings(reply["text"], **spot, any_of=[name], none_of=["overcards"])
    assert again["matching"] == reply["matching"] | {"share": 1}


def test_no_text_when_nothing_matches():
    reply = holdings("AA", "Kh7c2d", all_of=["overpair", "flush_draw"])
    assert reply["matching"] == {"combos": [], "count": 0, "weight": 0, "share": 0}
    assert "text" not in reply


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"board": ""}, "board", "3, 4 or 5"),
        ({"hand": "Kh2c"}, "board", "Kh is in the hand and on the board"),
        ({"hand": "KK", "dead": "KsKd"}, "hand", '"KK"'),
        ({"everyone": True}, "everyone", '"against"'),
        ({"game": "omaha", "any_of": ["ace_high"]}, "any_of", "is not a class"),
        ({"game": "omaha5", "hand": "random", "method": "exact"}, "method", "1,500,000"),
        ({"any_of": ["monotone"]}, "any_of", '"monotone" is not a class'),
        ({"against": []}, "against", "empty"),
        ({"against": ["QQ", "Kx9"]}, "against", '"Kx9"'),
        ({"seed": 1}, "seed", '"against"'),
        ({"method": "exact"}, "method", '"against"'),
        ({"against": "QQ", "trials": 0}, "trials", "whole number"),
    ],
)
def test_bad_input_is_explained(change, field, words):
    error = holdings(**{"hand": "AA", "board": "Kh7c2d"} | change)["error"]
    assert error["field"] == field
    assert words in error["message"]


def test_class_equity_is_the_equity_of_the_narrowed_range():
    spot = {"board": "Ks9h4h2c", "dead": "Qd"}
    hand, against = "99+,AJs+:0.5,KQ,JTs", "AK:0.25,QQ-TT,QJs"
    reply = holdings(hand, **spot, against=[against], any_of=["top_pair", "flush_draw"])
    narrowed = answer({"ask": "equity", "players": [reply["text"], against], **spot})
    assert reply["matching"]["equity"] == pytest.approx(narrowed["players"][0]["equity"])
    assert "stderr" not in reply["matching"]
    assert "equity" not in reply["classes"]["quads"]


def test_simulated_class_equities_tighten_live():
    request = {"ask": "holdings", "hand": "22+", "board": "Ks9h4h", "against": ["random"] * 3}
    partials = (step.partial for step in api.work(request | {"seed": 1}) if step.partial)
    first, second = (next(partials)["classes"]["set"] for _ in range(2))
    assert first["stderr"] > second["stderr"] > 0


def test_class_equities_follow_the_method_and_trials():
    def sets(**how):
        return holdings("99,AKs", board="Ks9h4h", against="QQ+", **how)["classes"]["set"]

    exact = sets(method="exact")
    rough, fine = (sets(method="simulate", trials=trials, seed=1) for trials in (500, 100_000))
    assert "stderr" not in exact
    assert rough["stderr"] > fine["stderr"] > 0
    assert abs(fine["equity"] - exact["equity"]) < 4.5 * fine["stderr"]


def test_or_better_takes_in_every_class_above():
    reply = holdings("random", "Kh9h7h")
    combos = {name: set(held["combos"]) for name, held in reply["classes"].items()}
    better = {name: set(held["combos"]) for name, held in reply["or_better"].items()}
    strong = combos["flush"] | combos["set"] | combos["both_paired"] | combos["overpair"]
    assert better["top_pair"] == strong | combos["top_pair"]
    assert better["top_pair"] - better["top_pair_good_kicker"] == combos["top_pair_weak_kicker"]
    assert {"KsTd", "AdKs"} <= better["top_pair_good_kicker"]
    assert "Ks8d" in combos["top_pair_weak_kicker"]
    assert (
        better["open_ended"]
        == combos["flush_draw"] | combos["open_ended"] | combos["double_gutshot"]
    )
    assert better["no_pair"] == better["high_card"] and len(better["no_pair"]) == 1176
    assert list(better) == [row["name"] for row in reply["rows"] if row["or_better"]]


def test_short_deck_has_its_own_or_better():
    def is_flush_or_better(game):
        return holdings("9s9d", "9h7h7c", game=game)["or_better"]["flush"]["share"]

    assert (is_flush_or_better("holdem"), is_flush_or_better("shortdeck")) == (1, 0)


def test_everyone_gets_holdings_from_one_pass_and_fixed_hands_block():
    reply = holdings("AA,QQ:0.5,JTs", "Ks9h4h", against=["AhKd"], everyone=True)
    [other] = reply["opponents"]
    assert reply["classes"]["overpair"]["combos"] == ["AsAd", "AsAc", "AdAc"]
    whole, theirs = reply["or_better"]["no_pair"], other["classes"]["top_pair"]
    assert whole["equity"] + theirs["equity"] == pytest.approx(1)
    quick = holdings("AA,QQ", "Ks9h4h", against="AhKd", everyone=True, equity=False)
    assert "equity" not in quick["classes"]["overpair"]


def test_guesses_about_every_range_and_the_board_are_kept():
    notes = holdings("T9s+", "K72r", against="AA:50")["notes"]
    assert ["Ks7h2d" in notes[0], "connectors" in notes[1], "50%" in notes[2]] == [True] * 3


@pytest.mark.parametrize("game", reference.HOLE)
@pytest.mark.parametrize("size", [3, 4, 5])
def test_omaha_hands_are_classed_as_the_slow_reference_does(game, size):
    rng, hole, seen = random.Random(size), reference.HOLE[game], set()
    for board in boards(game, size, rng):
        near = {(reference.RANKS.index(r) + step) % 13 for r, _ in board for step in (-2, -1, 0, 1)}
        deck = [card for card in reference.DECK if card not in board]
        close = [card for card in deck if reference.RANKS.index(card[0]) in near | {12}]
        hands = [tuple(rng.sample(cards, hole)) for cards in (deck, close, close) * (8 - hole)]
        table = Table(GAMES[game], tuple(map(reference.DECK.index, board)), 0)
        lanes = of_hands(list(map(reference.mask, hands)), table, Ticks())
        for lane, hand in enumerate(hands):
            found = {name for name in lanes if lanes[name] >> lane & 1 and name[-1] != "+"}
            assert found - {"matching"} == class_reference.classes(hand, tuple(board), game), (
                hand,
                board,
            )
            seen |= found
    assert len(seen) > 20


@pytest.mark.parametrize(
    ("hand", "board", "has", "lacks"),
    [
        ("JsTd7c6h", "9h8c2d", "wrap wrap_20", "open_ended"),
        ("JsTd7cKh", "9h8c2d", "wrap_16", ""),
        ("QsJdTc3h", "9h8c2d", "wrap_13", ""),
        ("AsKdQc3h", "JhTc2d", "wrap_13", ""),
        ("KsQdJc3h", "Ah Tc 2d", "wrap_9", ""),
        ("JsTd3c3h", "9h8c2d", "open_ended weak_pair", "wrap"),
        ("AhKdQcJs", "9h8h2h", "nut_flush_blocker", "flush flush_draw"),
        ("Kh3hQcQs", "Ah8h2c", "nut_flush_draw", "lesser_flush_draw"),
        ("Kh3hQcQs", "9h8h2h", "lesser_flush", "nut_flush"),
        ("JsJd3c2h", "9h8c7d", "nut_straight_blocker overpair", "straight"),
        ("Js Td 6c 5h", "9h8c7d", "nut_straight", ""),
        ("8s8dKcQh", "Kh8c2d", "set middle_set", "top_pair"),
        ("AsAdKcQh", "7h7cKdQs", "overpair two_pair", "both_paired"),
        ("As2dKcQh", "7h3cKd", "nut_low_draw top_pair", "low"),
        ("As3dKcQh", "7h2c8d", "nut_low", "low_draw"),
    ],
)
def test_omaha_worked_examples(hand, board, has, lacks):
    reply = holdings(hand, board, game="omaha8")
    found = {name for name, held in reply["classes"].items() if held["count"]}
    assert found >= set(has.split())
    assert not found & set(lacks.split())


def test_omaha_counts_narrowed_text_and_equity_agree():
    spot = {"game": "omaha", "board": "Kh9h8c"}
    reply = holdings("KK,JT,99", **spot, any_of=["set+", "wrap_13+"], none_of=["nut_flush_draw"])
    again = holdings(reply["text"], **spot)
    assert again["combos"] == reply["matching"]["count"] > 0
    assert again["classes"]["nut_flush_draw"]["count"] == 0
    # Two of the three kings and two other cards, or all three and one.
    assert reply["classes"]["top_set"]["count"] == 3 * comb(46, 2) + 46

    spot["board"] += "2d"
    sets = holdings("KKQQ,JT76", **spot, against="AsAhJh5c", any_of=["set"])
    direct = answer({"ask": "equity", "players": [sets["text"], "AsAhJh5c"], **spot})
    assert sets["classes"]["set"]["equity"] == pytest.approx(direct["players"][0]["equity"])


def test_a_vast_omaha_range_is_sampled():
    reply = holdings("random", "Kh9h8c", game="omaha6", trials=20_000, seed=1)
    top_set = reply["classes"]["top_set"]
    truth = (3 * comb(46, 4) + comb(46, 3)) / comb(49, 6)
    assert abs(top_set["share"] - truth) < 4.5 * top_set["share_stderr"]
