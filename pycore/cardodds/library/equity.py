"""Poker equity."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, cast

from ..method import MethodName
from ..steps import OnProgress
from .asking import GameName, ask

if TYPE_CHECKING:
    from ..asks.equity.equity import EquityReply

Detail = Literal["combos", "next_card", "categories"]


def equity(
    players: Sequence[str],
    *,
    board: str = "",
    dead: str = "",
    game: GameName = "holdem",
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    detail: Sequence[Detail] = (),
    progress: OnProgress | None = None,
) -> EquityReply:
    """How often each hand or range wins and ties, and its share of the pot."""
    return cast("EquityReply", ask("equity", **locals()))
