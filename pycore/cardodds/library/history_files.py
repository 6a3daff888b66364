"""Finds the history files at some paths: files, folders and zips."""

import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from ..asks.histories.session import LONGEST_FILES, SessionFile
from ..errors import InputError, quote
from ..poker.histories.files import decode

# A file's name, its size, and how to get its bytes.
Entry = tuple[str, int, Callable[[], bytes]]


def files_at(paths: Iterable[Path]) -> list[SessionFile]:
    files, total = list[SessionFile](), 0
    for path in paths:
        try:
            for name, size, load in _entries(path):
                if (total := total + size) > LONGEST_FILES:
                    message = f"The files are over {LONGEST_FILES:,} bytes. Open fewer."
                    raise InputError("files", message)
                files.append({"name": name, "text": decode(load())})
        except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            reason = getattr(error, "strerror", None) or error
            raise InputError("files", f"{quote(path)} cannot be opened: {reason}.") from None
    return files


def _entries(path: Path) -> Iterator[Entry]:
    if path.is_dir():
        for inner in sorted(path.rglob("*")):
            if inner.is_file() and not _is_hidden(inner.relative_to(path).parts):
                yield from _entries(inner)
    elif path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as archive:
            for entry in archive.infolist():
                if not entry.is_dir() and not _is_hidden(PurePosixPath(entry.filename).parts):
                    yield f"{path}/{entry.filename}", entry.file_size, partial(archive.read, entry)
    else:
        yield str(path), path.stat().st_size, path.read_bytes


def _is_hidden(parts: Iterable[str]) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in parts)
