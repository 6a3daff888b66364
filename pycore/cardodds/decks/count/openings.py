"""Every way that a game can start after its mulligans, with its exact chance."""

from collections import defaultdict
from fractions import Fraction
from math import comb, lcm
from typing import NamedTuple

from ...steps import batched
from ..meter import BATCH, Meter, Work
from ..model.compiled import CompiledQuestion, after_each, compiled
from ..model.goal_states import GoalState
from ..model.kinds import Hand, Kind, less, seen_as
from ..policy.bottoming import FixedRule
from ..question.types import Question
from .hands import count_hands, every_hand
from .ranked_hands import RankedHands, ranked_hands
from .starts import Start, start_of

SHALLOW = 2  # mulligans that one count of the hands serves; deeper ones are quicker alone

Ways = dict[Start, int]
Splits = dict[tuple[GoalState, Hand, Hand], int]  # by what is wanted, kept and returned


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


def _groups(model: CompiledQuestion, under: range | None = None) -> Work[list[Group]]:
    if model.question.choice:
        groups = yield from _chosen(model, *map(model.kinds_of, model.question.choice))
    elif (rule := model.question.mulligan.rule) == "london":
        groups = yield from _london(model, under or range(model.question.hand + 1))
    else:
        groups = yield from RULES[rule](model)
    return [group for group in groups if group.each and group.ways]


def openings(model: CompiledQuestion, under: range | None) -> Work[Openings]:
    """The starts of the model's game, over one denominator.

    `under` leaves out the London games whose number of cards put under is not in it.
    """
    groups = yield from _groups(model, under)
    total = lcm(*(group.each.denominator for group in groups))
    weights: Ways = defaultdict(int)
    hand_sizes: dict[int, Fraction] = defaultdict(Fraction)
    for size, each, ways in groups:
        scale = int(each * total)
        for batch in batched(ways.items(), BATCH):
            for start, count in batch:
                weights[start] += count * scale
            yield len(batch)
        hand_sizes[size] += each * sum(ways.values())
    return Openings(weights, total, dict(hand_sizes))


def dealt_with(tag: str, question: Question, meter: Meter) -> Work[dict[tuple[int, int], Fraction]]:
    """The chance of each size of hand, and number of cards with the tag out of the library."""
    model = yield from compiled(question, meter, marked=[tag])
    bit, chances = model.bit(tag), defaultdict[tuple[int, int], Fraction](Fraction)
    for size, each, ways in (yield from _groups(model)):
        for start, count in ways.items():
            chances[size, sum(1 for card in start.dealt if card & bit)] += each * count
            yield 4
    return chances


def _all_hands(model: CompiledQuestion) -> Fraction:
    """The chance of any one hand."""
    return Fraction(1, comb(model.question.unseen, model.question.hand))


def _first_hands(model: CompiledQuestion, rule: GoalState | None = None) -> Work[tuple[Ways, Ways]]:
    """The hands that meet the keep rule, and those that fail it."""
    State = tuple[GoalState, GoalState, Hand]

    def add(state: State, card: Kind) -> State:
        keep, wants, dealt = state
        wants = wants.after[card]
        return keep.after[card], wants, seen_as((*dealt, card), wants.live | model.watched)

    empty: State = (rule or model.keep, model.goal, ())
    hands = yield from count_hands(model.deck[::-1], model.question.hand, empty, add)
    kept: Ways = defaultdict(int)
    failed: Ways = defaultdict(int)
    for (keep, wants, dealt), ways in hands.items():
        (kept if keep.met else failed)[Start(wants, dealt)] += ways
        yield 1
    return kept, failed


def _redraw(model: CompiledQuestion) -> Work[list[Group]]:
    kept, _ = yield from _first_hands(model)
    return [Group(model.question.hand, Fraction(1, sum(kept.values())), kept)]


def _london(model: CompiledQuestion, under: range) -> Work[list[Group]]:
    hand, mulligan = model.question.hand, model.question.mulligan
    deepest, redeals = hand - mulligan.floor, mulligan.redeals(hand)
    under = range(max(under.start, mulligan.under(redeals[0])), min(under.stop, deepest + 1))
    if not under:
        return []
    levels = {} if deepest else {0: (yield from _first_hands(model))}
    while (first := under[0] + len(levels)) in under:
        leaving = range(first, min(under[-1], max(SHALLOW, first)) + 1)
        ranked = yield from ranked_hands(model, leaving)
        levels |= yield from _bottomed(model, ranked, leaving, deepest)
    keepable, failing = levels[under[-1]]
    fail = 1 - _all_hands(model) * sum(keepable.values())
    groups, each = [], _all_hands(model)
    if mulligan.keep_free and (free := mulligan.free - mulligan.taken) > 0:
        kept, _ = yield from _first_hands(model, model.keep_free)
        miss = 1 - each * sum(kept.values())
        groups += [Group(hand, each * sum(miss**n for n in range(free)), kept)] * (0 in under)
        each, redeals = each * miss**free, redeals[free:]
    groups.append(Group(mulligan.floor, each * fail ** (len(redeals) - 1), failing))
    for count, (kept, _) in levels.items():
        reached = sum(fail**n for n, taken in enumerate(redeals) if mulligan.under(taken) == count)
        groups.append(Group(hand - count, each * reached, kept))
    return groups


