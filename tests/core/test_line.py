"""Lines of play, selections and groups, held to brute force and to direct requests."""

from collections import Counter
from itertools import combinations

import pytest

from cardodds import answer, equity
from cardodds.poker.ranges.omaha import SURVEYS
from references import classes as class_reference
from references import poker as reference

BUTTON, BLIND = "88+,A9s+,KQs,QJs,JTs:0.5,76s,AQo+", "77-44,A8s-A5s,KJs,T9s,98s,KQo,QJo:0.5"
VALUE = {"name": "value", "keep": [{"any_of": ["top_pair+"]}]}
BLUFF = {"name": "bluff", "keep": [{"any_of": ["gutshot+"], "weight": 0.5}]}


def ask(kind, **keys):
    reply = answer({"ask": kind, **keys})
    assert "error" not in reply, reply
    return reply


def line(*steps, board="Ks9h4h", players=(BUTTON, BLIND), **more):
    return ask("line", players=list(players), board=board, steps=list(steps), **more)


def step(*keep, player=0, street="flop", **more):
    return {"player": player, "street": street, **({"keep": list(keep)} if keep else {}), **more}


def live(text, board):
    weights = ask("range", text=text, detail=["weights"])["weights"]
    known = set(reference.split(board))
    return {hand: w for hand, w in weights.items() if not known & set(reference.split(hand))}


def test_steps_by_class_follow_the_board_street_by_street():
    half_gutshots = step(
        {"any_of": ["top_pair+", "flush_draw"]}, {"any_of": ["gutshot"], "weight": 0.5}
    )
    turn = step({"any_of": ["top_pair_good_kicker+"]}, street="turn")
    strong = {"flush", "straight", "full_house", "set", "one_card_trips", "both_paired", "overpair"}
    for card in ("Qh", "9d"):
        board = "Ks9h4h" + card
        expected = {}
        for hand, weight in live(BUTTON, board).items():
            on_flop, on_turn = (
                class_reference.classes(reference.split(hand), reference.split(board)[:size])
                for size in (3, 4)
            )
            share = (
                1 if on_flop & {*strong, "top_pair", "flush_draw"} else ("gutshot" in on_flop) / 2
            )
            if share and on_turn & {
                *strong,
                "quads",
                "top_pair_top_kicker",
                "top_pair_good_kicker",
            }:
                expected[hand] = weight * share
        reply = line(turn, half_gutshots, board=board)
        assert live(reply["ranges"][0], board) == reply["steps"][0]["weights"] == expected
        assert [street["after"][0] == BUTTON for street in reply["streets"]] == [True, False, False]
        assert reply["ranges"][1] == BLIND


def test_each_streets_equity_is_that_of_a_direct_request():
    steps = [
        step({"top": 0.5}, player=1, street="preflop"),
        step({"any_of": ["top_pair+", "gutshot+"]}),
        step({"min_equity": 0.2}, player=1),
        step(street="river", hands={"AA": 0, "AKs": 0.25}),
    ]
    reply = line(*steps, board="Ks9h4h2cJd", detail=["equity"])
    assert [each["status"] for each in reply["steps"]] == ["applied"] * 4
    for street in reply["streets"]:
        direct = equity(street["after"], board=street["board"])["players"]
        assert street["equity"] == pytest.approx([player["equity"] for player in direct])
    # The call is judged against the bettor's narrowed range.
    flop = reply["streets"][1]
    alone = ask(
        "select", hand=flop["before"][1], against=flop["after"][0], board="Ks9h4h", min_equity=0.2
    )
    assert alone["text"] == flop["after"][1]
    river = reply["steps"][3]["weights"]
    assert (river["AhKh"], river["KhKd"], "AsAh" in river) == (0.25, 1, False)


def test_select_agrees_with_brute_force():
    hand, against, board = "AsAd,QsQd,KdQd,JhTh,Ah5h,7c6c", "AdKc,9s9d:0.5,QhJh,TsTd", "Ks9h4h2c"
    ranges = [{reference.split(h): w for h, w in live(t, board).items()} for t in (hand, against)]
    met, won = Counter(), Counter()
    for weight, hands, cards in reference.deals(ranges, reference.split(board)):
        met[hands[0]] += weight
        won[hands[0]] += weight * reference.shares(hands, cards)[0]
    for least in (0.1, 0.5):
        text = ask("select", hand=hand, against=against, board=board, min_equity=least)["text"]
        wanted = {cards for cards in met if won[cards] / met[cards] >= least}
        assert set(map(reference.split, live(text, board))) == wanted != set(met)


