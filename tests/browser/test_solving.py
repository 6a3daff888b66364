"""How the page runs a solve: workers, memory and storage. Then Review my hand, and Play it."""

import json
import re
from contextlib import suppress
from functools import cache
from urllib.parse import quote, urlencode

import pytest
from playwright.sync_api import Error, expect

from builder.server import TYPES
from support.browsing import SiteUnderTest, follow, go_back, reload, settle, until
from support.reviewed import HISTORY, folded
from support.solving import ask, solved
from support.solving_page import FORGET_STORED, IS_STORED, STORED, device, play_link

# Just large enough for helpers, and solved in few rounds.
FLOP = {
    "players": ["88+,ATs+,KJs+,AQo+", "JJ-66,AQs-A9s,KTs+,QJs,JTs,AQo"],
    "board": "Ks9h4d",
    "pot": 20,
    "stack": 8,
    "sizes": {"turn": {"bet": [0.2]}, "river": {"bet": ["allin"]}},
}
# Aces always win, and threes always lose.
RIVER = {
    "players": ["AA,33", "KK"],
    "board": "Qs9h7d6c2h",
    "pot": 10,
    "stack": 10,
    "sizes": {"river": [{"bet": ["allin"]}, {}]},
}
DAMAGE = """async (url) => {
    const name = (await caches.keys()).find((name) => name.startsWith("card-odds-solves"));
    const cache = await caches.open(name);
    const bytes = new Uint8Array(await (await cache.match(url)).arrayBuffer());
    bytes[bytes.length >> 1] ^= 1;
    await cache.put(url, new Response(bytes));
    const put = (name, file, body) =>
        cache.put(url.replace(/[^/]+\\/[^/]+$/, `${name}/${file}`), Response.json(body));
    await put("half-written", "0", []);
    for (const days of [1, 2, 3, 31]) {
        const [name, at] = [`day-${days}`, Date.now() - days * 864e5];
        await put(name, "entry", { version: 1, name, at, megabytes: 20 });
    }
}"""
# Playwright's clock would stay in the context that the tests share.
HOLD_LONG_WAITS = """() => {
    const [real, held] = [setTimeout, []];
    window.setTimeout = (run, ms, ...rest) =>
        ms > 10_000 ? -held.push({ run, ms }) : real(run, ms, ...rest);
    window.pass = (time) => held.forEach(({ run, ms }) => ms <= time && run());
}"""
# In the worker. However quick the solve, the page is still waiting for it when Python dies.
KEEP_THE_RESULT = """() => {
    const [post, runs] = [postMessage, new Set()];
    const note = ({ data }) => data.request?.includes('"ask":"run"') && runs.add(data.id);
    addEventListener("message", note, true);
    self.postMessage = (message, ...rest) =>
        (message.kind === "reply" && runs.has(message.id)) || post(message, ...rest);
}"""
NEVER_RUN = """const { postMessage: relay } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
    if (!message.request?.includes('"ask":"run"')) relay.call(this, message);
};"""
NO_TAB_IS_SOLVING = """async () => {
    const { held } = await navigator.locks.query();
    return !held.some(({ name }) => name.startsWith("card-odds:solving"));
}"""
NO_GOODBYE = """for (const name of ["pagehide", "visibilitychange"]) {
    addEventListener(name, (event) => event.stopImmediatePropagation(), true);
}"""


@cache
def in_one_part():
    return solved(FLOP)


@pytest.fixture
def visit_on(visit, client):
    """Opens a link on a device, with no solve stored."""

    def open_link(link, script=None, **options):
        client.evaluate(FORGET_STORED)
        return visit(link, script=script or device(), **options)

    return open_link


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_solved(page):
    share = in_one_part()[1]["share"]
    expect(page.locator(".solve-progress")).to_have_text(
        f"Solved to within {share:.2%} of the pot", timeout=90_000
    )


def asked(page, kind):
    return page.evaluate("() => solves.asks").count(kind)


def workers(page, are_helpers=False):
    """Those that are alive. They belong to the tab that has Python."""
    found = []
    for worker in [each for tab in page.context.pages for each in tab.workers]:
        with suppress(Error):  # it has just ended
            if worker.evaluate("() => name === 'card-odds-helper'") == are_helpers:
                found.append(worker)
    return found