def _bottomed(
    model: CompiledQuestion, ranked: list[RankedHands], leaving: range, deepest: int
) -> Work[dict[int, tuple[Ways, Ways]]]:
    """For each number of cards under, the keepable hands, and at the `deepest` the others too."""
    levels: dict[int, tuple[Ways, Ways]] = {
        n: (defaultdict(int), defaultdict(int)) for n in leaving
    }
    for keepable, counts, sortings in ranked:
        piles = [(n, levels[n][not keepable]) for n in counts if keepable or n == deepest]
        if not piles:
            continue
        under = range(piles[0][0], piles[-1][0] + 1)
        for sorting, ways in sortings.items():
            starts = sorting.starts(model, under)
            for count, pile in piles:
                pile[starts[count]] += ways
            yield 3 * len(piles)
    return levels


def _to_replace(model: CompiledQuestion) -> Work[Splits]:
    hand = model.question.hand
    ranked = yield from ranked_hands(model, range(hand, hand + 1))
    splits: Splits = defaultdict(int)
    for sorting, ways in (entry for hands in ranked for entry in hands.sortings.items()):
        splits[sorting.wants, sorting.kept, sorting.returned()] += ways
        yield 2
    return splits


def _to_recycle(model: CompiledQuestion) -> Work[Splits]:
    rule = FixedRule(model)
    splits: Splits = defaultdict(int)
    for hand, ways in (yield from every_hand(model.deck, model.question.hand)).items():
        returned = tuple([hand[index] for index in (yield from rule.recycled(hand))])
        wants = yield from after_each(model.goal, kept := less(hand, returned))
        live = wants.live | model.watched
        splits[wants, seen_as(kept, live), seen_as(returned, live)] += ways
        yield 2
    return splits


def _replace(model: CompiledQuestion) -> Work[list[Group]]:
    hand, bottoms = model.question.hand, model.question.mulligan.bottoms
    splits = yield from (_to_recycle if bottoms else _to_replace)(model)
    by_returned: dict[int, Ways] = defaultdict(lambda: defaultdict(int))
    for (wants, kept, returned), ways in splits.items():
        for start, new_ways in (yield from _refilled(model, wants, kept, returned)).items():
            by_returned[len(returned)][start] += ways * new_ways
            yield 1
    return [
        Group(hand, _all_hands(model) / comb(model.question.unseen - hand, count), starts)
        for count, starts in by_returned.items()
    ]


def _refilled(model: CompiledQuestion, wants: GoalState, kept: Hand, returned: Hand) -> Work[Ways]:
    """The starts once the cards returned are replaced, and then shuffled in or put under."""

    def add(start: Start, card: Kind) -> Start:
        return start_of(model, start.wants.after[card], (*start.dealt, card), start.under)

    live = wants.live | model.watched
    undealt = model.library(seen_as(kept + returned, live), live)[::-1]
    under = returned if model.question.mulligan.bottoms else ()
    return count_hands(undealt, len(returned), start_of(model, wants, kept + under, under), add)


def _chosen(model: CompiledQuestion, kept: Hand, returned: Hand) -> Work[list[Group]]:
    """One known hand, of which the player has chosen the cards to return."""
    wants = yield from after_each(model.goal, kept)
    if not model.question.mulligan.replaces:
        start = start_of(model, wants, kept + returned, returned)
        return [Group(len(kept), Fraction(1), {start: 1})]
    starts = yield from _refilled(model, wants, kept, returned)
    return [Group(model.question.hand, Fraction(1, sum(starts.values())), starts)]


def _swap(model: CompiledQuestion) -> Work[list[Group]]:
    size = model.question.hand
    by_choices: dict[int, Ways] = defaultdict(lambda: defaultdict(int))
    for hand, ways in (yield from every_hand(model.deck, size)).items():
        swaps = [(hand, 1)]
        if not (yield from after_each(model.keep, hand)).met:
            fitting = [entry for entry in model.library(hand, -1) if model.meets_keep(entry[0])]
            rests = [less(hand, [card]) for card in hand]
            swaps = [((*rest, new), n) for rest in rests for new, n in fitting] or swaps
        starts = by_choices[sum(n for _, n in swaps)]
        for swapped, n in swaps:
            starts[start_of(model, model.goal.after_all(swapped), swapped)] += ways * n
            yield 2
    return [Group(size, _all_hands(model) / n, starts) for n, starts in by_choices.items()]


# With no mulligan the keep rule is empty, so every hand is kept.
RULES = {
    "none": _redraw,
    "redraw": _redraw,
    "replace": _replace,
    "recycle": _replace,
    "swap": _swap,
}
