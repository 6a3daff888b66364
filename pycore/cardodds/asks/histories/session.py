"""Winnings against all-in-adjusted winnings, over many hands.

A report takes up to 250,000 hands and 500,000,000 characters.
"""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import TypedDict

from ...errors import InputError
from ...fields import Fields
from ...poker.histories.files import MOST_BYTES, File, Piece, Reader, files_at
from ...poker.histories.session.report import Report
from ...steps import Steps
from .history import read_text
from .session_reply import SessionHand, SessionReply, session_hand, session_reply


class SessionFile(TypedDict):
    name: str
    text: str


class Request(TypedDict, total=False):
    """Give `text` or `files`."""

    text: str
    files: list[SessionFile]
    hero: str
    """Whose results. The default is each hand's own hero."""
    with_text: bool
    """Gives each of `hands` its `text`, for a `history` request."""
    line: int
    """Reads only the hands that start on this line."""


def steps(fields: Fields) -> Steps[SessionReply]:
    pieces = [Piece(name, text, False, len(text)) for name, text in _read_files(fields)]
    return _reported(pieces, sum(piece.size for piece in pieces), fields)


def on_sources(sources: Sequence[str | bytes | Path], hero: str | None) -> Steps[SessionReply]:
    """For the library and the command, which read files a piece at a time."""

    def pieces(source: str | bytes | Path) -> Iterable[Piece]:
        if isinstance(source, str):
            return [Piece("", source, False, len(source))]
        if isinstance(source, bytes):
            return Reader().pieces([File("", len(source), lambda: BytesIO(source))])
        return Reader().pieces(files_at(source))

    size = sum(
        sum(file.size for file in files_at(source)) if isinstance(source, Path) else len(source)
        for source in sources
    )
    return _reported(chain.from_iterable(map(pieces, sources)), size, Fields.of(hero=hero))


def _reported(pieces: Iterable[Piece], size: int, fields: Fields) -> Steps[SessionReply]:
    hands, with_text = dict[str, SessionHand](), fields.flag("with_text")
    report = Report(
        lambda row: hands.update({row.key: session_hand(row, with_text)}),
        fields.text("hero", "").strip() or None,
        fields.whole("line", least=1, most=MOST_BYTES) if fields.has("line") else None,
    )
    yield from report.read(pieces, size)
    return (yield from session_reply(report, list(hands.values())))


def _read_files(fields: Fields) -> list[tuple[str, str]]:
    if not fields.has("files"):
        return [("", read_text(fields))]
    if fields.has("text"):
        raise InputError("files", 'Give "text" or "files", not both.')
    given = [Fields(file, SessionFile, "files") for file in fields.items("files")]
    return [(file.text("name"), file.text("text")) for file in given]
