"""ICM for the many ways in which one table's stacks can change, while the field's stay the same.

It is the race of `icm.py`. The field's clocks are summed up once, so an ending costs only its own.
"""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import mul
from typing import Any

from ...loops.trace import Array, after, each, variable
from ...planes.backends import quickest
from ...steps import Progress, Steps
from .icm import NEVER, WORK_BETWEEN_PAUSES, Moment, Rung, moments

TERMS, SQUARINGS = 8, 7  # of the exponential, for 13 digits
SECONDS_A_TERM = 1e-6  # in Python


class TableIcm:
    def __init__(
        self, seats: int, field: Sequence[float], chips: float, prizes: Sequence[float]
    ) -> None:
        self._seats, self._prizes, self._field = seats, prizes, Counter(filter(None, field))
        self._coming: Iterator[Moment] = moments(self._field, chips, seats)
        self._moments: list[Moment] = []
        # Each moment, and then the mean prize left at it if so many of the table have rung.
        self._race = array("d")
        self._all_paid, self._spent = False, 0.0

    def _extend(self, until: float) -> Steps[None]:
        work = 0
        while not self._all_paid and not (self._moments and self._moments[-1].time > until):
            self._moments.append(moment := next(self._coming))
            rung = Rung(self._field, moment.time)
            counts, places = rung.counts(), range(rung.fewest, rung.fewest + self._seats)
            prizes = (self._prizes[place : place + len(counts)] for place in places)
            self._race.extend([*moment, *(sum(map(mul, counts, some)) for some in prizes)])
            self._all_paid = rung.fewest >= len(self._prizes)
            if (work := work + rung.work) > WORK_BETWEEN_PAUSES:
                work = 0
                yield Progress(0)

    def values(self, endings: Sequence[Sequence[float]]) -> Steps[list[list[float]]]:
        """For each list of the table's stacks, each seat's mean prize, or 0 without chips."""
        seats, found = self._seats, list[list[float]]()
        yield from self._extend(NEVER / min(filter(None, chain(*endings)), default=1))
        each_ending = len(self._moments) * seats * (seats + SQUARINGS)
        self._spent += len(endings) * each_ending * SECONDS_A_TERM
        machine = quickest(self._spent)
        race = machine.array("d", self._race), machine.zeros("d", (seats + 2) * (seats + 1) + 1)
        batch = max(1, machine.loop_rounds // each_ending)
        for start in range(0, len(endings), batch):
            stacks = list(chain(*endings[start : start + batch]))
            out = machine.zeros("d", len(stacks))
            arrays = *race, machine.array("d", stacks), out
            machine.loop(_race, len(stacks) // seats, seats, len(self._moments), *arrays)
            values = machine.values(out, len(stacks))
            found += (list(values[at : at + seats]) for at in range(0, len(stacks), seats))
            yield Progress(start / len(endings))
        return found


def _decay(x: Any) -> Any:
    """exp(-x), from the series of a small part of x."""
    part, grown = x / 2**SQUARINGS, 1.0
    for term in range(TERMS, 0, -1):
        grown = 1 + grown * part * (1 / term)
    left = 1 / grown
    for _ in range(SQUARINGS):
        left = left * left
    return left


def _race(endings: int, seats: int, moments: int, *arrays: Array) -> None:
    """At each moment, a seat's prize is the one that those before it and after it leave."""
    race, room, all_stacks, all_values = arrays
    waits, rung, left = room, after(room, seats + 1), after(room, 2 * seats + 2)
    for ending in each(0, endings):
        stacks, values = after(all_stacks, ending * seats), after(all_values, ending * seats)
        for moment in each(0, moments):
            now = after(race, moment * (2 + seats))
            for seat in each(0, seats):
                waits[seat], rung[seat + 1] = _decay(stacks[seat] * now[0]), 0
                left[(seats - 1) * seats + seat] = now[2 + seat]
            # Row s of `left` is the mean prize if so many have rung before s, over those after s.
            for back in each(1, seats):
                later, q = after(left, (seats - back) * seats), waits[seats - back]
                for count in each(0, seats - back):
                    mean = q * later[count] + (1 - q) * later[count + 1]
                    left[(seats - back - 1) * seats + count] = mean
            rung[0] = 1
            for seat in each(0, seats):
                q, prize, fewer = waits[seat], variable("d"), variable("d")
                for count in each(0, seat + 2):
                    chance = rung[count]
                    prize.value += chance * left[seat * seats + count]
                    rung[count], fewer.value = q * chance + (1 - q) * fewer.value, chance
                values[seat] += now[1] * stacks[seat] * q * prize.value
