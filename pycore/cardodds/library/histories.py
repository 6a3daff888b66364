"""Hand histories."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ..steps import OnProgress
from .asking import ask

if TYPE_CHECKING:
    from os import PathLike

    from ..asks.histories.history_reply import HistoryReply
    from ..asks.histories.session_reply import SessionReply


def history(text: str | bytes, *, progress: OnProgress | None = None) -> HistoryReply:
    """The hands in a history from any room that is covered. Bytes are decoded as rooms write."""
    return cast("HistoryReply", ask("history", progress, text=_as_text(text)))


def session(
    *sources: str | bytes | PathLike[str],
    hero: str | None = None,
    progress: OnProgress | None = None,
) -> SessionReply:
    """Winnings against all-in-adjusted winnings.

    A source is a history's text or bytes, or the `Path` of a file, a folder or a zip.
    """
    from pathlib import Path

    from .history_files import files_at

    files: list[object] = []
    for source in sources:
        if isinstance(source, str | bytes):
            files.append({"name": "", "text": _as_text(source)})
        else:
            files += files_at([Path(source)])
    return cast("SessionReply", ask("session", progress, files=files, hero=hero))


def _as_text(text: str | bytes) -> str:
    from ..poker.histories.files import decode

    return decode(text) if isinstance(text, bytes) else text
