"""Reads a request's `hand` and its `against`, and the cards that players' texts show."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ...errors import InputError
from ...fields import Fields
from ...poker.equity.spot import MOST_PLAYERS
from ...poker.games import Game
from ...poker.ranges import Range, reading
from ...poker.ranges.shown import Shown, shown_by
from ...poker.table import Table
from ...steps import Progress, Steps
from .spot import read_players


class Players(NamedTuple):
    """The hand, and then its opponents."""

    texts: list[str]
    ranges: list[Range]


def read_hand_against(fields: Fields, table: Table) -> Steps[Players]:
    hand, against = fields.text("hand"), fields.value("against")
    opponents = [against] if isinstance(against, str) else fields.texts("against")
    if not opponents:
        raise InputError("against", '"against" is empty. Give a hand, a range or a list of them.')
    texts = [hand, *opponents]
    with blaming_hand_or_against():
        return Players(texts, (yield from read_players(table, texts)))


def read_hand_and_any_against(fields: Fields, table: Table) -> Steps[Players]:
    if fields.has("against"):
        return (yield from read_hand_against(fields, table))
    text = fields.text("hand")
    return Players([text], [(yield from reading(text, table.game, "hand"))])


def notes_on(table: Table, ranges: Sequence[Range]) -> list[str]:
    """Every guess made while reading. Among several players, each says whose it is."""
    names = [f"Player {seat + 1}: " * (len(ranges) > 1) for seat in range(len(ranges))]
    return [
        *table.notes,
        *(name + note for name, each in zip(names, ranges) for note in each.notes),
    ]


@contextmanager
def blaming_hand_or_against() -> Iterator[None]:
    """In an error, the first of `players` becomes `hand` and the others `against`."""
    try:
        yield
    except InputError as error:
        if error.field != "players":
            raise
        where = dict(error.where)
        seat = where.pop("index", None)
        if seat:
            where["index"] = seat - 1
        raise InputError("hand" if seat == 0 else "against", error.message, **where) from None


def read_shown(fields: Fields, key: str, game: Game) -> Steps[list[Shown]]:
    texts = fields.texts(key, [])
    if len(texts) > MOST_PLAYERS:
        raise fields.error(key, f"Give at most {MOST_PLAYERS} players, not {len(texts):,}.")
    shown = []
    for text in texts:
        shown.append((yield from shown_by(text, game)))
        yield Progress(0)
    return shown
