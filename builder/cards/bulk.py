"""Opens a bulk file, on disk or on the web, and reads it a card at a time."""

import gzip
import io
import json
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, cast
from urllib.request import Request, urlopen

HEADERS = {"User-Agent": "CardOdds/1.0", "Accept": "application/json;q=0.9,*/*;q=0.8"}
WEB = ("http://", "https://")
PATIENCE = 60  # seconds without a byte
GZIP = b"\x1f\x8b"
PIECE = 1 << 20  # characters; far more than any one card
BETWEEN = re.compile(r"[\s,]*")


def download(address: str, file: IO[bytes]) -> None:
    with urlopen(Request(address, headers=HEADERS), timeout=PATIENCE) as response:
        shutil.copyfileobj(response, file)
        if response.length:
            raise EOFError(f"the download ended {response.length:,} bytes short")
    file.seek(0)


@contextmanager
def opened(place: str) -> Iterator[IO[bytes]]:
    """The file's bytes, unzipped. A download goes to disk, and is read only once it is whole."""
    with tempfile.TemporaryFile() if place.startswith(WEB) else open(place, "rb") as file:
        if place.startswith(WEB):
            download(place, file)
        zipped = file.read(len(GZIP)) == GZIP
        file.seek(0)
        yield cast(IO[bytes], gzip.GzipFile(fileobj=file, mode="rb")) if zipped else file


def json_objects(file: IO[bytes]) -> Iterator[Any]:
    """Each object of a file that has one a line, or a list of them, bare or under "data"."""
    stream, decoder = io.TextIOWrapper(file, "utf-8-sig"), json.JSONDecoder()
    text = stream.read(2 * PIECE)
    opening = re.match(r'\s*(?:\{\s*"data"\s*:\s*)?\[', text)
    place = opening.end() if opening else 0
    while True:
        if len(text) - place < PIECE and (more := stream.read(PIECE)):
            text, place = text[place:] + more, 0
        place += len(BETWEEN.match(text, place)[0])  # type: ignore[index]
        if text.startswith("]", place) if opening else place == len(text):
            return
        found, place = decoder.raw_decode(text, place)
        yield found
