"""A session that the page's worker holds, and is fed a piece of a file at a time."""

import marshal
import zlib
from collections.abc import Iterator
from io import BytesIO
from typing import NotRequired, TypedDict

from ...poker.histories.files import Piece, Reader, files_in_zip, is_zip
from ...poker.histories.session.report import Report
from ...poker.histories.session.rows import Row
from ...steps import Progress, Steps
from .session_reply import SessionHand, SessionReply, session_hand, session_reply

ROWS_A_REPLY = 500
MOST_UNREAD = 1000


class SessionOpening(TypedDict):
    hero: str


class SessionPiece(TypedDict):
    """Typed `text`, or the `bytes` of a `file`, which may have `more`."""

    text: NotRequired[str]
    file: NotRequired[str]
    bytes: NotRequired[bytes]
    more: NotRequired[bool]


class SessionRows(TypedDict):
    """Until `ended`, ask to `go_on`. A row replaces an earlier one with its key."""

    hands: list[SessionHand]
    batch: int
    done: float
    ended: bool


class SessionRow(TypedDict):
    batch: int
    key: str


class SessionRowText(TypedDict):
    text: str


class SessionNothing(TypedDict):
    pass


class HeldSession:
    def __init__(self, request: SessionOpening) -> None:
        self.report = Report(self._take, request["hero"] or None)
        self.reader, self.zip = Reader(), BytesIO()
        self.work: Iterator[Progress] = iter(())
        self.rows: list[SessionHand] = []
        self.texts: dict[str, str] = {}
        # The texts of each reply's rows. Packed, they take a sixth of the room.
        self.batches: list[bytes] = []

    def feed(self, request: SessionPiece) -> Steps[SessionRows]:
        name, more = request.get("file", ""), request.get("more", False)
        if "text" in request:
            size = len(request["text"])
            self.work = self.report.read([Piece(name, request["text"], False, size)], size)
        elif not is_zip(name):
            piece = self.reader.piece(name, request["bytes"], more)
            self.work = self.report.read([piece], piece.size)
        else:  # its list of files is at its end
            self.zip.write(request["bytes"])
            if not more:
                self.work, self.zip = self._unzipped(name, self.zip), BytesIO()
        return self.go_on({})

    def go_on(self, request: SessionNothing) -> Steps[SessionRows]:
        for progress in self.work:
            if len(self.rows) >= ROWS_A_REPLY:
                return self._rows(progress.done, ended=False)
            yield progress
        return self._rows(1, ended=True)

    def totals(self, request: SessionNothing) -> Steps[SessionReply]:
        """Without `hands`, which have been sent."""
        return session_reply(self.report, [], MOST_UNREAD)

    def hand(self, request: SessionRow) -> SessionRowText:
        texts = marshal.loads(zlib.decompress(self.batches[request["batch"]]))
        return {"text": texts[request["key"]]}

    def _unzipped(self, name: str, data: BytesIO) -> Steps[None]:
        size = sum(file.size for file in files_in_zip(name, data))
        return self.report.read(self.reader.pieces(files_in_zip(name, data)), size)

    def _take(self, row: Row) -> None:
        self.rows.append(session_hand(row, with_text=False))
        self.texts[row.key] = row.hand.block.text

    def _rows(self, done: float, ended: bool) -> SessionRows:
        self.batches.append(zlib.compress(marshal.dumps(self.texts), 1))
        rows, self.rows, self.texts = self.rows, [], {}
        return {"hands": rows, "batch": len(self.batches) - 1, "done": done, "ended": ended}
