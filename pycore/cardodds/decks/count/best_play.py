"""London mulligans played at their best for the goal.

A hand is worth the more of its best bottoming and the mean of the next mulligan, so the attempts
are worked out from the last one back. The hands are all of them, or a sample valued exactly.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from math import ceil
from operator import mul
from typing import NamedTuple

from ...method import standard_error
from ...steps import batched
from ..meter import BATCH, Work, in_batches, weighted_sum
from ..model.compiled import CompiledQuestion
from ..model.goal_states import GoalState
from ..model.kinds import Hand, KindCounts
from ..results import Attempt, Figure, Odds, Policy
from .bottomings import Worths
from .starts import Chances


class _Deals(NamedTuple):
    """The ways to deal each hand, or if `sampled`, the times that it came up."""

    ways: list[int]
    total: int
    sampled: bool


class _Round(NamedTuple):
    """One attempt: each hand's worth if kept, whether it is, and the mean from here on."""

    worth: Chances
    keeps: list[bool]
    kept: Fraction
    mean: Fraction


def telling_deck(model: CompiledQuestion) -> KindCounts:
    """The deck, told apart by all that a mulligan can turn on."""
    return model.deck_as[model.goal.live | model.keep.live | model.keep_free.live | model.watched]


def best_odds(
    model: CompiledQuestion, hands: dict[Hand, int], best: Worths, sampled: bool
) -> Work[Odds]:
    """Each number of draws has its own best policy. Hand sizes follow that of the question's."""
    question, mulligan = model.question, model.question.mulligan
    deals = _Deals(list(hands.values()), sum(hands.values()), sampled)
    redeals = mulligan.redeals(question.hand)
    under = [mulligan.under(taken) for taken in redeals]
    draws = {drawn for _, drawn in best}
    by_rule: dict[GoalState, list[bool]] = {}
    for rule in () if mulligan.keeps_best else {model.keep, model.keep_free}:
        by_rule[rule] = yield from _keepable(rule, hands)
    rules = [by_rule.get(model.keep_after(taken)) for taken in redeals]
    asked = question.draws if question.draws in draws else max(draws)
    by_draws = {}
    for drawn in sorted(draws, key=lambda drawn: drawn == asked):
        worths = [best[count, drawn] for count in under]
        rounds = yield from _rounds(deals, worths, rules)
        by_draws[drawn] = yield from _figure(deals, rounds)
    sizes = [question.hand - count for count in under]
    attempts, last = [], rounds[-1]
    for index, (taken, size, played) in enumerate(zip(redeals, sizes, rounds)):
        kept = Figure.share(played.kept, deals.total if sampled and played is not last else None)
        chance = yield from _figure(deals, rounds[index:])
        attempts.append(Attempt(taken, size, played.keeps, kept, chance))
    hand_sizes = {}
    for size in Counter(sizes):
        chance = yield from _mean_by_attempt(deals, rounds, [int(size == s) for s in sizes])
        if chance.value:
            hand_sizes[size] = chance
    mean_size = yield from _mean_by_attempt(deals, rounds, sizes)
    odds = Odds(by_draws, hand_sizes, mean_size, bottom="best", policy=Policy(hands, attempts))
    return odds.as_simulated(deals.total) if sampled else odds


def _keepable(rule: GoalState, hands: Collection[Hand]) -> Work[list[bool]]:
    keeps = []
    for some in batched(hands, BATCH):
        keeps += [rule.after_all(hand).met for hand in some]
        yield len(some)
    return keeps


def _rounds(
    deals: _Deals, worths: Sequence[Chances], rules: Sequence[list[bool] | None]
) -> Work[list[_Round]]:
    """Without a rule, a hand is kept if it is worth the next attempt. The last is always kept."""
    rounds: list[_Round] = []
    for worth, rule in zip(reversed(worths), reversed(rules)):
        otherwise = rounds[0].mean if rounds else Fraction()
        keeps = rule if rule and rounds else (yield from _at_least(worth, otherwise))
        kept = yield from _products(deals.ways, keeps)
        won = Fraction((yield from weighted_sum(kept, worth.ways)), deals.total * worth.total)
        share = Fraction(sum(kept), deals.total)
        rounds.insert(0, _Round(worth, keeps, share, won + (1 - share) * otherwise))
        yield 8
    return rounds


def _at_least(worth: Chances, chance: Fraction) -> Work[list[bool]]:
    enough = ceil(chance * worth.total)
    return in_batches(lambda some: [ways >= enough for ways in some], worth.ways)


def _products(first: Sequence[int], second: Sequence[int]) -> Work[list[int]]:
    yield len(first) // 16
    return list(map(mul, first, second))


def _mean_by_attempt(deals: _Deals, rounds: list[_Round], values: list[int]) -> Work[Figure]:
    """The mean of something that depends only on which attempt is kept."""
    if not deals.sampled:
        mean = Fraction()
        for played, value in zip(reversed(rounds), reversed(values)):
            mean += played.kept * (value - mean)
        return Figure(mean)
    worths = [Chances([value] * len(deals.ways), 1) for value in values]
    rounds = yield from _rounds(deals, worths, [played.keeps for played in rounds])
    return (yield from _figure(deals, rounds, span=max(values) - min(values)))


def _figure(deals: _Deals, rounds: list[_Round], span: float = 1) -> Work[Figure]:
    """One sample serves every attempt, so its error comes from each hand's part in them all."""
    if not deals.sampled:
        return Figure(rounds[0].mean)
    parts, reached = [0.0] * len(deals.ways), 1.0
    for played, otherwise in zip(rounds, [*(float(later.mean) for later in rounds[1:]), 0.0]):
        ways, total = played.worth
        for index, keep in enumerate(played.keeps):
            parts[index] += reached * (ways[index] / total if keep else otherwise)
            if not index % 64:
                yield 16
        reached *= 1 - float(played.kept)
    mean = sum(map(mul, deals.ways, parts)) / deals.total
    variance = sum(map(mul, deals.ways, map(mul, parts, parts))) / deals.total - mean**2
    return Figure(rounds[0].mean, standard_error(deals.total, variance, span))
