"""A session's report in the page, beside the release's page merely reading the same file."""

from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.bench.tables import figure, table
from tests.support.made_up_session import session_text

HANDS, REPEATS = 10_000, 5
CHOOSING_MS = 1000  # in the picker
# From choosing the file until the page has what it shows, with the longest wait between frames.
WATCH = """(words) => {
    window.watched = new Promise((resolve) => {
        let began, last, longest = 0;
        addEventListener("change", () => {
            began = last = performance.now();
            const timer = setInterval(() => {
                const now = performance.now();
                [longest, last] = [Math.max(longest, now - last), now];
                if (!document.querySelector("main").textContent.includes(words)) return;
                clearInterval(timer);
                resolve([now - began, longest]);
            }, 20);
        }, { capture: true, once: true });
    });
}"""


class Run(NamedTuple):
    milliseconds: float
    stall: float
    peak: float  # the tab's megabytes, Chromium's own code included
    shared: float  # that code, which all tabs share
    kept: float  # what it holds afterwards beyond what it held before


def opened(bench, site, path, words, picks=True):
    with bench.context.new_page() as page:
        page.goto(site.url + "#/history")
        page.get_by_text("27.59%").first.wait_for()
        page.get_by_label("Count the folded cards").uncheck()  # so that Python has started
        page.get_by_text("26.46%").first.wait_for()
        before = megabytes(page, "VmRSS")
        page.evaluate(WATCH, words)
        if picks:
            with page.expect_file_chooser():
                page.locator("main button:has(+ input[type=file])").first.click()
            page.wait_for_timeout(CHOOSING_MS)
        page.locator("main input[type=file]").first.set_input_files(path)
        milliseconds, stall = page.evaluate("() => watched")
        peak, shared, after = (megabytes(page, field) for field in ("VmHWM", "RssFile", "VmRSS"))
        return Run(milliseconds, stall, peak, shared, after - before)


def megabytes(page, field):
    """A size that Linux reports, of the largest renderer: the others are Chromium's spares."""
    page.request_gc()
    chrome = page.context.browser.new_browser_cdp_session()
    sizes = []
    for process in chrome.send("SystemInfo.getProcessInfo")["processInfo"]:
        if process["type"] == "renderer":
            with suppress(OSError, IndexError):  # it has just ended
                status = Path(f"/proc/{process['id']}/status").read_text()
                sizes.append(int(status.partition(f"{field}:")[2].split()[0]) / 1000)
    return max(sizes)


def report(bench):
    text = session_text(HANDS)
    with TemporaryDirectory() as folder:
        small, large, wrong = (Path(folder, f"{name}.txt") for name in ("small", "large", "wrong"))
        small.write_text(text)
        # The same play ten times over, under other hand numbers.
        large.write_text("\n\n".join(text.replace("Hand #25", f"Hand #3{n}") for n in range(10)))
        wrong.write_text("1234567\n" * 7_500_000)
        turns = [
            (
                opened(bench, bench.release, small, "of 10,000 hands"),
                opened(bench, bench.site, small, "in 300 all-ins"),
                opened(bench, bench.site, small, "in 300 all-ins", picks=False),
            )
            for _ in range(REPEATS)
        ]
        most = opened(bench, bench.site, large, "in 3,000 all-ins")
        refused = opened(bench, bench.site, wrong, "holds no hand history")
    old, new, sudden = (Run(*map(median, zip(*runs))) for runs in zip(*turns))
    rows = [
        [name, *map(figure, (run[0], run[0] / old.milliseconds)), goal, *map(figure, run[1:])]
        for name, run, goal in (
            ("The release reads 10,000 hands", old, ""),
            ("Report on 10,000 hands, 300 all-ins", new, "1"),
            ("The same, with no time in the picker", sudden, ""),
            ("Report on 100,000 hands, 3,000 all-ins", most, "12"),
            ("Refusing 60 MB that holds no hands", refused, ""),
        )
    ]
    heads = ["Work", "Time, ms", "Times the release", "Goal", "Longest stall, ms"]
    table("Hand histories", [*heads, "Peak, MB", "Of it shared, MB", "Kept, MB"], rows)
