"""What the board offers every player. It is worked out once, however many are dealt in."""

from typing import NamedTuple

from ...planes.logic import Plane, Planes, any_of, at_least, both, overlap
from ...planes.numbers import how_many

RANKS = range(13)


class Board(NamedTuple):
    """Lists of 13 planes run from deuce to ace."""

    one: Planes  # at least one card of the rank
    two: Planes
    three: Planes
    four: Planes
    suited: Planes  # the ranks in `suit`
    suit: Planes  # the suit with three or more cards; five cards have one at most
    four_suited: Plane
    five_suited: Plane


def by_rank(cards: Planes, most: int) -> list[Planes]:
    """The ranks held at least once, those held at least twice, and so on."""
    return list(zip(*(at_least(cards[4 * r : 4 * r + 4], most) for r in RANKS)))


def in_suit(cards: Planes, suit: Planes) -> list[Plane]:
    """The ranks held in each lane's chosen suit."""
    return [overlap(cards[4 * r : 4 * r + 4], suit) for r in RANKS]


def describe(_full: Plane, cards: Planes) -> list[Plane]:
    """A board of up to five cards, as the flat list of planes that `unpack` names."""
    ones, twos, fours = zip(*(how_many(cards[s::4], 3) for s in range(4)))
    suit = [four | two & one for one, two, four in zip(ones, twos, fours)]
    suits = [*in_suit(cards, suit), *suit, any_of(fours), any_of(both(fours, ones))]
    return [*(plane for ranks in by_rank(cards, 4) for plane in ranks), *suits]


def ignoring_suits(described: Planes) -> list[Plane]:
    """The same board as if no suit had three cards."""
    return [*described[:52], *[0] * (13 + 4 + 2)]


def knowing_suit(described: Planes, suit: Planes) -> list[Plane]:
    """The same board with constants for its `suit`."""
    return [*described[:65], *suit, *described[69:]]


def unpack(planes: Planes) -> Board:
    one, two, three, four, suited = (planes[i : i + 13] for i in range(0, 65, 13))
    return Board(one, two, three, four, suited, planes[65:69], planes[69], planes[70])
