"""The hands that are in a class on a board, written `set@Kh7c2d` or `wrap_13+@9h8h2c`."""

import re
from functools import cached_property, lru_cache

from ....errors import InputError
from ....planes.logic import Plane, any_of, without
from ...cards import CardSet, card_set, cards_in, hand_text, read_cards
from ...classes.circuit import ClassCircuit
from ...classes.ladders import class_names
from ...games import Game
from ..source import TermError
from .rules import Hands, Rule

HOLDING = re.compile(r"([a-z][a-z_0-9]{2,30}\+?)@((?:(?:10|[2-9TJQKA])[cdhs])+)", re.IGNORECASE)
MOST_GATES_A_BOARD = 4000

circuit_for = lru_cache(maxsize=16)(ClassCircuit)


def read_holding(match: re.Match[str], game: Game) -> tuple[str, CardSet]:
    name = match[1].lower()
    if name not in class_names(game):
        raise TermError(f"names no class of {game.title}. Use one such as set, wrap or set+.")
    try:
        board = read_cards(match[2], "board")
    except InputError as error:
        raise TermError(f"has a board that cannot be dealt. {error.message}") from None
    if not 3 <= len(board) <= 5:
        raise TermError("needs a board of 3, 4 or 5 cards, as in set@Kh7c2d.")
    return name, card_set(board)


def holding_text(name: str, board: CardSet) -> str:
    return f"{name}@{hand_text(board)}"


class BoardClasses:
    """The classes that a text names on one board. They share one circuit."""

    def __init__(self, game: Game, board: CardSet) -> None:
        self.game, self.board = game, board
        self.names: dict[str, None] = {}

    @cached_property
    def circuit(self) -> ClassCircuit:
        return circuit_for(tuple(self.names), self.game, self.board)

    def rule(self, name: str) -> Rule:
        self.names[name] = None
        return lambda hands: self.classes(hands)[name]

    def classes(self, hands: Hands) -> dict[str, Plane]:
        if self.board not in hands.classes:
            blocked = any_of(hands.held[card] for card in cards_in(self.board))
            found = (without(lanes, blocked) for lanes in self.circuit.run(hands.full, hands.held))
            hands.classes[self.board] = dict(zip(self.names, found, strict=True))
        return hands.classes[self.board]