def helpers(page):
    return workers(page, are_helpers=True)


def expect_helpers(page, count):
    for _ in range(600):
        if len(helpers(page)) == count:
            return
        page.wait_for_timeout(50)
    assert len(helpers(page)) == count


def test_two_helpers_in_an_offline_embed_agree_with_one_though_python_dies(
    dist, own_site, new_context, faults
):
    with SiteUnderTest(dist / "example") as host:
        frame = f'<iframe title="Odds" height="900" src="{own_site.url}?embed#/draw"></iframe>'
        html = f'<!doctype html><link rel="icon" href="blank.svg">{frame}'
        host.instead["index.html"] = (html.encode(), TYPES[".html"])
        host.headers["Content-Security-Policy"] = f"default-src 'self' {own_site.origin}"
        faults.origins.add(host.origin.replace("localhost", "127.0.0.1"))
        page = new_context().new_page()
        page.add_init_script(device())
        page.goto(host.url.replace("localhost", "127.0.0.1"))
        [_, embed] = page.frames
        until(embed, "() => navigator.serviceWorker.controller")
    own_site.__exit__()

    [python] = workers(page)
    python.evaluate(KEEP_THE_RESULT)
    follow(embed, play_link(FLOP))
    until(embed, "() => solves.asks.includes('run')")
    expect_helpers(page, 2)
    python.evaluate("() => setTimeout(close)")
    expect_solved(embed)
    held, standing = in_one_part()
    found = embed.evaluate("() => solves")
    assert (found["parts"], found["asks"].count("run") > 1) == (2, True)
    expect_helpers(page, 2)
    assert found["standing"]["rounds"] == standing["rounds"]
    assert found["standing"]["values"] == pytest.approx(standing["values"], abs=1e-3)

    # A decision on the turn is read from the part that has its card.
    hand = ask(held, "play", seed=1, player=1, choices=[])
    embed.locator(".practice-moves button").first.click()
    hand = ask(held, "play", seed=1, player=1, choices=[hand["options"][0]["action"]])
    worth = embed.locator(".judged").first.locator("td:last-child").all_inner_texts
    expect(embed.locator(".judged")).to_have_count(1)
    shown = [float(text.replace("−", "-")) for text in worth()]
    assert shown == pytest.approx(hand["review"]["decisions"][0]["values"], abs=0.02)


def test_helpers_that_do_not_load_are_reported_and_tried_again(own_site, new_context, faults):
    page = new_context(service_workers="block").new_page()
    page.goto(own_site.url + "#/draw?deck=21&copies=3&draws=5&want=1")
    page.get_by_text("57.89%").first.wait_for()
    [script] = (file.name for file in own_site.folder.glob("worker-*.js"))
    own_site.instead[script] = (b"not a script", TYPES[".js"])
    faults.allow("SyntaxError|Unexpected")
    follow(page, play_link(FLOP))
    expect(page.get_by_role("alert")).to_contain_text("The solver could not be loaded")
    del own_site.instead[script]
    button(page, "Solve").click()
    expect_solved(page)


def test_a_reload_keeps_a_large_solve_unless_it_is_damaged_and_leaving_frees_it(visit_on):
    page = visit_on(play_link(FLOP))
    expect_solved(page)
    until(page, IS_STORED)
    reload(page)
    expect_solved(page)
    pieces = asked(page, "restore")
    assert (pieces, asked(page, "save")) == (len(page.evaluate(STORED)) - 1, 0)
    expect(page.locator(".notice")).to_have_count(0)

    # A solve whose helpers have died comes back from storage, with no wait for the watchdog.
    settle(page)
    expect_helpers(page, 2)
    for helper in helpers(page):
        helper.evaluate("() => setTimeout(close)")
    expect_helpers(page, 0)
    [python] = workers(page)
    page.locator(".practice-moves button").first.click()
    expect(page.locator(".judged")).to_have_count(1)
    assert (asked(page, "restore"), python in workers(page)) == (2 * pieces, True)

    files = page.evaluate(STORED)
    page.evaluate(DAMAGE, next(url for url in files if url.endswith("/1")))
    reload(page)
    expect_solved(page)
    assert asked(page, "restore") == 2
    until(page, "() => solves.asks.includes('save')")
    until(page, f"async () => (await ({STORED})()).includes({json.dumps(files[-1])})")
    others = {url.split("/")[-2] for url in set(page.evaluate(STORED)) - set(files)}
    assert others == {"day-1", "day-2"}

    page.evaluate(HOLD_LONG_WAITS)
    page.get_by_label("Drill").select_option("call")
    expect(page.locator(".practice-choices")).to_contain_text("Fold")
    expect_helpers(page, 2)
    page.evaluate("() => pass(21_000)")
    expect_helpers(page, 0)


