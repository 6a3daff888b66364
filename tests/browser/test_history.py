"""The history tool."""

import csv
import io
import re
import zipfile
from contextlib import suppress
from urllib.parse import quote

from playwright.sync_api import Error, expect

import cardodds
from support.browsing import follow, go_back, settle, tap, until, wait_until_ready_offline
from support.case_files import FOLDER
from support.equity_page import copied
from support.made_up_session import session_text
from support.reviewed import HISTORY, SHOVED

STARS, GG, PHHS, BEHIND, SIDE_POT, WINAMAX, POKERNOW = (
    (FOLDER / name).read_text("utf-8")
    for name in (
        *("hands/stars_side_pots.txt", "hands/gg_run_twice.txt", "hands/two_hands.phhs"),
        *("field/call_with_players_behind.txt", "field/call_with_side_pot.txt"),
        *("rooms/winamax.txt", "rooms/pokernow.csv"),
    )
)
BOX = "Hand histories"
DROP_FOLDER = """(text) => {
    const file = (name) => ({
        isFile: true, fullPath: `/May/${name}`, file: (give) => give(new File([text], name)),
    });
    const batches = [[file("a.txt")], [file("b.txt"), file(".hidden")], []];
    const createReader = () => ({ readEntries: (give) => give(batches.shift()) });
    const items = [{ webkitGetAsEntry: () => ({ isDirectory: true, createReader }) }];
    const drop = new Event("drop", { bubbles: true, cancelable: true });
    drop.dataTransfer = { types: ["Files"], items };
    document.querySelector("h1").dispatchEvent(drop);
}"""


def answer_of(page):
    return page.get_by_role("region", name="Answer")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def wait_for_report(page):
    """A report restores its scroll once more, on a timer that this later one cannot overtake."""
    expect(page.get_by_label("Find a hand")).to_be_visible()
    page.evaluate("() => new Promise((go) => setTimeout(go, 100))")


def open_files(page, **contents):
    files = [
        {"name": name.replace("_", "."), "mimeType": "application/octet-stream", "buffer": data}
        for name, data in contents.items()
    ]
    page.locator("main input[type=file]").first.set_input_files(files)


def test_the_example_steps_by_buttons_and_keys_to_its_winner(visit, axe):
    page = visit("/history", width=360)
    expect(answer_of(page)).to_contain_text("Hero has $4 to call")
    axe(page)
    for key in ("ArrowRight",) * 3:
        page.keyboard.press(key)
    # Six clean hearts are left among 42 cards, against the 12 in 38.50 that the call needs.
    expect(page.locator(".verdict")).to_contain_text("Hero loses $6.50 by calling")
    expect(page.locator(".history-seat", has_text="Villain")).to_contain_text("BB $81")
    expect(page.locator(".history-pot")).to_have_text("Pot $26.50")
    settle(page)
    page.get_by_label("Count the folded cards").uncheck()
    expect(answer_of(page)).to_contain_text("15.91%")
    settle(page)
    button(page, "Step forward").click()
    expect(answer_of(page)).to_contain_text("If no more is bet")
    expect(answer_of(page).locator(".pots")).to_contain_text("$38.50")
    for _ in range(5):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".history-seat", has_text="Hero")).to_contain_text("Wins $88.50")
    expect(button(page, "Step forward")).to_have_attribute("aria-disabled", "true")
    settle(page)
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 360


def test_a_call_is_priced_pot_by_pot_and_players_behind_fold_unless_made_callers(visit):
    page = visit("/history", width=390, height=844, touch=True)
    page.get_by_label(BOX).fill(BEHIND)
    verdict = page.locator(".verdict")
    expect(verdict).to_have_text(
        "In hindsight: Hero gains $61.29 by calling against Villain's KhKc, after $3 rake, "
        "if the 4 players behind fold."
    )
    expect(page.get_by_label(BOX)).to_be_hidden()
    expect(verdict).to_be_in_viewport(ratio=1)
    tap(button(page, "P9"))
    page.get_by_role("textbox", name="P9").fill("QsQd")
    expect(verdict).to_contain_text("if P9 calls and the other 3 players behind fold")
    expect(answer_of(page).locator(".pots")).to_contain_text("$297.50")
    tap(button(page, "Edit or paste"))
    page.get_by_label(BOX).fill(f"{BEHIND}\n{SIDE_POT}")
    expect(verdict).to_contain_text("Hero gains $52.61 by calling against")
    expect(page.get_by_label(BOX)).to_be_hidden()
    expect(answer_of(page).locator(".pots")).to_contain_text("Side pot $180")
    tap(page.get_by_role("link", name="Study this hand"))
    expect(page.get_by_role("heading", name="Poker equity")).to_be_visible()
    expect(verdict.first).to_contain_text("Hero gains $52.61 by calling")


