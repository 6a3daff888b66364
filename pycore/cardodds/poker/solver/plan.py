"""A solve's tree and boards, and the memory that they will take, before any is taken."""

from collections.abc import Iterable
from operator import mul
from typing import NamedTuple

from ...errors import InputError
from ...loops.vectors import LANES
from ...steps import Steps
from ..hand.hand import Hand
from ..hand.streets import FLOP, RIVER
from .boards import Boards, Dealt
from .engine.records import Place
from .sizes import CUTS, TRIMS, usual_sizes
from .spot import Spot
from .tree import TooLarge, Tree

MB = 1_000_000
MOST_MEMORY = 2000 * MB  # Past 2 GiB, an address is negative in JavaScript.
# For each action of each hand, a regret and an average: as short floats, or as floats.
COMPACT, PLAIN = 4, 8
PLAIN_UP_TO = 32 * MB
USUAL_MEMORY = 400 * MB  # A tree that is chosen unasked is trimmed towards this.
PLACE = 2 * len(Place._fields) + 4  # bytes, with its weight
ROWS = 11  # for a point of the first street: its scratch, and copies from two measures
POINT = 600  # bytes of Python's objects and of tables


class Plan(NamedTuple):
    spot: Spot
    tree: Tree
    boards: Boards
    compact: bool
    size: int  # in bytes, of all its parts together

    @property
    def is_as_asked(self) -> bool:
        return self.spot.sizes in (None, self.tree.sizes)

    @property
    def is_cut(self) -> bool:
        """Whether it fits only without something that changes how the hand is played."""
        wanted = self.spot.sizes or usual_sizes(self.spot.setting.start)
        return self.tree.sizes not in (wanted, *wanted.smaller(TRIMS))


def width(hands: int) -> int:
    """In vectors."""
    return -(-hands // LANES)


def plan(spot: Spot, room: int = MOST_MEMORY, finely: bool = False) -> Steps[Plan]:
    """The spot's own tree, or the nearest to it that fits. `finely` prefers plain floats."""
    boards, start = Boards(spot), spot.setting.start
    hands = [0] * (2 * start) + [_hands(some, p) for some in boards.streets() for p in (0, 1)]
    rows = 4 * LANES * width(max(boards.first.live) + 1) * (ROWS if start == RIVER else 1)
    fixed = PLACE * sum(hands)
    # Points of later streets share their rows, so this errs on the safe side.
    costs = [*(COMPACT * count for count in hands), POINT + rows]
    wanted, aim = (spot.sizes, room) if spot.sizes else (usual_sizes(start), USUAL_MEMORY)
    if spot.locks and not spot.sizes and start == FLOP:
        # A lock may tell suits apart and so take more memory, but must not change the sizes.
        wanted, aim = (yield from plan(spot._replace(locks=()), room)).tree.sizes, room
    *richer, plainest = wanted, *wanted.smaller(TRIMS)
    tries = [(sizes, min(room, aim)) for sizes in richer]
    for sizes, most in *tries, *((sizes, room) for sizes in (plainest, *plainest.smaller(CUTS))):
        tree = Tree(sizes, spot.played, replace=not spot.sizes)
        try:
            yield from tree.grow(Hand(spot.setting), costs, most - fixed)
        except TooLarge:
            continue
        size = fixed + sum(map(mul, tree.root.counts, costs))
        plain = size + sum(map(mul, tree.root.counts, hands)) * (PLAIN - COMPACT)
        compact = plain > (room if finely else min(room, PLAIN_UP_TO))
        return Plan(spot, tree, boards, compact, size if compact else plain)
    raise InputError(
        "sizes",
        f"No tree for these ranges fits in {room / MB:,.0f} MB. "
        "Narrow a range, or solve from a later street.",
    )


def _hands(boards: Iterable[Dealt], player: int) -> int:
    return LANES * sum(width(board.live[player]) for board in boards)
