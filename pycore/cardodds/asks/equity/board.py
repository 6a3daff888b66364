"""Real cards for a board such as `K72r`, or cards dealt at random."""

from typing import TypedDict

from ...fields import Fields
from ...poker.boards import board_text, deal_to, read_board
from ...poker.cards import card_set, card_texts
from ...steps import Steps
from ..method import read_seed
from .players import read_shown
from .table import DeckKeys, read_table


class Request(DeckKeys, total=False):
    text: str
    """Cards, a shorthand, or `random`."""
    players: list[str]
    deal: int
    """Fills the board to 3, 4 or 5 cards at random."""
    seed: int


class BoardReply(TypedDict):
    board: str
    cards: list[str]
    notes: list[str]


def steps(fields: Fields) -> Steps[BoardReply]:
    table, text, seed = read_table(fields), fields.text("text", ""), read_seed(fields)
    players = yield from read_shown(fields, "players", table.game)
    taken = table.dead | card_set(card for player in players for card in player.cards)
    at_random = text.strip().lower() == "random"
    board, notes = read_board("" if at_random else text, table.game, taken, "text")
    if at_random or fields.has("deal"):
        unseen = table.game.deck & ~(taken | card_set(board))
        board = deal_to(fields.whole("deal", 3, least=3, most=5), board, unseen, seed)
    return {"board": board_text(board), "cards": card_texts(board), "notes": notes}
