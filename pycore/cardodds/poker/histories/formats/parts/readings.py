"""Some formats' writers disagree on whether an amount is a total or the chips moved."""

from collections.abc import Mapping
from contextlib import suppress

from ...betting import Betting
from ...record import Move, Record, UnreadableError
from ...results import disagreement, results_of


def as_meant(record: Record, *others: Mapping[Move, Move]) -> Record:
    """The first reading that agrees with the hand's own totals. Each of `others` swaps moves."""
    moves = {event[1] for event in record.events}
    if not any(moves & swaps.keys() for swaps in others):
        return record
    for swaps in ({}, *others):
        events = [
            (at, swaps.get(move, move), name, chips) for at, move, name, chips in record.events
        ]
        with suppress(UnreadableError):
            betting = Betting(reading := record._replace(events=events))
            if not disagreement(reading, betting, results_of(reading, betting)):
                return reading
    return record
