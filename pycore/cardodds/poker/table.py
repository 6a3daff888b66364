"""The game, the board and the dead cards: the part that poker requests share."""

from typing import NamedTuple

from ..errors import InputError
from .cards import Card, CardSet, card_set, card_text, cards_in, read_cards
from .games import Game


class Table(NamedTuple):
    game: Game
    board: tuple[Card, ...]  # in the order dealt
    dead: CardSet
    notes: tuple[str, ...] = ()  # on how the board was read
    names: tuple[str, ...] = ()  # of the players, for messages

    def name(self, seat: int) -> str:
        return (self.names[seat] if seat < len(self.names) else "") or f"Player {seat + 1}"

    @property
    def known(self) -> CardSet:
        """The cards that no player can hold."""
        return card_set(self.board) | self.dead


def read_game_cards(text: str, game: Game, field: str) -> list[Card]:
    """The cards of a text, which must all be in the game's deck."""
    cards = read_cards(text, field)
    for card in cards_in(card_set(cards) & ~game.deck):
        lowest = card_text(cards_in(game.deck)[-1])[0]
        raise InputError(
            field, f"{card_text(card)} is not in the deck for {game.title}. Use {lowest} or higher."
        )
    return cards
