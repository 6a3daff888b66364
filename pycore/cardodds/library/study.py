"""Ranges, holdings, flops and outs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, cast

from ..method import MethodName
from ..steps import OnProgress
from .asking import GameName, ask

if TYPE_CHECKING:
    from ..asks.equity.outs_reply import OutsReply
    from ..asks.equity.range import RangeReply
    from ..asks.study.flop import FlopReply
    from ..asks.study.flops import FlopsReply
    from ..asks.study.holdings import HoldingsReply
    from ..asks.study.line import LineReply, LineStep
    from ..asks.study.select import SelectReply


def hand_range(
    text: str,
    *,
    board: str = "",
    dead: str = "",
    game: GameName = "holdem",
    form: Literal["plain", "pio", "gto+"] = "plain",
    detail: Sequence[Literal["weights", "samples", "ordering"]] = (),
) -> RangeReply:
    """What a range's text means: its combos, its share of all hands, and its text in any form."""
    return cast("RangeReply", ask("range", **locals()))


def holdings(
    hand: str,
    *,
    board: str,
    against: str | Sequence[str] | None = None,
    dead: str = "",
    game: GameName = "holdem",
    any_of: Sequence[str] = (),
    all_of: Sequence[str] = (),
    none_of: Sequence[str] = (),
    everyone: bool = False,
    method: MethodName | None = None,
    trials: int | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> HoldingsReply:
    """The classes that a range holds on a board and, against others, the equity of each."""
    return cast("HoldingsReply", ask("holdings", **locals()))


def select(
    hand: str,
    against: str | Sequence[str],
    *,
    board: str = "",
    min_equity: float | None = None,
    top: float | None = None,
    dead: str = "",
    game: GameName = "holdem",
    progress: OnProgress | None = None,
) -> SelectReply:
    """The hands of a range that have at least some equity, or its best share by equity."""
    return cast("SelectReply", ask("select", **locals()))


def line(
    players: Sequence[str],
    steps: Sequence[LineStep],
    *,
    board: str = "",
    dead: str = "",
    game: GameName = "holdem",
    detail: Sequence[Literal["equity"]] = (),
    progress: OnProgress | None = None,
) -> LineReply:
    """The ranges that the steps of a line of play leave on each street."""
    return cast("LineReply", ask("line", **locals()))


def flop(
    hand: str,
    *,
    dead: str = "",
    game: GameName = "holdem",
    any_of: Sequence[str] = (),
    all_of: Sequence[str] = (),
    none_of: Sequence[str] = (),
    given: Sequence[str] = (),
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> FlopReply:
    """The flops of a hand or a range, counted by class, and the chance of the chosen classes."""
    return cast("FlopReply", ask("flop", **locals()))


def flops(
    players: Sequence[str],
    *,
    given: Sequence[str] = (),
    strong: str | None = None,
    dead: str = "",
    game: GameName = "holdem",
    margin: float | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> FlopsReply:
    """Two ranges on every different flop, or on those with the given textures."""
    return cast("FlopsReply", ask("flops", **locals()))


def outs(
    hand: str,
    against: str | Sequence[str],
    *,
    board: str,
    dead: str = "",
    game: GameName = "holdem",
) -> OutsReply:
    """The next cards that put a hand ahead or level, and how their count compares with equity."""
    return cast("OutsReply", ask("outs", **locals()))
