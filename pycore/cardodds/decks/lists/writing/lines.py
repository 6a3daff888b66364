"""Edits a list that has a line for each entry. Lines that do not change stay as they were."""

import csv
import re
from collections.abc import Sequence
from html import escape
from io import StringIO

from ..card_line import split_count, tidy
from ..entries import DECK, SIDE, Entry, Reading, total
from ..headings import TOTAL
from ..hearthstone import CODE
from ..table import BOARDS, COUNT, NAME, header_of
from .changes import Added, Changes

NUMBER = re.compile(r"(?<![\d.])\d+(?![\d.])")
LEAD = re.compile(r"(?i)(\W*(?:SB: *)?)\d+( ?x\s+|x?\s*[-:,;|]?\s*)")
BOARD_MARK = re.compile(r"(?i) \[(?:sideboard|commander)[^\]]*\]| \*cmdr\*| #!commander")
XML_COUNT = re.compile(r"""(?i)\b((?:quantity|number|qty)\s*=\s*["'])\d+""")
XML_ID = re.compile(r"""(?i) (?:cat|uu)?id\s*=\s*(["']).*?\1""")


class Text:
    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = lines

    def changed(self, old: Entry, new: Entry) -> str:
        line = self.lines[old.line]
        if split_count(tidy(line))[0] is None and not LEAD.match(line):
            line = f"{new.copies} {line}" if new.copies > 1 else line
        elif counts := list(NUMBER.finditer(line)):
            count = counts[0] if LEAD.match(line) or counts[0][0] == str(old.copies) else counts[-1]
            line = f"{line[: count.start()]}{new.copies}{line[count.end() :]}"
        return line.replace(old.name, new.name, 1)

    def added(self, added: Added, beside: Entry, own: Entry | None) -> str:
        """A card that only moves keeps its printing."""
        copies, name, model = added.copies, added.card.name, self.lines[beside.line]
        mark = "".join(BOARD_MARK.findall(model))
        if own and not re.search(r"(?i)\[|SB:|cmdr", self.lines[own.line] + model):
            return self.changed(own, own._replace(name=name, copies=copies))
        if lead := LEAD.match(model):
            return f"{lead[1]}{copies}{lead[2]}{name}{mark}"
        return f"{name} x{copies}" if re.search(r"(?i) x ?\d+$", model) else f"{copies} {name}"


class Hearthstone(Text):
    def added(self, added: Added, beside: Entry, own: Entry | None) -> str:
        return f"# {added.copies}x ({added.card.cost or 0}) {added.card.name}"


class Snap(Text):
    def changed(self, old: Entry, new: Entry) -> str:
        return self.lines[old.line].replace(old.name, new.name, 1)

    def added(self, added: Added, beside: Entry, own: Entry | None) -> str:
        return f"# ({added.card.cost or 0}) {added.card.name}"


class Xml(Text):
    def changed(self, old: Entry, new: Entry) -> str:
        line = XML_COUNT.sub(rf"\g<1>{new.copies}", self.lines[old.line], count=1)
        for spelling in (escape(old.name), escape(old.name, quote=False), old.name):
            if spelling in line and old.name != new.name:
                return XML_ID.sub("", line.replace(spelling, escape(new.name), 1))
        return line

    def added(self, added: Added, beside: Entry, own: Entry | None) -> str:
        model = own or beside
        new = model._replace(name=added.card.name, copies=added.copies)
        board = str(added.place == SIDE).lower()
        return re.sub(
            r"""(?i)(sideboard\s*=\s*["'])\w+""", rf"\g<1>{board}", self.changed(model, new)
        )


