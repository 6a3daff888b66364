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


@pytest.mark.parametrize(("seed", "calling"), [(1, False), (3, True)])
def test_a_short_stack_gains_what_the_solver_says(seed, calling):
    spot = cardodds.answer({"ask": "practice_shove", "seed": seed, "calling": calling})
    stacks = [spot["stack"]] * len(spot["positions"])
    solved = cardodds.pushfold(stacks, big_blind_ante=spot["big_blind_ante"])
    assert spot["range"] in solved["ranges"]
    assert spot["range"]["against"] == (0 if calling else None)
    assert spot["gain"] == spot["range"]["gains"][solved["classes"].index(spot["cell"])]
    assert abs(spot["gain"]) > 0.02
