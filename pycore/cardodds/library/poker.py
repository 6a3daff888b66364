"""The poker requests: equity, ranges on boards, chips and prizes, the solver and real hands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, cast

from ..method import MethodName
from ..steps import OnProgress, finish
from .asking import ask
from .notebook import shown

if TYPE_CHECKING:
    from os import PathLike

    from .. import replies
    from ..asks.equity.range import Detail as RangeDetail
    from ..asks.money.icm import DealKeys
    from ..asks.money.pushfold_game import Lock, Open
    from ..asks.money.rake import RakeKey
    from ..asks.money.tournament_keys import Others
    from ..asks.solver.read import LockKeys
    from ..asks.solver.sizes import SizeKeys
    from ..asks.study.line import LineStep
    from ..poker.equity.solve import Backend
    from ..poker.equity.spot import Detail
    from ..poker.games import GameName
    from ..poker.ranges.printing import Form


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
    names: Sequence[str] = (),
    backend: Backend = "auto",
    progress: OnProgress | None = None,
) -> replies.EquityReply:
    """How often each hand or range wins and ties, and its share of the pot."""
    return cast("replies.EquityReply", ask("equity", **locals()))


def hand_range(
    text: str,
    *,
    board: str = "",
    dead: str = "",
    game: GameName = "holdem",
    form: Form = "plain",
    detail: Sequence[RangeDetail] = (),
) -> replies.RangeReply:
    """What a range's text means: its combos, its share of all hands, and its text in any form."""
    return cast("replies.RangeReply", ask("range", **locals()))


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
) -> replies.HoldingsReply:
    """The classes that a range holds on a board and, against others, the equity of each."""
    return cast("replies.HoldingsReply", ask("holdings", **locals()))


def select(
    hand: str,
    against: str | Sequence[str],
    *,
    board: str = "",
    min_equity: float | None = None,
    top: float | None = None,
    dead: str = "",
    game: GameName = "holdem",
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> replies.SelectReply:
    """The hands of a range that have at least some equity, or its best share by equity."""
    return cast("replies.SelectReply", ask("select", **locals()))


def line(
    players: Sequence[str],
    steps: Sequence[LineStep],
    *,
    board: str = "",
    dead: str = "",
    game: GameName = "holdem",
    detail: Sequence[Literal["equity"]] = (),
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> replies.LineReply:
    """The ranges that the steps of a line of play leave on each street."""
    return cast("replies.LineReply", ask("line", **locals()))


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
) -> replies.FlopReply:
    """The flops of a hand or a range, counted by class, and the chance of the chosen classes."""
    return cast("replies.FlopReply", ask("flop", **locals()))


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
) -> replies.FlopsReply:
    """Two ranges on every different flop, or on those with the given textures."""
    return cast("replies.FlopsReply", ask("flops", **locals()))


