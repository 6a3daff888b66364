"""Flattens a tree into the batches that the loops walk."""

from collections.abc import Mapping, Sequence
from itertools import chain

from ...loops.vectors import LANES
from ...steps import Progress, Steps, batched
from .engine.endings import SUMS
from .engine.records import Batch, Choice
from .lines import Position
from .payoffs import Payoffs
from .plan import Plan, width
from .tree import Point


class Flat:
    """A batch's points by row. A forced check has no row."""

    def __init__(self, roots: Sequence[Point], depth: int, sibling: int) -> None:
        self.depth, self.sibling = depth, sibling  # streets before it, and batches beside it
        self.points: list[Point | None] = [*(root.past_checks() for root in roots)]
        self.points += [None] * (LANES - len(roots))
        self.reach = [list(range(LANES)) for _ in range(2)]  # for each player's pass
        self.first_action: dict[int, int] = {}  # by row
        self.choice: dict[int, int] = {}  # its number, by row
        self.next: dict[int, tuple[int, int]] = {}  # by row: the batch, and the row in that
        self.later = range(0)
        for row, point in enumerate(self.points):
            if point and point.actions:
                self.first_action[row] = start = len(self.points)
                self.points += [after.past_checks() for after in point.next]
                for us, reach in enumerate(self.reach):
                    own = range(start, len(self.points))
                    reach += [reach[row]] * len(own) if point.player == us else own

    @property
    def spare(self) -> int:
        """A row for the lanes that are not in use."""
        return len(self.points)


class Batches:
    """The tables of a tree. Those that differ between the players' passes are in pairs.

    Payoffs are held as shares of the pot.
    """

    def __init__(self, plan: Plan) -> None:
        self.stride = width(max(map(len, plan.boards.hands)) + 1)
        self.flats = [Flat([plan.tree.root], 0, 0)]
        self.choices: list[list[Choice]] = [[], []]
        self.fours: list[list[int]] = [[], []]
        self.payoffs: list[list[float]] = [[], []]
        self.records: list[Batch] = []
        self.size = 0  # of the scratch, in vectors

    def lay_out(self, payoffs: Payoffs) -> Steps["Batches"]:
        lines, slots, parts = [0], [[0, 0] for _ in range(3)], []
        for flat in self.flats:
            points = {row: point for row, point in enumerate(flat.points) if point}
            first_choice = len(self.choices[0])
            self._add_choices(flat, points, slots[flat.depth])
            edges = [self._count]
            for players in 1, 2:
                ends = [r for r, p in points.items() if not p.next and len(p.hand.live) == players]
                for rows in batched(ends, LANES):
                    self._add_four(flat, rows, [payoffs.shares(points[row]) for row in rows])
                edges.append(self._count)
            # Lines of like size go together, so that their endings fill the lanes.
            deals = sorted((r for r in points if points[r].deals), key=lambda r: points[r].counts)
            first_next = len(self.flats)
            for sibling, rows in enumerate(batched(deals, LANES)):
                flat.next |= {row: (len(self.flats), lane) for lane, row in enumerate(rows)}
                self.flats.append(Flat([points[r].next[0] for r in rows], flat.depth + 1, sibling))
                lines.append(self._count)
                self._add_four(flat, rows, [])
            flat.later = range(first_next, len(self.flats))
            parts.append((first_choice, len(self.choices[0]), *edges, first_next, len(self.flats)))
            yield Progress(0)
        self.records = [
            Batch(*starts, line, *rest) for starts, line, rest in zip(self._scratch(), lines, parts)
        ]
        return self

    def row_of(self, at: Position) -> tuple[int, int]:
        """Its batch, and its row in that."""
        if not at.before:
            return 0, 0
        batch, row = self.row_of(at.before)
        flat, actions = self.flats[batch], at.before.point.actions
        if not actions:
            return flat.next[row]
        return batch, flat.first_action[row] + at.taken if len(actions) > 1 else row

    def row(self, rows: bytes, row: int) -> Sequence[float]:
        """One of a batch's rows."""
        size = LANES * self.stride
        return memoryview(rows).cast("f")[size * row : size * (row + 1)]

    @property
    def _count(self) -> int:
        return len(self.fours[0]) // (2 * LANES)

    def _add_choices(self, flat: Flat, points: Mapping[int, Point], slots: list[int]) -> None:
        for row, first_action in flat.first_action.items():
            player, actions = points[row].player or 0, len(points[row].actions)
            flat.choice[row] = len(self.choices[0])
            for choices, reach in zip(self.choices, flat.reach):
                choices.append(
                    Choice(row, reach[row], player, actions, first_action, slots[player])
                )
            slots[player] += actions

    def _add_four(
        self, flat: Flat, rows: Sequence[int], payoffs: Sequence[Sequence[Sequence[float]]]
    ) -> None:
        idle = LANES - len(rows)
        for us, reach in enumerate(flat.reach):
            self.fours[us] += [*rows, *[flat.spare] * idle]
            self.fours[us] += [reach[row] for row in (*rows, *[rows[0]] * idle)]
            lanes = [*(both[us] for both in payoffs), *[(0.0,) * 3] * (LANES - len(payoffs))]
            self.payoffs[us] += chain(*zip(*lanes))

    def _scratch(self) -> list[tuple[int, int, int]]:
        """Where each batch has its rows and its two tables. Batches of a street take turns."""
        table, starts = LANES * self.stride, []
        self.size = SUMS * (table + 1)  # The running sums come first.
        for depth in range(self.flats[-1].depth + 1):
            flats = [flat for flat in self.flats if flat.depth == depth]
            tables = table * (max(flat.sibling for flat in flats) + 1)
            reach, values, rows = self.size, self.size + tables, self.size + 2 * tables
            starts += [(rows, reach + f.sibling * table, values + f.sibling * table) for f in flats]
            self.size = rows + self.stride * (max(flat.spare for flat in flats) + 1)
        return starts
