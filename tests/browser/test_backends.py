"""The back ends in a browser: the reference cases, seeds, cancelling, and doing without SIMD."""

import pytest

from support.browsing import CONNECT
from support.case_files import load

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


def test_all_but_the_smallest_jobs_run_on_simd(ask):
    assert ask(S1 | {"dead": "2c"})["backend"] == "simd"
    assert ask(S1 | {"board": "9s5d2c"})["backend"] == "bigint"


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