def test_a_top_share_is_exact_and_treats_equal_hands_alike():
    reply = ask("select", hand="AA,QQ,JJ", against="TT", board="Ks9h4d2c7s", top=0.5)
    assert (reply["text"], reply["weight"]) == ("AA:0.5,QQ-JJ:0.5", 9)
    assert ask("select", hand="AA,KK,QQ,JJ", against="QQ+", top=0.25)["text"] == "AA"


def test_a_step_that_cannot_apply_says_so_and_changes_nothing():
    reply = line(step({"any_of": ["quads"]}), step({"any_of": ["set"]}, street="turn"))
    assert [each["status"] for each in reply["steps"]] == ["empty", "waiting"]
    assert reply["ranges"] == [BUTTON, BLIND]


def test_a_street_without_a_legal_deal_keeps_the_rest_of_the_line():
    reply = line(
        step({"any_of": ["flush_draw"]}),
        players=["AKs,QQ", "77"],
        board="Qh7h2cAh",
        detail=["equity"],
    )
    assert ["equity" in street for street in reply["streets"]] == [True, True, False]
    assert "No equity for the turn" in reply["notes"][0]


def test_a_simulated_step_is_repeatable_and_says_so():
    spot = {"players": [BUTTON, BLIND, "random"], "method": "simulate", "trials": 5000}
    first, second = (line(step({"top": 0.3}), **spot, dead=dead) for dead in ("", " "))
    assert first == second
    assert "simulated" in first["notes"][0]


def test_groups_share_out_the_range_and_painting_comes_first():
    groups = [VALUE, BLUFF | {"hands": {"AhKh": 1, "QJs": 0}}, {"name": "check"}]
    reply = line(step(groups=groups, go_on=["value", "bluff"]))["steps"][0]
    value, bluff, check = (Counter(group["weights"]) for group in reply["groups"])
    assert value + bluff + check == live(BUTTON, "Ks9h4h")
    assert value + bluff == reply["weights"]
    assert (value["AhKh"], bluff["AhKh"], bluff["JsTs"], check["QsJs"]) == (0, 1, 0.25, 1)
    assert sum(group["share"] for group in reply["groups"]) == pytest.approx(1)


def test_balance_and_blockers():
    groups = [VALUE, {"name": "bluff", "keep": [], "hands": {"QJs": 1}}]
    reply = ask(
        "groups",
        hand="AA,QJs,88",
        board="Ks9h4h2c7d",
        against="AsTd",
        groups=groups,
        pot=100,
        bet=50,
    )
    assert reply["balance"] == pytest.approx(
        {
            "bluff_share": 4 / 7,
            "balanced_share": 1 / 4,
            "bluffs_per_value": 4 / 3,
            "balanced_per_value": 1 / 3,
            "balanced_bluffs": 1,
            "least_defence": 2 / 3,
        }
    )
    by_card = {each.pop("card"): each for each in reply["blockers"]}
    assert len(by_card) == 3 + 8
    assert by_card["Ah"] == pytest.approx(
        {"value": 2, "bluff": 0, "value_share": 2 / 3, "bluff_share": 0, "bluff_share_left": 4 / 5}
    )
    assert (by_card["Qh"]["bluff_share_left"], reply["rest"]["text"], reply["notes"]) == (
        0.5,
        "88",
        [],
    )
    on_flop = ask("groups", hand="AA,QJs", board="Ks9h4h", groups=groups, pot=100, bet=50)
    assert "river" in on_flop["notes"][0]


