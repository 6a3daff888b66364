"""A solve's regrets and averages as bytes, in pieces, so that saving never doubles its memory."""

from struct import Struct
from zlib import crc32

from ...errors import InputError
from ...loops.trace import ITEM
from ...steps import Steps
from .solve import Solve

# Raise the version whenever the same tree is stored in another way. A solve is only a result, so
# one of another version is solved again.
MARK, VERSION = b"COsv", 1
HEADER = Struct("<4sIIIII")  # mark, version, piece, rounds, checksums of the question and the data
PIECE = 1 << 20  # items


class Saving:
    def __init__(self, solve: Solve) -> None:
        self.solve, self._next, self._rounds = solve, 0, 0
        self._spans = [
            (store.memory, held, start, min(PIECE, store.length - start))
            for store in solve.stores
            for held in store.kept
            for start in range(0, store.length or 1, PIECE)
        ]
        self.pieces = len(self._spans)
        # Rounded, as the last digits of a power may differ between machines.
        payoffs = [f"{x:.6f}" for own in solve.batches.payoffs for x in own]
        parts = [(s.shares, s.records, [board.cards for board in s.boards]) for s in solve.stores]
        question = solve.plan.boards.weights, solve.batches.choices, payoffs, solve.plan.compact
        self._question = crc32(repr((question, parts)).encode())

    def piece(self, number: int) -> Steps[bytes]:
        if not self.solve.is_settled:
            raise InputError("piece", "A solve cannot be saved while it runs. Stop it first.")
        rounds, (memory, held, start, count) = self.solve.rounds, self._spans[number]
        data = yield from memory.read(held, start, count)
        return HEADER.pack(MARK, VERSION, number, rounds, self._question, crc32(data)) + data

    def restore(self, piece: bytes) -> None:
        """Takes the pieces in order, into a solve that has not run. The last gives it its rounds.

        If one is refused, the solve is as new.
        """
        if self.solve.rounds:
            raise InputError("bytes", "This solve has begun, so a saved one cannot be put in it.")
        header, data = piece[: HEADER.size].ljust(HEADER.size), piece[HEADER.size :]
        mark, version, number, rounds, question, checksum = HEADER.unpack(header)
        self._rounds = self._rounds if self._next else rounds
        if (mark, version) != (MARK, VERSION):
            raise self._refuse("is not in this version's format")
        if question != self._question:
            raise self._refuse("is of another spot")
        if (number, rounds, checksum) != (self._next, self._rounds, crc32(data)):
            raise self._refuse("is damaged")
        memory, held, start, count = self._spans[number]
        if len(data) != count * ITEM[held.kind]:
            raise self._refuse("is damaged")
        memory.write(held, start, data)
        self._next += 1
        if self._next == self.pieces:
            self.solve.rounds = rounds

    def _refuse(self, why: str) -> InputError:
        for memory, held, start, count in self._spans[: self._next]:
            memory.clear(held, start, count)
        self._next = 0
        return InputError("bytes", f"The saved solve {why}. Solve it again.")
