"""Goes through files of hands, a piece at a time, and keeps what the totals need."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from ....errors import InputError
from ....steps import Progress, Steps, as_part
from ..files import Piece, check_size
from ..hands import History, Unread, in_steps, read_all
from ..record import money
from ..split import Found, Rest, made_plain, split
from .copies import Copy, copy_of, key_of
from .rows import Outcome, Row, outcome_of

MOST_HANDS = 250_000
# What happened to a hand other than being counted as it stands.
Remark = Literal["repeated", "without_hero", "unfinished", "unread", "disagreeing"]


class Counted(NamedTuple):
    copy: Copy
    unit: str
    big_blind: float
    outcome: Outcome | None
    remark: Remark | None

    @property
    def worth(self) -> tuple[bool, int]:
        """Of two copies of a hand, the one with a result stands, and then that with more cards."""
        return self.outcome is not None, len(self.copy.cards)


class Report:
    """Rows are handed to `take` and not kept: a played hand takes far more room than its text.

    A row with the key of an earlier one is a fuller copy of that hand, and replaces it.
    """

    def __init__(
        self, take: Callable[[Row], object], hero: str | None, only_line: int | None = None
    ) -> None:
        self.take, self.hero, self.only_line = take, hero, only_line
        self.counted: dict[str, Counted] = {}
        self.players = Counter[str]()
        self.unread: list[tuple[str, Unread]] = []
        self.remarks = Counter[str]()
        self.hands = 0  # however they were read
        self.size = 0
        self.rest = Rest()
        self.files: dict[str, str] = {}  # how each begins, for a refusal

    def read(self, pieces: Iterable[Piece], size: int) -> Steps[None]:
        """`size` is that of all these pieces."""
        check_size(self.size + size)
        done, whole = 0, size or 1
        for piece in pieces:
            self.size += piece.size
            check_size(self.size)  # a pipe has no size, and a file may grow
            start, done = done, min(whole, done + piece.size)
            yield from as_part(self.read_piece(piece), start / whole, done / whole)

    def read_piece(self, piece: Piece) -> Steps[None]:
        self.files.setdefault(piece.name, (piece.text or "")[:999])
        if piece.text is None:
            self.unread.append((piece.name, Unread("", 0, "This is not a text file.")))
        (before, line), self.rest = self.rest, Rest()
        # A piece may end within a line or a line end, so its last spaces are kept as they are.
        whole = before + (piece.text or "")
        trimmed = whole.rstrip(" \t\r\n\0\xa0") if piece.more else whole
        text = yield from made_plain(trimmed)
        for step in in_steps(split(text, line, piece.more)):
            if isinstance(rest := step[-1], Rest):
                self.rest = rest._replace(text=rest.text + whole[len(trimmed) :])
            found = [one for one in step if isinstance(one, Found)]
            self.hands += sum(1 for one in found if one.format)
            if self.hands > MOST_HANDS:
                message = f"That is over {MOST_HANDS:,} hands. Open fewer at a time."
                raise InputError("text", message)
            if found:
                yield Progress(done := found[-1].done)
                yield from as_part(self.read_step(found, piece.name), done, done)

    def read_step(self, found: list[Found], file: str) -> Steps[None]:
        wanted, rows = [one for one in found if self.only_line in (None, one.block.line)], []
        for one, hand in zip(wanted, read_all(wanted)):
            if isinstance(hand, History):
                rows.append((yield from self.add(hand, file)))
            elif hand:
                self.unread.append((file, hand))
                self.remarks["unread"] += bool(one.format)
        for row in filter(None, rows):
            self.take(row)

    def add(self, hand: History, file: str) -> Steps[Row | None]:
        record, copy, key = hand.record, copy_of(hand), key_of(hand)
        if key in self.counted and not copy.matches(self.counted[key].copy, record.serial):
            key += f" {copy.checksum}"
        if earlier := self.counted.get(key):
            self.remarks["repeated"] += 1
            if earlier.outcome and len(copy.cards) <= len(earlier.copy.cards):
                return None
        else:
            self.players.update(record.stacks.keys())
        hero = self.hero or record.hero
        hero = hero if hero in record.stacks else None
        outcome = (yield from outcome_of(hand, hero)) if hero else None
        remark: Remark | None = "disagreeing" if hand.disagreement else None
        if not outcome:
            remark = "unfinished" if hero else "without_hero"
        counted = Counted(copy, record.unit, money(record.big_blind), outcome, remark)
        if earlier and counted.worth <= earlier.worth:
            return None
        self.counted[key] = counted
        return Row(hand, file, key, hero, outcome)
