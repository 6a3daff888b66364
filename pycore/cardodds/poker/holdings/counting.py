"""Counts a range's hands by class: one by one where they are few, and by sample where vast."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from ...errors import InputError
from ...method import Estimate, Method
from ...planes.logic import Plane, Planes
from ...planes.words import to_planes
from ...steps import Progress, Steps, as_part
from ..cards import CardSet, card_set
from ..classes import hand_classes
from ..classes.facts import facts_of, in_every_lane
from ..classes.ticks import Ticks, in_lanes, with_better
from ..equity.spot import MOST_COMBOS_SHOWN
from ..live import MOST_LISTED, LiveRange
from ..table import Table
from .sampling import LANES, TRIALS, dealer_of, estimate, random_hands

QUICKLY_COUNTED = 300_000  # as is every four-card range


class Holding(NamedTuple):
    combos: int
    weight: float
    share: Estimate
    hands: Sequence[CardSet] = ()  # from high to low, if the range is short enough to list


class Holdings(NamedTuple):
    combos: int
    weight: float
    by_name: dict[str, Holding]  # each of `class_names`, and `matching`
    trials: int = 0  # if the hands were sampled


def holdings(
    live: LiveRange, table: Table, known: CardSet, ticks: Ticks, method: Method
) -> Steps[Holdings]:
    """What the live hands, which use no `known` card, hold on the table's board."""
    if live.size <= MOST_COMBOS_SHOWN:
        return (yield from listed(live, table, ticks))
    if live.size <= QUICKLY_COUNTED or method.name == "exact":
        return (yield from counted(live, table, ticks))
    return (yield from sampled(live, table, known, ticks, method))


def lanes_by_name(cards: Planes, lanes: Plane, table: Table, ticks: Ticks) -> dict[str, Plane]:
    game, full = table.game, (1 << lanes.bit_length()) - 1
    hole = facts_of([card & full for card in cards], game.hole, full)
    classes = hand_classes(hole, in_every_lane(card_set(table.board), full), game, full)
    found = {name: plane & lanes for name, plane in (classes | with_better(classes, game)).items()}
    return found | {"matching": ticks.matching(classes, game, lanes)}


def of_hands(hands: Sequence[CardSet], table: Table, ticks: Ticks) -> dict[str, Plane]:
    return lanes_by_name(to_planes(hands, 52), (1 << len(hands)) - 1, table, ticks)


def listed(live: LiveRange, table: Table, ticks: Ticks) -> Steps[Holdings]:
    rising = yield from live.hands()
    weights = dict(zip(rising, live.weights or [1] * live.size, strict=True))
    hands, total, by_name = sorted(weights, reverse=True), fsum(weights.values()), {}
    for done, (name, lanes) in enumerate(of_hands(hands, table, ticks).items()):
        found = in_lanes(lanes, hands)
        weight = fsum(map(weights.__getitem__, found))
        by_name[name] = Holding(len(found), weight, Estimate(weight / total), found)
        if done % 8 == 0:
            yield Progress(1)
    return Holdings(live.size, total, by_name)


def counted(live: LiveRange, table: Table, ticks: Ticks) -> Steps[Holdings]:
    if live.size > MOST_LISTED:
        raise InputError(
            "method",
            f"This range has {live.size:,} hands, past the limit of {MOST_LISTED:,} for an exact "
            "count. Let it simulate, or narrow the range.",
        )
    hands, counts = (yield from as_part(live.hands(), 0, 0.5)), Counter[str]()
    for start in range(0, live.size, 2 * LANES):
        found = of_hands(hands[start : start + 2 * LANES], table, ticks)
        counts.update({name: lanes.bit_count() for name, lanes in found.items()})
        yield Progress(0.5 + 0.5 * start / live.size)
    by_name = {name: Holding(n, n, Estimate(n / live.size)) for name, n in counts.items()}
    return Holdings(live.size, live.size, by_name)


def sampled(
    live: LiveRange, table: Table, known: CardSet, ticks: Ticks, method: Method
) -> Steps[Holdings]:
    dealer = dealer_of(live, table.game, known, method.seed)
    yield from as_part(dealer.prepare(), 0, 0)
    hits, trials, wanted = Counter[str](), 0, method.trials or TRIALS
    while trials < wanted:
        cards, legal = yield from random_hands(dealer, Progress(trials / wanted))
        found = lanes_by_name(cards, legal, table, ticks)
        hits.update({name: lanes.bit_count() for name, lanes in found.items()})
        trials += legal.bit_count()
    counts = {name: round(n / trials * live.size) for name, n in hits.items()}
    by_name = {name: Holding(n, n, estimate(hits[name], trials)) for name, n in counts.items()}
    return Holdings(live.size, live.size, by_name, trials)
