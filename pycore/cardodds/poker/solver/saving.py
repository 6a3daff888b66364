"""A part of a solve as bytes, in pieces, so that saving it never doubles its memory.

A piece is a header and then its data. The first has the measures and the first street's rows. The
rest are the regrets and the averages, as they lie in memory.
"""

import json
from struct import Struct
from zlib import crc32

from ...errors import InputError
from ...loops.trace import ITEM
from .engine.memory import Held
from .solve import Measure, Solve

# Raise the version whenever the same tree is stored in another way. A solve is only a result, so
# one of another version is solved again.
MARK, VERSION = b"COsv", 1
HEADER = Struct("<4sIIIII")  # mark, version, piece, rounds, checksums of the question and the data
PIECE = 1 << 21  # items


class Saving:
    def __init__(self, solve: Solve) -> None:
        self.solve, store = solve, solve.store
        starts = range(0, store.length, PIECE)
        self._spans: list[tuple[Held, int, int]] = [
            (held, start, min(PIECE, store.length - start))
            for held in store.kept
            for start in starts
        ]
        self.pieces, self._next, self._first = 1 + len(self._spans), 0, (0, b"")
        # Rounded, as the last digits of a power may differ between machines.
        payoffs = [f"{x:.6f}" for own in store.batches.payoffs for x in own]
        question = store.weights, store.batches.choices, payoffs, store.shares, store.records
        self._question = crc32(
            repr((question, [b.cards for b in store.boards], store.plan.compact)).encode()
        )

    def piece(self, number: int) -> bytes:
        solve = self.solve
        if not solve.is_settled:
            raise InputError("piece", "A solve cannot be saved while it runs. Stop it first.")
        if number:
            data = solve.store.memory.read(*self._spans[number - 1])
        else:
            rows = (each for two in solve.first_street for each in two)
            data = b"".join([json.dumps(solve.measures).encode(), b"\n", *rows])
        return HEADER.pack(MARK, VERSION, number, solve.rounds, self._question, crc32(data)) + data

    def restore(self, piece: bytes) -> bool:
        """Takes the pieces in order, into a solve that has not run. Says whether that was the last.

        If one is refused, the solve is as new.
        """
        solve, data = self.solve, piece[HEADER.size :]
        if solve.rounds or solve.measures:
            raise InputError("bytes", "This solve has begun, so a saved one cannot be put in it.")
        mark, version, number, rounds, *sums = HEADER.unpack(
            piece[: HEADER.size].ljust(HEADER.size)
        )
        self._first = self._first if self._next else (rounds, data)
        if (mark, version) != (MARK, VERSION):
            raise self._refuse("is not in this version's format")
        if sums[0] != self._question:
            raise self._refuse("is of another spot")
        if (number, rounds, sums[1]) != (self._next, self._first[0], crc32(data)):
            raise self._refuse("is damaged")
        if number:
            held, start, count = self._spans[number - 1]
            solve.store.memory.write(held, start, data[: count * ITEM[held.kind]])
        self._next += 1
        if self._next == self.pieces:
            measures, rows = self._first[1].split(b"\n", 1)
            size = len(rows) // 4
            solve.first_street = [
                [rows[n * size :][:size] for n in two] for two in ((0, 1), (2, 3))
            ]
            solve.rounds, solve.measures = rounds, [Measure(*each) for each in json.loads(measures)]
        return self._next == self.pieces

    def _refuse(self, why: str) -> InputError:
        for span in self._spans[: max(0, self._next - 1)]:
            self.solve.store.memory.clear(*span)
        self._next = 0
        return InputError("bytes", f"The saved solve {why}. Solve it again.")
