"""The cards that a spot's texts show. Text that cannot be read has none, and is no error."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from ...errors import InputError
from ...fields import Fields
from ...poker.boards import read_board
from ...poker.cards import Card, card_set, card_texts
from ...poker.ranges.shown import Kind, only_cards
from ...steps import Steps
from .players import read_shown
from .table import TableKeys, read_game


class Request(TableKeys):
    players: NotRequired[list[str]]


class ReadPlayer(TypedDict):
    kind: Kind
    """`hand` however one hand is written; `partial` if all its hands hold `cards` (`Ah?`)."""
    cards: list[str]
    ranged: bool
    """Whether the text is a range, and not a hand or the start of one."""


class ReadReply(TypedDict):
    board: list[str]
    dead: list[str]
    players: list[ReadPlayer]


def steps(fields: Fields) -> Steps[ReadReply]:
    game, board_text = read_game(fields), fields.text("board", "")
    players = yield from read_shown(fields, "players", game)
    dead = only_cards(fields.text("dead", ""), game)
    taken = card_set([*dead, *(card for player in players for card in player.cards)])
    board: list[Card] = []
    with suppress(InputError):
        board, _ = read_board(board_text, game, taken)
    return {
        "board": card_texts(board),
        "dead": card_texts(dead),
        "players": [
            ReadPlayer(kind=kind, cards=card_texts(cards), ranged=ranged)
            for kind, cards, ranged in players
        ],
    }
