"""A hand's classes on every flop at once: one flop to a lane.

Renaming the suits changes no class. So each hand is renamed to the one that stands for its cell
of the grid, with the dead cards renamed to match, and 169 circuits serve all 1,326 hands.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from ...planes.logic import Plane, all_of, any_of, without
from ...planes.subsets import subsets
from ...steps import Progress, Steps
from ..cards import CLUBS, CardSet, Suits, cards_in, rename_suits
from ..classes import hand_classes
from ..classes.facts import CardFacts, facts_of, in_every_lane
from ..classes.textures import textures
from ..classes.ticks import NO_TICKS, Ticks, with_better
from ..games import Game

HANDS_A_STEP = 500


class Renamed(NamedTuple):
    hand: CardSet
    dead: CardSet


Alike = dict[Renamed, dict[CardSet, Suits]]


def group_alike(hands: Iterable[CardSet], dead: CardSet) -> Steps[Alike]:
    """The hands that each renamed spot stands for, and how each one names the suits."""
    groups: defaultdict[Renamed, dict[CardSet, Suits]] = defaultdict(dict)
    for done, hand in enumerate(hands, 1):
        if done % HANDS_A_STEP == 0:
            yield Progress(0)
        suits = standard_suits(hand, dead)
        groups[Renamed(rename_suits(hand, suits), rename_suits(dead, suits))][hand] = suits
    return groups


def standard_suits(hand: CardSet, dead: CardSet) -> Suits:
    """Names the suits in order of what the hand has of them, and then the dead cards."""
    order = sorted(range(4), key=lambda suit: (hand >> suit & CLUBS, dead >> suit & CLUBS))
    return tuple(map(order.index, range(4)))


class Flops(NamedTuple):
    """Every three cards of a deck. Read as card sets, they rise from lane to lane."""

    facts: CardFacts
    full: Plane
    textures: Mapping[str, Plane]


@cache
def every_flop(game: Game) -> Flops:
    size = game.deck.bit_count()
    full = (1 << comb(size, 3)) - 1
    of_card = dict(zip(reversed(cards_in(game.deck)), subsets(size, 3), strict=True))
    flops = facts_of([of_card.get(card, 0) for card in range(52)], 3, full)
    return Flops(flops, full, textures(flops, game.ranking, full))


# Ticking a class or painting a cell then only counts again. A full cache holds about 20 MB.
@lru_cache(maxsize=169)
def classes_on_every_flop(hand: CardSet, game: Game) -> Mapping[str, Plane]:
    flops = every_flop(game)
    found = hand_classes(in_every_lane(hand, flops.full), flops.facts, game, flops.full)
    return {**found, **flops.textures}


class Filters(NamedTuple):
    """The classes to count together, and the textures that every counted flop has."""

    ticks: Ticks = NO_TICKS
    given: tuple[str, ...] = ()


def flops_with(textures: Iterable[str], without_cards: CardSet, game: Game) -> Plane:
    """The flops that have all of the textures and none of the cards."""
    flops = every_flop(game)
    gone = any_of(flops.facts.cards[card] for card in cards_in(without_cards))
    return all_of((flops.textures[name] for name in textures), without(flops.full, gone))


def flops_by_class(spot: Renamed, game: Game, filters: Filters) -> dict[str, Plane]:
    """The flops that can come, as `flops`; those of them in each class; and those `matching`."""
    possible = flops_with(filters.given, spot.hand | spot.dead, game)
    return among(possible, classes_on_every_flop(spot.hand, game), filters.ticks, game)


def among(lanes: Plane, classes: Mapping[str, Plane], ticks: Ticks, game: Game) -> dict[str, Plane]:
    found = {name: plane & lanes for name, plane in classes.items()}
    matching = ticks.matching(found, game, lanes)
    return found | with_better(found, game) | {"flops": lanes, "matching": matching}


@cache
def flops_in_lanes(deck: CardSet) -> list[CardSet]:
    """The flop of each lane."""
    return list(map(sum, combinations([1 << card for card in cards_in(deck)], 3)))[::-1]
