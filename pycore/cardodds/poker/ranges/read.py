"""Chooses the reader for a text."""

import re

from ...errors import InputError, blaming, quote
from ...steps import Steps, finish
from ..cards import LONGEST_CARD_TEXT, SEPARATORS, card_set, plain
from ..games import Game
from ..table import read_game_cards
from .files import FILE_START, ranges_in
from .holdem import read_holdem
from .model import Listed, Range
from .source import Source

# Cards with or without separators between them. "T9s" and "65s" do not look like this.
ONLY_CARDS = re.compile(
    rf"[{SEPARATORS}]*(?:(?:10|[2-9TJQKA]) ?[CDHS][{SEPARATORS}]*)+", re.IGNORECASE | re.ASCII
)
SUIT = re.compile("[CDHS]", re.IGNORECASE)
# In Omaha these join patterns: "AsKs,QdJd" is any hand with either pair of cards.
OMAHA_SIGN = re.compile(r"[,;|\n-]")


def read_range(text: str, game: Game, field: str) -> Range:
    """The range that a text names. Bad text raises an InputError for `field`."""
    return finish(reading(text, game, field))


def reading(text: str, game: Game, field: str) -> Steps[Range]:
    """`read_range` in steps, since a long Omaha text takes a while to plan."""
    if is_one_hand(text, game):
        return read_one_hand(text, game, field)
    if FILE_START.match(text):
        return (yield from read_only_range(text, game, field))
    source = Source(text, game, field)
    if game.hole == 2:
        found: Range = yield from read_holdem(source)
    else:
        from .omaha import read_omaha  # when needed, to keep start-up short

        found = yield from read_omaha(source)
    if not source.terms:
        example = "AsAhKsKhQdJd"[: 2 * game.hole]
        problem = f"{quote(text)} names no hands." if text.strip() else "The hand is missing."
        raise InputError(field, f"{problem} Give a hand such as {example}, a range, or random.")
    return found


def read_only_range(text: str, game: Game, field: str) -> Steps[Range]:
    """A file may stand for a range if it holds just one."""
    first, *more = yield from ranges_in(text, field)
    if more:
        raise InputError(
            field,
            f"This file holds {len(more) + 1:,} ranges, from {quote(first.name)} to "
            f"{quote(more[-1].name)}. Open it in the range editor to choose, or give just one.",
        )
    try:
        return (yield from reading(first.text, game, field))
    except InputError as error:  # Its offsets are not the file's.
        raise InputError(field, f"In {quote(first.name)}: {error.message}") from None


def is_one_hand(text: str, game: Game) -> bool:
    """Whether the text is as many cards as a hand has, and nothing else."""
    if len(text) > LONGEST_CARD_TEXT:
        return False
    text = plain(text)
    if len(SUIT.findall(text)) != game.hole or not ONLY_CARDS.fullmatch(text):
        return False
    return game.hole == 2 or len(OMAHA_SIGN.findall(text.strip())) in (0, game.hole - 1)


def read_one_hand(text: str, game: Game, field: str) -> Listed:
    with blaming(field, start=0, end=len(text)):
        hand = card_set(read_game_cards(text, game, field))
    if game.hole > 2 and "," in text:
        note = f"{quote(text)} was read as one hand. For any one of these cards, join them with or."
        return Listed({hand: 1.0}, [note])
    return Listed({hand: 1.0})
