"""The SIMD back end, held to big ints. tests/browser/test_backends.py runs it in a browser."""

import gc
import os
import subprocess
import sys
import weakref
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

import pytest

from builder.tools import CORE_ON_PATH
from cardodds import answer
from cardodds.api import steps
from cardodds.planes import backends, numbers
from cardodds.planes.backends import BIGINT, simd
from cardodds.planes.kernels import loop_module, module_for, trace_run
from cardodds.planes.machine import all_lanes, joined, load_ints, masked, same
from cardodds.planes.urn import Urn
from cardodds.planes.words import ALL_ONES, to_planes, to_words
from cardodds.poker.cards import hand_text
from cardodds.poker.data import matchups
from cardodds.poker.equity import solve, warm
from cardodds.poker.equity.exact import preflop
from cardodds.steps import finish
from cardodds.wasm.runtime import Runtime
from references import poker as reference
from support.equity_spots import (
    ALL_DETAILS,
    COVERAGE_SPOTS,
    assert_honest_margins,
    assert_same,
    random_spot,
    request_for,
)
from support.memory import in_use


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    monkeypatch.setattr(backends, "START_SECONDS", 0)
    gc.disable()  # Memory must not wait for the collector.
    yield simd()
    gc.enable()


def sfc64(state):
    """SFC64, one word at a time, as its author defines it."""
    a, b, c, counter = state
    while True:
        yield (output := a + b + counter & ALL_ONES)
        counter += 1
        a = b ^ b >> 11
        b = c + (c << 3) & ALL_ONES
        c = (c << 24 | c >> 40) + output & ALL_ONES


def read(machine, sheet):
    [words], _ = machine.words(same, sheet)
    return to_planes(machine.values(words, sheet.lanes), sheet.width)


def test_noise_is_sfc64(machine):
    raw = Random(5).randbytes(64)
    words = [int.from_bytes(raw[i : i + 8], "little") for i in range(0, 64, 8)]
    left, right, dice = sfc64(words[::2]), sfc64(words[1::2]), machine.dice(5)
    for _ in range(2):
        assert read(machine, dice.run(same, 3, 128)) == [
            next(left) | next(right) << 64 for _ in range(3)
        ]


def test_picks_follow_the_weights(machine):
    words = [1 << 51, 5, 1 << 20, 77, 3]
    for copies, weights in ((1, None), (1000, None), (1, [1, 0.5, 0.02, 3, 0.3])):
        picked = read(
            machine,
            machine.dice(1).pick(
                Urn([word for word in words for _ in range(copies)], weights, 52), 60_000
            ),
        )
        counts, weights = Counter(to_words(picked, 60_000)), weights or [1] * 5
        assert set(counts) == set(words)
        for word, weight in zip(words, weights):
            expected = 60_000 * weight / sum(weights)
            assert abs(counts[word] - expected) < 4 * expected**0.5


def test_sheets_broadcast_as_on_big_ints(machine):
    def product(_full, a, b):
        return numbers.multiply(a, b)

    def results(machine, lanes):
        random = Random(lanes)
        columns = load_ints(machine, [random.getrandbits(lanes) for _ in range(6)], lanes)
        grid = machine.run(product, columns, machine.constants([3, 0, 7, 5], 3))
        legal = all_lanes(machine, lanes)
        return (
            list(machine.count(masked, grid.block(1, 3), legal)),
            [list(counts) for counts in machine.count_blocks(masked, grid, legal)],
            read(machine, grid.block(2).plane(4)),
        )

    for lanes in (1, 44, 128, 129, 1176):
        assert results(machine, lanes) == results(BIGINT, lanes)


def test_finished_questions_free_their_memory(machine):
    pool = machine.runtime.pool
    before = in_use(pool)
    for players in (["22+", "A2+"], ["22+:0.5", "A2+", "random"]):
        request = {"ask": "equity", "players": players, "board": "Ks9h4h", "trials": 99_000}
        assert answer(request | {"detail": ["combos", "next_card"]})["backend"] == "simd"
        assert in_use(pool) == before


def test_tracing_leaves_nothing_for_the_collector():
    gc.collect()
    module_for(trace_run, lambda _, a, b: numbers.add(a, b), 8, 8)
    assert gc.collect() == 0


