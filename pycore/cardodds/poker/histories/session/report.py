"""Goes through files of hands, which may come a piece at a time, and keeps the totals."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ....errors import InputError
from ....steps import Progress, Steps, as_part
from ..hands import Hand, Unread, in_steps, read_all
from ..split import Found, Rest, made_plain, split
from .rows import Row, key_of, outcome_of
from .totals import Totals, unit_of

MOST_HANDS = 250_000
# What happened to a hand other than being counted as it stands.
Remark = Literal["repeated", "without_hero", "unfinished", "unread", "disagreeing"]


class File(NamedTuple):
    name: str
    text: str


@dataclass
class SoFar:
    """All that the next piece needs to know of those before it, but for the hands' keys."""

    totals: dict[str, Totals] = field(default_factory=dict)
    remarks: Counter[Remark] = field(default_factory=Counter)
    hands: int = 0  # however they were read
    rest: Rest = field(default_factory=Rest)


class Report:
    """Rows are handed to `take` and not kept: a played hand takes far more room than its text."""

    def __init__(
        self,
        take: Callable[[Row], object],
        hero: str | None,
        so_far: SoFar,
        skip: Iterable[str],
        only_line: int | None = None,
    ) -> None:
        self.only_line = only_line
        self.take, self.hero, self.so_far, self.keys = take, hero, so_far, set(skip)
        self.unread: list[tuple[str, Unread]] = []
        self.seated: list[str] = []

    @property
    def players(self) -> Counter[str]:
        return Counter(self.seated)

    def read(self, files: Sequence[File], cut: bool) -> Steps[None]:
        """If it is `cut`, the last file goes on in the next piece."""
        size, done = sum(len(file.text) for file in files) or 1, 0
        for place, file in enumerate(files, 1):
            steps = self.read_file(file, cut and place == len(files))
            yield from as_part(steps, done / size, (done := done + len(file.text)) / size)

    def read_file(self, file: File, cut: bool) -> Steps[None]:
        (before, line), self.so_far.rest = self.so_far.rest, Rest()
        # A piece may end within a line or a line end, so its last spaces are kept as they are.
        whole = before + file.text
        trimmed = whole.rstrip(" \t\r\n\0\xa0") if cut else whole
        text = yield from made_plain(trimmed)
        for step in in_steps(split(text, line, cut)):
            if isinstance(rest := step[-1], Rest):
                self.so_far.rest = rest._replace(text=rest.text + whole[len(trimmed) :])
            found = [one for one in step if isinstance(one, Found)]
            self.so_far.hands += sum(1 for one in found if one.format)
            self.check_size()
            if found:
                yield Progress(done := found[-1].done)
                yield from as_part(self.read_step(found, file.name), done, done)
            if not cut and self.so_far.hands and self.is_past_line(found[-1]):
                return

    def read_step(self, found: list[Found], file: str) -> Steps[None]:
        wanted, rows = [one for one in found if self.only_line in (None, one.block.line)], []
        for one, hand in zip(wanted, read_all(wanted)):
            if isinstance(hand, Hand):
                rows.append((yield from self.add(hand, file)))
            elif hand:
                self.unread.append((file, hand))
                self.so_far.remarks["unread"] += bool(one.format)
        for row in filter(None, rows):
            self.take(row)

    def is_past_line(self, found: Found) -> bool:
        return self.only_line is not None and found.block.line > self.only_line

    def check_size(self) -> None:
        if self.so_far.hands > MOST_HANDS:
            raise InputError("text", f"That is over {MOST_HANDS:,} hands. Open fewer at a time.")

    def add(self, hand: Hand, file: str) -> Steps[Row | None]:
        record, remarks, key = hand.record, self.so_far.remarks, key_of(hand)
        if key in self.keys:
            remarks["repeated"] += 1
            return None
        self.keys.add(key)
        self.seated += record.stacks
        hero = self.hero or record.hero
        hero = hero if hero in record.stacks else None
        outcome = (yield from outcome_of(hand, hero)) if hero else None
        if outcome:
            unit = unit_of(record)
            if unit not in self.so_far.totals:
                self.so_far.totals[unit] = Totals()
            self.so_far.totals[unit].add(outcome, record)
            if hand.disagreement:
                remarks["disagreeing"] += 1
        else:
            remarks["unfinished" if hero else "without_hero"] += 1
        return Row(hand, file, key, hero, outcome)
