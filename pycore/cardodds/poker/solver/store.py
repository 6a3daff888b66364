"""One part of a solve in memory: its tables, its strategy, and passes over them."""

from array import array
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import accumulate, chain
from math import fsum
from typing import Any

from ...loops.vectors import LANES
from ...planes.backends import BIGINT, simd
from ...planes.machine import load_ints, same
from ...planes.words import to_planes
from ...steps import Progress, Steps
from ..cards import CardSet, cards_of, rename_suits
from ..showdown import showdown
from ..strength.board import describe
from .batches import Batches
from .boards import Dealt
from .engine.memory import Held, Memory
from .engine.order import CARDS, FIELDS, MOST_HANDS, Hole, order_boards
from .engine.records import Board, Lock, Side
from .locks import LockedPoints
from .plan import Plan, width

# Each player's hands as a row has them on one board. The padding is None.
Order = list[list[CardSet | None]]

BOARDS_AT_ONCE = 128
FEW_BOARDS = 64  # Big ints rank so many sooner than WebAssembly is compiled for it.
CLEARED_AT_ONCE = 1 << 22


class Store:
    def __init__(self, plan: Plan, batches: Batches, memory: Memory, part: int, parts: int) -> None:
        self.plan, self.batches, self.memory, self.hands = plan, batches, memory, plan.boards.hands
        self.streets = plan.boards.streets(part, parts)
        self.boards = list(chain(*self.streets))
        self.numbers = {id(board): number for number, board in enumerate(self.boards)}
        self.sides, self.hand_count, self.length = self._sides()

    def fill(self, locked: LockedPoints) -> Steps[None]:
        memory, batches = self.memory, self.batches
        locks, self.shares = self._locks(locked)
        self.records = self._records(locks)
        kind: Any = "H" if self.plan.compact else "f"
        self.kept = [memory.blank(kind, self.length) for _ in range(2)]
        for held in self.kept:
            for start in range(0, self.length, CLEARED_AT_ONCE):
                memory.clear(held, start, min(CLEARED_AT_ONCE, self.length - start))
                yield Progress(0)
        sides = self._packed(self.sides)
        self.places = memory.blank("H", FIELDS * self.hand_count)
        weights = memory.blank("f", self.hand_count)
        yield from self._order(sides, weights)
        shared = [*self.kept, self._packed(self.records), sides, self.places, weights]
        shared += [*self._images(), self._packed(chain(*locks)), memory.array("f", self.shares)]
        shared.append(self._packed(batches.records))
        self.arrays = [
            [*shared, self._packed(choices), memory.array("I", fours), memory.array("f", own)]
            for choices, fours, own in zip(batches.choices, batches.fours, batches.payoffs)
        ]

    def paying(self, payoffs: Sequence[Sequence[float]]) -> "Store":
        """With the very same strategy, and other payoffs."""
        twin = copy(self)
        twin.arrays = [
            [*arrays[:-1], self.memory.array("f", own)] for arrays, own in zip(self.arrays, payoffs)
        ]
        return twin

    def _packed(self, records: Iterable[Sequence[int]]) -> Held:
        return self.memory.array("I", chain.from_iterable(records))

    def holds(self, board: Dealt) -> bool:
        return id(board) in self.numbers

    def order_on(self, board: Dealt) -> Steps[Order]:
        first, second = self.sides[2 * self.numbers[id(board)] :][:2]
        start, count = (FIELDS * LANES * n for n in (first.hands, first.width + second.width))
        numbers = array("H", (yield from self.memory.read(self.places, start, count)))[::FIELDS]
        both = numbers[: LANES * first.width], numbers[LANES * first.width :]
        return [list(map([*hands, None].__getitem__, own)) for hands, own in zip(self.hands, both)]

    def _sides(self) -> tuple[list[Side], int, int]:
        sides, hands, store = [], 0, 0
        for street, boards in enumerate(self.streets, self.plan.spot.setting.start):
            for board in boards:
                for player, live in enumerate(board.live):
                    sides.append(Side(vectors := width(live), hands, store))
                    hands += vectors
                    store += vectors * self.plan.tree.root.counts[2 * street + player]
        return sides, LANES * hands, LANES * store

    def _records(self, locks: Sequence[Sequence[Lock]]) -> list[Board]:
        deck, records, first = self.plan.boards.deck.bit_count(), [], 1
        images, locked = (
            list(accumulate(map(len, lists), initial=0))
            for lists in ([board.images for board in self.boards], locks)
        )
        for n, board in enumerate(self.boards):
            stop = first + (len(board.next) if n or not board.next else len(self.streets[1]))
            left = deck - board.cards.bit_count() - 4
            records.append(Board(first, stop, left, *images[n : n + 2], *locked[n : n + 2]))
            first = stop
        return records

    def _images(self) -> list[Held]:
        """The first renaming changes nothing, and serves both players."""
        boards, starts = self.plan.boards, {}
        renamed = list(range(LANES * self.batches.stride))
        for suits in boards.renamings[1:]:
            for player, numbers in enumerate(boards.numbers):
                starts[suits, player] = len(renamed)
                renamed += [*(numbers[rename_suits(hand, suits)] for hand in numbers), len(numbers)]
        every = (suits for board in self.boards for suits in board.images)
        images = (starts.get((suits, player), 0) for suits in every for player in (0, 1))
        return [self.memory.array("I", images), self.memory.array("H", renamed)]

    def _locks(self, locked: LockedPoints) -> tuple[list[list[Lock]], list[float]]:
        """Each board's locks, and all their shares."""
        locks: list[list[Lock]] = [[] for _ in self.boards]
        shares: list[float] = []
        size = LANES * self.batches.stride
        for at, by_action in locked.values():
            if self.holds(at.dealt) and len(by_action) > 1:
                batch, row = self.batches.row_of(at)
                choice = self.batches.flats[batch].choice[row]
                locks[self.numbers[id(at.dealt)]].append(Lock(choice, len(shares)))
                hands = self.hands[at.point.player or 0]
                rows = [[taken.get(hand, 0.0) for hand in hands] for taken in by_action]
                for row_of_shares in [max(0.0, 1 - fsum(own)) for own in zip(*rows)], *rows:
                    shares += row_of_shares + [0.0] * (size - len(hands))
        return locks, shares

    def _order(self, sides: Held, weights: Held) -> Steps[None]:
        memory, numbers = self.memory, self.plan.boards.numbers
        ranked = {hand: n for n, hand in enumerate({*self.hands[0], *self.hands[1]})}
        work = [memory.zeros("H", CARDS)]
        for hands, own, other in zip(self.hands, self.plan.boards.weights, reversed(numbers)):
            holes = [Hole(*cards_of(h), other.get(h, len(other)), ranked[h]) for h in hands]  # type: ignore[call-arg]
            holes.append(Hole(CARDS - 1, CARDS - 1, len(other), 0))
            work += self._packed(holes), memory.array("f", [*own.values(), 0])
            work += memory.zeros("Q", MOST_HANDS), memory.zeros("H", MOST_HANDS)
        dealt = memory.array("Q", (board.cards for board in self.boards))
        machine = BIGINT if len(self.boards) <= FEW_BOARDS else simd() or BIGINT
        hole, rank = machine.constants(list(ranked), 52), showdown(self.plan.spot.table.game).rank
        for start in range(0, len(self.boards), BOARDS_AT_ONCE):
            cards = [board.cards for board in self.boards[start : start + BOARDS_AT_ONCE]]
            boards = machine.run(describe, load_ints(machine, to_planes(cards, 52), len(cards)))
            [words], size = machine.words(same, machine.run(rank, hole, boards))
            strengths = memory.array("I", machine.values(words, size))
            arrays = strengths, dealt, sides, self.places, weights, *work
            run = memory.bind(order_boards, (), 5, arrays)
            run(start, start + len(cards), size // len(ranked), *map(len, self.hands))
            yield Progress(0)
