"""A hand's classes on every flop at once: one flop to a lane.

Renaming the suits changes no class. So each hand is renamed to the one that stands for its cell
of the grid, with the dead cards renamed to match, and 169 circuits serve all 1,326 hands.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from ...planes.logic import Plane, any_of, without
from ...planes.subsets import subsets
from ..cards import CLUBS, CardSet, cards_in, rename_suits
from ..classes import hand_classes
from ..classes.facts import CardFacts, facts_of, in_every_lane
from ..classes.textures import textures
from ..classes.ticks import Ticks
from ..games import Game

# The new name of each real suit.
Suits = tuple[int, ...]


class Renamed(NamedTuple):
    hand: CardSet
    dead: CardSet


def group_alike(hands: Iterable[CardSet], dead: CardSet) -> dict[Renamed, dict[CardSet, Suits]]:
    """The hands that each renamed spot stands for, and how each one names the suits."""
    groups: defaultdict[Renamed, dict[CardSet, Suits]] = defaultdict(dict)
    for hand in hands:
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


# Ticking a class or painting a cell then only counts again. A full cache holds about 14 MB.
@lru_cache(maxsize=169)
def classes_on_every_flop(hand: CardSet, game: Game) -> Mapping[str, Plane]:
    flops = every_flop(game)
    found = hand_classes(in_every_lane(hand, flops.full), flops.facts, game.ranking, flops.full)
    return {**found, **flops.textures}


def flops_by_class(spot: Renamed, game: Game, ticks: Ticks | None) -> dict[str, Plane]:
    """The flops that can come, as `flops`; those of them in each class; and those `matching`."""
    flops = every_flop(game)
    gone = any_of(flops.facts.cards[card] for card in cards_in(spot.hand | spot.dead))
    possible = without(flops.full, gone)
    classes = classes_on_every_flop(spot.hand, game)
    found = {name: plane & possible for name, plane in classes.items()}
    return found | {"flops": possible, "matching": ticks.matching(found, possible) if ticks else 0}
