"""Ranges, flops and outs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from ..steps import OnProgress
from .asking import GameName, ask

if TYPE_CHECKING:
    from ..asks.flop import FlopReply
    from ..asks.outs import OutsReply


def flop(
    hand: str,
    *,
    dead: str = "",
    game: GameName = "holdem",
    any_of: Sequence[str] = (),
    all_of: Sequence[str] = (),
    none_of: Sequence[str] = (),
    progress: OnProgress | None = None,
) -> FlopReply:
    """Every flop of a hand or a range, counted by class, and the chance of the chosen classes."""
    ticks = {"any_of": any_of, "all_of": all_of, "none_of": none_of}
    return cast("FlopReply", ask("flop", progress, hand=hand, dead=dead, game=game, **ticks))


def outs(
    hand: str,
    against: str | Sequence[str],
    *,
    board: str,
    dead: str = "",
    game: GameName = "holdem",
) -> OutsReply:
    """The next cards that put a hand ahead or level, and how their count compares with equity."""
    reply = ask("outs", hand=hand, against=against, board=board, dead=dead, game=game)
    return cast("OutsReply", reply)
