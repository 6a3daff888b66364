"""The solver."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from ..steps import OnProgress
from .asking import GameName, ask

if TYPE_CHECKING:
    from ..asks.money.rake import RakeKey
    from ..asks.money.tournament_keys import Others
    from ..asks.solver.read import LockKeys
    from ..asks.solver.sizes import SizeKeys
    from ..asks.solver.solve import SolveReply


def solve(
    players: Sequence[str],
    board: str,
    pot: float,
    stack: float | None = None,
    *,
    sizes: SizeKeys | None = None,
    locks: Sequence[LockKeys] = (),
    line: Sequence[str] = (),
    within: float | None = None,
    rounds: int | None = None,
    memory: float | None = None,
    rake: RakeKey | None = None,
    prizes: Sequence[float] = (),
    stacks: Sequence[float] = (),
    bounties: Sequence[float] = (),
    paid_now: float | None = None,
    others: Others | None = None,
    dead: str = "",
    game: GameName = "holdem",
    progress: OnProgress | None = None,
) -> SolveReply:
    """What two ranges should bet, check or raise, and the strategy at the end of `line`."""
    return cast("SolveReply", ask("solve", **locals()))