def test_a_census_counts_as_on_big_ints(machine):
    """Few words, more than the hash table holds, and words wider than 64 bits."""

    def counts(machine, width, lanes):
        random, census = Random(width), machine.census()
        for _ in range(2):
            planes = [random.getrandbits(lanes) for _ in range(width)]
            tags = machine.constants([0, 5], 3)
            census.add(joined, all_lanes(machine, lanes), load_ints(machine, planes, lanes), tags)
        return {word: count for word, count in census.take().items() if word}

    for width, lanes in ((4, 1000), (30, 25_000), (130, 77)):
        assert counts(machine, width, lanes) == counts(BIGINT, width, lanes)


def test_words_come_in_the_order_of_their_lanes(machine):
    for width in (1, 32, 33, 64):
        planes = [Random(plane).getrandbits(300) for plane in range(width)]
        [words], _ = machine.words(same, load_ints(machine, planes, 300))
        assert list(machine.values(words, 300)) == list(to_words(planes, 300))


def test_the_sweep_agrees_with_the_duel(monkeypatch):
    def same_reply(request, *ways):
        replies = []
        for way in ways:
            monkeypatch.setattr(solve, "EXACT_METHODS", [way])
            replies.append(answer({"ask": "equity", "method": "exact"} | request))
        assert replies[0]["deals"] == replies[1]["deals"]
        for ours, theirs in zip(*(reply["players"] for reply in replies)):
            for name in ("combos", "next_card", "categories"):
                for key, value in theirs.get(name, {}).items():
                    assert abs(ours[name][key] - value) < 1e-9
            assert (ours["wins"], ours["ties"]) == (theirs["wins"], theirs["ties"])

    spot = {"players": ["22+:0.3,A2+,K9s+:0.75", "55+,A9+:0.5,T9s,32+"], "board": "Ks9h4h"}
    same_reply(spot | {"detail": ["combos", "next_card", "categories"]}, solve.SWEEP, solve.DUEL)
    same_reply(spot, solve.SWEEP, solve.DUEL)


def test_loops_sum_the_table_as_python_does(monkeypatch):
    random = Random(1)
    combos = [hand_text(hand) for hand in matchups.places()]
    players = [",".join(f"{c}:0.{random.randint(1, 9)}" for c in random.sample(combos, 75))] * 2
    request = {"ask": "equity", "players": players, "detail": ["combos"]}
    compiled = answer(request)
    monkeypatch.setattr(preflop, "FEW_PAIRS", 10**9)
    for ours, theirs in zip(compiled["players"], answer(request)["players"]):
        assert (ours["wins"], ours["ties"]) == (theirs["wins"], theirs["ties"])
        assert all(
            abs(ours["combos"][c] - equity) < 1e-12 for c, equity in theirs["combos"].items()
        )


@pytest.mark.parametrize("game", reference.GAMES)
def test_exact_answers_are_identical_on_both(game):
    random = Random(game)
    for players, board_size in [(2, 0), (2, 3), (3, 4), (2, 5)]:
        spot = random_spot(random, game, players, board_size, most_deals=20_000)
        request = request_for(*spot, method="exact", detail=ALL_DETAILS)
        ours, theirs = (answer(request | {"backend": backend}) for backend in ("simd", "bigint"))
        assert (ours["backend"], theirs["backend"]) == ("simd", "bigint")
        assert ours["deals"] == theirs["deals"]
        assert_same(ours["players"], theirs["players"])


def assert_sampled_fairly(spot):
    exact = answer(spot | {"method": "exact"})
    sampled = answer(spot | {"method": "simulate", "trials": 300_000, "seed": 1})
    assert sampled["backend"] == "simd"
    estimate = sampled["players"][0]
    assert abs(estimate["equity"] - exact["players"][0]["equity"]) < 4 * estimate["stderr"]
    return exact


@pytest.mark.parametrize("game", reference.GAMES)
def test_fixed_hands_are_counted_as_on_big_ints_and_sampled_fairly(game):
    size, deck = reference.hole_size(game), Random(1).sample(reference.deck(game), 20)
    spot = {"ask": "equity", "game": game, "players": ["".join(deck[:size]), "".join(deck[-size:])]}
    spot["dead"] = deck[10]  # or Hold'em would read the table
    exact = assert_sampled_fairly(spot)
    assert exact == answer(spot | {"backend": "bigint"}) | {"backend": "simd"}


