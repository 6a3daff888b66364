"""Whether to keep one opening hand for a goal, and what to put under.

Both chances bottom in the same way, and `auto` is best here even if that takes a sample of hands.
With `redraw` the rule decides. The hand has at most 10 cards.
"""

from collections.abc import Mapping
from typing import NotRequired

from ...decks.advice.keep import Decision, Settle, Verdict, keep_or_mulligan
from ...decks.question.assumptions import decision_assumptions
from ...decks.question.types import Question
from ...errors import InputError
from ...fields import Fields
from ...steps import Steps
from .deck import Request as DeckRequest
from .deck_question import DeckAdvice, method_used, read_deck_method
from .read_question import read_question
from .read_seen import read_copies
from .values import Value, value

FORCED = "The rules do not let this hand be kept."


class Request(DeckRequest):
    holding: Mapping[str, int]
    """Copies of the cards dealt, by name or tag. The rest make no difference to the question."""
    mulligans: NotRequired[int]
    """London mulligans already taken, free ones included. The default is 0."""


class KeepReply(DeckAdvice):
    """The chance of the goal if the hand is kept, and after a mulligan if one can be taken."""

    keep: Value
    mulligan: Value | None
    """The game goes on by the request's rule. With `replace` or `recycle`, `under` goes back."""
    verdict: Verdict
    """For the goal alone. A simulation says `close` within its 95% margin."""
    size: int
    under: list[str | None]
    """The names to put under. A null is any card that makes no difference."""
    notes: list[str]
    seed: NotRequired[int]


def steps(fields: Fields) -> Steps[KeepReply]:
    return (yield from decide(fields, (yield from read_opening(fields))))[1]


def read_opening(fields: Fields) -> Steps[Question]:
    if fields.has("seen"):
        raise InputError("seen", 'With cards already "seen" the mulligans are over. Remove it.')
    return (yield from read_question(fields))


def decide(
    fields: Fields, question: Question, settle: Settle | None = None
) -> Steps[tuple[Decision, KeepReply]]:
    method, rule = read_deck_method(fields), question.mulligan
    fields.value("holding")
    question, [holding] = read_copies(fields, ["holding"], question)
    most = rule.redeals(question.hand)[-1] if rule.rule == "london" else 0
    taken = fields.whole("mulligans", 0, most=most)
    decision = yield from keep_or_mulligan(question, holding, taken, method, settle)
    keep, mulligan = decision.chances()
    both = [decision.keep, *filter(None, [decision.mulligan])]
    names = [*(card.name for card in question.cards), None]
    reply: KeepReply = {
        "keep": value(keep),
        "mulligan": value(mulligan) if mulligan else None,
        "verdict": decision.verdict,
        "size": question.hand - (len(decision.returned) if rule.rule == "london" else 0),
        "under": [names[card] for card in decision.returned],
        "method": method_used(any(odds.games for odds in both)),
        "assumptions": decision_assumptions(decision.question),
        "notes": [FORCED] * decision.forced + list({n: n for odds in both for n in odds.notes}),
    }
    if reply["method"] == "simulation":
        reply["seed"] = method.seed
    return decision, reply
