"""Reads the game, the board and the dead cards, which poker requests share."""

from typing import TypedDict

from ...errors import InputError, quote
from ...fields import Fields
from ...figures import counted
from ...poker.boards import read_board, shorthand_in
from ...poker.cards import CardSet, card_set, card_text, cards_in
from ...poker.equity.spot import MOST_PLAYERS
from ...poker.games import GAMES, Game, GameName
from ...poker.ranges.shown import shown_by
from ...poker.table import Table, read_game_cards
from ...steps import finish

HAND_KEYS = ("players", "hand", "against", "text")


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
    taken = dead | held | shown_cards(fields, game) if shorthand_in(text) else 0
    board, notes = read_board(text, game, taken)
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


def shown_cards(fields: Fields, game: Game) -> CardSet:
    """The cards that the players are sure to hold. Their own readers say whatever is amiss."""
    values = map(fields.given.get, HAND_KEYS)
    lists = (value if isinstance(value, list | tuple) else [value] for value in values)
    texts = (text for items in lists for text in items[:MOST_PLAYERS] if isinstance(text, str))
    return card_set(c for text in texts for c in finish(shown_by(text, game)).cards)
