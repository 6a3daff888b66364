"""What one more or one fewer of each card does to the goal.

A copy trades places with a card that makes no difference. All the decks together may take
60,000,000 steps.
"""

from typing import TypedDict

from ...decks.advice.changes import Changes, changes
from ...decks.advice.variants import Variants
from ...decks.question.assumptions import assumptions
from ...fields import Fields
from ...steps import Steps
from ..method import MethodKeys
from .deck_question import DeckAdvice, QuestionKeys, method_used, read_deck_method
from .read_question import read_question
from .values import Value, value


class Request(QuestionKeys, MethodKeys):
    pass


class Change(TypedDict):
    """How the chance moves, for cards that are all alike to the question.

    A change is null if there is no copy to cut, no card to give way, or no playable deck left.
    """

    cards: list[str]
    copies: int
    one_fewer: Value | None
    one_more: Value | None


class ChangesReply(DeckAdvice):
    """The chance as the deck stands, and if `complete`, a change for every card that matters."""

    probability: Value
    changes: list[Change]
    complete: bool


def steps(fields: Fields) -> Steps[ChangesReply]:
    question = yield from read_question(fields)
    variants = Variants(question, read_deck_method(fields))

    def reply(found: Changes) -> ChangesReply:
        return {
            "probability": value(found.chance),
            "changes": [
                {
                    "cards": [card.name for card in cards],
                    "copies": sum(card.copies for card in cards),
                    "one_fewer": value(fewer) if fewer else None,
                    "one_more": value(more) if more else None,
                }
                for cards, fewer, more in found.changes
            ],
            "complete": found.complete,
            "method": method_used(variants.simulated),
            "assumptions": assumptions(variants.question),
        }

    return reply((yield from changes(variants, reply)))
