"""Some formats' writers disagree on whether an amount is a total or the chips moved."""

from collections.abc import Mapping
from contextlib import suppress

from ...betting import Betting
from ...record import Move, Record, UnreadableError, swapped
from ...results import disagreement, results_of


def as_meant(record: Record, *others: Mapping[Move, Move]) -> Record:
    """The first reading that agrees with the hand's own totals. Each of `others` swaps moves."""
    written, moves = record.events, {event[1] for event in record.events}
    if not any(moves & swaps.keys() for swaps in others):
        return record
    for swaps in ({}, *others):
        record.events = swapped(written, swaps)
        with suppress(UnreadableError):
            betting = Betting(record)
            if not disagreement(record, betting, results_of(record, betting)):
                return record
    record.events = written
    return record
