"""client.js: asking, progress, cancelling, and a worker that faults or dies."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error

import cardodds
from support.browsing import connected_page

DRAW = {"ask": "draw", "deck": 20, "copies": 2, "draws": 5, "want": 1}
ENDLESS = {"ask": "equity", "players": ["random"] * 9, "method": "simulate", "trials": 10**9}
# Sets `window.long` to how the ask ended, and returns at its first report of progress.
BEGIN = """(request) => new Promise((onProgress, failed) => {
    window.stopper = new AbortController();
    window.long = client.ask(request, { signal: stopper.signal, onProgress })
        .then((reply) => JSON.stringify(reply), (error) => `${error.name}: ${error.message}`);
    long.then(failed);
})"""


def test_a_reply_is_the_same_as_in_cpython(ask):
    assert ask(DRAW) == cardodds.answer(DRAW)


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        (DRAW | {"draws": 21}, "draws"),
        (DRAW | {"want": float("nan")}, "want"),
        (DRAW | {"deck": "\ud83c lone surrogate"}, "deck"),
        (None, "ask"),
    ],
)
def test_bad_input_resolves_to_an_error_reply(ask, request_, field):
    assert ask(request_)["error"]["field"] == field


def test_a_short_ask_overtakes_a_long_one_which_can_then_be_aborted(client, ask):
    assert 0 <= client.evaluate(BEGIN, ENDLESS)["done"] < 1
    assert ask(DRAW)["at_least"]["fraction"] == "17/38"
    assert client.evaluate("() => (stopper.abort(), long)").startswith("AbortError")


def test_a_simulation_reports_its_reply_as_it_stands(client):
    first_partial = """(request) => new Promise((resolve) => {
        const stopper = new AbortController();
        const onProgress = ({ partial }) => partial && (resolve(partial), stopper.abort());
        client.ask(request, { signal: stopper.signal, onProgress }).catch(resolve);
    })"""
    assert 0 < client.evaluate(first_partial, ENDLESS)["deals"] < ENDLESS["trials"]


def test_an_ask_whose_signal_is_already_aborted_rejects_with_its_reason(client):
    asking = "(request) => client.ask(request, { signal: AbortSignal.abort('why') }).catch(String)"
    assert client.evaluate(asking, DRAW) == "why"


def test_a_request_that_json_cannot_hold_rejects(client):
    with pytest.raises(Error, match="BigInt"):
        client.evaluate("() => client.ask({ ask: 'draw', deck: 20n })")


def test_faults_and_deaths_settle_every_ask_and_the_client_goes_on(new_context, site, faults):
    page = connected_page(new_context(), site)

    def kill(how):
        """Ends the worker from inside, and waits for the next one."""
        with page.expect_worker(), suppress(Error):  # its end can overtake its reply
            page.workers[-1].evaluate(f"() => {{ setTimeout(() => {{ {how} }}); }}")

    # A fault in Python fails its own ask. Text that is not JSON provokes one.
    faults.allow("JSONDecodeError|out of memory")
    garbled = """(request) => {
        const { stringify } = JSON;
        JSON.stringify = () => "{";
        const asking = client.ask(request).catch((error) => error.message);
        JSON.stringify = stringify;
        return asking;
    }"""
    assert "failed on this question (json.decoder.JSONDecodeError" in page.evaluate(garbled, DRAW)

    # An ask outlives one worker, here one that ends without a word, but not two.
    page.evaluate(BEGIN, ENDLESS)
    kill("close()")
    assert page.evaluate("(request) => client.ask(request)", DRAW) == cardodds.answer(DRAW)
    kill("throw new Error('out of memory')")
    assert "stopped twice" in page.evaluate("() => long")

    waiting = "(request) => { const asking = client.ask(request); client.close(); return asking; }"
    with pytest.raises(Error, match="is closed"):
        page.evaluate(waiting, DRAW)


def test_a_worker_that_hangs_is_replaced_and_the_question_answered(new_context, site):
    context = new_context()
    context.clock.install()
    page = connected_page(context, site)
    page.workers[0].evaluate("() => { onmessage = null; }")
    page.evaluate("(request) => { window.asking = client.ask(request); }", DRAW)
    context.clock.run_for(25_000)
    assert page.evaluate("() => asking") == cardodds.answer(DRAW)
