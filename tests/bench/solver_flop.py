"""The largest of the solver's spots in two workers, and the tab's peak until it is stored."""

from tests.bench.histories import forget_peaks, megabytes
from tests.bench.solver import V4, page_on, solve_in
from tests.bench.tables import table
from tests.support.browsing import until
from tests.support.solving_page import IS_STORED


def report(bench):
    with page_on(bench, 2) as page:
        forget_peaks(page)
        _, milliseconds, standing = solve_in(page, V4)
        page.locator(".practice-deal").wait_for()
        until(page, IS_STORED)
        peak, shared = (megabytes(page, field) for field in ("VmHWM", "RssFile"))
    row = ["V4, two workers", standing["rounds"], milliseconds / 1000, peak, peak - shared]
    table(
        "A wide flop",
        ["Spot", "Rounds", "Seconds", "The whole tab, MB", "Less Chromium's shared code"],
        [row],
    )
