"""What a held solve shows, on games whose answers are known by hand."""

from collections import Counter

import pytest

import cardodds
from cardodds.asks.solver.held import HeldSolve
from cardodds.cli import main
from cardodds.errors import InputError
from cardodds.poker.solver import saving, solve
from cardodds.steps import finish
from support.solving import Helper, ask, solved

# Nuts or air against a bluff-catcher, for a bet of the pot. Half of the air bluffs, and is called
# half of the time.
TOY = {
    "players": ["AA,33", "QQ"],
    "board": "Kd9h7c4s2d",
    "pot": 10,
    "stack": 10,
    "sizes": {"river": [{"bet": [1]}, {}]},
    "within": 0.0002,
}
TURN = {
    "players": ["TT+,AJs+,KQs,A5s,AKo,6h5h,6s5s", "QQ-88,AQs,KJs+,JTs,AQo"],
    "board": "Jh7h4s2s",
    "pot": 20,
    "stack": 40,
    "sizes": {"turn": {"bet": [0.5], "raise": ["allin"]}, "river": {"bet": [0.5, "allin"]}},
}


def near(wanted, within=0.03):
    return pytest.approx(wanted, abs=within)


@pytest.fixture(scope="module")
def toy():
    return solved(TOY | {"guests": ["", "KhKs"]})[0]


@pytest.fixture(scope="module")
def turn():
    return solved(TURN)[0]


def test_the_first_point_of_the_toy_game(toy):
    point = ask(toy, "point", line=[])
    first, second = point["players"]
    assert [(a["action"], a["size"]) for a in point["actions"]] == [
        ("check", ""),
        ("bet 10", "all in"),
    ]
    assert point["actions"][1]["frequency"] == near(0.75)
    assert (
        point["words"] == "Bets all in with overpairs and some weak pairs; checks some weak pairs."
    )
    assert first["cells"]["AA"]["values"] == near([10, 15], 0.2)
    assert first["cells"]["AA"]["best"] == [1]
    assert first["cells"]["33"]["frequencies"] == near([0.5, 0.5])
    assert first["cells"]["33"]["best"] == [0, 1]
    assert first["classes"]["overpair"] == {
        k: v for k, v in first["cells"]["AA"].items() if k != "full"
    }
    assert [own["all"]["equity"] for own in (first, second)] == near([0.5, 0.5])
    assert [own["all"]["value"] for own in (first, second)] == near([7.5, 2.5])


def test_after_a_fold_the_other_range_is_worth_the_pot(toy):
    point = ask(toy, "point", line=["all in", "fold"])
    assert [own["all"]["value"] for own in point["players"]] == near([20, 0])


def test_facing_the_bet_counts_from_giving_up_now(toy):
    point = ask(toy, "point", line=["all in"])
    first, second = point["players"]
    assert (point["player"], point["to_call"], point["pot"], point["chance"]) == (
        1,
        10,
        20,
        near(0.75),
    )
    assert first["cells"]["33"]["full"] == near(0.5)
    assert second["cells"]["QQ"]["values"] == near([0, 0], 0.1)
    assert second["all"]["equity"] == near(1 / 3)
    assert cardodds.hand_range(point["ranges"][0])["weight"] == near(9, 0.1)


def test_a_hand_outside_the_range_is_reviewed_and_changes_nothing(toy):
    review = ask(toy, "review", line=["bet 10", "fold"], player=1, cards="KhKs")
    [made] = review["decisions"]
    assert (review["in_range"], made["verdict"], made["loss"]) == (False, "mistake", near(20))
    assert made["actions"][1]["frequency"] == near(1)
    review = ask(toy, "review", line=["bet 10", "fold"], player=1, cards="QhQs")
    assert (review["decisions"][0]["verdict"], review["loss"]) == ("toss-up", 0)


def test_what_a_lock_gains():
    never_bluffs = [{"line": [], "hands": "33", "action": "check"}]
    always_calls = [{"line": ["bet 10"], "hands": "QQ", "action": "call"}]
    held, _ = solved(TOY | {"locks": never_bluffs})
    assert ask(held, "gain") == {
        "gains": near([-2.5, 2.5]),
        "toss_up": False,
        "unlocked": solved(TOY)[1],
    }
    assert ask(held, "point", line=["bet 10"])["words"] == "Folds every hand."
    held, _ = solved(TOY | {"locks": [always_calls[0] | {"hands": "QQ:0.75"}]})
    assert ask(held, "gain", unlocked=solved(TOY)[1])["gains"] == near([1.25, -1.25])


