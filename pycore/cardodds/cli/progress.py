"""The progress line of a long run."""

import sys
from time import monotonic

from ..api import Reply
from ..steps import Steps, finish

QUIET_START = 0.5
# Seconds between updates. A terminal's line is redrawn, but a log gets a new line each time.
ON_TERMINAL = 0.1
IN_LOG = 5.0
BAR = 24


def with_progress(job: Steps[Reply]) -> Reply:
    """The reply, with the share that is done on standard error. Quick work shows nothing."""
    terminal = sys.stderr.isatty()
    due = monotonic() + QUIET_START
    line = ""

    def show(done: float) -> None:
        nonlocal due, line
        if monotonic() >= due:
            due = monotonic() + (ON_TERMINAL if terminal else IN_LOG)
            line = f"[{'#' * int(done * BAR):<{BAR}}] {int(done * 100):3}%  Ctrl-C stops"
            print(line, end="\r" if terminal else "\n", file=sys.stderr, flush=True)

    try:
        return finish(job, show)
    finally:
        if terminal and line:
            print(f"\r{' ' * len(line)}", end="\r", file=sys.stderr, flush=True)
