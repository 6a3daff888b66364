"""The largest of the solver's spots in two workers, and the most memory that the tab then holds."""

from tests.bench.histories import megabytes
from tests.bench.solver import V4, in_parts
from tests.bench.tables import table


def report(bench):
    with bench.connect() as page:
        milliseconds, standing = in_parts(bench, page, V4, 2)
        peak, shared = (megabytes(page, field) for field in ("VmHWM", "RssFile"))
    row = ["V4, two workers", standing["rounds"], milliseconds / 1000, peak, shared]
    table(
        "A wide flop",
        ["Spot", "Rounds", "Seconds", "The whole tab, MB", "Chromium's own code, MB"],
        [row],
    )
