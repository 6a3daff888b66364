"""Flop counts and lists, held to a walk over every flop."""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from math import comb

import pytest

from cardodds import answer, api
from references import classes as class_reference
from references import poker as reference

EIGHT_OUTS = {
    "any_of": ["straight", "open_ended", "double_gutshot"],
    "none_of": ["flush", "straight_flush"],
}
# One hand of each kind in several suits, so that every renaming of the suits is used.
WEIGHTS = {
    "AhKh": 1,
    "AcKc": 0.25,
    "AsKd": 0.5,
    "AdKs": 1,
    "9s9c": 0.125,
    "9h9d": 1,
    "8d7d": 0.75,
    "Tc6h": 1,
}
RANGE = ",".join(f"{hand}:{weight}" for hand, weight in WEIGHTS.items())


def flop(hand, **more):
    return answer({"ask": "flop", "hand": hand, **more})


@cache
def walk(game):
    """Dead cards that leave few flops, and each (hand, flop) with its weight and classes."""
    deck = reference.deck(game)
    spare = [card for card in deck if card not in reference.split("".join(WEIGHTS))]
    dead = ["Kc", *random.Random(1).sample(spare, len(deck) - 17)]
    left = [card for card in reversed(deck) if card not in dead]
    deals = []
    for hand, weight in WEIGHTS.items():
        hole = reference.split(hand)
        if not set(hole) & set(dead):
            for cards in combinations([card for card in left if card not in hole], 3):
                found = class_reference.classes(hole, cards, game)
                deals.append(
                    ("".join(cards), weight, found | class_reference.textures(cards, game))
                )
    return "".join(dead), deals


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
def test_counts_match_a_walk_over_every_flop(game):
    dead, deals = walk(game)
    ticks = {"any_of": ["top_pair", "gutshot"], "all_of": ["two_tone"], "none_of": ["paired"]}
    reply = flop(RANGE, game=game, dead=dead, **ticks)
    assert reply["combos"] == len(WEIGHTS) - 1
    assert reply["flops"] == sum(weight for _, weight, _ in deals)
    names = {row["name"] for row in reply["rows"]}.union(*(found for _, _, found in deals))
    assert reply["counts"] == {
        name: sum(weight for _, weight, found in deals if name in found) for name in names
    }
    assert reply["matching"] > 0
    assert reply["matching"] == sum(
        weight
        for _, weight, found in deals
        if found & {"top_pair", "gutshot"} and "two_tone" in found and "paired" not in found
    )


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
@pytest.mark.parametrize("name", ["top_pair", "flush_draw", "connected"])
def test_listed_flops_match_a_walk_over_every_flop(game, name):
    dead, deals = walk(game)
    live, hit = Counter(), Counter()
    for cards, weight, found in deals:
        live[cards] += weight
        hit[cards] += weight * (name in found)
    listed = flop(RANGE, game=game, dead=dead, list=name, limit=22100)["list"]
    shares = {row["flop"]: row["share"] for row in listed["flops"]}
    assert shares == pytest.approx({cards: hit[cards] / live[cards] for cards in +hit})
    assert listed["total"] == len(listed["flops"]) > 0
    assert list(shares.values()) == sorted(shares.values(), reverse=True)


def test_a_list_is_paged():
    whole = flop("6h5h", **EIGHT_OUTS, list="matching", limit=5000)["list"]
    page = flop("6h5h", **EIGHT_OUTS, list="matching", offset=2100)["list"]
    assert whole["total"] == page["total"] == 2133
    assert page["flops"] == whole["flops"][2100:]
    assert [row["flop"] for row in flop("6h5h", list="straight_flush")["list"]["flops"]] == [
        "9h8h7h",
        "8h7h4h",
        "7h4h3h",
        "4h3h2h",
    ]


def test_a_random_hand_flops_the_five_card_census():
    reply = flop("random")
    census = {"straight_flush": 40, "quads": 624, "full_house": 3744, "flush": 5108}
    census |= {"straight": 10200, "trips": 54912, "two_pair": 123552, "pair": 1098240}
    # Any five cards split into a hand and a flop in ten ways.
    assert {name: reply["counts"][name] / 10 for name in census} == census
    assert reply["flops"] == 1326 * 19600
    assert reply["chances"]["monotone"] == pytest.approx(1144 / 22100)
    assert reply["chances"]["paired"] == pytest.approx(3796 / 22100)


def test_counts_are_whole_without_weights():
    assert all(type(count) is int for count in flop("AKs,QQ", dead="2c")["counts"].values())


def test_odds_against():
    assert flop("7c7d", any_of=["set", "quads"])["odds_against"] == (19600 - 2160) / 2160
    assert flop("7c7d", any_of=["high_card"])["odds_against"] is None
    assert "matching" not in flop("7c7d", any_of=[])


def test_leaving_out_alone_counts_the_rest():
    assert flop("AsKd", none_of=["high_card"])["matching"] == 19600 - 10496


def test_class_names_are_read_as_typed():
    assert flop("6h5h", any_of=[" Flush Draw", "open-ended"]) == flop(
        "6♥ 5♥", any_of=["flush_draw", "open_ended"]
    )


