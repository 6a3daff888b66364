"""What every reader of deck lists gives: cards, and the lines that it could not read."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ...errors import InputError, quote
from ...text import TERMINAL_COLOUR

T = TypeVar("T")

MOST_LINES = 2_000
MOST_COPIES = 999  # in one entry; a longer number starts a name, as in "1996 World Champion"

TOKENS = "tokens"
# Parts of a list that are not shuffled into the deck.
APART = {
    "commander": "commander",
    "commanders": "commander",
    "companion": "companion",
    "sideboard": "sideboard",
    "side board": "sideboard",
    "side deck": "sideboard",
    "side": "sideboard",
    "sb": "sideboard",
    "maybeboard": "maybeboard",
    "maybe": "maybeboard",
    "outside": "maybeboard",
    "considering": "maybeboard",
    "extra": "extra deck",
    "extra deck": "extra deck",
    "leader": "leader",
    "leaders": "leader",
    "base": "base",
    "don": "DON!! deck",
    "don!!": "DON!! deck",
    "token": TOKENS,
    "tokens": TOKENS,
    "attractions": "attractions",
    "stickers": "stickers",
    "command zone": "commander",
    "secondleader": "leader",
    "display commander": "display cards",
    **dict.fromkeys(("planes", "planar deck"), "planes"),
    **dict.fromkeys(("schemes", "scheme deck"), "schemes"),
    **dict.fromkeys(("attraction deck", "contraptions", "contraption deck"), "attractions"),
    # Arena writes its headings in the player's language.
    **dict.fromkeys(("banquillo", "réserve", "reserva", "サイドボード"), "sideboard"),
    **dict.fromkeys(("сайдборд", "备牌", "備牌", "사이드보드"), "sideboard"),
    **dict.fromkeys(("comandante", "commandant", "kommandeur", "統率者"), "commander"),
    **dict.fromkeys(
        ("compañero", "compagnon", "gefährte", "compagno", "companheiro", "相棒"), "companion"
    ),
}
# In other games these words are a player's own tags.
RIFTBOUND_APART = {
    **dict.fromkeys(("legend", "legends", "champion", "champions", "chosen champion"), "leader"),
    **dict.fromkeys(("battlefield", "battlefields"), "battlefields"),
    **dict.fromkeys(("rune", "runes", "rune deck", "rune pool"), "runes"),
}
MAIN = {"deck", "main", "main deck", "maindeck", "mainboard", "main board", "decklist", "deck list"}
MAIN |= {"mazo", "mazzo", "デッキ", "колода", "套牌", "덱"}

# Where the deck lab holds the cards of each part. It holds no other part.
DECK, SIDE, LEADER = "deck", "sideboard", "commander"
PLACES: dict[str | None, str] = {None: DECK, "sideboard": SIDE, "companion": SIDE}
PLACES |= dict.fromkeys(("commander", "leader", "base"), LEADER)

PLAIN_PUNCTUATION = str.maketrans(
    "’‘ʼ´`“”×–—‑−：", "'''''\"\"x----:", "\ufeff\u200b\u200e\u200f\xad\x1a"
)
COUNT = re.compile(r"'?x?(\d{1,9}(?:[.,]\d{1,2}|(?:[.,]\d{1,15})?e\+?\d\d?)?) ?x?", re.IGNORECASE)


class Entry(NamedTuple):
    """Copies of a card. `apart` names the part of the list that keeps them out of the deck."""

    name: str
    copies: int
    tags: tuple[str, ...] = ()
    apart: str | None = None
    cost: str | None = None
    code: str | None = None  # the card's number, in a list that has no names
    line: int = -1  # the index of the line that it was read from
    block: int = 0  # the gaps above it


@dataclass
class Reading:
    """A list as one reader made it out. `game` names a preset, if the format gives it away."""

    format: str
    game: str | None = None
    entries: list[Entry] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    unread: list[int] = field(default_factory=list)  # indexes of lines
    notes: list[str] = field(default_factory=list)


def numbered(code: int, copies: int, apart: str | None) -> Entry:
    """A card that goes by its number until a pack names it."""
    return Entry(str(code), copies, apart=apart, code=str(code))


def place_of(entry: Entry, listed: Sequence[Entry]) -> str | None:
    """None for a part that the deck does not hold. Arena repeats a companion in the sideboard."""
    repeated = entry.apart == "companion" and any(
        other.apart == SIDE and other.name == entry.name for other in listed
    )
    return None if repeated else PLACES.get(entry.apart)


def too_many_entries() -> InputError:
    return InputError("text", f"The list has over {MOST_LINES:,} entries. Give one deck.")


def few(cards: Sequence[T]) -> Sequence[T]:
    """Some formats can hold any number of cards on one line."""
    if len(cards) > MOST_LINES:
        raise too_many_entries()
    return cards


def some(names: Sequence[str]) -> str:
    return ", ".join(map(quote, names[:3])) + (" and others" if len(names) > 3 else "")


def total(entries: Iterable[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def clean(line: str) -> str:
    """The line with one spelling for each letter and mark, whatever program it came through."""
    with suppress(UnicodeError):  # UTF-8 that was once read as Windows text, as in "PokÃ©mon"
        line = b"".join(map(_as_windows_byte, line)).decode() if not line.isascii() else line
    line = unicodedata.normalize("NFC", line).translate(PLAIN_PUNCTUATION)
    return re.sub(r"[^\S\t]", " ", TERMINAL_COLOUR.sub("", line))


def _as_windows_byte(letter: str) -> bytes:
    return letter.encode("latin-1" if letter <= "\xff" else "cp1252")


def name_key(name: str) -> str:
    """What spellings of one card share: "Fire/Ice" and "fire // ice", "A - B" and "A, B"."""
    return re.sub(r" ?/+ ?", "/", name.casefold().replace(" - ", ", "))


def read_count(text: str) -> int | None:
    """A number of copies, also as a spreadsheet may write it."""
    found = COUNT.fullmatch(text.strip())
    count = float(found[1].replace(",", ".")) if found else -1.0
    return int(count) if count.is_integer() and 0 <= count <= MOST_COPIES else None