def test_a_large_solve_has_every_view_outlives_a_helper_and_is_freed_on_closing(visit_on):
    keys = {"p": FLOP["players"], "board": "Ks9h4d2c", "hand": 1, "from": "flop", "pot": 20}
    keys |= {"stack": [8, 8], "solver": 1, "solve": "flop", "lock": "2:bet 40%:fold/high_card+"}
    keys |= {"size": ["flop:bet:all in", "turn:bet:20%", "river:bet:all in"]}
    page = visit_on("/equity?" + urlencode(keys, doseq=True, quote_via=quote))
    # Against one who always folds, the first player takes the pot, and not just their 14.70 of it.
    expect(page.locator("main")).to_contain_text(
        re.compile(r"best reply to the lock gains 5\.[23]")
    )
    expect_helpers(page, 2)
    page.get_by_role("tab", name="Next card").click()
    expect(page.get_by_role("button", name="Show 24 more of 49")).to_be_visible()

    # A run whose helper has died is only asked again, so all of its work shows and can be stopped.
    until(page, IS_STORED)
    settle(page)
    runs = asked(page, "run")
    helpers(page)[0].evaluate("() => setTimeout(close)")
    expect_helpers(page, 1)
    page.get_by_role("tab", name="Sizes").click()
    page.get_by_label("Solve to").select_option("0.05")
    expect(page.locator(".solved-standing")).to_contain_text(re.compile(r"Solved to <?0\.0[0-4]"))
    assert asked(page, "run") == runs + 2
    expect_helpers(page, 2)

    page.evaluate(HOLD_LONG_WAITS)  # so the wait for another use never ends
    button(page, "Close the solve").click()
    expect(button(page, "Solve")).to_be_visible()
    expect_helpers(page, 0)


def test_a_solve_at_its_last_round_says_so_and_offers_no_more(visit_on):
    # The core's own limit is a default, which the page does not send.
    few_rounds = """const { stringify } = JSON;
        JSON.stringify = (...all) => stringify(...all)?.replace('"ask":"run"', '$&,"rounds":8');"""
    page = visit_on(play_link(RIVER), few_rounds)
    expect(page.locator(".notice")).to_have_text("It has run 8 rounds, the most that a solve may.")
    expect(page.locator(".solve-progress")).to_contain_text("Stopped within")
    expect(button(page, "Continue")).to_have_count(0)


def test_a_link_does_not_start_the_solve_that_killed_its_tab(visit_on, visit, client):
    many = {"bet": [0.05, 0.1, 0.2]}
    link = play_link(FLOP | {"sizes": {"turn": many, "river": many}})
    killed = visit_on(link, device(cores=1) + NO_GOODBYE)
    until(killed, "() => solves.parts")
    killed.close()
    until(client, NO_TAB_IS_SOLVING)
    page = visit(link, script=NEVER_RUN)  # after its first measure, Stop has another name
    notice = page.locator(".notice").first
    expect(notice).to_contain_text("A solve was cut off here")
    expect(button(page, "Solve a smaller tree")).to_be_visible()
    reload(page)
    expect(button(page, "Solve a smaller tree")).to_be_visible()
    button(page, "Allow large ones again").click()
    expect(page.get_by_role("progressbar", name="Solving")).to_be_visible()
    button(page, "Stop").click()
    expect(page.locator(".solve-progress")).to_contain_text(re.compile("Not solved yet|Stopped"))


