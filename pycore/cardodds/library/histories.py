"""Hand histories."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ..steps import OnProgress, finish
from .asking import ask
from .notebook import shown

if TYPE_CHECKING:
    from os import PathLike

    from ..asks.histories.history_reply import HistoryReply
    from ..asks.histories.session_reply import SessionReply


def history(text: str | bytes, *, progress: OnProgress | None = None) -> HistoryReply:
    """The hands in a history from any room that is covered. Bytes are decoded as rooms write."""
    if isinstance(text, bytes):
        from ..poker.histories.files import without_padding
        from ..text import decode

        text = decode(without_padding(text), "text", "The history")
    return cast("HistoryReply", ask("history", progress, text=text))


def session(
    *sources: str | bytes | PathLike[str],
    hero: str | None = None,
    progress: OnProgress | None = None,
) -> SessionReply:
    """Winnings against all-in-adjusted winnings.

    A source is a history's text or bytes, or the `Path` of a file, a folder or a zip.
    """
    from pathlib import Path

    from ..asks.histories.session import on_sources

    given = [one if isinstance(one, str | bytes) else Path(one) for one in sources]
    reply = finish(on_sources(given, hero), progress)
    return cast("SessionReply", shown({"ask": "session"}, reply))