def test_ranges_outlast_edits_and_a_reload_and_names_can_be_hidden(visit):
    page = visit("/history")
    unshown = re.sub(r".*9s 9d.*\n", "", STARS)
    page.get_by_label(BOX).fill(f"{unshown}\n{GG}")
    expect(page.locator(".history-table")).to_contain_text("René")
    settle(page)
    page.get_by_role("radio", name="Turn").check()
    settle(page)
    unknown = page.get_by_role("textbox", name="top", exact=True)
    expect(unknown).to_have_value("")
    unknown.fill("TT+,zz")
    expect(unknown).to_have_accessible_description(re.compile('^top: "zz"'))
    unknown.fill("TT+")
    settle(page)
    button(page, "Edit or paste").click()
    page.get_by_label(BOX).fill(f"{unshown.replace('Juniper', 'Larch')}\n{GG}")
    page.get_by_role("radio", name="All 2 hands").check()
    wait_for_report(page)
    button(page, "Replay hand 1").click()
    expect(unknown).to_have_value("TT+")
    settle(page)
    page.get_by_label("Hide the players' names").click()
    expect(page.locator(".history-table")).not_to_contain_text("René")
    settle(page)
    button(page, "Copy link").click()
    shared = visit(copied(page).partition("#")[2])
    expect(shared.get_by_role("textbox", name="HJ", exact=True)).to_have_value("TT+")
    settle(shared)
    button(shared, "Edit or paste").click()
    assert not re.search("René|top|quiet|Larch|7001", shared.get_by_label(BOX).input_value())


