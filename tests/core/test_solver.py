"""The solver against a slow best response, and each of its short cuts against the plain way."""

import gc
from array import array
from functools import partial
from random import Random

import pytest

import cardodds
from cardodds import api
from cardodds.asks.solver.read import read_line, read_plan
from cardodds.fields import Fields
from cardodds.poker.cards import hand_text
from cardodds.poker.solver import passes
from cardodds.poker.solver.engine import endings, regrets, walk
from cardodds.poker.solver.engine.memory import memory_for
from cardodds.poker.solver.lines import follow
from cardodds.poker.solver.plan import plan
from cardodds.poker.solver.solve import Solve
from cardodds.poker.solver.view import look
from cardodds.steps import finish
from references.poker import deck, split
from references.solver import Game
from references.vectors import lend_to
from support.memory import in_use
from support.solving import ask, solved


def planned(request):
    return finish(read_plan(Fields(request, request)))[0]


def run(made, rounds, *memories):
    solve = finish(Solve(made).set_up(memories))
    finish(solve.run(1e-9, rounds))
    return solve


def view_at(solve, line):
    steps = read_line(Fields({"line": line}, ["line"]), "line")
    return finish(look(solve, follow(solve.plan, steps, "line")))


def assert_confirmed(request, solve):
    """The values and the best responses that it reports are those of the strategy that it shows."""

    def strategy(line):
        view = view_at(solve, line)
        hands = view.hands[view.at.point.player].items()
        mixes = {split(hand_text(hand)): own.frequencies for hand, own in hands}
        return list(map(str, view.at.point.actions)), mixes

    ranges = [{split(hand_text(h)): w for h, w in own.items()} for own in solve.plan.spot.ranges]
    game, near = (
        Game(request, ranges, strategy),
        partial(pytest.approx, abs=2e-5 * solve.payoffs.pot),
    )
    values = [game.worth(us, best=False) for us in (0, 1)]
    gains = [game.worth(us, best=True) - values[us] for us in (0, 1)]
    assert solve.measure.values == near(values)
    assert solve.measure.exploitability == near(sum(gains) / 2)