@pytest.mark.parametrize("text", ["AA,KK", "RR", "*!AA!KK"])
def test_omaha_ranges_are_sampled_fairly(text):
    spot = {"ask": "equity", "game": "omaha5", "players": ["QsJhTs9h2c", text]}
    assert_sampled_fairly(spot | {"board": "QdJc7h6s4h", "dead": "2d2h2s3c3d3h3s4c4d4s5c5d5h5s"})


@pytest.mark.parametrize("spot", COVERAGE_SPOTS)
def test_margins_are_honest(spot):
    request = {"ask": "equity", **spot, "method": "simulate", "trials": 20_000, "backend": "simd"}
    samples = [answer(request | {"seed": seed}) for seed in range(300)]
    assert_honest_margins(samples, answer({"ask": "equity", **spot, "method": "exact"}))


def test_preparing_makes_the_modules_that_simd_asks_for(machine):
    module_for.cache_clear()
    loop_module.cache_clear()
    warm.prepare()
    made = module_for.cache_info().misses, loop_module.cache_info().misses
    machine.kernel.cache_clear()
    for request in (
        {"players": ["AhKh", "QsQd", "JcTc"]},
        {"players": ["random", "22+,A2+"], "board": "Ks9h4h", "detail": ["next_card"]},
        {"players": ["22+", "A2+", "random"], "trials": 20_000, "detail": ["combos"]},
    ):
        assert answer({"ask": "equity"} | request)["backend"] == "simd"
    assert made == (module_for.cache_info().misses, loop_module.cache_info().misses)


def test_threads_get_the_answers_that_they_would_get_alone():
    requests = [
        {"ask": "equity", "backend": "simd", "trials": 150_000, "seed": seed, **spot}
        for seed in range(4)
        for spot in (
            {"players": ["22+:0.5", "A2+", "random"], "detail": ["combos"]},
            {"players": ["22+,A2+", "random"], "board": "Ks9h4h"},
        )
    ]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(answer, requests)) == list(map(answer, requests))


def test_a_machine_with_many_modules_is_replaced_under_running_work(machine, monkeypatch):
    request = {"ask": "equity", "players": ["random"] * 3, "trials": 500_000, "seed": 1}
    work = steps(request)
    while not next(work).done:
        pass
    monkeypatch.setattr(machine.runtime, "modules", backends.MOST_MODULES + 1)
    assert simd() is not machine
    assert finish(work) == answer(request)


def test_a_dropped_runtime_gives_its_memory_back_without_the_collector():
    runtime = Runtime()
    run = runtime.instantiate(module_for(trace_run, same, 1)[0])
    buffer, store = runtime.buffer(1 << 24), weakref.ref(runtime._host._store)
    runtime.write(buffer.end - 2, b"ab")
    assert runtime.read(buffer.end - 2, 2) == b"ab"
    with pytest.raises(MemoryError):
        runtime.buffer(1 << 32)
    del runtime, run
    assert store() is None


def test_short_work_does_not_load_wasmtime():
    program = """import sys, cardodds
cardodds.answer({"ask": "equity", "players": ["AhKh", "QsQd", "JcTc"]})["players"]
assert "wasmtime" not in sys.modules"""
    subprocess.run([sys.executable, "-c", program], env=os.environ | CORE_ON_PATH, check=True)


def test_repeated_rounds_count_as_rounds_made_one_by_one():
    machine = simd()

    def added(_full, a, b):
        return numbers.add(a, b)

    def dealer():
        dice, urn = machine.dice(3), Urn([1, 2, 7], None, 3)
        legal = cache(lambda: all_lanes(machine, 300))  # uploaded in the first round only
        return lambda: [machine.run(added, dice.run(same, 3, 300), dice.pick(urn, 300)), legal()]

    deal = dealer()
    one_by_one = [machine.count(masked, *deal())[:3] for _ in range(7)]
    assert list(machine.count_rounds(masked, 4, dealer(), 7))[:3] == list(
        map(sum, zip(*one_by_one))
    )
