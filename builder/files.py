"""Sets of files held in memory, and the cache that makes a rebuild quick."""

import hashlib
import io
import os
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from .tools import ROOT

CACHE = ROOT / ".cache"
KEPT_OF_A_KIND = 20

Files = dict[str, bytes]  # content by relative path, with forward slashes


def read_folder(folder: Path) -> Files:
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.rglob("[!.]*"))
        if file.is_file() and "__pycache__" not in file.parts
    }


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zipped(files: Files, method: int = zipfile.ZIP_STORED) -> bytes:
    """An archive whose bytes depend on nothing but the files: no clock, order or system."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            opened.writestr(entry, content, method)
    return archive.getvalue()


def fingerprint(files: Files) -> str:
    return hashlib.sha256(zipped(files)).hexdigest()[:12]


def made_by(make: Callable[[Path], object]) -> Files:
    """The files that `make` leaves in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        make(Path(folder))
        return read_folder(Path(folder))


def cached(kind: str, inputs: Files, make: Callable[[Path], object]) -> Files:
    """The same, remade only when the inputs change. Safe for builds side by side."""
    entry = CACHE / f"{kind}-{fingerprint(inputs)}.zip"
    if entry.exists():
        entry.touch()
        return unzipped(entry.read_bytes())
    files = made_by(make)
    CACHE.mkdir(exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=CACHE, delete=False) as draft:
        draft.write(zipped(files))
    os.replace(draft.name, entry)
    for old in sorted(CACHE.glob(f"{kind}-*.zip"), key=os.path.getmtime)[:-KEPT_OF_A_KIND]:
        old.unlink(missing_ok=True)
    return files
