"""The size of a showdown's circuit, by which work is planned."""

from ..showdown import outcomes
from .spot import Spot

BOARD_GATES, COMPARE_GATES, COUNT_GATES = 500, 150, 12


def showdown_gates(spot: Spot) -> int:
    """To rank every player in one lane and count the results."""
    rank = sum(pot.gates + COMPARE_GATES for pot in spot.game.pots)
    counts = COUNT_GATES * len(outcomes(spot.game.pots, len(spot.seats)))
    return BOARD_GATES + len(spot.seats) * (rank + counts)
