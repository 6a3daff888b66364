"""Spots to decide in: each answer is that of the request that would price it."""

import pytest

import cardodds


@pytest.mark.parametrize("game", ["holdem", "omaha8", "shortdeck"])
def test_a_call_to_practise_gains_what_the_call_request_says(game):
    answers = set()
    for seed in range(8):
        spot = cardodds.answer(
            {"ask": "practice_call", "game": game, "street": "turn", "seed": seed}
        )
        table = {"pot": spot["pot"], "board": spot["board"], "game": game}
        priced = cardodds.call([spot["hand"], spot["against"]], [0, spot["bet"]], **table)
        assert spot["gain"] == pytest.approx(priced["price"]["call_ev"])
        answers.add(priced["verdict"])
    assert answers == {"gains", "loses"}


def test_calling_is_right_as_often_as_folding():
    asks = ({"ask": "practice_call", "street": "turn", "seed": seed} for seed in range(120))
    assert 48 <= sum(cardodds.answer(ask)["gain"] > 0 for ask in asks) <= 72


@pytest.mark.parametrize(("seed", "calling", "bubble"), [(1, False, False), (2, True, True)])
def test_a_short_stack_gains_what_the_solver_and_the_verdict_say(seed, calling, bubble):
    request = {"ask": "practice_shove", "seed": seed, "calling": calling, "bubbles": bubble}
    spot = cardodds.answer(request)
    assert len(spot["prizes"]) == (len(spot["stacks"]) - 1) * bubble
    table = {key: spot[key] for key in ("stacks", "prizes", "big_blind_ante")}
    solved, shown = cardodds.pushfold(**table), spot["range"]
    same = next(
        r for r in solved["ranges"] if (r["seat"], r["after"]) == (shown["seat"], shown["after"])
    )
    assert shown["text"] == same["text"]
    assert shown["against"] == (0 if calling else None)
    gain = same["gains"][solved["classes"].index(spot["cell"])]
    assert abs(spot["gain"]) > 0.02
    assert spot["gain"] == pytest.approx(gain / solved["big_blind"])
    study = {key: spot["study"][key] for key in ("players", "hand")}
    judged = cardodds.answer({"ask": "verdict", **study})
    [found] = (judged[kind] for kind in ("call", "shove", "solved") if kind in judged)
    assert found["verdict"] == ("gains" if gain > 0 else "loses")
