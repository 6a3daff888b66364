"""Every exact path gives what brute force gives, and bad spots get clear errors."""

from random import Random

import pytest

from cardodds import answer
from cardodds.cli import main
from cardodds.poker.equity import solve
from references import poker as reference
from support.equity_spots import ALL_DETAILS, assert_same, brute_force, random_spot, request_for


def equity(*players, **more):
    return answer({"ask": "equity", "players": list(players), **more})


@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
@pytest.mark.parametrize("game", reference.GAMES)
def test_exact_answers_and_details_match_brute_force(game, board_size):
    random = Random(f"{game} {board_size}")
    omaha = game in reference.HOLE
    for players in [random.choice([2, 3])] if omaha else [2, 2, 3, 4]:
        spot = random_spot(random, game, players, board_size, most_deals=40 if omaha else 150)
        deals, expected = brute_force(*spot)
        for detail in ([], ALL_DETAILS):
            reply = answer(request_for(*spot, method="exact", detail=detail))
            assert (reply["method"], reply["deals"]) == ("exact", deals)
            assert_same(reply["players"], expected, skip=set(ALL_DETAILS) - set(detail))


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
def test_the_sweep_matches_brute_force(game, monkeypatch):
    """Only the SIMD back end would choose it, but its loops run on Python's numbers too."""
    monkeypatch.setattr(solve, "EXACT_METHODS", [solve.SWEEP._replace(seconds=lambda *_: 0)])
    random = Random(game)
    for board_size in (0, 3, 3, 4, 4, 5):
        ranges, *table = random_spot(random, game, 2, board_size, most_deals=100)
        ranges[1] |= dict.fromkeys(list(ranges[0])[:1], 0.75)  # a combo that both may hold
        deals, expected = brute_force(ranges, *table)
        reply = answer(request_for(ranges, *table, method="exact", detail=ALL_DETAILS))
        assert reply["deals"] == deals
        assert_same(reply["players"], expected)


@pytest.mark.parametrize("game", reference.GAMES)
def test_board_patterns_count_as_every_board_does(game):
    """Asking for `next_card` makes the engine visit each board."""
    random, size = Random(game), reference.hole_size(game)
    deck = random.sample(reference.deck(game), len(reference.deck(game)))
    hands = ["".join(deck[seat * size :][:size]) for seat in range(3)]
    spot = {"game": game, "dead": "".join(deck[3 * size : -26])}
    quick = equity(*hands, **spot, detail=["categories"])
    slow = equity(*hands, **spot, detail=["categories", "next_card"])
    assert quick["deals"] == slow["deals"] == 65_780
    assert_same(slow["players"], quick["players"])


@pytest.mark.parametrize(
    ("players", "more"),
    [
        (["22+,AJs+:0.3,KQo", "55+,A9+:0.75,T9s"], {"board": "Ks9h4h"}),
        (["QQ+,AK:0.5", "random"], {"detail": ["combos"]}),
        (["JJ+", "AK,TT:0.2", "AhQh"], {"board": "Ks9h4h2c"}),
        (["TT+,AK", "99-66,AQs:0.5", "JTs"], {"method": "simulate", "trials": 30_000, "seed": 1}),
        (["AAKK", "JT98"], {"game": "omaha8", "method": "simulate", "trials": 9000, "seed": 1}),
    ],
)
def test_details_recombine_to_the_equity(players, more):
    reply = equity(*players, **({"detail": ALL_DETAILS} | more))
    assert sum(player["equity"] for player in reply["players"]) == pytest.approx(1)
    for player in reply["players"]:
        splits = {"combos": "combo_share", "classes": "class_share", "next_card": "next_card_share"}
        for name in splits.keys() & player.keys():
            shares = player[splits[name]]
            assert sum(shares.values()) == pytest.approx(1)
            whole = sum(shares[key] * value for key, value in player[name].items())
            assert whole == pytest.approx(player["equity"])
        curve = [value for _, value in player["curve"]]
        assert curve == sorted(curve, reverse=True)
        assert [curve[0], curve[-1]] == [f(player["combos"].values()) for f in (max, min)]
        if "categories" in player:
            assert sum(player["categories"].values()) == pytest.approx(1)


