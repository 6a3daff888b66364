"""The small pieces that circuits are built from.

Everything here uses only `&`, `|` and `^`, so it runs on big ints and on traced wires alike.
Never use `~`: it makes an int negative, which is several times slower. `full` has every lane set.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_

# An int, or a traced wire that stands in for one. The constant 0 is a plane of either kind.
Plane = int
Planes = Sequence[Plane]


def without(a: Plane, b: Plane) -> Plane:
    """The lanes of a that are not in b."""
    return a ^ (a & b)


def any_of(planes: Iterable[Plane]) -> Plane:
    return reduce(or_, planes, 0)


def all_of(planes: Iterable[Plane], full: Plane) -> Plane:
    return reduce(and_, planes, full)


def both(a: Planes, b: Planes) -> list[Plane]:
    """Item by item, the lanes in a and in b."""
    return list(map(and_, a, b))


def either(a: Planes, b: Planes) -> list[Plane]:
    """Item by item, the lanes in a or in b."""
    return list(map(or_, a, b))


def at_least(planes: Iterable[Plane], most: int) -> list[Plane]:
    """The lanes in which at least 1, at least 2, … at least `most` of the planes are set."""
    counts = [0] * most
    for plane in planes:
        for i in range(most - 1, 0, -1):
            counts[i] |= counts[i - 1] & plane
        counts[0] |= plane
    return counts


def exactly(planes: Iterable[Plane], most: int, full: Plane) -> list[Plane]:
    """The lanes in which exactly 0, exactly 1, … exactly `most` of the planes are set."""
    counts = [full, *at_least(planes, most + 1)]
    return [counts[n] ^ counts[n + 1] for n in range(most + 1)]


def first_of(planes: Iterable[Plane]) -> list[Plane]:
    """Each plane, less the lanes that an earlier one has."""
    taken, firsts = 0, []
    for plane in planes:
        firsts.append(without(plane, taken))
        taken |= plane
    return firsts


def highest(planes: Planes) -> list[Plane]:
    """In each lane, only the last plane that is set."""
    return first_of(reversed(planes))[::-1]


def select(lanes: Plane, inside: Plane, outside: Plane) -> Plane:
    """`inside` in the given lanes and `outside` in the rest."""
    return outside ^ ((inside ^ outside) & lanes)


def count_down(left: Planes, lanes: Plane) -> list[Plane]:
    """A count, written as `at_least` writes it, made one less in the given lanes."""
    return [without(now, lanes) | more for now, more in zip(left, [*left[1:], 0])]


def first_few(planes: Iterable[Plane], wanted: Planes) -> list[Plane]:
    """In each lane, the first few planes that are set; `wanted` is how many, as from `at_least`."""
    kept = []
    for plane in planes:
        kept.append(plane & wanted[0])
        wanted = count_down(wanted, plane)
    return kept


def highest_few(planes: Planes, wanted: Planes) -> list[Plane]:
    return first_few(reversed(planes), wanted)[::-1]


def overlap(a: Planes, b: Planes) -> Plane:
    """The lanes in which some item is set in both a and b."""
    return any_of(both(a, b))
