"""A session's report in the page, beside the release's page merely reading the same file."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench.tables import figure, table
from tests.made_up_session import session_text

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


def opened(bench, site, path, words):
    """The milliseconds that the file takes, the longest stall, and the tab's peak megabytes."""
    before = renderers()
    with bench.context.new_page() as page:
        page.goto(site.url + "#/history")
        page.get_by_text("27.59%").first.wait_for()
        page.get_by_label("Count the folded cards").uncheck()  # so that Python has started
        page.get_by_text("26.46%").first.wait_for()
        page.evaluate(WATCH, words)
        page.locator("main input[type=file]").first.set_input_files(path)
        milliseconds, stall = page.evaluate("() => watched")
        return (
            milliseconds,
            stall,
            max(peak for tab, peak in renderers().items() if tab not in before),
        )


def renderers():
    """The most memory that each of Chromium's tabs has had, its own code included. Linux only."""
    peaks = {}
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if b"--type=renderer" in (process / "cmdline").read_bytes():
                status = (process / "status").read_text()
                peaks[process.name] = int(status.partition("VmHWM:")[2].split()[0]) / 1024
        except (OSError, IndexError):  # it has just ended
            continue
    return peaks


def report(bench):
    text = session_text(HANDS)
    with TemporaryDirectory() as folder:
        small, large = Path(folder, "small.txt"), Path(folder, "large.txt")
        small.write_text(text)
        # The same play ten times over, under other hand numbers.
        large.write_text("\n\n".join(text.replace("Hand #25", f"Hand #3{n}") for n in range(10)))
        turns = [
            (
                opened(bench, bench.release, small, "of 10,000 hands"),
                opened(bench, bench.site, small, "in 300 all-ins"),
            )
            for _ in range(REPEATS)
        ]
        most = opened(bench, bench.site, large, "in 3,000 all-ins")
    old, new = ([*map(median, zip(*runs))] for runs in zip(*turns))
    rows = [
        [name, *map(figure, (ms, ms / old[0])), goal, figure(stall), figure(peak)]
        for name, (ms, stall, peak), goal in (
            ("The release reads 10,000 hands", old, ""),
            ("Report on 10,000 hands, 300 all-ins", new, "1"),
            ("Report on 100,000 hands, 3,000 all-ins", most, "12"),
        )
    ]
    heads = ["Work", "Time, ms", "Times the release", "Goal", "Longest stall, ms", "Peak, MB"]
    table("Hand histories", heads, rows)
