"""How many cards with a name or tag it takes to reach a chance of the goal.

A copy trades places with a card that makes no difference, and no game's limit on copies applies.
The first 251 numbers are all tried. Past them the search takes strides, which is complete only with
no maximum, effect or mulligan. All the decks together may take 60,000,000 steps.
"""

from fractions import Fraction
from typing import TypedDict

from ...decks.advice.copies import CopiesNeeded, copies_needed
from ...decks.advice.variants import Variants
from ...decks.question.assumptions import assumptions
from ...fields import Fields
from ...steps import Steps
from ..method import MethodKeys
from .deck_question import DeckAdvice, QuestionKeys, method_used, read_deck_method
from .read_question import read_question
from .values import Value, value


class Request(QuestionKeys, MethodKeys):
    tag: str
    """A name or a tag. Of a tag, the card that does the least else is added or cut first."""
    target: float
    """The chance to reach, from 0 to 1."""


class CopiesRow(TypedDict):
    """The chance of the goal with this many copies."""

    copies: int
    probability: Value


class CopiesReply(DeckAdvice):
    """`needed` is the fewest copies that reach the target; unless `complete`, of those tried."""

    needed: int | None
    """Null if no number does. A simulation can be off within the margins of its rows."""
    complete: bool
    now: int
    """The copies in the deck as given."""
    table: list[CopiesRow]
    """Rising to `needed`."""


def steps(fields: Fields) -> Steps[CopiesReply]:
    question = yield from read_question(fields)
    variants = Variants(question, read_deck_method(fields))
    tag, target = fields.text("tag"), Fraction(repr(fields.number("target", most=1)))
    rows: dict[int, CopiesRow] = {}  # written once each, as there is a preview after every one

    def reply(found: CopiesNeeded) -> CopiesReply:
        for copies in found.table.keys() - rows.keys():
            rows[copies] = {"copies": copies, "probability": value(found.table[copies])}
        return {
            "needed": found.needed,
            "complete": found.complete,
            "now": found.now,
            "table": [rows[copies] for copies in found.table],
            "method": method_used(variants.simulated),
            "assumptions": assumptions(variants.question),
        }

    return reply((yield from copies_needed(variants, tag, target, reply)))