def test_a_point_that_play_avoids_says_so():
    held, _ = solved(TOY | {"players": ["QQ", "AA,33"], "sizes": {"river": {"bet": [1]}}})
    assert ask(held, "point", line=["bet 10"])["rare"]
    review = ask(held, "review", line=["bet 10", "call"], player=1, cards="3s3h")
    assert (review["decisions"][0]["verdict"], review["loss"]) == ("unclear", 0)
    held, _ = solved(TOY | {"locks": [{"line": [], "hands": "AA,33", "action": "check"}]})
    point = ask(held, "point", line=["bet 10"])
    assert (point["rare"], point["ranges"][0], point["words"]) == (True, "", "")
    assert not ask(held, "point", line=["check"])["rare"]


def test_the_next_cards_average_to_the_point_before_them(turn):
    line = ["bet 10", "call"]
    point, cards = ask(turn, "point", line=line), ask(turn, "cards", line=line)["cards"]
    assert [card["card"] for card in cards] == point["cards"]
    assert all(sum(card["values"]) == near(40, 0.001) for card in cards)
    for key, figure in ("value", "values"), ("equity", "equities"):
        mean = sum(card[figure][0] for card in cards) / len(cards)
        assert mean == pytest.approx(point["players"][0]["all"][key], rel=0.05)
    later = ask(turn, "cards", line=[*line, "3c", "check"])["cards"]
    assert {card["player"] for card in later} == {1}


def test_the_next_cards_progress_never_falls_back_while_helpers_are_awaited():
    held, _ = solved(TURN, 2, rounds=8)
    done = [step.done for step in held.cards({"line": ["check", "check"]})]
    assert (done, done[-1]) == (sorted(done), 47 / 48)


def test_what_nearly_every_hand_does_is_said_first():
    locks = [
        {"line": [], "hands": "33,AA:0.9", "action": "check"},
        {"line": [], "hands": "AA:0.1", "action": "bet 10"},
    ]
    words = ask(solved(TOY | {"locks": locks})[0], "point", line=[])["words"]
    assert words == "Checks nearly every hand; bets all in with a few hands."


def test_a_missed_draw_is_named_as_one():
    locks = [{"line": [], "hands": "33", "action": "check"}]
    held, _ = solved(
        TOY | {"locks": locks, "players": ["99,AhQh,33", "KcJc"], "board": "Kh9h7c4s2d"}
    )
    words = ask(held, "point", line=[])["words"]
    assert words == "Bets all in with sets and missed flush draws; checks weak pairs."


def test_the_tree_has_the_sizes_that_were_played():
    played = ["bet 6", "raise 31.5", "call", "3c", "check", "bet 2"]
    held, _ = solved(TURN | {"sizes": None, "played": played, "guests": ["8d3d", ""]}, rounds=20)
    first = ask(held, "point", line=[])["actions"]
    assert [each["action"] for each in first] == ["check", "bet 6", "bet 15"]
    review = ask(held, "review", line=[*played, "fold"], player=0, cards="8d3d")
    assert [made["taken"] for made in review["decisions"]] == [1, 1, 0, 0]
    assert review["decisions"][1]["loss"] > 10


def test_hands_are_dealt_and_played_as_the_solve_plays(toy):
    bets, results = Counter(), []
    for seed in range(300):
        hand = ask(toy, "play", seed=seed, player=1, choices=[])
        if hand["options"]:
            hand = ask(toy, "play", seed=seed, player=1, choices=["call"])
            assert [made["verdict"] for made in hand["review"]["decisions"]] == ["toss-up"]
        bets[hand["shown"][0], hand["line"][0]] += 1
        results.append((hand["shown"][0], hand["line"][0], hand["result"]))
    assert set(results) == {("A", "bet 10", -10), ("3", "bet 10", 20), ("3", "check", 10)}
    assert [bets["A", "bet 10"], bets["3", "bet 10"]] == near([150, 75], 25)


