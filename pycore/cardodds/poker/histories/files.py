"""Turns a history file's bytes into text."""

import codecs
import re
from json import detect_encoding


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("cardodds.cp1252", _as_windows_1252)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16. Rooms write some names in Windows-1252, even within a UTF-8 file."""
    data = re.sub(rb"\A\0+(?=[^\0]{2})", b"", data)  # partypoker may put NULs before a hand
    return data.decode(detect_encoding(data), "cardodds.cp1252")