def test_a_review_says_what_each_decision_lost_and_what_it_rests_on(visit_on, axe):
    page = visit_on(f"/history?review=turn&text={quote(HISTORY)}")
    answer = page.get_by_role("region", name="Answer")
    expect(answer.locator(".verdict").last).to_have_text("Folding loses $140.50 against calling.")
    expect(answer).to_contain_text("Solved to")
    expect(answer.locator(".verdict").first).to_contain_text("From the turn on")
    for words in "“Button four-bets” for Ann", "outside your suggested range", "River: bets 33%":
        expect(answer).to_contain_text(words)
    axe(page)
    opened = page.evaluate("() => solves.opened")
    answer.get_by_role("link", name="Study: Folding").click()
    expect(page.locator("main")).to_contain_text("worth 140.50")
    page.get_by_role("link", name="Play it").click()
    expect(page.locator(".practice-deal").get_by_role("img")).to_have_count(6)
    assert page.evaluate("() => solves.opened") == opened  # one solve serves all three tools
    go_back(page)
    expect(page.locator("main")).to_contain_text("worth 140.50")
    go_back(page)
    answer.get_by_text("Rake", exact=True).click()
    page.get_by_label("Rake cap").fill("1")
    expect(answer.locator(".verdict").last).to_have_text("Folding loses $142.50 against calling.")


def test_study_withholds_the_verdict_that_the_review_does_and_names_its_rake(visit):
    page = visit(f"/history?review=river&text={quote(folded('Ah Qh', 5))}")
    expect(page.locator("main")).to_contain_text("Solved to")
    settle(page)
    page.get_by_role("link", name="Study: Folding gets no verdict until").click()
    summary = page.locator(".solved-summary")
    expect(summary).to_contain_text("no verdict between fold and call")
    expect(summary).to_contain_text(
        "After 4.62% rake up to $0.30, the least that fits the history."
    )
    settle(page)
    page.get_by_role("tab", name="Sizes").click()
    page.get_by_label("Rake cap").fill("0.30")
    expect(summary).to_contain_text(re.compile(r": call \(.*After 4.62% rake up to \$0.30\."))


def test_a_small_device_reviews_from_the_turn_and_says_so(visit_on):
    page = visit_on("/history", device(gigabytes=0.25), width=390)
    settle(page)
    button(page, "Review my hand").click()
    answer = page.get_by_role("region", name="Answer")
    expect(answer).to_contain_text("too little memory to solve the flop, so the review starts from")
    expect(answer.locator(".judged")).to_have_count(2)
    expect(answer.locator(".verdict").first).to_be_in_viewport()
    expect_helpers(page, 2)
    answer.get_by_text("Flop", exact=True).click()
    expect(answer.get_by_role("alert")).to_contain_text("start from a later street")
    button(page, "Back to the replay").click()
    expect(button(page, "Review my hand")).to_be_visible()


def test_a_choice_is_scored_once_by_what_it_loses(visit, axe):
    held, _ = solved(RIVER)
    hands = ((seed, ask(held, "play", seed=seed, player=0, choices=[])) for seed in range(50))
    seed = next(seed for seed, hand in hands if hand["cards"].startswith("A"))
    # Kings call a bet of the pot half of the time, so aces lose half of it by checking.
    page = visit(play_link(RIVER, seed=seed, seat="first"), width=390)
    for _ in range(2):
        button(page, "Check").click()
        expect(page.locator(".verdict").first).to_contain_text(
            re.compile(r"Checking loses [45]\.\d\d against betting 10 all in")
        )
        expect(page.locator("main")).to_contain_text("your result is +10.00")
        expect(button(page, "Next hand")).to_be_focused()
        settle(page)
        score = json.loads(page.evaluate("() => localStorage['card-odds:practice:play']"))
        assert (score["guesses"], score["error"]) == (1, pytest.approx(50, abs=2))
        reload(page)
    button(page, "Bet 10 all in").click()
    expect(page.locator(".verdict").first).to_have_text("Betting 10 all in is best.")
    axe(page)


def test_practice_has_a_solved_spot_of_its_own(visit):
    page = visit("/practice")
    page.get_by_label("Drill").select_option("play")
    page.locator(".practice-moves button").first.click()
    expect(page.locator(".judged")).to_have_count(1)
    expect(page.locator("main")).to_contain_text("The big blind three-bet the button")