class Table(Text):
    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__(lines)
        _, self.separator, self.titles = header_of(lines) or (0, ",", [])

    def changed(self, old: Entry, new: Entry) -> str:
        return self._row(self._cells(old), new.name, new.copies)

    def added(self, added: Added, beside: Entry, own: Entry | None) -> str:
        cells = self._cells(own) if own else {}
        # Its neighbour's category puts it on the same board.
        model = self._cells(beside)
        if added.place != DECK or own or "board" in model or "section" in model:
            cells |= {title: model[title] for title in (*BOARDS, "sideboard") if title in model}
        return self._row(cells, added.card.name, added.copies)

    def _cells(self, entry: Entry) -> dict[str, str]:
        row = csv.reader([self.lines[entry.line]], delimiter=self.separator, skipinitialspace=True)
        return dict(zip(self.titles, next(row)))

    def _row(self, cells: dict[str, str], name: str, copies: int) -> str:
        # A spreadsheet would take such a name for a formula.
        safe = f"'{name}" if name.startswith(("=", "+", "-", "@")) else name
        for titles, value in (NAME, safe), (COUNT, str(copies)):
            cells[next((title for title in titles if title in self.titles), "")] = value
        row = StringIO()
        writer = csv.writer(
            row,
            delimiter=self.separator,
            lineterminator="",
            quoting=csv.QUOTE_ALL if self.lines[-1].startswith('"') else csv.QUOTE_MINIMAL,
        )
        writer.writerow(cells.get(title, "") if title else "" for title in self.titles)
        return row.getvalue()


LAYOUTS: dict[str, type[Text]] = {
    "CSV": Table,
    "Hearthstone": Hearthstone,
    "Marvel Snap": Snap,
    **dict.fromkeys(("MTGO .dek", "Cockatrice", "OCTGN"), Xml),
}


def edit_lines(lines: Sequence[str], reading: Reading, changes: Changes) -> str:
    layout, listed = LAYOUTS.get(reading.format, Text)(lines), reading.entries
    written = [[line] for line in lines]
    copies = [[0] for _ in lines]  # of the entries written at each line
    for old, new in zip(listed, changes.entries):
        if old != new:
            written[old.line] = [layout.changed(old, new)] if new.copies else []
        copies[old.line] = [new.copies]
    in_lines = type(layout) is Text
    sideboard = []
    for added in changes.added:
        beside = listed[-1 if added.beside is None else added.beside]
        line = layout.added(added, beside, None if added.own is None else listed[added.own])
        if added.beside is None and in_lines:
            sideboard.append(line)
        else:
            written[beside.line].append(line)
            copies[beside.line].append(added.copies)
    if in_lines:
        _recount_headings(written, listed, copies, changes)
    elif isinstance(layout, Hearthstone | Snap):  # the code would still give the old deck
        written = [[line for line in part if not _is_code(line)] for part in written]
    flat = [line for part in written for line in part]
    return "\n".join(flat + (["", "Sideboard", *sideboard] if sideboard else []))


def _is_code(line: str) -> bool:
    return bool(CODE.search(line) or re.fullmatch(r"[\w+/=]{20,}", line.strip()))


def _recount_headings(
    written: list[list[str]], listed: Sequence[Entry], copies: list[list[int]], changes: Changes
) -> None:
    """A heading's number counts the cards below it, or their lines. A total counts the deck."""
    at = {entry.line: entry for entry in listed}
    others = [index for index, part in enumerate(written) if index not in at and part[0].strip()]
    more = sum(added.copies for added in changes.added if added.place == DECK)
    size, was = (total(e for e in each if not e.apart) for each in (changes.entries, listed))
    for index, end in zip(others, [*others[1:], len(written)]):
        [line], below = written[index], [row for row in range(index, end) if row in at]
        if len(numbers := NUMBER.findall(line[:200])) != 1 or len(numbers[0]) > 4:
            continue
        now = [count for row in below for count in copies[row] if count]
        meanings = {len(below): len(now), sum(at[row].copies for row in below): sum(now)}
        if TOTAL.fullmatch(line.strip()):
            meanings = {was: size + more}
        if (number := meanings.get(int(numbers[0]))) is not None and (below or number):
            written[index] = [NUMBER.sub(str(number), line)]
