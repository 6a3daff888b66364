"""Goals to start from, that suit a game and that a deck's tags allow."""

from collections.abc import Sequence
from typing import TypedDict

from ...decks.advice.starters import starters
from ...decks.presets import PRESETS
from ...fields import Fields
from ...steps import Progress, Steps
from .deck_question import DeckCard
from .read_cards import MOST_CARDS, read_cards


class Request(TypedDict):
    game: str
    cards: Sequence[DeckCard]


class StarterNeed(TypedDict):
    tag: str
    min: int
    by: int | None
    """Its own turn, if that is before the goal's."""


class StarterGoal(TypedDict):
    name: str
    needs: list[StarterNeed]
    turn: int


class StartersReply(TypedDict):
    goals: list[StarterGoal]


def steps(fields: Fields) -> Steps[StartersReply]:
    game, cards = fields.choice("game", PRESETS), read_cards(fields, MOST_CARDS)
    yield Progress(0)
    return {
        "goals": [
            {
                "name": name,
                "needs": [{"tag": c.tag, "min": c.least, "by": c.by} for c in way],
                "turn": turn,
            }
            for name, (way,), turn in starters(game, cards)
        ]
    }
