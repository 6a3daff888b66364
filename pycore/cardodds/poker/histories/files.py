"""History files, folders and zips, as pieces of text. No file is ever held whole."""

import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from ...errors import InputError
from ...text import Decoder

MOST_BYTES = 500_000_000
PIECE_BYTES = 4_000_000
# The others are missing in a browser, and Python unpacks them without a bound.
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


class Piece(NamedTuple):
    name: str
    text: str | None  # None, once, for a file that is not text
    more: bool  # whether the file goes on in the next piece
    size: int  # in bytes, after unzipping


class File(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes]]


class Reader:
    """Turns the bytes of one file after another into pieces."""

    def __init__(self) -> None:
        self.decoder = Decoder()

    def piece(self, name: str, data: bytes, more: bool) -> Piece:
        text = self.decoder.text(without_padding(data), more)
        if not more:
            self.decoder = Decoder()
        return Piece(name, (text or "") if more else text, more, len(data))

    def pieces(self, files: Iterable[File]) -> Iterator[Piece]:
        for file in files:
            try:
                with file.open() as stream:
                    more = True
                    while more:
                        data = stream.read(PIECE_BYTES)
                        yield self.piece(file.name, data, more := len(data) == PIECE_BYTES)
            except (OSError, *ZIP_FAULTS) as error:
                raise _unopened(file.name, error) from None


def without_padding(data: bytes) -> bytes:
    """partypoker parts hands with NULs, and many would pass for a program. Fours keep UTF-16."""
    return data.replace(bytes(4), b"")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError("files", f"That is over {MOST_BYTES:,} bytes, unzipped. Open fewer files.")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def files_at(path: Path) -> Iterator[File]:
    try:
        if path.is_dir():
            for inner in sorted(path.rglob("*")):
                if inner.is_file() and not _is_hidden(inner.relative_to(path).as_posix()):
                    yield from files_at(inner)
        elif is_zip(path.name):
            yield from files_in_zip(str(path), path)
        else:
            yield File(str(path), path.stat().st_size, lambda: path.open("rb"))
    except OSError as error:
        raise _unopened(str(path), error) from None


def files_in_zip(name: str, source: Path | IO[bytes]) -> Iterator[File]:
    """An entry ends at the size that the zip states, and is then held to its checksum."""
    try:
        with zipfile.ZipFile(source) as archive:
            for entry in archive.infolist():
                if entry.filename.endswith("/") or _is_hidden(entry.filename):
                    continue
                if entry.compress_type not in ZIP_METHODS:
                    message = "is packed in an unusual way. Unzip it and open its files."
                    raise InputError("files", f'"{name}" {message}')
                inner = f"{name}/{PurePosixPath(entry.filename)}"
                yield File(inner, entry.file_size, partial(archive.open, entry))
    except InputError:
        raise
    except ZIP_FAULTS as error:
        raise _unopened(name, error) from None


def _unopened(name: str, error: Exception) -> InputError:
    if reason := getattr(error, "strerror", None):
        return InputError("files", f'"{name}" cannot be opened: {reason}.')
    advice = "Export or download it again, or unzip it and open its files."
    return InputError("files", f'"{name}" is damaged, or locked. {advice}')


def _is_hidden(name: str) -> bool:
    parts = PurePosixPath(name).parts
    return any(part == "__MACOSX" or (part[0] == "." and part != "..") for part in parts)
