"""Hand histories."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ..steps import OnProgress
from .asking import ask

if TYPE_CHECKING:
    from ..asks.parts.history_reply import HistoryReply


def history(text: str | bytes, *, progress: OnProgress | None = None) -> HistoryReply:
    """The hands in a PokerStars, GGPoker or PHH history. Bytes are decoded as rooms write them."""
    from ..poker.histories.files import decode

    return cast(
        "HistoryReply",
        ask("history", progress, text=decode(text) if isinstance(text, bytes) else text),
    )
