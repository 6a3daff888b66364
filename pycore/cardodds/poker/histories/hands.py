"""The hands of a text, each read, played and settled."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar, cast

from ...errors import InputError, quote
from ...steps import Progress, Steps
from ..hand.streets import BOARD_SIZES
from .betting import Betting
from .formats import NAMES
from .formats.parts.block import LONGEST_HAND, Block
from .record import Record, UnreadableError
from .results import Results, disagreement, results_of
from .seen import UNSEEN, written
from .split import Found, Rest, made_plain, split

T = TypeVar("T", bound=Found | Rest)
HANDS_A_STEP = 32
HINT = f"Hands from {NAMES} can be read, each from its first line."
WORDS = re.compile(r"^.*[^\W\d_].*", re.MULTILINE)
# A comment, a forum's [code], or what a room or tracker writes ahead of a hand.
MARKUP = re.compile(
    r"#.*|\[/?\w+\]|Hand #\d+:?|Game #\d+ starts\.|sep=.|=+ [a-z ]+ =+", re.IGNORECASE
)


class History(NamedTuple):
    """One hand, read and played."""

    block: Block
    record: Record
    betting: Betting
    results: Results | None
    disagreement: str | None

    @property
    def boards(self) -> list[str]:
        """Each run's cards, without a flop that is incomplete."""
        return [
            written(board) if len(board) >= BOARD_SIZES[1] else "" for board in self.record.boards
        ]

    @property
    def notes(self) -> list[str]:
        """Sentences on what was assumed or left out."""
        found, board = list(dict.fromkeys(self.record.notes)), self.record.boards[0]
        if len(board) in (1, 2):
            found.append("The flop is incomplete, and was left out.")
        if UNSEEN in board:
            found.append("Part of the board is unknown, and is treated as still to come.")
        if self.record.game.name == "shortdeck":
            found.append("Short deck is read with a straight beating trips. Some rooms differ.")
        return [*found, self.disagreement] if self.disagreement else found


class Unread(NamedTuple):
    id: str
    line: int
    message: str


def no_hands(text: str) -> InputError:
    return InputError("text", f"{quote(text[:999].strip())} holds no hand history. {HINT}")


def read_hands(text: str, take: Callable[[History], object]) -> Steps[list[Unread]]:
    """Hands each hand to `take`, and returns what could not be read."""
    unread, any_hand = [], False
    plain = yield from made_plain(text)
    for step in in_steps(cast("Iterator[Found]", split(plain))):  # a whole text leaves no rest
        any_hand = any_hand or any(found.format for found in step)
        for hand in read_all(step):
            if isinstance(hand, History):
                take(hand)
            elif hand:
                unread.append(hand)
        yield Progress(step[0].done)
    if not any_hand:
        raise no_hands(text)
    return unread


def in_steps(found: Iterator[T]) -> Iterator[list[T]]:
    step, size = [], 0
    for one in found:
        step.append(one)
        size += len(one.block.body) if isinstance(one, Found) else 0
        if len(step) == HANDS_A_STEP or size > LONGEST_HAND:
            yield step
            step, size = [], 0
    if step:
        yield step


def read_all(found: Sequence[Found]) -> list[History | Unread | None]:
    """None for text that is no hand and holds no words.

    All are read before any is played: in a browser, keeping to one loop saves a sixth of the time.
    """
    records = list(map(_record, found))
    return [
        _played(one, record) if isinstance(record, Record) else record
        for one, record in zip(found, records)
    ]


def _record(found: Found) -> Record | Unread | None:
    if not found.format:
        return next(_strays(found.block), None)
    if len(found.block.body) > LONGEST_HAND:
        message = f"The hand is over {LONGEST_HAND:,} characters. Remove what is not its own."
        return Unread(found.block.id, found.block.line, message)
    try:
        return found.format.read(found.block)
    except UnreadableError as error:
        return Unread(found.block.id, error.line, str(error))


def _played(found: Found, record: Record) -> History | Unread:
    try:
        betting = Betting(record)
    except UnreadableError as error:
        return Unread(found.block.id, error.line, str(error))
    results = results_of(record, betting)
    difference = disagreement(record, betting, results)
    return History(found.block, record, betting, results, difference)


def _strays(block: Block) -> Iterator[Unread]:
    """Words between hands are reported, since they may be a hand that has lost its header."""
    for words in WORDS.finditer(block.body):
        if not MARKUP.fullmatch(words[0]):
            message = f"{quote(words[0])} does not start a hand. {HINT}"
            yield Unread("", block.line_at(words.start()), message)
