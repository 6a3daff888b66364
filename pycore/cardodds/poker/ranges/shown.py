"""Whether a player's text is a hand or a range, and the cards that it is sure to hold."""

from functools import reduce
from operator import and_
from typing import Literal, NamedTuple

from ...errors import InputError
from ...steps import Steps
from ..cards import Card, cards_in
from ..games import Game
from ..recent import Recent
from ..table import read_game_cards
from .model import Listed
from .read import OMAHA_SIGN, is_one_hand, reading

Kind = Literal["hand", "partial", "range", "empty", "unreadable"]


class Shown(NamedTuple):
    kind: Kind
    cards: list[Card]  # as typed, if the text is only cards
    ranged: bool = False  # A range may have a card in all its hands, as the start of one hand has.


# An edit leaves the other players' texts as they were, and a board such as K72r asks for all again.
RECENT: Recent[Shown] = Recent(20)


def shown_by(text: str, game: Game) -> Steps[Shown]:
    return RECENT.recall((text, game.name), _shown_by(text, game))


def _shown_by(text: str, game: Game) -> Steps[Shown]:
    if not text.strip():
        return Shown("empty", [])
    typed = only_cards(text, game)
    if 0 < len(typed) < game.hole and not OMAHA_SIGN.search(text.strip()):
        return Shown("partial", typed)
    try:
        found = yield from reading(text, game, "players")
    except InputError:
        return Shown("unreadable", [])
    if found.hand:
        return Shown("hand", typed if is_one_hand(text, game) else cards_in(found.hand))
    common = reduce(and_, found.weights) if isinstance(found, Listed) and found.weights else 0
    return Shown("partial" if common else "range", cards_in(common), ranged=True)


def only_cards(text: str, game: Game) -> list[Card]:
    try:
        return read_game_cards(text, game, "players")
    except InputError:
        return []
