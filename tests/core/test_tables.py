"""The committed tables are what the engine computes."""

from itertools import product
from math import comb
from random import Random

import pytest

from cardodds import answer
from cardodds.planes.backends import BIGINT
from cardodds.poker import make_tables as make
from cardodds.poker.cards import CLUBS, card_set, class_name, hand_text, read_cards
from cardodds.poker.data import FOLDER, matchups
from cardodds.poker.games import GAMES
from cardodds.poker.orderings import ordering
from support.equity_spots import assert_same


def equity(*players, **more):
    return answer({"ask": "equity", "players": list(players), **more})


def test_the_table_is_small():
    assert (FOLDER / matchups.FILE).stat().st_size < 500_000


def test_a_sample_of_match_ups_agrees_with_the_engine():
    random = Random(1)
    for _ in range(30):
        cards = random.sample(range(random.choice([0, 40]), 52), 4)
        ours, theirs = card_set(cards[:2]), card_set(cards[2:])
        stored = [matchups.RUNOUTS, *matchups.one(ours, theirs)]
        reply = equity(hand_text(ours), hand_text(theirs), backend="bigint")
        assert equity(hand_text(ours), hand_text(theirs)) == reply | {"backend": "table"}
        assert stored == [reply["deals"], reply["players"][0]["wins"], reply["players"][0]["ties"]]


def test_weighted_ranges_from_the_table_agree_with_the_engine():
    spot = ("AhKh:0.5,QsQd,7c6d:0.2", "AhQh,KsKd:0.3,54s:0.6")
    table, engine = (
        equity(*spot, detail=["combos"], method="exact", backend=b) for b in ("auto", "bigint")
    )
    assert (table["backend"], engine["backend"]) == ("table", "bigint")
    assert_same(table["players"], engine["players"])


@pytest.mark.parametrize("weights", [[1], [1, 0.5], [1, 0.999, 0.3, 0.001, 0.000001]])
def test_wide_uneven_ranges_are_the_sum_of_their_match_ups(weights):
    random = Random(len(weights))
    ours, theirs = (
        {hand: random.choice(weights) for hand in random.sample(list(matchups.places()), size)}
        for size in (40, 1_200)
    )
    counted, weighed = [0, 0, 0], [0, 0, 0]
    for (hand, weight), (other, other_weight) in product(ours.items(), theirs.items()):
        figures = () if hand & other else (matchups.RUNOUTS, *matchups.one(hand, other))
        for i, figure in enumerate(figures):
            counted[i] += figure
            weighed[i] += figure * weight * other_weight
    reply = equity(
        *(",".join(f"{hand_text(h)}:{w:f}" for h, w in side.items()) for side in (ours, theirs))
    )
    deals, wins, ties = weighed
    assert (reply["backend"], reply["deals"]) == ("table", counted[0])
    assert reply["players"][0]["equity"] == pytest.approx((wins + ties / 2) / deals, rel=1e-12)


def test_one_combo_stands_for_its_class_only_where_suits_make_no_difference(monkeypatch):
    spots = [("AQs+,77:0.5,Th9c", rival) for rival in ("JJ+,AJ:0.3", "JJ+,AJ:0.3,Ah5h")]
    found = [equity(*spot, detail=["combos"]) for spot in spots]
    monkeypatch.setattr(matchups, "is_by_class", lambda _: False)
    for reply, spot in zip(found, spots):
        assert_same(reply["players"], equity(*spot, detail=["combos"])["players"])


def test_random_hands_split_the_pot_evenly():
    reply = equity("random", "random")
    assert reply["deals"] == comb(52, 2) * comb(50, 2) * comb(48, 5)
    assert reply["players"][0] == reply["players"][1]


def test_dead_cards_rule_the_table_out():
    assert equity("AA", "22+", dead="Ks", trials=100)["backend"] == "bigint"


@pytest.mark.parametrize(
    ("game", "classes", "best"),
    [
        ("holdem", 169, "AsAh"),
        ("shortdeck", 81, "AsAh"),
        ("shortdeck-trips", 81, "AsAh"),
        ("omaha", 16_432, "AsAhTsTh"),
        ("omaha8", 16_432, "AsAh3s2h"),
    ],
)
def test_an_ordering_has_every_class_once(game, classes, best):
    def shape(hand):
        return tuple(sorted(hand >> suit & CLUBS for suit in range(4)))

    shapes = list(map(shape, ordering(GAMES[game])))
    assert len(shapes) == len(set(shapes)) == classes
    assert shape(card_set(read_cards(best, ""))) in shapes[: 1 + classes // 2000]


def test_the_top_15_percent_is_the_one_that_players_know():
    top = answer({"ask": "range", "text": "15%"})
    known = answer({"ask": "range", "text": "77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo"})
    assert top["text"] == known["text"]


def test_a_short_run_of_the_maker_gives_nearly_the_same_ordering(monkeypatch):
    monkeypatch.setitem(make.DEALS, 2, BIGINT.chunk)
    game = GAMES["shortdeck"]
    cards = make.make_ordering(BIGINT, game)
    remade = [class_name(card_set(cards[i : i + 2])) for i in range(0, len(cards), 2)]
    places = [remade.index(class_name(hand)) for hand in ordering(game)]
    assert sum(abs(place - i) for i, place in enumerate(places)) / len(places) < 2
