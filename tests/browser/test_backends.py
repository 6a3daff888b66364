"""Both back ends under real Pyodide: the same counts, fair samples, and bounded memory."""

from random import Random

import pytest

from references import poker as reference
from support.browsing import CONNECT
from support.case_files import load
from support.equity_spots import (
    ALL_DETAILS,
    COVERAGE_SPOTS,
    assert_honest_margins,
    assert_same,
    random_spot,
    request_for,
)

ASK_ALL = """async (requests) => {
    const replies = [];
    for (const request of requests) replies.push(await client.ask(request));
    return replies;
}"""
S1 = {"ask": "equity", "players": ["AhKd", "AcQd"]}
ENDLESS = {"ask": "equity", "players": ["random"] * 6, "trials": 10**9}


@pytest.mark.parametrize("name", ["holdem", "games", "preflop"])
def test_reference_cases_hold_on_simd(client, name):
    cases = [case for case in load(name) if case.request["ask"] == "equity"]
    backend = "auto" if name == "preflop" else "simd"
    replies = client.evaluate(ASK_ALL, [case.request | {"backend": backend} for case in cases])
    assert [(c.where, f) for c, reply in zip(cases, replies) for f in c.faults(reply)] == []
    assert {reply.get("backend") for reply in replies} - {None} == {
        backend.replace("auto", "table")
    }


@pytest.mark.parametrize("game", reference.GAMES)
def test_exact_answers_are_identical_on_both(ask, game):
    random = Random(game)
    for players, board_size in [(2, 0), (2, 3), (3, 4), (2, 5)]:
        spot = random_spot(random, game, players, board_size, most_deals=20_000)
        request = request_for(*spot, method="exact", detail=ALL_DETAILS)
        simd, bigint = (ask(request | {"backend": backend}) for backend in ("simd", "bigint"))
        assert (simd["backend"], bigint["backend"]) == ("simd", "bigint")
        assert simd["deals"] == bigint["deals"]
        assert_same(simd["players"], bigint["players"])


@pytest.mark.parametrize("game", reference.GAMES)
def test_simd_is_the_default_and_samples_fairly(ask, game):
    size, deck = reference.hole_size(game), Random(1).sample(reference.deck(game), 20)
    spot = {"ask": "equity", "game": game, "players": ["".join(deck[:size]), "".join(deck[-size:])]}
    spot["dead"] = deck[10]  # or Hold'em would read the table
    exact, sampled = ask(spot), ask(spot | {"method": "simulate", "trials": 500_000, "seed": 1})
    assert exact["backend"] == sampled["backend"] == "simd"
    assert exact | {"backend": "bigint"} == ask(spot | {"backend": "bigint"})
    estimate = sampled["players"][0]
    assert abs(estimate["equity"] - exact["players"][0]["equity"]) < 4 * estimate["stderr"]


@pytest.mark.parametrize("text", ["AA,KK", "RR", "*!AA!KK"])
def test_omaha_ranges_are_sampled_fairly_on_simd(ask, text):
    spot = {"ask": "equity", "game": "omaha5", "players": ["QsJhTs9h2c", text]}
    spot |= {"board": "QdJc7h6s4h", "dead": "2d2h2s3c3d3h3s4c4d4s5c5d5h5s"}
    exact = ask(spot | {"method": "exact"})["players"][0]
    sampled = ask(spot | {"method": "simulate", "trials": 300_000, "seed": 1})["players"][0]
    assert abs(sampled["equity"] - exact["equity"]) < 4 * sampled["stderr"]


def test_small_jobs_stay_on_big_ints(ask):
    assert ask(S1 | {"board": "9s5d2c"})["backend"] == "bigint"


@pytest.mark.parametrize("spot", COVERAGE_SPOTS)
def test_simd_margins_are_honest(client, ask, spot):
    request = {"ask": "equity", **spot, "method": "simulate", "trials": 100_000}
    samples = client.evaluate(ASK_ALL, [request | {"seed": seed} for seed in range(300)])
    assert samples[0]["backend"] == "simd"
    assert_honest_margins(samples, ask({"ask": "equity", **spot, "method": "exact"}))


def test_a_seed_repeats_even_beside_other_work(client):
    request = {"ask": "equity", "players": ["22+:0.5,AK", "A2+", "random"], "seed": 7}
    together = "(requests) => Promise.all(requests.map((request) => client.ask(request)))"
    first, other, again = client.evaluate(together, [request, request | {"seed": 8}, request])
    assert first == again
    assert first["players"] != other["players"]


@pytest.mark.parametrize("backend", ["simd", "bigint"])
def test_long_work_reports_progress_and_can_be_cancelled(client, ask, backend):
    watch = """async (request) => {
        const stop = new AbortController();
        const deals = [];
        const onProgress = ({ partial }) => {
            if (partial && deals.push(partial.deals) === 3) stop.abort();
        };
        const work = client.ask(request, { signal: stop.signal, onProgress });
        return [await work.catch((error) => error.name), deals];
    }"""
    ended, deals = client.evaluate(watch, ENDLESS | {"backend": backend})
    assert ended == "AbortError"
    assert deals[0] < deals[1] < deals[2]
    assert ask(S1)["players"][0]["wins"] == 1_238_910


def test_big_ints_answer_where_simd_is_missing(new_context, own_site, dist):
    """Such a browser refuses to compile the generated module."""
    refuse = b"""WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct(Module, [bytes]) {
            const module = new Module(bytes);
            const isGenerated = Module.imports(module)[0]?.module === "planes";
            if (isGenerated) throw new WebAssembly.CompileError("invalid opcode 0xfd");
            return module;
        },
    });"""
    (worker,) = (path.relative_to(dist).as_posix() for path in dist.rglob("worker*.js"))
    content, kind = own_site.read(worker)
    own_site.instead[worker] = (refuse + content, kind)
    page = new_context().new_page()
    page.goto(own_site.url + "blank.html")
    page.evaluate(CONNECT)
    reply, forced = page.evaluate(
        ASK_ALL, [S1 | {"detail": ["categories"]}, S1 | {"backend": "simd"}]
    )
    assert (reply["backend"], reply["players"][0]["wins"]) == ("bigint", 1_238_910)
    assert forced["error"]["field"] == "backend"
