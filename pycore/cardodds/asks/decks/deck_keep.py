"""The `deck_keep` request: whether to keep one opening hand, and what to put under."""

from collections.abc import Mapping
from typing import NotRequired

from ...decks.advice.keep import Verdict, keep_or_mulligan
from ...decks.question.assumptions import decision_assumptions
from ...errors import InputError
from ...fields import Fields
from ...steps import Steps
from .deck import DeckRequest
from .deck_question import DeckAdvice, method_used, read_deck_method
from .read_question import read_question
from .read_seen import read_copies
from .values import Value, value

FORCED = "The rules do not let this hand be kept."


class KeepRequest(DeckRequest):
    holding: Mapping[str, int]
    mulligans: NotRequired[int]


REQUEST = KeepRequest


class KeepReply(DeckAdvice):
    """The chance of the goal if the hand is kept, and after a mulligan if one can be taken."""

    keep: Value
    mulligan: Value | None
    verdict: Verdict
    size: int
    under: list[str | None]  # None is any card that makes no difference
    notes: list[str]
    seed: NotRequired[int]


def steps(fields: Fields) -> Steps[KeepReply]:
    if fields.has("seen"):
        raise InputError("seen", 'With cards already "seen" the mulligans are over. Remove it.')
    question = yield from read_question(fields)
    method, rule = read_deck_method(fields), question.mulligan
    fields.value("holding")
    question, [holding] = read_copies(fields, ["holding"], question)
    most = rule.redeals(question.hand)[-1] if rule.rule == "london" else 0
    taken = fields.whole("mulligans", 0, most=most)
    decision = yield from keep_or_mulligan(question, holding, taken, method)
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
    return reply
