"""Where bytes become text, for every file that the page or the command opens."""

import codecs
import re

from .errors import InputError, quote

ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
NOT_ASCII = bytes(range(128, 256))
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def encoding_of(data: bytes) -> str | None:
    """None if the bytes are not text."""
    import chardet  # here, since a browser loads it only with its first file

    # chardet takes the escapes of a terminal's colours for a sign of a binary file.
    plain = data.replace(b"\x1b", b" ")
    return chardet.detect(plain, include_encodings=ENCODINGS, max_bytes=len(data) or 1)["encoding"]


def decode(data: bytes, field: str, name: str) -> str:
    if not (encoding := encoding_of(data)):
        raise InputError(field, f"{quote(name)} is not a text file. Export it as text first.")
    return data.decode(encoding, "replace")


class Decoder:
    """For a file that comes in pieces. The first piece that is not ASCII tells its encoding."""

    def __init__(self) -> None:
        self.encoding: str | None = "ascii"
        self.decoder = codecs.getincrementaldecoder("ascii")()
        self.held = b""

    def text(self, piece: bytes, more: bool) -> str | None:
        # Half a letter would tell the wrong encoding, so it waits for the next piece.
        whole = self.held + piece
        piece = (more and whole.rstrip(NOT_ASCII)) or whole
        self.held = whole[len(piece) :]
        if self.encoding == "ascii":
            self.encoding = encoding_of(piece)
            self.decoder = codecs.getincrementaldecoder(self.encoding or "ascii")("replace")
        return self.decoder.decode(piece) if self.encoding else None