def test_files_a_zip_and_a_folder_give_a_report_whose_rows_open(visit, axe, ask):
    page, name = visit("/history", width=360), "=1+1<img src=x onerror=alert(1)>"
    hands, zipped = session_text(1000).replace("Hero", name), io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("stars.txt", hands)
        archive.writestr("tail.txt", hands[hands.rindex("PokerStars") :])
    broken = WINAMAX + "\n" + GG.replace("[7c 6d 2s]\n", "[7c 6d 2x]\n")
    open_files(page, all_zip=zipped.getvalue(), b_txt=broken.encode("utf-16"))
    expect(page.get_by_role("alert")).to_contain_text('b.txt, hand #OM7003, line 51: "2x" is not')
    (totals,) = ask({"ask": "session", "text": hands})["totals"]
    expect(answer_of(page)).to_contain_text("from luck in 30 all-ins")
    for figure in (totals["net"], totals["adjusted"], totals["luck"]["amount"]):
        expect(answer_of(page)).to_contain_text(f"${abs(figure):,.2f}")
    expect(page.get_by_text("1 seen twice, and counted once")).to_be_visible()
    expect(page.get_by_role("img", name=re.compile("Winnings, hand by hand"))).to_be_visible()
    wait_for_report(page)
    button(page, "All-ins").click()
    axe(page)
    with page.expect_download() as download:
        page.locator(".history-hands").get_by_role("button", name="Export CSV").click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert (len(rows), rows[0]["Player"]) == (30, f"'{name}")
    button(page, "Worst calls").click()
    worst = page.locator(".history-hands tbody tr").first
    loss = worst.locator("td").nth(6).inner_text().removeprefix("−")
    worst.click()
    expect(page.locator(".verdict")).to_contain_text(f"{name} loses ${loss.removesuffix('.00')}")
    expect(page.locator(".story-players")).to_contain_text(name)
    settle(page)
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 360

    report = page.get_by_role("radio", name="All 1,001 hands")
    report.click()  # it goes by the browser's Back, later than `check` allows
    wait_for_report(page)
    expect(report).to_be_checked()
    expect(button(page, "Worst calls")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Played for").select_option("€")
    expect(answer_of(page)).to_contain_text("+€77.36")
    open_files(page, c_zip=zipped.getvalue()[:-200])
    expect(
        page.get_by_text(re.compile('"c.zip" is damaged.* Nothing was added')).first
    ).to_be_visible()
    expect(answer_of(page)).to_contain_text("+€77.36")
    page.evaluate(DROP_FOLDER, POKERNOW + PHHS)
    expect(page.get_by_role("radio", name="All 1,004 hands")).to_be_checked()
    expect(page.get_by_text("4 seen twice, and counted once")).to_be_visible()
    button(page, "Clear").click()
    page.evaluate(DROP_FOLDER, POKERNOW + PHHS)
    page.get_by_label("Player", exact=True).select_option("Teodoro")
    expect(answer_of(page)).to_contain_text("+3,500.00")


def test_what_is_no_history_is_refused_and_stays(visit):
    page = visit("/history")
    open_files(page, hands_zip=b"PK\3\4 not a zip")
    expect(page.get_by_text('"hands.zip" is damaged').first).to_be_visible()
    open_files(page, table_png=b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9)
    expect(page.get_by_text('"table.png" holds no hand history').first).to_be_visible()
    page.get_by_label(BOX).fill("AhKd v AcQd")
    expect(page.get_by_label(BOX)).to_have_accessible_description(re.compile("no hand history"))
    expect(page.get_by_label(BOX)).to_have_value("AhKd v AcQd")
    expect(answer_of(page)).not_to_contain_text("%")


def test_the_worker_outlives_a_deeply_nested_hand_and_never_sees_an_oversized_one(client, ask):
    deep = PHHS.partition("\n\n")[0] + "\n_x = " + "{a.a.a.a.a.a.a.a.a.a = " * 200 + "1" + "}" * 200
    assert "nests over" in ask({"ask": "history", "text": deep})["unread"][0]["message"]
    posted, reply = client.evaluate("""async () => {
        const { postMessage } = Worker.prototype;
        let posted = 0;
        Worker.prototype.postMessage = () => posted++;
        const asked = client.ask({ ask: "history", text: "x".repeat(50_000_001) });
        Worker.prototype.postMessage = postMessage;
        return [posted, posted ? null : await asked];
    }""")
    assert posted == 0
    assert "over 50,000,000 characters" in reply["error"]["message"]


def test_files_open_offline_and_a_dead_worker_is_fed_them_again(new_context, own_site):
    page = new_context().new_page()
    page.goto(f"{own_site.url}#/history")
    wait_until_ready_offline(page)
    own_site.__exit__()
    open_files(page, a_txt=session_text(20).encode())
    expect(page.get_by_role("radio", name="All 20 hands")).to_be_checked()
    open_files(page, b_txt=STARS.encode("cp1252"))
    expect(page.get_by_role("radio", name="All 21 hands")).to_be_checked()
    with page.expect_worker(), suppress(Error):  # its end can overtake its reply
        page.workers[0].evaluate("() => { setTimeout(close); }")
    button(page, "Replay hand 1").click()
    expect(page.locator(".history-table")).to_contain_text("René")


def test_back_returns_to_the_report_as_it_was_left_from_a_replay_and_from_another_tool(visit):
    page = visit("/history", width=390, height=844, touch=True)
    text = session_text(120)
    open_files(page, a_txt=text.encode())
    worst = min(hand["net"] for hand in cardodds.session(text)["hands"])
    loss = page.get_by_role("group", name="Replay a big loss").get_by_role("button").first
    expect(loss).to_contain_text(f"−${-worst:.2f}")
    wait_for_report(page)
    loss.tap()
    expect(page.locator(".history-table")).to_be_visible()
    go_back(page)
    wait_for_report(page)

    page.get_by_label("Find a hand").fill("2026")
    button(page, "Pot").tap()
    page.get_by_role("button", name=re.compile(r"Show \d+ more")).tap()
    row = page.locator(".history-hands tbody th button").nth(27)
    row.scroll_into_view_if_needed()
    name = row.get_attribute("aria-label")
    for hands_over in (False, True):
        settle(page)  # a scroll is noted at the next frame
        top = page.evaluate("() => scrollY")
        row.tap()
        expect(page.locator(".history-table")).to_be_visible()
        if hands_over:
            tap(page.get_by_role("link", name="Study this hand"))
            expect(page).to_have_url(re.compile("#/equity"))
            expect(page.locator(".history-table")).to_have_count(0)
        go_back(page)
        expect(page.get_by_role("radio", name="All 120 hands")).to_be_checked()
        expect(row).to_have_attribute("aria-label", name)
        expect(page.get_by_label("Find a hand")).to_have_value("2026")
        wait_for_report(page)
        until(page, f"() => Math.abs(scrollY - {top}) < 2")


def test_a_hand_opens_on_the_decision_with_the_most_at_stake(visit):
    page, start = visit("/history"), HISTORY.partition("Bob: checks")[0]
    for flop, heading in (
        ("Bob: bets $65\nAnn: calls $65\n*** TURN *** [3h]\nBob: bets $5\nAnn: calls $5", "$65 to"),
        ("Bob: checks\nAnn: bets $68\nBob: raises $2 to $70\nAnn: calls $2", "Ann is to act"),
        ("Bob: checks\nAnn: bets $30\nBob: raises $40 to $70\nAnn: folds", "$40 to call"),
    ):
        follow(page, f"/history?street=main&text={quote(start + flop)}")
        expect(page.locator(".history-moment")).to_contain_text(heading)


def test_a_line_that_the_solver_never_takes_is_solved_again_from_there(visit):
    page = visit(f"/history?review=river&text={quote(SHOVED)}", width=390)
    headline = answer_of(page).locator(".verdict").first
    solved = answer_of(page).get_by_text("Solved to")
    expect(solved).to_be_visible()
    expect(headline).to_have_text("The solver has no verdict here.")
    page.get_by_role("button", name="Solve from here").click()
    expect(solved).to_be_visible()
    expect(headline).to_contain_text(re.compile("If Bob holds the range “.*1 mistake lost"))
    expect(page.get_by_role("heading", name="Review")).to_be_focused()
    page.get_by_role("link", name="Study: Calling").click()
    expect(page.locator(".verdict").first).to_contain_text("as their play narrows it")
