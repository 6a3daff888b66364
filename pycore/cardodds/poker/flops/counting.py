"""How often a hand or a range flops each class: on every flop where that is quick."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from math import comb, fsum
from typing import NamedTuple

from ...errors import InputError
from ...method import Method
from ...planes.bigint import planes_of
from ...planes.logic import overlap, without
from ...planes.urn import Urn
from ...steps import Progress, Steps, as_part
from ..classes import hand_classes
from ..classes.catalogue import TEXTURES
from ..classes.facts import facts_of
from ..classes.textures import textures
from ..classes.ticks import in_lanes
from ..holdings.sampling import FULL, LANES, TRIALS, dealer_of, estimate, random_hands
from ..live import LiveRange
from ..ranges.model import Weights
from ..table import Table
from .every_flop import Filters, among, flops_by_class, flops_in_lanes, flops_with, group_alike

# Hands that differ by more than their suits each take a pass over every flop.
QUICK_KINDS = 100
QUICK_HANDS = 24 * QUICK_KINDS
MOST_HANDS = comb(52, 4)
MOST_EMPTY_ROUNDS = 100
ROUNDS_A_PREVIEW = 4


class FlopCounts(NamedTuple):
    """Flops summed over the hands by weight, or as a sample estimates them."""

    flops: float
    by_name: Mapping[str, float]  # each class, and `matching`
    trials: int = 0  # if they were sampled

    def stderr(self, name: str) -> float:
        return estimate(self.by_name[name] / self.flops * self.trials, self.trials).stderr


Preview = Callable[[FlopCounts], Mapping[str, object]]


def flops_of(live: LiveRange, table: Table) -> float:
    """The flops that can come whatever their texture, summed over the hands by weight."""
    left = table.game.deck.bit_count() - table.dead.bit_count() - table.game.hole
    return (fsum(live.weights) if live.weights else live.size) * comb(left, 3)


def exact_weights(live: LiveRange, table: Table, method: Method) -> Steps[Weights | None]:
    """The hands to count on every flop, or None if they are to be sampled."""
    forced = method.name == "exact" or table.game.hole == 2
    if method.name == "simulate" or (live.size > QUICK_HANDS and not forced):
        return None
    if live.size > MOST_HANDS:
        raise InputError(
            "method",
            f"This range has {live.size:,} hands, past the limit of {MOST_HANDS:,} for counting "
            "every flop. Let it simulate, or narrow the range.",
        )
    hands = yield from as_part(live.hands(), 0, 0)
    if not forced and len((yield from group_alike(hands, table.dead))) > QUICK_KINDS:
        return None
    return dict(zip(hands, live.weights or [1] * live.size, strict=True))


def count_flops(weights: Weights, table: Table, filters: Filters) -> Steps[FlopCounts]:
    alike = yield from group_alike(weights, table.dead)
    terms = defaultdict(list)
    for done, (spot, hands) in enumerate(alike.items(), 1):
        weight = sum(weights[hand] for hand in hands)
        for name, plane in flops_by_class(spot, table.game, filters).items():
            terms[name].append(weight * plane.bit_count())
        yield Progress(done / len(alike))
    whole = all(isinstance(weight, int) for weight in weights.values())
    counts = {name: sum(parts) if whole else fsum(parts) for name, parts in terms.items()}
    if not (flops := counts.pop("flops")):
        raise no_such_flop(filters.given)
    return FlopCounts(flops, counts)


def sample_flops(
    live: LiveRange, table: Table, filters: Filters, method: Method, preview: Preview
) -> Steps[FlopCounts]:
    """Meets random hands with random flops, and drops those that share a card."""
    game, wanted = table.game, method.trials or TRIALS
    flops = in_lanes(flops_with(filters.given, table.dead, game), flops_in_lanes(game.deck))
    if not flops:
        raise no_such_flop(filters.given)
    dealer, urn = dealer_of(live, game, table.dead, method.seed), Urn(flops, None, 52)
    yield from as_part(dealer.prepare(), 0, 0)
    pairs = live.weight * len(flops)
    hits, hands_dealt = Counter[str](), 0

    def so_far() -> FlopCounts:
        trials = hits["flops"]
        total = pairs * trials / hands_dealt if filters.given else flops_of(live, table)
        by_name = {name: n / trials * total for name, n in hits.items() if name != "flops"}
        return FlopCounts(total, by_name, trials)

    for rounds in count(1):
        cards, legal = yield from random_hands(dealer, Progress(hits["flops"] / wanted))
        flop = facts_of(planes_of(dealer.dice.pick(urn, LANES)), 3, FULL)
        yield Progress(hits["flops"] / wanted)
        classes = hand_classes(facts_of(cards, game.hole, FULL), flop, game, FULL)
        classes |= textures(flop, game.ranking, FULL)
        found = among(without(legal, overlap(cards, flop.cards)), classes, filters.ticks, game)
        hits.update({name: lanes.bit_count() for name, lanes in found.items()})
        hands_dealt += legal.bit_count()
        if hits["flops"] >= wanted:
            break
        if not hits["flops"] and rounds == MOST_EMPTY_ROUNDS:
            raise InputError(
                "given",
                f"No such flop came for any of {hands_dealt:,} hands, where the search stops. "
                "Remove a texture or a dead card.",
            )
        shown = hits["flops"] and rounds % ROUNDS_A_PREVIEW == 1
        yield Progress(hits["flops"] / wanted, preview(so_far()) if shown else None)
    return so_far()


def no_such_flop(given: Sequence[str]) -> InputError:
    labels = {each.name: each.label.lower() for each in TEXTURES}
    wanted = " and ".join(labels[name] for name in given)
    return InputError("given", f"No flop that can come is {wanted}. Remove a texture.")
