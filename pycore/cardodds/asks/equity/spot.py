"""Reads the players, the table and the details of a request into a spot."""

from collections.abc import Sequence
from typing import NotRequired, cast, get_args

from ...errors import blaming
from ...fields import Fields
from ...poker.equity.spot import Detail, Spot, check_player_count, make_spot
from ...poker.ranges import Range, reading
from ...poker.table import Table
from ...steps import Steps
from .table import TableKeys, read_table


class SpotKeys(TableKeys):
    players: list[str]
    """A hand, a range or `random` for each of 2 to 10 players."""
    names: NotRequired[list[str]]
    """What errors and notes call the players."""
    detail: NotRequired[list[Detail]]
    """More figures for each player, from the same pass over the deals."""


def read_spot(fields: Fields) -> Steps[Spot]:
    table, texts = read_table(fields), fields.texts("players")
    details = cast(list[Detail], fields.choices("detail", get_args(Detail)))
    table = table._replace(names=tuple(fields.texts("names", [])))
    ranges = yield from read_players(table, texts)
    return (yield from make_spot(table, ranges, details, texts=texts))


def read_players(table: Table, texts: Sequence[str]) -> Steps[list[Range]]:
    """Each text as a range. An error is about `players`, and has the player's index."""
    check_player_count(table, len(texts))  # before reading any of a list that is too long
    ranges = []
    for index, text in enumerate(texts):
        with blaming("players", f"{table.name(index)}: ", index=index):
            ranges.append((yield from reading(text, table.game, "players")))
    return ranges
