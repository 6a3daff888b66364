"""Counts a question from the shuffle on, with its mulligans played by rule."""

from collections.abc import Collection
from fractions import Fraction

from ..meter import Meter, Work
from ..model.compiled import CompiledQuestion, compiled
from ..question.types import Question
from ..results import Answers, Asked, Counted
from .chances import mean_chances
from .openings import SHALLOW, openings
from .starts import Start

DEEP_COST = 1.5  # of each deeper mulligan, against the shallow ones together; mostly it is more


def count_all(asked: Asked, shallow: dict[Question, Counted], meter: Meter) -> Work[Answers]:
    """Fills in `shallow` first, so that it is there to use if the deep mulligans are too much."""
    counted, deep, expected = {}, [], 0.0
    for question, draws in asked.items():
        before, model = meter.spent, (yield from compiled(question, meter))
        counted[question] = yield from count(model, draws, range(SHALLOW + 1))
        if counted[question].left_out:
            deep.append((model, range(SHALLOW + 1, question.hand - question.mulligan.floor + 1)))
            expected += DEEP_COST * (meter.spent - before) * len(deep[-1][1])
    if deep:
        shallow.update(counted)
        meter.expect(expected)
    for model, under in deep:
        rest = yield from count(model, asked[model.question], under)
        counted[model.question] = counted[model.question].plus(rest)
    return {question: found.odds() for question, found in counted.items()}


def count(
    model: CompiledQuestion, draws: Collection[int], under: range | None = None
) -> Work[Counted]:
    """All the games, or those of a London mulligan that put so many cards under."""
    question, hand = model.question, model.question.hand
    if question.mulligan.rule == "none" and not question.choice and not model.deadlines:
        seen = {hand + n for n in draws}  # The hand is only the first few draws.
        chances = yield from mean_chances(model, {Start(model.goal, ()): 1}, 1, seen)
        return Counted({n: chances[hand + n] for n in draws}, {hand: Fraction(1)})
    weights, total, hand_sizes = yield from openings(model, under)
    if not weights:
        return Counted()
    return Counted((yield from mean_chances(model, weights, total, draws)), hand_sizes)
