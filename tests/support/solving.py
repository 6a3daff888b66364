"""Held solves, driven as the page drives them."""

from cardodds.asks.solver.held import HeldSolve
from cardodds.steps import finish


def ask(held, kind, **keys):
    return finish(getattr(held, kind)(keys))


def solved(request, parts=1, **run):
    """Its parts, and how it stands. Only bytes pass between them."""
    held = [HeldSolve({**request, "part": part, "parts": parts}) for part in range(parts)]
    replies = [ask(each, "run", **run) for each in held]
    while "bytes" in replies[0]:
        joined = b"".join(reply["bytes"] for reply in replies)
        replies = [ask(each, "run", bytes=joined, **run) for each in held]
    assert all(reply == replies[0] for reply in replies)
    return held, replies[0]["standing"]