def test_swapping_suits_and_seats_changes_nothing():
    one = equity("AhKh,QQ:0.5", "JhTh,9s9c,AdQd", board="Qh9h2d")["players"]
    two = equity("JsTs,9h9d,AcQc", "AsKs,QQ:0.5", board="Qs9s2c")["players"]
    assert_same(one, two[::-1])


def test_blockers_show_in_the_live_count():
    assert [p["live"] for p in equity("AsKs", "AA or KK")["players"]] == [1, 6]


def test_a_sure_thing_is_exactly_certain_whatever_the_weights():
    winner, loser = equity("AA:0.1,AK:0.3", "32:0.7,42:0.123", board="AsAdKh9c8d")["players"]
    assert (winner["equity"], winner["win"], winner["lose"]) == (1, 1, 0)
    assert (loser["equity"], loser["win"], loser["lose"]) == (0, 0, 1)


@pytest.mark.parametrize(
    ("players", "more", "method"),
    [
        (["random", "random"], {"board": "Ks9h4h2c"}, "exact"),
        (["AA", "KK"], {"dead": "2c2d2h2s3c3d3h3s4c4d4h4s5c5d5h5s"}, "exact"),
        (["22+", "random"], {"dead": "2c", "trials": 100}, "simulation"),
        (["22+", "A2+", "random"], {"trials": 100}, "simulation"),
        (["AA,KK,QQ"] * 6, {"board": "2c3d4h8s9s", "method": "exact"}, "exact"),
    ],
)
def test_the_method_suits_the_size(players, more, method):
    assert equity(*players, **more)["method"] == method


@pytest.mark.parametrize(
    ("players", "more", "field", "words"),
    [
        (["AhKd"], {}, "players", "2 to 10 players, not 1"),
        (["random"] * 11, {}, "players", "not 11"),
        (["AhKd", "AhQd"], {}, "players", "Ah is in player 2's hand and also in player 1's hand"),
        (["AhKd", "AcQd"], {"board": "Qd5s2c"}, "players", "Qd is in player 2's hand and also on"),
        (["AhKd", "AcQd"], {"dead": "Kd"}, "players", "also in the dead cards"),
        (["AhKd", "AcQd"], {"board": "9s5d2c", "dead": "2c"}, "dead", "2c is on the board"),
        (["AhKd", "AcQd"], {"board": "9s5d"}, "board", '"9s5d" has 2 cards'),
        (["AhKd", "AcQd"], {"board": "9s9s2c"}, "board", "9s is in"),
        (["AA"] * 3, {}, "players", 'No legal deal was found for "AA", "AA", "AA"'),
        (["AA"] * 3, {"method": "simulate"}, "players", "need the same cards"),
        (["AA,KK,QQ"] * 7, {}, "players", "need the same cards"),
        (["AA"] * 3, {"game": "omaha"}, "players", "need the same cards"),
        (["AsAh", "AA"], {"board": "Ad5c2c"}, "players", 'Player 2 has no live hand in "AA"'),
        (["random"] * 8, {"game": "omaha6"}, "players", "at most 7"),
        (["random"] * 9, {"game": "omaha5", "dead": "2c3c4c"}, "dead", "49 after 3 dead"),
        (["AhKd", "AcQd"], {"game": "shortdeck", "board": "9s5d7c"}, "board", "5d is not in"),
        (["random"] * 3, {"method": "exact"}, "method", "deals, which would take too long"),
        (["AA", "KK"], {"detail": ["outs"]}, "detail", '"outs"'),
        (["AA", "KK"], {"seed": [10**5000]}, "seed", "a value too large to show"),
        (["AA", "KK"], {"trials": 0}, "trials", '"0"'),
    ],
)
def test_bad_spots_get_their_own_message(players, more, field, words):
    error = equity(*players, **more)["error"]
    assert error["field"] == field
    assert words in error["message"]


def test_the_command_prints_a_table_for_each_detail(capsys):
    main(["equity", "AhKh", "QQ", "--board", "2h7h9c3s", "--detail", "combos,next_card,categories"])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["QsQd", "65.91%"] in rows
    assert ["As", "100.00%", "0.00%"] in rows
    assert ["flush", "19.32%", "0.00%"] in rows
