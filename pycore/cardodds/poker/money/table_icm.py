"""ICM for the many ways in which one table's stacks can change, while the field's stay the same.

It is the race of `icm.py`. The field's clocks are summed up once, so an ending costs only its own.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import exp
from operator import mul

from ...steps import Progress, Steps
from .icm import NEVER, WORK_BETWEEN_PAUSES, Moment, Rung, moments


class TableIcm:
    def __init__(
        self, seats: int, field: Sequence[float], chips: float, prizes: Sequence[float]
    ) -> None:
        self._seats, self._prizes, self._field = seats, prizes, Counter(filter(None, field))
        self._coming: Iterator[Moment] = moments(self._field, chips, seats)
        self._moments: list[Moment] = []
        # At each moment, the mean prize left if so many of the table have rung.
        self._left: list[list[float]] = []
        self._all_paid = False

    def _extend(self, until: float) -> Steps[None]:
        work = 0
        while not self._all_paid and not (self._moments and self._moments[-1].time > until):
            self._moments.append(moment := next(self._coming))
            rung = Rung(self._field, moment.time)
            counts, places = rung.counts(), range(rung.fewest, rung.fewest + self._seats)
            prizes = (self._prizes[place : place + len(counts)] for place in places)
            self._left.append([sum(map(mul, counts, some)) for some in prizes])
            self._all_paid = rung.fewest >= len(self._prizes)
            if (work := work + rung.work) > WORK_BETWEEN_PAUSES:
                work = 0
                yield Progress(0)

    def values(self, endings: Sequence[Sequence[float]]) -> Steps[list[list[float]]]:
        """For each list of the table's stacks, each seat's mean prize, or 0 without chips."""
        found = []
        for done, stacks in enumerate(endings):
            until = NEVER / min(filter(None, stacks), default=1)
            yield from self._extend(until)
            values = [0.0] * len(stacks)
            for (time, weight), left in zip(self._moments, self._left):
                if time > until:
                    break
                waits = [exp(-stack * time) for stack in stacks]
                after = [left]
                for q in waits[:0:-1]:
                    after.append([q * a + (1 - q) * b for a, b in zip(after[-1], after[-1][1:])])
                before = [1.0]
                for seat, q in enumerate(waits):
                    values[seat] += weight * stacks[seat] * q * sum(map(mul, before, after.pop()))
                    before = [q * a + (1 - q) * b for a, b in zip([*before, 0], [0, *before])]
            found.append(values)
            yield Progress(done / len(endings))
        return found
