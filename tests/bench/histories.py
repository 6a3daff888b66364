"""A session's report in the page, from choosing the file, which is the visit's first."""

from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.bench.tables import figure, table
from tests.support.made_up_session import session_text

HANDS, REPEATS = 10_000, 3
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
    kept: float  # what it holds afterwards beyond what it held before


def opened(bench, path, words):
    with bench.context.new_page() as page:
        page.goto(bench.site.url + "#/history")
        page.get_by_label("Hand histories").fill("no hand")  # so that Python has started
        page.get_by_text("holds no hand history").first.wait_for()
        forget_peaks(page)
        before = megabytes(page, "VmRSS")
        page.evaluate(WATCH, words)
        page.locator("main input[type=file]").first.set_input_files(path)
        milliseconds, stall = page.evaluate("() => watched")
        peak, after = (megabytes(page, field) for field in ("VmHWM", "VmRSS"))
        return Run(milliseconds, stall, peak, after - before)


def renderers(page):
    """Their folders in Linux's /proc."""
    page.request_gc()
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return [
        Path(f"/proc/{one['id']}") for one in processes["processInfo"] if one["type"] == "renderer"
    ]


def megabytes(page, field):
    """A size that Linux reports, of the largest renderer: the others are Chromium's spares."""
    sizes = []
    for folder in renderers(page):
        with suppress(OSError, IndexError):  # it has just ended
            status = (folder / "status").read_text()
            sizes.append(int(status.partition(f"{field}:")[2].split()[0]) / 1000)
    return max(sizes)


def forget_peaks(page):
    """A renderer may have served an earlier visit."""
    for folder in renderers(page):
        with suppress(OSError):
            (folder / "clear_refs").write_text("5")


def report(bench):
    text = session_text(HANDS)
    # The same play ten times over, under other hand numbers.
    tenfold = "\n\n".join(text.replace("Hand #25", f"Hand #3{n}") for n in range(10))
    rows = []
    for name, content, words, repeats in (
        ("Report on 10,000 hands, 300 all-ins", text, "in 300 all-ins", REPEATS),
        ("Report on 100,000 hands, 3,000 all-ins", tenfold, "in 3,000 all-ins", 1),
    ):
        with TemporaryDirectory() as folder:
            (path := Path(folder, "hands.txt")).write_text(content)
            runs = [opened(bench, path, words) for _ in range(repeats)]
        rows.append([name, *(figure(median(column)) for column in zip(*runs))])
    table("Hand histories", ["Work", "Time, ms", "Longest stall, ms", "Peak, MB", "Kept, MB"], rows)
