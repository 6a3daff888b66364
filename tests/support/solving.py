"""Held solves, driven as the page drives them."""

from unittest.mock import patch

from cardodds.asks.solver.held import HeldSolve
from cardodds.steps import Progress, finish
from cardodds.wasm.native import NativeHost


class Helper(NativeHost):
    """Stands in for the browser's: it has a memory of its own, and what is read comes late."""

    def __init__(self):
        super().__init__()
        self.closed = False

    def fetch(self, address, size):
        def arrival(data):
            yield Progress(0, waits=True)
            return data

        return arrival(self.read(address, size))

    def close(self):
        self.closed = True


def ask(held, kind, **keys):
    with patch("cardodds.asks.solver.held.HelperHost", Helper):
        return finish(getattr(held, kind)(keys))


def solved(request, parts=0, **run):
    """The solve, and how it stands."""
    held = HeldSolve({**request, "parts": parts})
    return held, ask(held, "run", **run)
