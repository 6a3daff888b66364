"""Reads the keys that every request about a whole deck has."""

from random import randrange

from ...errors import InputError, quote
from ...fields import Fields
from ...steps import Steps
from ..count.by_draws import chances_by_draws
from ..count.openings import Start
from ..meter import Meter, TooLargeError, share
from ..model.compiled import CompiledQuestion
from ..odds import WORK_ALLOWED, Method
from .read_cards import MOST_CARDS, MOST_SEEN, read_cards, read_seen
from .read_goal import read_goal
from .types import Mulligan, Question

QUESTION_KEYS = ("deck", "hand", "draws", "cards", "goal", "counting", "mulligan", "prizes", "seen")
METHOD_KEYS = ("method", "trials", "seed")

MULLIGAN_KEYS = {
    "london": ("rule", "keep", "floor", "free"),
    "redraw": ("rule", "keep"),
    "replace": ("rule",),
    "swap": ("rule", "keep"),
}
MOST_MULLIGAN_HAND = 20
MOST_FREE = 20
MOST_PRIZES = 60
TRIALS = 40_000  # a 95% margin of half a point at the worst
MOST_TRIALS = 10_000_000
MOST_SEED = 2**53 - 1


def read_seed(fields: Fields) -> int:
    return fields.whole("seed", randrange(2**32), most=MOST_SEED)


def read_method(fields: Fields) -> Method:
    return Method(
        fields.choice("method", ("auto", "exact", "simulate"), "auto"),
        fields.whole("trials", TRIALS, least=1, most=MOST_TRIALS),
        read_seed(fields),
    )


def read_question(fields: Fields) -> Steps[Question]:
    deck = fields.whole("deck", least=1, most=MOST_CARDS)
    cards, others_seen = read_cards(fields, deck), 0
    if fields.has("seen"):
        cards, others_seen = read_seen(fields.value("seen"), cards, deck)
    distinct = fields.choice("counting", ("shared", "distinct"), "shared") == "distinct"
    question = Question(
        deck=deck,
        hand=fields.whole("hand", 0 if fields.has("seen") else None, most=MOST_SEEN),
        draws=fields.whole("draws", 0, most=MOST_SEEN),
        cards=cards,
        goal=read_goal(fields, "goal", cards, distinct),
        distinct=distinct,
        prizes=fields.whole("prizes", 0, most=MOST_PRIZES),
        others_seen=others_seen,
    )
    if fields.has("mulligan"):
        if fields.has("seen"):
            raise InputError(
                "mulligan",
                'With cards already "seen" the mulligans are over. Remove one of the two.',
            )
        question = question._replace(mulligan=_mulligan(fields.value("mulligan"), question))
    yield from check_playable(question)
    return question


def _mulligan(given: object, question: Question) -> Mulligan:
    rule = Fields(given, MULLIGAN_KEYS["london"], "mulligan").choice("rule", MULLIGAN_KEYS)
    fields = Fields(given, MULLIGAN_KEYS[rule], "mulligan")
    if rule == "replace":
        return Mulligan(rule)
    keep = read_goal(fields, "keep", question.cards, question.distinct)
    if rule != "london":
        return Mulligan(rule, keep)
    floor = fields.whole("floor", 0, most=question.hand)
    return Mulligan(rule, keep, floor, fields.whole("free", 0, most=MOST_FREE))


def check_playable(question: Question) -> Steps[None]:
    """Raises InputError unless the deck can deal this game."""
    taken = 0
    for key, count in (
        ("hand", question.hand),
        ("prizes", question.prizes),
        ("draws", question.draws),
    ):
        if count > question.unseen - taken:
            raise InputError(
                key,
                f"The {key} would take {quote(count)} cards, but only {question.unseen - taken:,} "
                "are left in the deck. Use fewer, or a larger deck.",
            )
        taken += count
    if question.hand + question.draws > MOST_SEEN:
        raise InputError(
            "draws",
            f"The hand and {quote(question.draws)} draws are over {MOST_SEEN} cards. Draw fewer.",
        )
    if question.mulligan.rule != "none":
        yield from _check_mulligan(question)


def _check_mulligan(question: Question) -> Steps[None]:
    rule, hand = question.mulligan.rule, question.hand
    model = CompiledQuestion(question, Meter(WORK_ALLOWED["auto"]))
    problem = None
    if hand > MOST_MULLIGAN_HAND:
        problem = f"Mulligans need a hand of at most {MOST_MULLIGAN_HAND} cards, not {quote(hand)}."
    elif rule == "replace" and question.unseen < 2 * hand:
        problem = f"Replacing a hand of {quote(hand)} needs a deck of {2 * hand} cards or more."
    elif rule == "swap" and not any(model.meets_keep(kind) for kind, _ in model.deck):
        problem = "No one card meets the keep rule, so none can be swapped in. Ask for one card."
    elif rule == "redraw" and not (yield from share(_can_keep(model), 0, 0)):
        problem = (
            f"No hand of {quote(hand)} cards meets the keep rule, so the redeals would never end. "
            "Loosen the rule or add the cards that it asks for."
        )
    if problem:
        raise InputError("mulligan", problem)


def _can_keep(model: CompiledQuestion) -> Steps[bool]:
    hand = model.question.hand
    model = CompiledQuestion(
        model.question._replace(goal=model.question.mulligan.keep), model.meter
    )
    try:
        chances = yield from chances_by_draws(model, {Start(model.goal, ()): 1}, 1, [hand])
    except TooLargeError:
        return True  # the simulation that must follow has its own limit on redeals
    return chances[hand] > 0
