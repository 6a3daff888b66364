"""Lists saved as a table with a header row: Moxfield's and Archidekt's CSV, or any spreadsheet."""

import csv
import re
from collections.abc import Iterator, Sequence

from ...errors import InputError, quote
from .entries import APART, MAIN, Entry, Reading, read_count

SEPARATORS = ",;\t|"
HEADER_WITHIN = 20  # lines, since a title may come first

# The titles that each column goes by, likeliest first, as letters only.
NAME = ("cardname", "name", "card", "cardtitle")
COUNT = ("count", "quantity", "qty", "copies", "amount", "number", "cardq")
BOARDS = ("board", "section", "category", "categories")
TAGS = (*BOARDS, "secondarycategories", "tags", "tag", "type", "types", "typeline")
COSTS = ("manacost", "cost")
PRINTING = ("set", "setname", "setcode", "edition", "condition", "foil", "language", "rarity")
YES = ("true", "yes", "1", "x")


def read_table(lines: list[str]) -> Reading | None:
    header = header_of(lines)
    return _read(lines, *header[:2]) if header else None


def header_of(lines: Sequence[str]) -> tuple[int, str, list[str]] | None:
    """The index of the header's line, its separator and its titles."""
    for start, line in enumerate(lines[:HEADER_WITHIN]):
        for separator in SEPARATORS:
            titles = [re.sub("[^a-z]", "", cell.lower()) for cell in line.split(separator)]
            known = [
                title for title in titles if title in (*NAME, *COUNT, *TAGS, *COSTS, *PRINTING)
            ]
            if len(known) > 1 and any(title in NAME for title in known):
                return start, separator, titles
            if len(titles) > 2 and (titles[0] in COUNT or len(known) > 2):
                raise InputError(
                    "text",
                    f"The header {quote(line)} has no column of names. Title one of them Name.",
                )
    return None


def _rows(lines: list[str], start: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, with the index of its first line."""
    reader = csv.reader(
        (line + "\n" for line in lines[start:]), delimiter=separator, skipinitialspace=True
    )
    index = start
    try:
        for row in reader:
            if any(cells := [" ".join(cell.split()) for cell in row]):
                yield index, cells
            index = start + reader.line_num
    except csv.Error:
        raise InputError(
            "text", f"Line {index + 1} opens a quotation mark that never closes. Close it."
        ) from None


def _read(lines: list[str], start: int, separator: str) -> Reading:
    reading = Reading("CSV")
    above = [index for index in range(start) if lines[index].strip(' "' + SEPARATORS)]
    reading.unread = [index for index in above if not lines[index].lower().startswith("sep=")]
    rows = _rows(lines, start, separator)
    header = next(rows)[1]
    titles = [re.sub("[^a-z]", "", cell.lower()) for cell in header]
    if not any(title in COUNT for title in titles):
        reading.notes.append("No column is titled Count or Quantity, so each row is one copy.")
    for index, cells in rows:
        if cells == header or next(filter(None, cells)).lower().rstrip(":") in ("total", "sum"):
            continue
        # A cell past the last column means a name was split, and every cell after it is astray.
        entry = None if any(cells[len(titles) :]) else _entry(dict(zip(titles, cells)), titles)
        if entry:
            reading.entries.append(entry._replace(line=index))
        else:
            reading.unread.append(index)
    if not reading.entries:
        raise InputError(
            "text",
            f"No row under the header {quote(lines[start])} has both a name and a whole number "
            "of copies. Fill in those two columns.",
        )
    return reading


def _entry(row: dict[str, str], titles: list[str]) -> Entry | None:
    name = next((row[title] for title in NAME if title in row), "")
    copies = read_count(next((row.get(title, "") for title in COUNT if title in titles), "1"))
    if not name or copies is None:
        return None
    boards = [_parts(row[title])[0].lower() for title in BOARDS if _parts(row.get(title, ""))]
    apart = next((APART[board] for board in boards if board in APART), None)
    if row.get("sideboard", "").lower() in YES:
        apart = "sideboard"
    tags = (tag for title in TAGS for tag in _parts(row.get(title, "")))
    cost = next((row[title] for title in COSTS if row.get(title)), None)
    own = tuple(tag for tag in tags if tag.lower() not in (*APART, *MAIN))
    return Entry(name, copies, own, apart, cost)


def _parts(cell: str) -> list[str]:
    return [part.strip() for part in re.split("[,;|]", cell) if part.strip()]
