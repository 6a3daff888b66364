"""Reads the game, the board and the dead cards, which poker requests share."""

from typing import TypedDict

from ...errors import InputError, quote
from ...fields import Fields
from ...figures import counted
from ...poker.boards import read_board
from ...poker.cards import CardSet, card_set, card_text, cards_in
from ...poker.equity.spot import MOST_PLAYERS
from ...poker.games import GAMES, Game, GameName
from ...poker.ranges.read import is_one_hand
from ...poker.ranges.shown import only_cards
from ...poker.table import Table, read_game_cards

HAND_KEYS = ("players", "hand", "against")


class DeckKeys(TypedDict, total=False):
    game: GameName
    """The default is `holdem`."""
    dead: str
    """Cards that nobody can be dealt."""


class TableKeys(DeckKeys, total=False):
    board: str
    """0, 3, 4 or 5 cards, or a shorthand such as `K72r`."""


def read_game(fields: Fields) -> Game:
    return GAMES[fields.choice("game", GAMES, "holdem")]


def read_table(fields: Fields, held: CardSet = 0) -> Table:
    """Each key may be absent. A board such as `K72r` takes no card that is dead or held."""
    game, text = read_game(fields), fields.text("board", "")
    dead = card_set(read_game_cards(fields.text("dead", ""), game, "dead"))
    board, notes = read_board(text, game, dead | held | written_hands(fields, game) if text else 0)
    if len(board) not in (0, 3, 4, 5):
        raise InputError(
            "board",
            f"The board {quote(text)} has {counted(len(board), 'card')}. "
            "Give 3, 4 or 5, or none for preflop.",
        )
    for card in cards_in(card_set(board) & dead):
        raise InputError(
            "dead", f"{card_text(card)} is on the board and in the dead cards. Remove one."
        )
    return Table(game, tuple(board), dead, tuple(notes))


def written_hands(fields: Fields, game: Game) -> CardSet:
    """The cards of the request's hands. Whatever is amiss there is for their own readers to say."""
    values = map(fields.given.get, HAND_KEYS)
    lists = (value if isinstance(value, list | tuple) else [value] for value in values)
    texts = (text for items in lists for text in items[:MOST_PLAYERS] if isinstance(text, str))
    return card_set(c for text in texts if is_one_hand(text, game) for c in only_cards(text, game))