def test_a_wide_range_reports_steady_progress():
    done = [step.done for step in api.work({"ask": "flop", "hand": "22+,A2+", "list": "set"})]
    assert len(done) > 50
    assert done == sorted(done)
    assert done[-1] <= 1


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"hand": ""}, "hand", "missing"),
        ({"hand": "AA:0"}, "hand", "no hands"),
        ({"dead": "6h"}, "dead", "6h is in the hand and in the dead cards"),
        ({"hand": "AA", "dead": "AsAhAd"}, "hand", '"AA"'),
        ({"hand": "AsAh", "dead": "".join(reference.DECK[:48])}, "dead", "at most 47"),
        ({"given": ["set"]}, "given", '"set" is not a texture'),
        ({"given": ["monotone", "paired"]}, "given", "No flop that can come"),
        ({"given": ["low_flop", "ace_high_flop"]}, "given", "is nine-high or less and ace-high"),
        ({"any_of": ["overcards+"]}, "any_of", "cannot take a +"),
        ({"game": "omaha", "hand": "AA", "list": "set"}, "list", "Only counted flops"),
        ({"game": "omaha5", "hand": "AA,KK,QQ", "method": "exact"}, "method", "270,725"),
        ({"board": "2c3c4c"}, "board", "not a key"),
        ({"any_of": ["sets"]}, "any_of", '"sets" is not a class'),
        ({"any_of": "set"}, "any_of", "must be a list"),
        ({"any_of": ["set"], "none_of": ["set"]}, "none_of", "both wanted and left out"),
        ({"list": "matching"}, "list", "needs classes"),
        ({"offset": 5}, "offset", '"list"'),
        ({"list": "set", "limit": 0}, "limit", "from 1 to 22,100"),
    ],
)
def test_bad_input_is_explained(change, field, words):
    error = flop(**{"hand": "6h5h"} | change)["error"]
    assert error["field"] == field
    assert words in error["message"]


def test_chances_given_a_texture_count_only_such_flops():
    dead, deals = walk("holdem")
    reply = flop(RANGE, dead=dead, given=["two-tone", "unpaired"], any_of=["top pair or better"])
    such = [(weight, found) for _, weight, found in deals if {"two_tone", "unpaired"} <= found]
    good = {"top_pair", "overpair", "both_paired", "set", "one_card_trips", "straight"}
    assert reply["flops"] == sum(weight for weight, _ in such)
    assert reply["matching"] == sum(weight for weight, found in such if found & good) > 0
    assert reply["given_chance"] == pytest.approx(reply["flops"] / sum(w for _, w, _ in deals))
    assert flop("6h5h", given=["monotone"])["chances"]["flush"] == (165 - 4) / (165 + 3 * 286)


@pytest.mark.parametrize(
    ("game", "hands"), [("omaha8", "As2s3dKd,9h8h7c5c"), ("omaha6", "AsAh9h8c7d2s")]
)
def test_omaha_flops_match_a_walk_over_every_flop(game, hands):
    held = [reference.split(hand) for hand in hands.split(",")]
    spare = [card for card in reference.DECK if card not in sum(held, ())]
    dead, live, counts, hit = random.Random(3).sample(spare, 36), Counter(), Counter(), Counter()
    for hole in held:
        left = [card for card in reversed(reference.DECK) if card not in (*dead, *hole)]
        for cards in combinations(left, 3):
            found = class_reference.classes(hole, cards, game) | class_reference.textures(cards)
            counts.update(found)
            live["".join(cards)] += 1
            hit["".join(cards)] += "top_pair" in found
    reply = flop(hands, game=game, dead="".join(dead), list="top_pair", limit=22100)
    assert (reply["method"], +Counter(reply["counts"])) == ("exact", counts)
    shares = {row["flop"]: row["share"] for row in reply["list"]["flops"]}
    assert shares == {cards: hit[cards] / live[cards] for cards in +hit}


@pytest.mark.parametrize(
    ("hand", "more"),
    [
        ("JT98$ds,AAKK", {"game": "omaha", "given": ["two_tone"]}),
        ("AKs,77:0.25", {"dead": "7c"}),
    ],
)
def test_sampled_flops_agree_with_counted_ones(hand, more):
    exact = flop(hand, **more, any_of=["set+"])
    sample = flop(hand, **more, any_of=["set+"], method="simulate", trials=30_000, seed=1)
    assert (exact["method"], sample["method"]) == ("exact", "simulation")
    assert sample["flops"] == pytest.approx(exact["flops"], rel=0.02)
    assert abs(sample["probability"] - exact["probability"]) < 4.5 * sample["stderr"]
    for name, chance in exact["chances"].items():
        assert abs(sample["chances"][name] - chance) < 4.5 * sample["stderrs"][name], name


def test_a_range_too_wide_to_list_is_sampled_fairly():
    reply = flop("random", game="omaha6", trials=20_000, seed=1)
    # Three of the flop's suit, and two or more of the other ten in six of 49 cards.
    two_held = 1 - (comb(39, 6) + 10 * comb(39, 5)) / comb(49, 6)
    found = reply["chances"]["flush"] + reply["chances"]["straight_flush"]
    assert abs(found - 1144 / 22100 * two_held) < 4.5 * reply["stderrs"]["flush"]
    assert reply["flops"] == comb(52, 6) * comb(46, 3)
