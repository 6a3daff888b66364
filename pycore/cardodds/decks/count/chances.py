"""The chance of the goal from any start, by the exact method that the question calls for."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial

from ..meter import Work, in_batches, weighted_sum
from ..model.compiled import CompiledQuestion
from ..model.kinds import Tags, seen_as, size_of
from .by_draws import chances_by_draws
from .card_by_card import DrawTree
from .effects import chances_with_effects
from .starts import Chances, Start, start_of


def chances_from(
    model: CompiledQuestion, starts: Sequence[Start], draws: Collection[int]
) -> Work[dict[int, Chances]]:
    """Each start's chance of the goal after each number of draws, from libraries of one size."""
    if model.effects:  # the costliest, which can count the most
        return chances_with_effects(model, starts, draws)
    if any(deadline < max(draws) for deadline in model.deadlines):
        return _chances_with_deadlines(model, starts, draws)
    return chances_by_draws(model, starts, draws)


def mean_chances(
    model: CompiledQuestion, weights: Mapping[Start, int], total: int, draws: Collection[int]
) -> Work[dict[int, Fraction]]:
    """The chance of the goal after each number of draws, the starts weighing `total` in all."""
    by_dealt = defaultdict[int, tuple[list[Start], list[int]]](lambda: ([], []))
    for start, weight in weights.items():
        starts, shares = by_dealt[len(start.dealt)]  # each card recycled leaves a smaller library
        starts.append(start)
        shares.append(weight)
    means: dict[int, Fraction] = {}
    for starts, shares in by_dealt.values():
        for count, (ways, out_of) in (yield from chances_from(model, starts, draws)).items():
            won = yield from weighted_sum(shares, ways)
            means[count] = means.get(count, 0) + Fraction(won, total * out_of)
    return means


def _chances_with_deadlines(
    model: CompiledQuestion, starts: Sequence[Start], draws: Collection[int]
) -> Work[dict[int, Chances]]:
    """Card by card until the last deadline has passed, and all later draws at once."""
    passed = 1 + max(deadline for deadline in model.deadlines if deadline < max(draws))
    tree, chances = DrawTree(starts, size_of(model.deck) - len(starts[0].dealt)), {}
    for drawn in range(passed):
        if drawn in draws:
            met = yield from in_batches(lambda some: [int(s.wants.met) for s in some], tree.games)
            chances[drawn] = yield from tree.from_starts(Chances(met, 1))
        yield from tree.draw(partial(_next_card, model, model.in_time[drawn + 1]), cost=3)
    later = [count - passed for count in draws if count >= passed]
    for count, rest in (yield from chances_by_draws(model, tree.games, later)).items():
        chances[passed + count] = yield from tree.from_starts(rest)
    return chances


def _next_card(model: CompiledQuestion, in_time: Tags, start: Start) -> Iterator[tuple[Start, int]]:
    wants = start.wants.given_only[in_time]
    for card, copies in model.library(seen_as(start.dealt, wants.live), wants.live):
        yield start_of(model, wants.after[card], (*start.dealt, card)), copies
