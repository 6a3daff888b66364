"""Percent ranges of four-card hands, as planes over all 270,725 of them."""

from array import array
from collections.abc import Sequence
from itertools import permutations
from math import comb
from sys import byteorder

from ....planes.logic import Plane
from ....planes.numbers import compare
from ....planes.words import to_planes
from ....steps import Progress, Steps
from ...cards import CLUBS, CardSet
from ...games import Game
from ...orderings import ordering
from .lanes import DECK, LOW_CARDS, lowest_three
from .rules import Hands, Rule

# By game, plane b holds bit b of each hand's place in the ordering.
PLACE_BITS: dict[Game, list[Plane]] = {}


def stretch(game: Game, places: range) -> Rule:
    """The hands whose class stands at one of these places. `rank_hands` must have run."""

    def rule(hands: Hands) -> Plane:
        bits = [plane >> hands.first for plane in PLACE_BITS[game]]

        def before(place: int) -> Plane:
            digits = [hands.full * (place >> bit & 1) for bit in range(len(bits))]
            return compare(digits, bits, hands.full)[0]

        return before(places.stop) ^ before(places.start)

    return rule


def rank_hands(game: Game) -> Steps[None]:
    """Works out the place of every hand, once."""
    if game in PLACE_BITS:
        return
    classes = ordering(game)
    place_of: dict[CardSet, int] = {}
    for done, suits in enumerate(permutations(range(4))):
        place_of.update(zip(with_suits(classes, suits), range(len(classes)), strict=True))
        yield Progress(done / 48)
    places = array("Q")
    for card in range(LOW_CARDS - 1, DECK):
        lower = lowest_three()[: comb(card, LOW_CARDS - 1)]
        places.extend(map(place_of.__getitem__, map((1 << card).__or__, lower)))
        yield Progress(0.5 + len(places) / len(place_of) / 2)
    del place_of  # freeing it is a step's work by itself
    yield Progress(1)
    PLACE_BITS[game] = to_planes(places, len(classes).bit_length())


def with_suits(hands: Sequence[CardSet], suits: tuple[int, ...]) -> Sequence[CardSet]:
    """The hands with their suits renamed, all at once as the fields of one long int."""
    packed = int.from_bytes(array("Q", hands), byteorder)
    clubs = int.from_bytes(array("Q", [CLUBS]) * len(hands), byteorder)
    renamed = sum((packed >> old & clubs) << new for old, new in enumerate(suits))
    return array("Q", renamed.to_bytes(8 * len(hands), byteorder))