def test_a_hand_is_played_to_the_river_in_whichever_part_has_its_card():
    held, _ = solved(TURN, 2, rounds=8)
    for seed in range(6):
        choices = []
        while (hand := ask(held, "play", seed=seed, player=0, choices=choices))["options"]:
            choices.append("call" if hand["to_call"] else "check")
        assert (len(hand["board"]), len(hand["review"]["decisions"])) == (5, len(choices))


def test_it_can_be_stopped_anywhere_read_and_continued(monkeypatch):
    wanted = solved(TURN)[1]
    monkeypatch.setattr(solve, "STEP", 20_000)
    held, told = HeldSolve(TURN), []
    for steps in 1, 3, 40, 133, 77:
        running = held.run({})
        told += [next(running).partial for _ in range(steps)]
        running.close()
        assert ask(held, "point", line=["check", "check", "3c"])["player"] == 0
    assert ask(held, "run") == wanted
    assert len({each["rounds"] for each in told if each}) > 1


def test_the_bar_moves_from_the_first_round_keeps_near_the_truth_and_never_falls_back():
    held = HeldSolve({"players": ["8%", "12%"], "board": "Js8h4h2c", "pot": 20, "stack": 40})
    running = finish(held._solve())
    bar = [(step.done, running.rounds) for step in running.run(0.005)]
    assert bar == sorted(bar)
    for done, rounds in bar:
        assert done == pytest.approx(rounds / running.rounds, abs=0.1)
    assert bar[0][0] > 0


def test_stopping_measures_the_strategy_as_it_stands():
    held, first = solved(TURN, rounds=10)
    running = held.run({})
    next(running)
    stopped = ask(held, "run", stop=True)
    assert first["rounds"] < stopped["rounds"] < solved(TURN)[1]["rounds"]
    assert ask(held, "save", piece=0)["pieces"] == 2


def test_helpers_end_with_their_solve_though_it_is_cut_off(monkeypatch):
    helpers = []
    monkeypatch.setattr(
        "cardodds.asks.solver.held.HelperHost", lambda: helpers.append(Helper()) or helpers[-1]
    )
    for steps in 1, 60:
        running = HeldSolve(TURN | {"parts": 2}).run({})
        assert any([next(running).waits for _ in range(steps)]) == (steps > 1)  # noqa: C419
        assert not helpers[-1].closed
        running.close()
        assert [each.closed for each in helpers[-2:]] == [True, True]


def test_a_saved_solve_is_restored_whole_and_goes_on(monkeypatch):
    monkeypatch.setattr(saving, "PIECE", 30_000)
    held, standing = solved(TURN, 2, rounds=18)
    pieces = [
        ask(held, "save", piece=n)["bytes"] for n in range(ask(held, "save", piece=0)["pieces"])
    ]
    again = HeldSolve(TURN | {"parts": 2})
    longer = pieces[0][saving.HEADER.size :] + bytes(4)
    header = saving.HEADER.pack(*saving.HEADER.unpack_from(pieces[0])[:-1], saving.crc32(longer))
    for bad, words in [
        ([header + longer], "damaged"),
        ([pieces[0], pieces[1], pieces[2][:-1] + b"?"], "damaged"),
        ([pieces[0], pieces[2]], "damaged"),
        ([pieces[0][:4] + b"\2" + pieces[0][5:]], "version"),
        ([b""], "version"),
    ]:
        with pytest.raises(InputError, match=words):
            [ask(again, "restore", bytes=piece) for piece in bad]
    with pytest.raises(InputError, match="another spot"):
        ask(HeldSolve(TURN | {"parts": 2, "stack": 41}), "restore", bytes=pieces[0])
    found = [ask(again, "restore", bytes=piece)["rounds"] for piece in pieces]
    assert found == [*[0] * (len(pieces) - 1), 18]
    assert ask(again, "run", rounds=18) == standing
    for line in [], ["check", "check", "3c"]:
        assert ask(again, "point", line=line) == ask(held, "point", line=line)
    assert ask(again, "run") == ask(held, "run")


def test_the_command(capsys):
    spot = ["solve", "AA,33", "QQ", "--board", "Kd9h7c4s2d", "--pot", "10", "--stack", "10"]
    assert main([*spot, "--river-bet", "100%", "--lock", "all in", "QQ", "fold", "--hands"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "AA,33 10.00" in lines
    assert any(line.startswith("3s3h 1.00 0% (0.00) 100% (10.00)") for line in lines)
    assert lines[-1] == "River: bets 100%."