def random_spot(seed):
    """Dead cards keep a flop small, and make hands share cards and tie."""
    rng, size = Random(seed), [5, 4, 5, 4, 3][seed % 5]
    game = rng.choice(["holdem", "shortdeck", "shortdeck-trips"])
    cards = rng.sample(deck(game), len(deck(game)))
    board, live, dead = cards[:size], cards[size : 2 + 2 * size + 3], cards[2 + 2 * size + 3 :]

    def hands():
        pairs = (
            sorted(rng.sample(live, 2), key=deck(game).index, reverse=True) for _ in range(size + 3)
        )
        return sorted({"".join(pair) for pair in pairs})

    def sizes():
        bets = rng.sample([0.3, 0.75, 2, "allin"], rng.randint(1, size - 2))
        return {"bet": bets, "raise": rng.sample([0.1, 1, "allin"], rng.randint(0, size > 3))}

    ranges = [hands(), hands()]
    request = {
        "game": game,
        "players": [",".join(f"{h}:{rng.choice([1, 0.5, 0.03])}" for h in own) for own in ranges],
        "board": "".join(board),
        "dead": "".join(dead),
        "pot": 10,
        "sizes": {street: [sizes(), sizes()] for street in ("flop", "turn", "river")},
        "locks": [],
    }
    if seed % 4 == 3:
        request |= {"stacks": [rng.randint(8, 30), 20, 7, 40], "prizes": [50, 30, 20]}
    else:
        rake = {"share": rng.choice([0, 0.05, 0.2]), "cap": rng.choice([1, 3, 99])}
        request |= {"stack": rng.randint(5, 30), "rake": rake}
    at = follow(planned(request), [], "line")
    while at.point.next and seed % 3:
        if at.point.deals:
            at = at.with_card(rng.choice(list(at.cards())))
            continue
        own = [h for h in ranges[at.point.player] if not set(split(h)) & set(at.line())]
        if own and rng.random() < 0.7:
            locked, action = rng.sample(own, 1 + len(own) // 2), rng.choice(at.point.actions)
            request["locks"].append(
                {"line": at.line(), "hands": ",".join(locked), "action": str(action)}
            )
        at = at.after(rng.randrange(len(at.point.actions)))
    return request


@pytest.mark.parametrize("seed", range(20))
def test_a_slow_best_response_confirms_the_exploitability(seed):
    request = random_spot(seed)
    solve = run(planned(request)._replace(compact=seed % 2), [3, 20, 150][seed // 2 % 3])
    assert_confirmed(request, solve)
    if solve.rounds > 100:
        assert solve.is_within(0.005)


# Every suit but hearts is idle, and the dead cards keep the deck small.
MONOTONE = {
    "game": "shortdeck",
    "players": ["AKs,AhAs,AhAd,AhAc", "KQs,KhKs,KhKd,KhKc"],
    "board": "Qh9h6h",
    "dead": "".join(rank + suit for rank in "6789TJ" for suit in "cds") + "7h8hJh",
    "pot": 10,
    "stack": 15,
    "sizes": {"flop": {"bet": [0.5]}, "turn": {"bet": ["allin"]}, "river": {"bet": ["allin"]}},
}
TURN = {
    "players": ["TT+,AJs+,KQs,A5s,AKo", "QQ-88,AQs,KJs+,JTs,AQo"],
    "board": "Jh7h4s2s",
    "pot": 20,
    "stack": 40,
    "sizes": {"turn": {"bet": [0.5], "raise": ["allin"]}, "river": {"bet": [0.5, "allin"]}},
}


@pytest.mark.parametrize(
    "locks", [[], [{"line": ["check", "check", "Qc"], "hands": "AcKc", "action": "check"}]]
)
def test_merged_suits_are_confirmed_on_every_card(locks):
    request = MONOTONE | {"locks": locks}
    made = planned(request)
    assert len(made.boards.renamings) == (2 if locks else 6)
    assert_confirmed(request, run(made, 60))


@pytest.mark.parametrize("request_", [MONOTONE, TURN])
def test_merged_suits_and_short_floats_agree_with_the_plain_way(request_, monkeypatch):
    merged = planned(request_)
    monkeypatch.setattr("cardodds.poker.solver.boards.idle_renamings", lambda _: [(0, 1, 2, 3)])
    plain = finish(plan(merged.spot))
    assert merged.size < plain.size
    wanted = run(plain, 200).measure
    for other in merged, plain._replace(compact=True):
        found = run(other, 200).measure
        assert found.exploitability < 0.02
        assert found.values == pytest.approx(wanted.values, abs=0.01)


@pytest.mark.parametrize(("request_", "parts"), [(MONOTONE, 2), (TURN, 3), (random_spot(0), 2)])
def test_several_parts_agree_with_one(request_, parts):
    one, wanted = solved(request_, within=0.001)
    several, found = solved(request_, parts, within=0.001)
    assert found["solved"]
    assert found["values"] == pytest.approx(wanted["values"], abs=0.001 * request_["pot"])
    if request_ is TURN:
        line = ["check", "check"]
        cards = ask(several, "cards", line=line)["cards"]
        assert [card["card"] for card in cards] == ask(one, "point", line=line)["cards"]
        for card in ask(one, "cards", line=line)["cards"][::7]:
            players = ask(several, "point", line=[*line, card["card"]])["players"]
            assert [own["all"]["value"] for own in players] == pytest.approx(
                card["values"], abs=1.5
            )


class PythonMemory:
    """Runs the loops as the plain Python that they are."""

    def array(self, kind, values):
        return array(kind, values)

    def zeros(self, kind, length):
        return array(kind, [0]) * length

    blank = zeros

    def clear(self, held, start, count):
        self.write(held, start, bytes(count * held.itemsize))

    def read(self, held, start, count):
        yield from ()
        return held[start : start + count].tobytes()

    def write(self, held, start, data):
        memoryview(held)[start:].cast("B")[: len(data)] = data

    def bind(self, loop, constants, _numbers, arrays):
        return lambda *numbers: loop(*constants, *numbers, *arrays)


@pytest.mark.parametrize("compact", [False, True])
def test_the_loops_give_the_same_as_plain_python(compact, monkeypatch):
    lend_to(monkeypatch, endings, passes, regrets, walk)
    made = planned(random_spot(1))._replace(compact=compact)
    assert run(made, 2, PythonMemory()).measure == run(made, 2).measure


def test_the_estimate_covers_the_memory_that_is_taken():
    made = planned(TURN | {"players": ["random", "22+,A2+"], "stack": 400, "sizes": None})
    solve = finish(Solve(made).set_up())
    assert 0.9 * made.size < in_use(solve.stores[0].memory._runtime.pool) < made.size


def actions(line=(), **keys):
    spot = {"players": ["AA,33", "QQ"], "board": "Kd9h7c", "pot": 10, "stack": 130, "rounds": 1}
    return [each["action"] for each in cardodds.solve(**spot | keys, line=line)["point"]["actions"]]


def test_each_kind_of_size():
    flop = [{"bet": "geometric, 33%; allin", "raise": ["3x"]}, {"raise": ["1.1x", 1]}]
    sizes = {"flop": flop, "raises": 2}
    assert actions(sizes=sizes) == ["check", "bet 3.3", "bet 10", "bet 130"]
    assert actions(["check"], sizes=sizes) == ["check"]
    assert actions(["bet 10"], sizes=sizes) == ["fold", "call", "raise 20", "raise 40"]
    assert actions(["bet 10", "Raise to 20"], sizes=sizes) == ["fold", "call", "raise 60"]
    assert actions(["bet 10", "raise 20", "raise 60"], sizes=sizes) == ["fold", "call"]
    near = {"flop": {"bet": [5, 11]}, "all_in_within": 0.1}
    assert actions(sizes=near) == ["check", "bet 50", "bet 130"]
    far = {"flop": {"bet": [1, "allin"], "raise": ["allin"]}, "all_in_up_to": 3}
    assert actions(sizes=far) == ["check", "bet 10"]
    assert actions(sizes=far, stack=30) == ["check", "bet 10", "bet 30"]
    assert actions(["bet 10"], sizes=far) == ["fold", "call", "raise 130"]


def test_leading_bets_can_be_turned_off():
    sizes = {"flop": {"bet": [1]}, "turn": {"bet": [1]}, "leads": False}
    assert actions(["check", "bet 10", "call", "2c"], sizes=sizes) == ["check"]
    assert actions(["bet 10", "call", "2c"], sizes=sizes) == ["check", "bet 30"]
    assert actions(["check", "check", "2c"], sizes=sizes) == ["check", "bet 10"]


@pytest.mark.parametrize(
    "text",
    ["33%,75%", "33, 75", "0.33 0.75", "0,33; 3/4 pot", " 33 % ,75％,", "33,75", "0.33,0.75"],
)
def test_sizes_as_people_type_them(text):
    assert actions(sizes={"flop": {"bet": text}}) == ["check", "bet 3.3", "bet 7.5"]


@pytest.mark.parametrize(
    ("given", "sizes", "notes"),
    [
        ("0.5,0.75", "50%, 75%", 0),
        ("1,0.5", "100%, 50%", 1),
        ("1/2,3/4", "50%, 75%", 0),
        ("33%/75%", "33%, 75%", 0),
        ("37,5%, 2,5x,3x", "37.5%, 2.5x, 3x", 0),
        ([0.5, 75], "50%, 7500%", 1),
    ],
)
def test_a_list_of_sizes_is_parted_where_it_is_meant_to_be(given, sizes, notes):
    reply = cardodds.solve(["AA", "QQ"], "Kd9h7c4s2d", 10, 9, sizes={"river": {"bet": given}})
    assert (reply["tree"], len(reply["notes"])) == (f"River: bets {sizes}.", notes)


def test_a_lock_that_tells_suits_apart_keeps_the_usual_sizes():
    spot = {"players": ["22+,A2+,K2+,Q8+", "22+,A2s+,K9s+,ATo+"], "board": "Kh9h4h"}
    spot |= {"ask": "solve_plan", "hand": {"pot": "22", "stacks": ["88", "88"]}}
    lock = {"line": ["bet 75%", "call", "2c"], "hands": "AA", "action": "check"}
    free, locked = (cardodds.answer(spot | {"locks": locks}) for locks in ([], [lock]))
    assert free["megabytes"] < 400 < locked["megabytes"]
    assert free["tree"] == locked["tree"]


def test_the_nearest_tree_that_fits_is_offered_and_solves():
    wide = {"bet": [0.25, 0.5, 1, 2], "raise": [0.5, 1]}
    keys = {**TURN, "stack": 200, "sizes": {"turn": wide, "river": wide}, "memory": 5}
    message = cardodds.answer({"ask": "solve", **keys})["error"]["message"]
    hand = {"pot": str(keys.pop("pot")), "stacks": [str(keys.pop("stack"))] * 2}
    offer = cardodds.answer({"ask": "solve_plan", **keys, "hand": hand})
    assert not offer["fits"]
    assert 1 < offer["megabytes"] <= 5
    assert message.endswith(offer["tree"])
    assert solved(offer["opening"])[1]["solved"]


LOCK = {"line": [], "hands": "AA", "action": "check"}


@pytest.mark.parametrize(
    ("keys", "field", "words"),
    [
        ({"players": ["AA", "KK", "QQ"]}, "players", "heads up"),
        ({"game": "omaha"}, "game", "does not play Omaha"),
        ({"stack": 0}, "stack", "The stack is 0"),
        ({"prizes": [2, 1]}, "stacks", "chips behind"),
        ({"prizes": [1, 1], "stacks": [40, 50]}, "prizes", "worth nothing"),
        ({"sizes": {"turn": {"bet": "big"}}}, "sizes", '"big" is not a size'),
        (
            {"sizes": None, "players": ["random"] * 2, "board": "Ks9h4d", "memory": 9},
            "sizes",
            "No tree",
        ),
        ({"sizes": {"turn": {"bet": "$25"}}}, "sizes", '"$25" is not a size'),
        ({"line": ["shove"]}, "line", "Use check, bet 10."),
        ({"line": ["bet 11"]}, "line", "Use check, bet 10."),
        ({"line": ["check", "check", "check"]}, "line", "A card comes before"),
        ({"line": ["check", "check", "Jh"]}, "line", "not among the cards left"),
        ({"line": ["bet 10", "fold", "3c"]}, "line", "The hand is over"),
        ({"locks": [LOCK | {"hands": "88"}]}, "locks", "has none of its hands"),
        ({"locks": [LOCK, LOCK | {"action": "bet 10"}]}, "locks", "Lock 2: "),
        ({"locks": [LOCK | {"line": ["bet 10", "call"]}]}, "locks", "Nobody is to act"),
    ],
)
def test_what_cannot_be_solved_gets_a_clear_error(keys, field, words):
    error = cardodds.answer({"ask": "solve", **TURN, **keys})["error"]
    assert (error["field"], words in error["message"]) == (field, True), error


def test_a_card_that_leaves_a_player_no_hand():
    line = ["check", "check", "Ah"]
    point = cardodds.solve(["AhAd", "KhKd"], "Ks9h4h", 20, 80, line=line, rounds=2)["point"]
    assert (point["chance"], point["hands"], point["ranges"][0]) == (0, {}, "")


def planned_hand(*actions, **keys):
    hand = {"pot": "20", "stacks": ["200", "300", "50"], "start": "turn"} | keys
    hand["actions"] = [dict(zip(("street", "seat", "move", "size"), each)) for each in actions]
    spot = {"players": TURN["players"], "board": "Jh7h4s2s3c", "street": "turn", "hand": hand}
    return cardodds.answer({"ask": "solve_plan", **spot})


def test_walking_the_tree_opens_the_same_solve_and_another_size_joins_it():
    unplayed, bet = planned_hand(), ("turn", 1, "bet", "33%")
    assert unplayed["line"] == ["check", "check", "3c"]
    assert planned_hand(bet)["opening"] == unplayed["opening"]
    found = planned_hand(bet, ("river", 0, "bet", "7"), ("river", 1, "raise", "all in"))
    assert found["line"] == ["check", "bet 6.6", "call", "3c", "bet 7", "raise 193.4"]
    assert found["opening"]["played"] == found["line"][:5]


def test_a_whole_hand_brings_its_prizes():
    opening = planned_hand(prizes=["50", "30", "20"], others=["2x100"])["opening"]
    assert opening["stacks"] == [200, 300, 50, 100, 100]
    assert solved(opening, rounds=2)[1]["unit"] == "prizes"


def test_a_cancelled_solve_gives_its_memory_back_at_once():
    pool = memory_for(0)._runtime.pool
    gc.collect()
    before, steps = in_use(pool), api.steps({"ask": "solve", **TURN})
    next(step for step in steps if step.partial)
    assert in_use(pool) > before
    steps.close()
    assert in_use(pool) == before


def test_a_solve_that_is_cut_short_says_so():
    reply = cardodds.solve(**TURN, rounds=3)
    assert (reply["solved"], reply["rounds"], reply["share"] > 0.005) == (False, 3, True)