def test_omaha_classes_are_steps_and_groups():
    game, board = "omaha", "Kh9h8c2d"
    left = [*reference.split(board), *reference.split("AhKsKdQhJsTd9s7c6h3h2s")]
    table = {"game": game, "dead": "".join(set(reference.DECK) - set(left))}
    groups = [
        {"name": "fold", "keep": [{"all_of": ["weak_pair"], "none_of": ["flush_draw"]}]},
        {"name": "value", "keep": [{"any_of": ["both_paired+"]}]},
        {"name": "bluff", "keep": [{"any_of": ["wrap", "nut_flush_draw"]}]},
        {"name": "check"},
    ]
    flop = step(groups=groups, go_on=["value", "bluff"])
    turn = step({"none_of": ["set"]}, street="turn")
    reply = line(flop, turn, players=["K,Q,9", "random"], board=board, **table)

    sizes, blocked, kept = Counter(), Counter(), 0
    for hand in combinations(left[3:], 4):
        if {card[0] for card in hand} & set("KQ9"):
            found = class_reference.classes(hand, left[:3], game)
            tests = {
                "fold": "weak_pair" in found and "flush_draw" not in found,
                "value": found & {"set", "both_paired"},
                "bluff": found & {"wrap", "nut_flush_draw"},
                "check": True,
            }
            group = next(name for name, passes in tests.items() if passes)
            sizes[group] += 1
            blocked[group] += "Ah" in hand
            if group in ("value", "bluff") and "2d" not in hand:
                kept += "set" not in class_reference.classes(hand, left[:4], game)
    assert {group["name"]: group["combos"] for group in reply["steps"][0]["groups"]} == sizes
    assert reply["steps"][1]["combos"] == kept > 0
    SURVEYS.results.clear()  # so that the texts are counted by what they say
    assert ask("range", text=reply["ranges"][0], board=board, **table)["combos"] == kept
    for group in reply["steps"][0]["groups"]:
        assert (
            ask("range", text=group["text"], board=board[:6], **table)["combos"] == group["combos"]
        )
    ace = ask("groups", hand="K,Q,9", board=board[:6], groups=groups, **table)["blockers"][0]
    assert (ace["card"], ace["value"], ace["bluff"]) == ("Ah", blocked["value"], blocked["bluff"])


def test_a_narrow_omaha_range_can_be_picked_by_equity():
    spot = {"game": "omaha", "board": "Kh9h8c2d3s", "against": "9s9d4c4d"}
    assert ask("select", hand="KKQQ,AAQQ", **spot, min_equity=0.5)["combos"] == 3 * 6


@pytest.mark.parametrize(
    ("bad", "more", "words"),
    [
        (step({"any_of": ["sets"]}), {}, '"sets" is not a class'),
        (step({"any_of": ["set"]}, street="preflop"), {}, "no class before the flop"),
        (step({"min_equity": 33}), {}, "from 0 to 1"),
        (step(player=2), {}, "from 0 to 1"),
        (step(hands={"AKx9": 1}), {}, '"AKx9"'),
        (step(groups=[VALUE, VALUE]), {}, "a new name"),
        (step(groups=[VALUE], go_on=["bluff"]), {}, '"bluff" is not a group'),
        (step({}, groups=[VALUE]), {}, "does not go with"),
        (step(*[{}] * 101), {}, "101 picks, and the limit is 100"),
        (step({"weight": 0.5}), {"game": "omaha"}, "no weights"),
        (step({"top": 0.5}), {"game": "omaha"}, "limit of 5,000"),
    ],
)
def test_an_error_names_its_step(bad, more, words):
    spot = {"players": ["AA,KK,QQ", "JJ"], "board": "Ts9h4h", **more}
    error = answer({"ask": "line", **spot, "steps": [step(), bad]})["error"]
    assert (error["field"], error["index"]) == ("steps", 1)
    assert words in error["message"]


def test_starting_ranges_widen_with_position_and_never_overlap():
    reply = ask("starts")
    assert "model-written" in reply["label"]
    by_key = {(r["seat"], r["action"], r["versus"]): r for r in reply["ranges"]}
    assert len(by_key) == 5 + 2 * 15
    assert by_key["BB", "call", "BTN"]["name"] == "Big blind calls the button"
    opens = [set(live(by_key[s, "open", None]["text"], "")) for s in ("UTG", "HJ", "CO", "BTN")]
    assert opens[0] < opens[1] < opens[2] < opens[3]
    for (seat, action, versus), start in by_key.items():
        read = ask("range", text=start["text"])
        assert (read["share"], read["notes"]) == (start["share"], [])
        if action == "call":
            raises = by_key[seat, "three_bet", versus]["text"]
            assert "AsAh" in live(raises, "")
            assert not live(start["text"], "").keys() & live(raises, "").keys(), start["name"]
