"""`python build.py cards`: a pack for each game, from its source's bulk file."""

import argparse
import os
import sys
import time
import zlib
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from typing import IO, NamedTuple
from xml.etree.ElementTree import ParseError

from cardodds.decks.cards.pack import PackCard, write_pack
from cardodds.decks.databases import scryfall, ygoprodeck

from . import databases, hearthsim
from .bulk import opened
from .folder import PACKS

FRESH_FOR = 24 * 60 * 60  # seconds; the sources ask not to be fetched more often
# What a broken download, or a file in another layout, raises.
FAILURES = (
    *(OSError, HTTPException, EOFError, zlib.error, ParseError),
    *(ValueError, LookupError, TypeError, AttributeError),
)


class Source(NamedTuple):
    address: str
    notice: str
    read: Callable[[IO[bytes]], dict[str, PackCard]]


SOURCES = {
    "magic": Source(databases.MAGIC, scryfall.NOTICE, databases.read_magic),
    "yugioh": Source(databases.YUGIOH, ygoprodeck.NOTICE, databases.read_yugioh),
    "hearthstone": Source(hearthsim.ADDRESS, hearthsim.NOTICE, hearthsim.read),
}


def make_pack(game: str, place: str, pack: Path) -> int:
    """Gives the number of keys. The old pack stays until the new one is whole."""
    source = SOURCES[game]
    with opened(place) as bulk:
        cards = source.read(bulk)
    if not cards:
        raise ValueError("it has no cards")
    pack.parent.mkdir(parents=True, exist_ok=True)
    draft = pack.with_suffix(".draft")
    draft.write_bytes(write_pack(game, source.notice, cards).encode())
    os.replace(draft, pack)
    return len(cards)


def main(arguments: list[str], folder: Path = PACKS) -> int:
    parser = argparse.ArgumentParser("python build.py cards", description=__doc__)
    parser.add_argument(
        "packs",
        nargs="*",
        metavar="GAME[=FILE]",
        help=f"{', '.join(SOURCES)} (default: all). FILE is a path or a mirror's address",
    )
    wanted = [given.partition("=")[::2] for given in parser.parse_args(arguments).packs or SOURCES]
    for game, _ in wanted:
        if game not in SOURCES:
            parser.error(f'"{game}" has no pack. Use {", ".join(SOURCES)}.')
    return max(_update(game, place, folder / f"{game}.txt") for game, place in wanted)


def _update(game: str, place: str, pack: Path) -> int:
    if not place and pack.exists() and time.time() - pack.stat().st_mtime < FRESH_FOR:
        print(f"{pack} is less than a day old. Delete it to download it again.")
        return 0
    place = place or SOURCES[game].address
    try:
        keys = make_pack(game, place, pack)
    except FAILURES as error:
        left = "The last pack stays." if pack.exists() else "There is no pack."
        print(f"Could not make the {game} pack from {place}: {error!r}. {left}", file=sys.stderr)
        return 1
    print(f"Made {pack}: {keys:,} names and numbers in {pack.stat().st_size // 1000:,} KB")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
