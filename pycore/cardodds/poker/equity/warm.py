"""Traces the usual stages ahead of need, and runs them until the browser has optimised them."""

from collections.abc import Sequence

from ...method import AUTO, Method
from ...planes.backends import simd
from ...steps import Steps
from ..cards import read_cards
from ..games import GAMES
from ..ranges import read_range
from ..table import Table
from .solve import solve
from .spot import Detail, make_spot

SIMULATE = Method("simulate", trials=200_000)


def warm_up() -> Steps[None]:
    """The likeliest questions first."""
    if simd():
        yield from _rehearse(["AsKs", "QhQd"])
        yield from _rehearse(["22+", "A2+"], "Ks9h4h")
        yield from _rehearse(["random", "random"])
        yield from _rehearse(["22+,AKs:0.5", "A2+", "random"], method=SIMULATE)
        yield from _rehearse(["22+", "A2+"], "Ks9h4h", ["combos", "next_card"])
        yield from _rehearse(["AsAhKsKh", "random"], game="omaha", method=SIMULATE)


def _rehearse(
    players: Sequence[str],
    board: str = "",
    details: Sequence[Detail] = (),
    game: str = "holdem",
    method: Method = AUTO,
) -> Steps[None]:
    table = Table(GAMES[game], tuple(read_cards(board, "board")), 0)
    ranges = [read_range(text, table.game, "players") for text in players]
    yield from solve((yield from make_spot(table, ranges, details)), method)
