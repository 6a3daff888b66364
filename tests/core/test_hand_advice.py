"""Keep or mulligan, as a Magic player would judge it."""

from collections import Counter
from random import Random
from statistics import mean, stdev

import pytest

from cardodds import answer
from cardodds.decks.cards.facts import Facts, KnownCard
from cardodds.decks.cards.table import table_facts
from cardodds.decks.mana.hand_worth import judge_of
from cardodds.decks.mana.question import ManaDeck
from cardodds.decks.presets import PRESETS
from cardodds.steps import finish
from references import casting as reference
from support.deck_requests import LANDS, card, london, need

SPELLS = {"Shock": "R", "Knight": "1W", "Imp": "1R", "Raid": "2R", "Hero": "1WW", "Angel": "2WW"}
BOROS = [
    {"name": "Plains", "copies": 12},
    {"name": "Mountain", "copies": 12},
    {"name": "Sol Ring", "copies": 1},
    {"name": "Dragon", "copies": 3, "cost": "3RR"},
    {"name": "Wall", "copies": 8, "cost": "3"},
    *({"name": name, "copies": 4, "cost": cost} for name, cost in SPELLS.items()),
]
THREE_LANDS = [[need("Land", 3)]]


def advice(holding, mulligans=0, goal=None, **changes):
    asked = {"deck": 60, "hand": 7, "holding": holding, "mulligans": mulligans}
    if goal:
        lands = ("Plains", "Mountain")
        cards = [card(c["name"], c["copies"], *["Land"] * (c["name"] in lands)) for c in BOROS]
        changes["goal"] = asked | {
            "cards": cards,
            "goal": goal,
            "draws": 2,
            "mulligan": london("best"),
        }
    return answer({"ask": "hand_advice", **asked, "cards": BOROS, "mulligan": LANDS, **changes})


@pytest.mark.parametrize("goal", [None, THREE_LANDS])
def test_what_goes_under_is_what_the_spells_can_spare(goal):
    red = advice({"Plains": 4, "Mountain": 1, "Imp": 1, "Raid": 1}, 1, goal)
    assert (red["verdict"], red["under"], red["size"]) == ("keep", ["Plains"], 6)
    ring = advice({"Plains": 3, "Mountain": 3, "Sol Ring": 1}, 1, goal)
    assert ring["under"] in (["Plains"], ["Mountain"])


@pytest.mark.parametrize(
    ("holding", "verdict"),
    [
        ({"Plains": 4, "Mountain": 3}, "mulligan"),
        ({"Plains": 1, "Angel": 2, "Hero": 2, "Raid": 2}, "mulligan"),
        ({"Plains": 4, "Dragon": 3}, "mulligan"),
        ({"Plains": 2, "Mountain": 1, "Imp": 1, "Knight": 1, "Hero": 1, "Angel": 1}, "keep"),
        ({"Plains": 1, "Mountain": 1, "Shock": 1, "Imp": 2, "Knight": 1, "Raid": 1}, "keep"),
    ],
)
def test_floods_screws_and_colours_all_count(holding, verdict):
    assert advice(holding)["verdict"] == verdict


def test_a_smaller_hand_is_worth_less_and_the_usual_floor_forces_no_keep():
    hopeless = [advice({"Angel": 4, "Dragon": 3}, taken) for taken in (0, 1, 2)]
    assert [reply["verdict"] for reply in hopeless] == ["mulligan"] * 3
    six, five, four = (reply["spells"]["mulligan"]["float"] for reply in hopeless)
    assert six > five > four


@pytest.mark.parametrize("spells", [{"Angel": 4, "Dragon": 3}, {}])
@pytest.mark.parametrize("taken", [2, 3])
def test_nor_does_it_with_a_goal(spells, taken):
    reply = advice(spells, taken, THREE_LANDS)
    assert (reply["verdict"], reply["size"]) == ("mulligan", 7 - taken)
    assert reply["goal"]["keep"]["float"] == 0 < reply["goal"]["mulligan"]["float"]


