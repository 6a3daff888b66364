"""Two ranges across flops, held to the exact equity and holdings of each flop."""

import random

import pytest

from cardodds import answer, api, equity
from cardodds.steps import finish, relay

WIDE, NARROW = "22+,A9s+,KTs+,AJo+", "TT-66,KQ:0.5,JTs,87s"


def flops(*players, **more):
    return answer({"ask": "flops", "players": list(players), "seed": 1, "margin": 0.03, **more})


def check_rows(reply, players, count, **table):
    for row in random.Random(1).sample(reply["flops"], count):
        exact = equity(players, board=row["flop"], detail=["combos"], **table)["players"]
        assert abs(row["equity"] - exact[0]["equity"]) < 4.5 * row["stderr"], row
        for text, player, share in zip(players, exact, row["strong"]):
            held = answer({"ask": "holdings", "hand": text, "board": row["flop"], **table})
            strong = held["or_better"]["both_paired"]["combos"]
            truth = sum(player["combo_share"].get(combo, 0) for combo in strong)
            assert abs(share - truth) < 2.3 * reply["margin"], row


def test_ranges_without_a_favourite_suit_have_1755_flops():
    request = {"ask": "flops", "players": [WIDE, NARROW], "seed": 1, "margin": 0.02}
    steps, seen = api.work(request), []
    reply = finish(relay(steps, lambda step: seen.append(step) or step))
    assert (len(reply["flops"]), sum(row["alike"] for row in reply["flops"])) == (1755, 22100)
    assert reply["margin"] <= 0.02 < next(s.partial for s in seen if s.partial)["margin"]
    assert [step.done for step in seen] == sorted(step.done for step in seen)
    check_rows(reply, [WIDE, NARROW], 6)

    overall, preflop = reply["overall"], equity([WIDE, NARROW])["players"][0]["equity"]
    assert abs(overall["equity"] - preflop) < 4.5 * overall["stderr"]
    kinds = {kind["name"]: kind for kind in reply["kinds"]}
    assert [kinds[name]["flops"] for name in ("monotone", "two_tone", "rainbow")] == [
        286,
        1014,
        455,
    ]
    paired = [row for row in reply["flops"] if "paired" in row["textures"]]
    assert kinds["paired"]["chance"] == pytest.approx(sum(row["chance"] for row in paired))
    assert kinds["paired"]["equity"] * kinds["paired"]["chance"] == pytest.approx(
        sum(row["chance"] * row["equity"] for row in paired), abs=1e-5
    )


@pytest.mark.parametrize(
    ("players", "dead", "rows"),
    # Each suit has 21 such flops. The dead six and the hand's king rule out 6 and all 21.
    [
        (["AhKh,AhQh,Ah9h,Jh6h", "JJ"], "", 21 + 21),
        (["AKs", "JJ"], "6h6c", 15 + 21),
        (["AhKd", "JJ"], "", 21 + 21),
    ],
)
def test_a_favoured_suit_splits_the_flops(players, dead, rows):
    table = {"game": "shortdeck", "dead": dead}
    reply = flops(*players, **table, given=["monotone", "king_high_flop"])
    assert len(reply["flops"]) == rows
    check_rows(reply, players, 8, **table)


def test_flops_that_the_ranges_rule_out_are_left_out_with_a_note():
    reply = flops("AA", "KK", given=["ace_high_flop", "paired", "rainbow"])
    assert len(reply["flops"]) == 24
    assert "AsAhAd" in reply["notes"][0]
    by_flop = {row["flop"]: row for row in reply["flops"]}
    # Two aces on the flop leave one combo of aces, where one ace leaves three.
    odds = by_flop["AsAh7d"]["chance"] / by_flop["As7h7d"]["chance"]
    assert odds == pytest.approx(1 / 3, rel=0.25)


def test_omaha_hi_lo():
    players = ["As2sKdQd", "JhJc8h7c"]
    reply = flops(*players, game="omaha8", given=["monotone", "ten_high_flop"])
    for row in reply["flops"][::20]:
        exact = equity(players, board=row["flop"], game="omaha8")["players"][0]["equity"]
        assert abs(row["equity"] - exact) < 4.5 * row["stderr"]


@pytest.mark.parametrize(
    ("players", "more", "field"),
    [
        (["AA", "KK", "QQ"], {}, "players"),
        (["AA", "KK"], {"given": ["paired", "monotone"]}, "given"),
        (["AA", "KK"], {"strong": "sets"}, "strong"),
        (["Ah?", "Ah?"], {"given": ["low_flop", "paired"], "game": "shortdeck"}, "players"),
    ],
)
def test_bad_input_is_explained(players, more, field):
    assert flops(*players, **more)["error"]["field"] == field