def outs(
    hand: str,
    against: str | Sequence[str],
    *,
    board: str,
    dead: str = "",
    game: GameName = "holdem",
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> replies.OutsReply:
    """The next cards that put a hand ahead or level, and how their count compares with equity."""
    return cast("replies.OutsReply", ask("outs", **locals()))


def price(
    pot: float,
    bet: float,
    equity: float | None = None,
    *,
    stderr: float = 0,
    raise_to: float | None = None,
) -> replies.PriceReply:
    """The equity that a call needs, and what the call is worth. `pot` is before the bet.

    With `raise_to`, the caller made the bet and faces that raise.
    """
    return cast("replies.PriceReply", ask("price", **locals()))


def allin(
    players: Sequence[str],
    stakes: Sequence[float],
    *,
    pot: float = 0,
    folded: Sequence[float] = (),
    prizes: Sequence[float] = (),
    stacks: Sequence[float] = (),
    bounties: Sequence[float] = (),
    paid_now: float | None = None,
    others: Others | None = None,
    rake: RakeKey | None = None,
    board: str = "",
    dead: str = "",
    game: GameName = "holdem",
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    detail: Sequence[Detail] = (),
    progress: OnProgress | None = None,
) -> replies.AllInReply:
    """Each pot, and each player's mean gain. With `prizes`, `stacks` are the chips behind."""
    return cast("replies.AllInReply", ask("allin", **locals()))


def call(
    players: Sequence[str],
    bets: Sequence[float],
    *,
    caller: int = 0,
    pot: float = 0,
    folded: Sequence[float] = (),
    stacks: Sequence[float | None] = (),
    prizes: Sequence[float] = (),
    bounties: Sequence[float] = (),
    paid_now: float | None = None,
    others: Others | None = None,
    rake: RakeKey | None = None,
    board: str = "",
    dead: str = "",
    game: GameName = "holdem",
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    detail: Sequence[Detail] = (),
    progress: OnProgress | None = None,
) -> replies.CallReply:
    """What matching the highest of `bets` gains. `pot` and `stacks` are from before the bets."""
    return cast("replies.CallReply", ask("call", **locals()))


def shove(
    hand: str,
    against: str,
    calls: str,
    *,
    pot: float,
    bet: float | None = None,
    call: float | None = None,
    bets: Sequence[float] | None = None,
    stacks: Sequence[float | None] = (),
    prizes: Sequence[float] = (),
    bounties: Sequence[float] = (),
    paid_now: float | None = None,
    others: Others | None = None,
    rake: RakeKey | None = None,
    board: str = "",
    dead: str = "",
    game: GameName = "holdem",
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> replies.ShoveReply:
    """What going all in gains, when the hands of `against` that are in `calls` call."""
    return cast("replies.ShoveReply", ask("shove", **locals()))


def icm(
    stacks: Sequence[float],
    prizes: Sequence[float],
    *,
    bounties: Sequence[float] = (),
    paid_now: float | None = None,
    others: Others | None = None,
    big_blind: float | None = None,
    deal: DealKeys | None = None,
    pressure: bool = False,
    progress: OnProgress | None = None,
) -> replies.IcmReply:
    """What each stack is worth in prizes, which are listed from first place down."""
    return cast("replies.IcmReply", ask("icm", **locals()))


def pushfold(
    stacks: Sequence[float],
    blinds: Sequence[float] = (0.5, 1),
    *,
    ante: float = 0,
    big_blind_ante: float = 0,
    rake: RakeKey | None = None,
    prizes: Sequence[float] = (),
    bounties: Sequence[float] = (),
    paid_now: float | None = None,
    others: Others | None = None,
    locks: Sequence[Lock] = (),
    opening: Open | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> replies.PushFoldReply:
    """Each seat's shoving and calling ranges. `stacks` are in order of acting, before posting."""
    return cast("replies.PushFoldReply", ask("pushfold", **locals()))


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
) -> replies.SolveReply:
    """What two ranges should bet, check or raise, and the strategy at the end of `line`."""
    return cast("replies.SolveReply", ask("solve", **locals()))


def history(text: str | bytes, *, progress: OnProgress | None = None) -> replies.HistoryReply:
    """The hands in a history from any room that is covered. Bytes are decoded as rooms write."""
    if isinstance(text, bytes):
        from ..poker.histories.files import without_padding
        from ..text import decode

        text = decode(without_padding(text), "text", "The history")
    return cast("replies.HistoryReply", ask("history", progress, text=text))


def session(
    *sources: str | bytes | PathLike[str],
    hero: str | None = None,
    progress: OnProgress | None = None,
) -> replies.SessionReply:
    """Winnings against all-in-adjusted winnings.

    A source is a history's text or bytes, or the `Path` of a file, a folder or a zip.
    """
    from pathlib import Path

    from ..asks.histories.session import on_sources

    given = [one if isinstance(one, str | bytes) else Path(one) for one in sources]
    reply = finish(on_sources(given, hero), progress)
    return cast("replies.SessionReply", shown({"ask": "session"}, reply))
