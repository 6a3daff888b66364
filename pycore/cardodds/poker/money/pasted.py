"""Stacks and prizes as people paste them: from a lobby, a hand history, a page or a spreadsheet."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from unicodedata import category, normalize

from ...errors import InputError, quote
from ..hand.sizes import Size, read_size

LONGEST_TEXT, LONGEST_LINE, MOST_ROWS = 500_000, 300, 10_000
SIGN = r"(?:[A-Z]{0,2}[$€£¥₹₽₮])"
NUMBER = r"\d{1,3}(?:[ ,.'’_]\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)?(?:e\+?\d+)?|\.\d+"
AMOUNT = re.compile(
    rf"(?:(?<![\w.,])|(?<=\dx))(?P<minus>-(?=\S))?(?P<cash>{SIGN} ?)?"
    rf"(?P<number>(?:{NUMBER})(?: ?[km]\b)?)"
    rf"(?P<unit> ?(?:%|bbs?\b))?(?P<code> ?(?:{SIGN}(?! ?\d)|(?:usdt?|eur|gbp|cad)\b))?(?!\w)",
    re.IGNORECASE,
)
PLACE = r"#?(\d{1,5})(st|nd|rd|th|er|ème|e|o|°|\.(?!\d)|\))?"
PLACES = re.compile(
    rf"(?:(?:places?|pos|rank)\W*)?{PLACE}(?: ?(?:-|~|to|\.\.) ?{PLACE})?"
    r"(?: places?)?(?:[\s:=-]+|$)",
    re.IGNORECASE,
)
BEFORE_PLACE = re.compile(r"(?:(?<![\d\s-])|(?<=\d))[\s,;/]+(?=\d+(?:st|nd|rd|th)\b)")
SEAT = re.compile(r"Seat \d+: (.+) \(([^()]*\d[^()]*)\)[^()]*")
NUMBERED = re.compile(r"(?:player|seat|villain|opponent) \d+\b", re.IGNORECASE)
SEVERAL = re.compile(r"(\d{1,5}) ?[x×] ?(\S.*)")
SUMS = re.compile(r"(?:(?:grand |sub)?totals?|sum|average|avg|(?:total )?prize ?pool)\b", re.I)
HEADINGS = {
    "bounty": r"bount|\bko\b|knockout",
    "place": r"place|rank|pos|seat|finish|^#|^no\b",
    "name": r"name|player|nick",
    "amount": r"stack|chip|count\b|prize|pay|amount|award|win",
}


class Seat(NamedTuple):
    name: str
    stack: Size
    bounty: Size | None = None


class Amount(NamedTuple):
    size: Size
    is_cash: bool
    start: int  # in its line


class Pasted:
    """Its `notes` say what was left out or guessed. An error names `field`."""

    def __init__(self, text: str, field: str) -> None:
        self._field, self.notes = field, list[str]()
        if len(text) > LONGEST_TEXT:
            raise self._error(f"The text is over {LONGEST_TEXT:,} characters. Paste only the list.")
        text = "".join(c for c in normalize("NFKC", text) if category(c) != "Cf" and c != "\0")
        text = re.sub("[‐‑‒–—−]", "-", text)
        lines = [line.strip(" ") for line in text.splitlines() if re.search(r"\w", line)]
        lines = _split_row(lines[0]) if len(lines) == 1 else lines
        if len(lines) > MOST_ROWS or max(map(len, lines), default=0) > LONGEST_LINE:
            raise self._error(f"Give up to {MOST_ROWS:,} short lines, with one amount on each.")
        self._lines = self._without_titles(self._by_headings(_joined(lines)))
        # Nobody gives chips or prizes to a thousandth, unless other amounts show a decimal point.
        decimals = {len(found) for found in re.findall(r"\d\.(\d+)", "\n".join(self._lines))}
        self._dots_group = decimals == {3} and not re.search(
            r"\b0\.\d|\.\d+ ?(%|[km]|bb)", text, re.I
        )
        if self._dots_group:
            self.notes.append("A dot before three digits was read as a thousands mark.")

    def seats(self) -> list[Seat]:
        """A hand history's seats, or lines of a rank, a name, a stack and a bounty."""
        if seated := [found for found in map(SEAT.fullmatch, self._lines) if found]:
            rows = [(found[1], self._amounts(found[2])) for found in seated]
            return [
                Seat(name, *(amount.size for amount in found[:2])) for name, found in rows if found
            ]
        seats: list[Seat] = []
        for line in [rest for _, rest in self._placed()] or self._lines:
            several = SEVERAL.fullmatch(line)
            seats += [self._seat(several[2])] * int(several[1]) if several else [self._seat(line)]
            if len(seats) > MOST_ROWS:
                raise self._error(f"There are over {MOST_ROWS:,} players. Paste fewer.")
        return seats

    def prizes(self) -> tuple[int | None, list[Size]]:
        """The first place that is named, if any is, and the prizes from there down."""
        placed = self._placed()
        if not placed:
            if marked := [line for line in self._lines if _is_marked(PLACES.match(line))]:
                bare = next((line for line in self._lines if line not in marked), marked[0])
                raise self._error(
                    f"{quote(bare)} needs both a place and a prize, as in 4th-6th $50."
                )
            return None, [self._prize(line) for line in self._lines]
        placed.sort(key=lambda row: row[0].start)
        for (above, _), (below, _) in pairwise(placed):
            if above.stop != below.start:
                fault = "has no prize" if above.stop < below.start else "has two prizes"
                raise self._error(f"Place {min(above.stop, below.start)} {fault}. Give it one.")
        if placed[-1][0].stop > MOST_ROWS + 1:
            raise self._error(f"The limit is {MOST_ROWS:,} paid places.")
        return placed[0][0].start, [
            p for span, rest in placed for p in [self._prize(rest)] * len(span)
        ]

    def _error(self, message: str) -> InputError:
        return InputError(self._field, message)

    def _left_out(self, lines: Sequence[str]) -> None:
        if lines:
            more = f" and {len(lines) - 1:,} more" * (len(lines) > 1)
            self.notes.append(f"Left out {quote(' '.join(lines[0].split()))}{more}.")

    def _by_headings(self, lines: list[str]) -> list[str]:
        """A table's lines, cut down to the columns that its headings name, with tabs between."""
        for top, line in enumerate(lines):
            for mark in "\t;|,":
                heads = _cells(line, mark)
                kinds = [
                    next((k for k, w in HEADINGS.items() if re.search(w, h, re.I)), "")
                    for h in heads
                ]
                if len(heads) > 1 and "amount" in kinds and not re.search(r"\d", line):
                    self._left_out(lines[:top])
                    # Of two columns of amounts, the one in chips or cash is the plainer.
                    order = sorted(
                        range(len(heads)),
                        key=lambda at: bool(re.search("(?i)%|bb|blind", heads[at])),
                    )
                    wanted = [k for k in ("place", "name", "amount", "bounty") if k in kinds]
                    columns = [next(at for at in order if kinds[at] == kind) for kind in wanted]
                    rows = (_cells(row, mark) for row in lines[top + 1 :] if row != line)
                    return [
                        self._picked(row, len(heads), dict(zip(wanted, columns))) for row in rows
                    ]
        return ["\t".join(filter(None, _loose_cells(line))) for line in lines]

    def _picked(self, cells: list[str], width: int, columns: dict[str, int]) -> str:
        if any(cells[width:]):
            message = f"{quote(', '.join(cells))} has more cells than there are headings."
            raise self._error(f"{message} Put amounts with commas in quotes.")
        if len(cells) <= columns["amount"] or any(map(SUMS.match, cells[:2])):
            return "\t".join(filter(None, cells))
        picked = {kind: cells[at] if at < len(cells) else "" for kind, at in columns.items()}
        bounty = picked.get("bounty", "").strip("-")
        if not AMOUNT.match(picked["amount"]) or (bounty and not AMOUNT.fullmatch(bounty)):
            message = f"{quote(' '.join(cells).strip())} has no amount where one belongs."
            raise self._error(f"{message} Give it one.")
        picked["bounty"] = f"${bounty}" if bounty[:1].isdigit() and bounty[-1].isdigit() else bounty
        if picked.get("name"):
            picked["name"] += ":"  # It may be a number.
        if (place := read_size(picked.get("place", ""))) and place.value % 1 == 0:
            picked["place"] = f"{place.value:.0f})"
        return "\t".join(filter(None, picked.values()))

    def _without_titles(self, lines: list[str]) -> list[str]:
        def has_amount(line: str) -> bool:
            is_row = AMOUNT.search(line) or _is_marked(PLACES.match(line))
            return bool(is_row) and not SUMS.match(line) and line[:2] != "# "

        kept = [at for at, line in enumerate(lines) if has_amount(line)]
        if not kept:
            raise self._error("The text has no amount. Paste one on each line.")
        if not any(map(SEAT.fullmatch, lines)):
            for line in lines[kept[0] : kept[-1]]:
                if not AMOUNT.search(line):
                    raise self._error(f"{quote(line)} has no amount. Give it one, or remove it.")
            self._left_out([line for line in lines if not has_amount(line)])
        return [lines[at] for at in kept]

    def _placed(self) -> list[tuple[range, str]]:
        """Each line's places and the rest of it, if all have places. Bare numbers must count up."""
        found = [PLACES.match(line) for line in self._lines]
        rows = [
            (range(int(head[1]), int(head[3] or head[1]) + 1), line[head.end() :])
            for head, line in zip(found, self._lines)
            if head
            and int(head[1])
            and line[head.end() :]
            and int(head[3] or head[1]) >= int(head[1])
        ]
        starts = sorted(span.start for span, _ in rows)
        in_a_row = len(rows) > 1 and all(a + 1 == b for a, b in pairwise(starts))
        counts_up = in_a_row and 1 in starts
        is_grouped = any(re.match(r"0\d\d\b", rest) for _, rest in rows)
        # A stack beside its bounty looks like a place beside its prize.
        has_tabs = all(head and "\t" in head[0] for head in found) and (1 in starts or in_a_row)
        # So does a prize beside its share, but down a list the places rise as the shares fall.
        shares = [(span.start, read_size(rest)) for span, rest in rows if rest.endswith("%")]
        has_shares = any(
            high and low and above < below and high.value >= low.value
            for (above, high), (below, low) in pairwise(shares)
        )
        is_plain = any(map(_is_marked, found)) or has_tabs or has_shares
        is_plain = is_plain or (counts_up and not is_grouped)
        return rows if len(rows) == len(found) and is_plain else []

    def _amounts(self, line: str) -> list[Amount]:
        amounts = []
        for found in AMOUNT.finditer(line):
            number = found["number"].replace(".", "") if self._dots_group else found["number"]
            number = number.replace(" ", "") if re.search(r" \d{3},", number) else number
            size = read_size(number + (found["unit"] or ""))
            if not size or found["minus"]:
                raise self._error(f"{quote(found[0])} is not an amount of 0 or more. Mend it.")
            amounts.append(Amount(size, bool(found["cash"] or found["code"]), found.start()))
        return amounts

    def _seat(self, line: str) -> Seat:
        """A name may hold numbers, so the amounts are those at the end of the line."""
        name, tab, _ = line.partition("\t")
        has_name = tab and not AMOUNT.fullmatch(name)
        start = len(name) if has_name else named.end() if (named := NUMBERED.match(line)) else 0
        words = [w.end() for w in re.finditer(r"[^\W\d]\w{2,}(?=.*\d)", line) if not _is_unit(w[0])]
        start = start or max(words, default=0)
        amounts = self._amounts(" " * start + line[start:])
        bounties = [amount for amount in amounts[1:] if amount.is_cash and not amounts[0].is_cash]
        rest = [amount for amount in amounts if amount not in bounties]
        stack = self._plainest(line, rest, "bb")
        name = line[: amounts[0].start].strip(" \t:;,=-(")
        return Seat(name, stack, bounties[0].size if bounties else None)

    def _prize(self, line: str) -> Size:
        amounts = self._amounts(
            line.rpartition("\t")[2] if re.match(r"[^\W\d].*\t", line) else line
        )
        return self._plainest(line, [a for a in amounts if a.is_cash] or amounts, "pot")

    def _plainest(self, line: str, amounts: Sequence[Amount], other_unit: str) -> Size:
        sizes = [amount.size for amount in amounts]
        found = [s for s in sizes if s.unit == "chips"] or [
            s for s in sizes if s.unit == other_unit
        ]
        if len(found) != 1:
            fault = "more than one amount" if found else "no amount"
            shown = quote(" ".join(line.split()))
            raise self._error(
                f"{shown} has {fault}. Give one, or paste the table with its headings."
            )
        return found[0]


