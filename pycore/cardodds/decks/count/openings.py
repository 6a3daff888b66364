"""Every way that a game can start after its mulligans, with its exact chance."""

from collections import defaultdict
from fractions import Fraction
from math import comb, lcm
from typing import NamedTuple

from ...steps import Steps
from ..model.compiled import CompiledQuestion
from ..model.goal_states import GoalState
from ..model.kinds import Hand, Kind, count_hands, every_hand, less, seen_as
from .ranked_hands import RankedHands, ranked_hands

SHALLOW = 2  # mulligans that one count of the hands serves; deeper ones are quicker alone


class Start(NamedTuple):
    """What the goal still wants, the cards out of the library, and which of them went under it."""

    wants: GoalState
    dealt: Hand
    under: Hand = ()


Ways = dict[Start, int]


class Group(NamedTuple):
    """Starts with `size` cards in hand, each way to which has the chance `each`."""

    size: int
    each: Fraction
    ways: Ways


class Openings(NamedTuple):
    """Each start has the chance `weights[start] / total`."""

    weights: Ways
    total: int
    hand_sizes: dict[int, Fraction]


def openings(model: CompiledQuestion, mulligans: range | None = None) -> Steps[Openings]:
    """The starts of the model's game, over one denominator.

    `mulligans` leaves out the London games whose number of cards put under is not in it.
    """
    if (rule := model.question.mulligan.rule) == "london":
        groups = yield from _london(model, mulligans or range(model.question.hand + 1))
    else:
        groups = yield from RULES[rule](model)
    groups = [group for group in groups if group.each]
    total = lcm(*(group.each.denominator for group in groups))
    weights: Ways = defaultdict(int)
    hand_sizes: dict[int, Fraction] = defaultdict(Fraction)
    for size, each, ways in groups:
        scale = int(each * total)
        for start, count in ways.items():
            weights[start] += count * scale
            if model.meter.idle():
                yield model.meter.progress()
        if ways:
            hand_sizes[size] += each * sum(ways.values())
    return Openings(weights, total, dict(hand_sizes))


def _start(model: CompiledQuestion, wants: GoalState, dealt: Hand, under: Hand = ()) -> Start:
    live = wants.live | model.watched
    return Start(wants, seen_as(dealt, live), seen_as(under, live) if model.effects else ())


def _all_hands(model: CompiledQuestion) -> Fraction:
    """The chance of any one hand."""
    return Fraction(1, comb(model.question.unseen, model.question.hand))


def _first_hands(model: CompiledQuestion) -> Steps[tuple[Ways, Ways]]:
    """The hands that meet the keep rule, and those that fail it."""
    State = tuple[GoalState, GoalState, Hand]

    def add(state: State, card: Kind) -> State:
        keep, wants, dealt = state
        wants = wants.after[card]
        return keep.after[card], wants, seen_as((*dealt, card), wants.live | model.watched)

    empty: State = (model.keep, model.goal, ())
    hands = yield from count_hands(model.deck[::-1], model.question.hand, empty, add, model.meter)
    kept: Ways = defaultdict(int)
    failed: Ways = defaultdict(int)
    for (keep, wants, dealt), ways in hands.items():
        (kept if keep.met else failed)[Start(wants, dealt)] += ways
        if model.meter.idle():
            yield model.meter.progress()
    return kept, failed


def _redraw(model: CompiledQuestion) -> Steps[list[Group]]:
    kept, _ = yield from _first_hands(model)
    return [Group(model.question.hand, Fraction(1, sum(kept.values())), kept)]


def _london(model: CompiledQuestion, mulligans: range) -> Steps[list[Group]]:
    hand, (_, _, floor, free) = model.question.hand, model.question.mulligan
    deepest = hand - floor
    last = min(deepest, mulligans[-1])
    levels = {} if deepest else {0: (yield from _first_hands(model))}
    while (first := mulligans[0] + len(levels)) <= last:
        leaving = range(first, min(last, max(SHALLOW, first)) + 1)
        ranked = yield from ranked_hands(model, leaving)
        for count in leaving:
            levels[count] = yield from _bottomed(model, ranked.pop(count), count, count == deepest)
    keepable, failing = levels[last]
    fail = 1 - _all_hands(model) * sum(keepable.values())
    groups = [Group(floor, _all_hands(model) * fail ** (free + deepest), failing)]
    for count, (kept, _) in levels.items():
        redeals = [free + count] if count else range(free + 1)
        reached = sum(fail**redeal for redeal in redeals)
        groups.append(Group(hand - count, _all_hands(model) * reached, kept))
    return groups


def _bottomed(
    model: CompiledQuestion, ranked: list[RankedHands], count: int, forced: bool
) -> Steps[tuple[Ways, Ways]]:
    """The keepable hands after `count` cards go under, and if they are `forced`, the others."""
    kept: Ways = defaultdict(int)
    failed: Ways = defaultdict(int)
    for keepable, sorting, ways in ranked:
        if keepable or forced:
            cards, wants = [card for _, card in sorting.undecided], sorting.wants
            staying = len(cards) - count
            for card in cards[:staying]:
                wants = wants.after[card]
            start = _start(model, wants, (*sorting.kept, *cards), tuple(cards[staying:]))
            (kept if keepable else failed)[start] += ways
        if model.meter.due(2):
            yield model.meter.progress()
    return kept, failed


def _replace(model: CompiledQuestion) -> Steps[list[Group]]:
    hand = model.question.hand
    ranked = yield from ranked_hands(model, range(hand, hand + 1))
    sorted_alike: dict[tuple[GoalState, Hand, Hand], int] = defaultdict(int)
    for _, sorting, ways in ranked[hand]:
        returned = tuple(sorted(card for _, card in sorting.undecided))
        sorted_alike[sorting.wants, sorting.kept, returned] += ways
        if model.meter.idle():
            yield model.meter.progress()
    by_returned: dict[int, Ways] = defaultdict(lambda: defaultdict(int))

    def add(start: Start, card: Kind) -> Start:
        return _start(model, start.wants.after[card], (*start.dealt, card))

    for (wants, kept, returned), ways in sorted_alike.items():
        undealt = model.library(kept + returned, wants.live | model.watched)[::-1]
        new = yield from count_hands(undealt, len(returned), Start(wants, kept), add, model.meter)
        for start, new_ways in new.items():
            by_returned[len(returned)][start] += ways * new_ways
    return [
        Group(hand, _all_hands(model) / comb(model.question.unseen - hand, count), starts)
        for count, starts in by_returned.items()
    ]


def _swap(model: CompiledQuestion) -> Steps[list[Group]]:
    size = model.question.hand
    by_choices: dict[int, Ways] = defaultdict(lambda: defaultdict(int))
    for hand, ways in (yield from every_hand(model.deck, size, model.meter)).items():
        swaps = [(hand, 1)]
        if not model.keep.after_all(hand).met:
            fitting = [entry for entry in model.library(hand, -1) if model.meets_keep(entry[0])]
            rests = [less(hand, [card]) for card in hand]
            swaps = [((*rest, new), n) for rest in rests for new, n in fitting] or swaps
        starts = by_choices[sum(n for _, n in swaps)]
        for swapped, n in swaps:
            starts[_start(model, model.goal.after_all(swapped), swapped)] += ways * n
        if model.meter.due(2 * len(swaps)):
            yield model.meter.progress()
    return [Group(size, _all_hands(model) / n, starts) for n, starts in by_choices.items()]


# With no mulligan the keep rule is empty, so every hand is kept.
RULES = {"none": _redraw, "redraw": _redraw, "replace": _replace, "swap": _swap}
