"""Chips and prizes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from ..method import MethodName
from ..steps import OnProgress
from .asking import GameName, ask

if TYPE_CHECKING:
    from ..asks.money.call import CallReply
    from ..asks.money.icm import DealKeys, IcmReply
    from ..asks.money.money_reply import AllInReply
    from ..asks.money.price import PriceReply
    from ..asks.money.pushfold import PushFoldReply
    from ..asks.money.pushfold_game import Lock, Open
    from ..asks.money.rake import RakeKey
    from ..asks.money.shove import ShoveReply
    from ..asks.money.tournament_keys import Others


def price(
    pot: float,
    bet: float,
    equity: float | None = None,
    *,
    stderr: float = 0,
    raise_to: float | None = None,
) -> PriceReply:
    """The equity that a call needs, and what the call is worth. `pot` is before the bet.

    With `raise_to`, the caller made the bet and faces that raise.
    """
    return cast("PriceReply", ask("price", **locals()))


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
    progress: OnProgress | None = None,
) -> AllInReply:
    """Each pot, and each player's mean gain. With `prizes`, `stacks` are the chips behind."""
    return cast("AllInReply", ask("allin", **locals()))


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
    progress: OnProgress | None = None,
) -> CallReply:
    """What matching the highest of `bets` gains. `pot` and `stacks` are from before the bets."""
    return cast("CallReply", ask("call", **locals()))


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
) -> ShoveReply:
    """What going all in gains, when the hands of `against` that are in `calls` call."""
    return cast("ShoveReply", ask("shove", **locals()))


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
) -> IcmReply:
    """What each stack is worth in prizes, which are listed from first place down."""
    return cast("IcmReply", ask("icm", **locals()))


def pushfold(
    stacks: Sequence[float],
    blinds: Sequence[float] = (0.5, 1),
    *,
    ante: float = 0,
    big_blind_ante: float = 0,
    prizes: Sequence[float] = (),
    bounties: Sequence[float] = (),
    paid_now: float | None = None,
    others: Others | None = None,
    locks: Sequence[Lock] = (),
    opening: Open | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> PushFoldReply:
    """Each seat's shoving and calling ranges. `stacks` are in order of acting, before posting."""
    return cast("PushFoldReply", ask("pushfold", **locals()))