def test_a_game_of_one_redeal_has_no_second():
    asked = {"deck": 50, "hand": 5, "holding": {}, "mulligans": 1, "cards": [card("Searcher", 8)]}
    goal = asked | {"goal": [[need("Searcher")]], "mulligan": london("best", floor=5, free=1)}
    reply = answer({"ask": "hand_advice", **asked, "goal": goal})
    assert (reply["verdict"], reply["goal"]["mulligan"]) == ("keep", None)


def test_a_flood_of_any_lands_keeps_its_one_spell():
    reply = advice({"Land": 6, "Imp": 1}, 1, THREE_LANDS)
    assert (reply["spells"], reply["under"]) == (None, ["Land"])


def test_a_goal_decides_unless_it_ties_or_the_hand_is_a_flood():
    flood, slow = {"Plains": 4, "Mountain": 3}, {"Plains": 4, "Dragon": 3}
    served = advice(slow, goal=THREE_LANDS)
    assert (served["verdict"], served["spells"]["verdict"]) == ("keep", "mulligan")
    flooded = advice(flood, goal=THREE_LANDS)
    assert (flooded["goal"]["verdict"], flooded["verdict"]) == ("keep", "mulligan")
    tied = advice(slow, goal=[[need("Land", 0)]])
    assert (tied["goal"]["verdict"], tied["verdict"]) == ("keep", "mulligan")


def test_unknown_cards_leave_only_the_goal_to_judge_by():
    hand, cards = {"Plains": 4, "Wall": 3}, [c | {"cost": None} for c in BOROS]
    assert "35 unknown cards" in advice(hand, cards=cards)["error"]["message"]
    assert advice(hand, goal=THREE_LANDS, cards=cards)["spells"] is None
    assert "has 4 cards. Make it 7" in advice({"Plains": 4})["error"]["message"]


def test_the_mana_spent_is_that_of_games_played_one_at_a_time():
    cards = [
        *(
            KnownCard(n, c, table_facts(n))
            for n, c in [("Plains", 8), ("Island", 6), ("Sol Ring", 2)]
        ),
        KnownCard("Opt", 4, Facts(cost="U", draws=1)),
        *(KnownCard(cost, 5, Facts(cost=cost)) for cost in ("1W", "1UU", "3W", "5")),
    ]
    deck = ManaDeck(40, 7, (0, 1, 1, 1, 1), tuple(cards))
    judge = judge_of(deck, [KnownCard("Leader", 1, Facts(cost="2WU"))], seed=1)
    hand = ["Plains", "Plains", "Sol Ring", "Opt", "1W", "1UU", "5"]
    worth = finish(judge.kept(hand, hand[:-1]))
    base = judge.base._replace(support=(*judge.base.support, *judge.commanders))
    source = {
        name: [*base.lands, *base.support][numbers[0]] for name, numbers in judge.numbers.items()
    }
    library = [*(Counter({c.name: c.copies for c in cards}) - Counter(hand)).elements()]
    random, spent = Random(1), []
    for _ in range(400):
        drawn = [source[name] for name in random.sample(library, 8)]
        held, in_play, extra = (*map(source.get, hand[:-1]), *judge.commanders), (), drawn[4:]
        for new in [(), *zip(drawn[:4])]:
            held, in_play, _ = reference.one_turn(
                base,
                held + new,
                in_play,
                extra,
                lambda x: (-x.mana.amount, -len(x.cost), reference.spell_order(base)(x)),
            )
        spent.append(sum(len(spell.cost) for spell in reference.spells_in(in_play)))
    assert abs(worth.value - mean(spent)) < 4 * stdev(spent) / 20


@pytest.mark.parametrize("game", PRESETS)
def test_each_game_has_starter_goals_that_its_deck_can_ask(game):
    tags = {"Land", "Ramp"} if "Magic" in PRESETS[game].label else set()
    tags |= {"Basic", "Energy", "Starter", "Searcher", "2-drop", "3-drop"}
    cards = [card(f"A {tag}", 4, tag) for tag in sorted(tags)]
    goals = answer({"ask": "starter_goals", "game": game, "cards": cards})["goals"]
    assert goals[0]["name"] != "A key card" and goals[-1]["name"].startswith("A ")
    for goal in goals:
        asked = {"ask": "deck", "deck": 60, "hand": 7, "cards": cards, "goal": [goal["needs"]]}
        assert answer(asked)["probability"]["float"] > 0
