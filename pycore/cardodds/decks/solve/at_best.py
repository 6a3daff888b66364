"""The odds with best play: over every opening hand if they are few enough, or over a sample."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from itertools import takewhile
from math import inf
from random import Random

from ...errors import InputError
from ...method import Method
from ...steps import Steps
from ..count.best_play import best_odds, telling_deck
from ..count.bottomings import LastKeeps, Worths, best_chances
from ..count.hands import different_hands, every_hand
from ..meter import Meter, TooLargeError, Work
from ..model.compiled import CompiledQuestion, compiled
from ..model.kinds import Hand
from ..question.types import Question
from ..results import Answers, Asked

MOST_BEST_HAND = 10
QUICK_HANDS = 5_000  # different opening hands, up to which "bottom": "auto" is best
WORK_PER_HAND = 100  # roughly, to find its best bottoming
SAMPLED_HANDS = 4_000  # each is valued exactly, so few are needed
MOST_SAMPLED_HANDS = 40_000
SAMPLING_ALLOWED = 8_000_000
SAMPLING_ENOUGH = 5_000_000  # after which the sample stops short
FEWEST_SAMPLED = 100

SAMPLED = "There are too many opening hands to count, so a sample of them is played at its best."


class BestPlayTooLargeError(InputError):
    """Neither counting nor a sample could find the best play."""


def may_play_best(question: Question) -> bool:
    mulligan = question.mulligan
    can_bottom = mulligan.bottom != "fixed" and mulligan.floor < question.hand
    return (
        question.hand <= MOST_BEST_HAND
        and not question.choice
        and (mulligan.keeps_best or can_bottom)
    )


def at_best(asked: Asked, method: Method, meter: Meter, keeps: LastKeeps) -> Steps[Answers]:
    """Nothing, if best play was wanted only where it can be counted, and it cannot."""
    optional = all(question.mulligan.bottom == "auto" for question in asked)
    few = yield from meter.run(
        _few(asked, QUICK_HANDS if optional else meter.allowed / WORK_PER_HAND)
    )
    if few and method.name != "simulate":
        with suppress(TooLargeError):
            return (yield from meter.run(_play(asked, meter, keeps)))
    quick_to_sample = few and not any(question.has_effects for question in asked)
    if optional and not (method.name == "simulate" and quick_to_sample):
        return {}
    if method.name != "exact":
        meter.allowed = meter.spent + SAMPLING_ALLOWED
        with suppress(TooLargeError):
            answers = yield from meter.run(_play(asked, meter, method))
            notes = (SAMPLED,) if method.name == "auto" else ()
            return {question: found._replace(notes=notes) for question, found in answers.items()}
    raise BestPlayTooLargeError(
        "mulligan",
        f"Finding the best play takes over {SAMPLING_ALLOWED:,} steps, or too much memory. Keep "
        "hands by a rule, or ask about fewer tags, effects or turns.",
    )


def _few(asked: Asked, most: float) -> Work[bool]:
    for question in asked:
        model = yield from compiled(question, Meter())
        if different_hands(telling_deck(model), question.hand) > most:
            return False
    return True


def _play(asked: Asked, meter: Meter, how: Method | LastKeeps) -> Work[Answers]:
    """Over a sample, if that is `how`, and otherwise over every hand."""
    answers = {}
    for question, draws in asked.items():
        model = yield from compiled(question, meter)
        if isinstance(how, Method):
            until = meter.spent + SAMPLING_ENOUGH / len(asked)
            hands, best = yield from _sample(model, how, draws, until)
        else:
            hands = yield from every_hand(telling_deck(model), question.hand)
            best = yield from best_chances(model, list(hands), draws, inf, how.of(model))
        answers[question] = yield from best_odds(
            model, hands, best, sampled=isinstance(how, Method)
        )
    return answers


def _sample(
    model: CompiledQuestion, method: Method, draws: Collection[int], until: float
) -> Work[tuple[dict[Hand, int], Worths]]:
    cards = [kind for kind, copies in telling_deck(model) for _ in range(copies)]
    random, size, dealt = Random(method.seed), model.question.hand, []
    for _ in range(min(method.trials or SAMPLED_HANDS, MOST_SAMPLED_HANDS)):
        dealt.append(tuple(sorted(random.sample(cards, size))))
        yield size
    hands = list(dict.fromkeys(dealt))
    best = yield from best_chances(model, hands, draws, until)
    valued = set(hands[: len(next(iter(best.values())).ways)])
    sample = Counter(takewhile(valued.__contains__, dealt))
    if sample.total() < min(FEWEST_SAMPLED, len(dealt)):
        raise TooLargeError
    return sample, best