def _is_marked(places: re.Match[str] | None) -> bool:
    return bool(places and (places[2] or places[3]))


def _is_unit(word: str) -> bool:
    return word.lower() in ("bbs", "chips", "bounty", "usd", "usdt", "eur", "gbp", "cad")


def _cells(line: str, mark: str) -> list[str]:
    return [
        cell.strip() for cell in next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    ]


def _loose_cells(line: str) -> list[str]:
    """Without headings, a comma between digits is inside a number."""
    if SEAT.fullmatch(line):
        return [line]
    mark = next((mark for mark in "\t;|" if mark in line), "," if '"' in line else None)
    return _cells(line, mark) if mark else re.split(r"(?<!\d), *|,(?!\d) *", line)


def _split_row(line: str) -> list[str]:
    """One line that lists several amounts, as a line for each."""
    if len(placed := BEFORE_PLACE.split(line)) > 1:
        return placed
    items = re.split(r" *[\t;/|] *|, +", line.strip())
    if len(items) > 1:
        return list(filter(None, items)) if all(re.search(r"\d|^$", i) for i in items) else [line]
    if re.search(r"[^\W\d_kmbe]", line, re.IGNORECASE) or re.fullmatch(r"\D?\d{1,2} \d{3}", line):
        return [line]
    # A space before a 0 is inside a number, and so is a comma where it can be.
    items = re.split(rf"(?<=[\d%kmbKMB]) +(?={SIGN}|[1-9])", line)
    return line.split(",") if len(items) == 1 and not read_size(line) else items


def _joined(lines: list[str]) -> list[str]:
    """A page's table may come a cell to a line, each row starting with a place or a name."""
    top = next((at for at, line in enumerate(lines) if re.search(r"\d", line)), 0)
    for width in range(2, 6):
        rows = [lines[at : at + width] for at in range(top, len(lines), width)]
        places = [PLACES.fullmatch(row[0]) for row in rows]
        spans = [(int(found[1]), int(found[3] or found[1])) for found in places if found]
        counts_up = all(above[1] + 1 == below[0] for above, below in pairwise(spans))
        if len(spans) == len(rows) > 1 and len(rows[-1]) == width and counts_up:
            above = ["\t".join(lines[:top])] if top == width else lines[:top]
            return [*above, *map("\t".join, rows)]
    names, amounts = lines[top - 1 :: 2], lines[top::2]
    alternate = top and len(names) == len(amounts) > 1 and all(map(AMOUNT.fullmatch, amounts))
    if alternate and not any(map(AMOUNT.fullmatch, names)):
        return [*lines[: top - 1], *map("\t".join, zip(names, amounts))]
    return lines
