"""What the edits since an earlier version of a deck do to the goal."""

from collections.abc import Sequence
from typing import TypedDict

from ...decks.question.assumptions import assumptions
from ...decks.question.types import Question, tag_key
from ...decks.results import Answers
from ...decks.solve.odds import Solver
from ...fields import Fields
from ...steps import Steps
from ..method import MethodKeys
from .deck_question import DeckAdvice, DeckCard, QuestionKeys, method_used, read_deck_method
from .read_question import read_other_deck, read_question
from .values import Value, value


class DeckVersion(TypedDict):
    deck: int
    cards: Sequence[DeckCard]


class Request(QuestionKeys, MethodKeys):
    before: DeckVersion
    """The earlier version, which may lack the goal's tags."""


class CopiesChanged(TypedDict):
    name: str
    before: int
    after: int


class CompareReply(DeckAdvice):
    """The chance of the same goal, by the same rules, with each version."""

    before: Value
    after: Value
    gain: Value
    changes: list[CopiesChanged]


def steps(fields: Fields) -> Steps[CompareReply]:
    after = yield from read_question(fields)
    before = yield from read_other_deck(fields, "before", after)
    changes, draws = _changes(before, after), after.draws

    def reply(answers: Answers) -> CompareReply:
        old, new = answers[before].by_draws[draws], answers[after].by_draws[draws]
        gain = new.minus(old)
        return {
            "before": value(old),
            "after": value(new),
            "gain": value(gain._replace(stderr=gain.stderr and 0.0) if before == after else gain),
            "changes": changes,
            "method": method_used(answers[after].games),
            "assumptions": assumptions(after.with_mulligan(bottom=answers[after].bottom)),
        }

    solver = Solver(read_deck_method(fields))
    return reply((yield from solver.odds({before: [draws], after: [draws]}, reply)))


def _changes(before: Question, after: Question) -> list[CopiesChanged]:
    rows: dict[str, CopiesChanged] = {}
    for card in after.cards:
        rows[tag_key(card.name)] = {"name": card.name, "before": 0, "after": card.copies}
    for card in before.cards:
        row = rows.setdefault(tag_key(card.name), {"name": card.name, "before": 0, "after": 0})
        row["before"] = card.copies
    return [row for row in rows.values() if row["before"] != row["after"]]
