"""Puts both ranges in order of strength on each board, and finds each hand's `Place`."""

from typing import NamedTuple

from ....loops.trace import Array, after, each, first, function, record, variable, when
from ....loops.vectors import LANES
from .endings import ALL, HIGH, LOW, OWN, SUMS, hands_at
from .records import Place, Side

NUMBER_BITS = 11  # A key is a strength above a hand's number.
NUMBER = (1 << NUMBER_BITS) - 1
MOST_HANDS = 1 << NUMBER_BITS
CARDS = 53  # The last is that of the hand which pads a range to whole vectors.
GAPS = (301, 132, 57, 23, 10, 4, 1)  # Ciura's, for a Shell sort
FIELDS = len(Place._fields)


class Hole(NamedTuple):
    high: int
    low: int
    twin: int  # its number in the other range, or the padding's
    ranked: int  # its block in `strengths`


class Seat(NamedTuple):
    """A range, and room to work on it."""

    size: int
    holes: Array
    weights: Array
    keys: Array
    own_sum: Array  # by number


def order_boards(
    start: int, stop: int, step: int, size: int, other_size: int, *arrays: Array
) -> None:
    """`strengths` has a block of `step` for each hand, with a lane for each of these boards."""
    strengths, dealt, sides, places, weights, last, *both = arrays
    seats = Seat(size, *both[:4]), Seat(other_size, *both[4:])
    for board in each(start, stop):
        two = [record(Side, sides, 2 * board + player) for player in (0, 1)]
        for seat, side in zip(seats, two):
            list_keys(seat, side, dealt[board], after(strengths, board - start), step)
            for gap in GAPS:
                sort_apart(seat.keys, LANES * side.width, variable("I", gap).value)
            link_own(seat, side, places, weights, last)
        for us in 0, 1:
            link_other(seats[us], two[us], seats[1 - us], two[1 - us], places, last)


@function
def list_keys(seat: Seat, side: Side, board: int, strengths: Array, step: int) -> None:
    count = variable("I")
    for number in each(0, seat.size):
        hole = record(Hole, seat.holes, number)
        for _ in when((board >> hole.high | board >> hole.low) & 1 == 0):
            seat.keys[count.value] = strengths[hole.ranked * step] << NUMBER_BITS | number
            count.value += 1
    for i in each(count.value, LANES * side.width):
        seat.keys[i] = seat.size


@function
def sort_apart(keys: Array, count: int, gap: int) -> None:
    """Sorts, by insertion, the keys that are so far apart."""
    free = variable("I")

    def stays(_: int) -> object:
        """Or else it swaps with the key before it."""
        key, before = keys[free.value], free.value - gap
        moves = keys[before] > key
        for _ in when(moves):
            keys[free.value], keys[before], free.value = keys[before], key, before
        return (moves == 0) | (before < gap)

    for i in each(gap, count):
        free.value = i
        first(0, stays)


@function
def link_own(seat: Seat, side: Side, places: Array, weights: Array, last: Array) -> None:
    forget(last)
    seat.own_sum[seat.size] = 0
    for i in each(0, LANES * side.width):
        number = seat.keys[i] & NUMBER
        hole, place = record(Hole, seat.holes, number), place_at(places, side, i)
        fill(place, number=number, last_high=last[hole.high], last_low=last[hole.low])
        go_past(i, hole, last)
        seat.own_sum[number] = SUMS * (i + 1) + OWN
        weights[LANES * side.hands + i] = seat.weights[number]


@function
def link_other(us: Seat, ours: Side, them: Seat, theirs: Side, places: Array, last: Array) -> None:
    count = LANES * theirs.width

    def first_as_strong(limit: int, start: int) -> object:
        return first(start, lambda j: (j >= count) | (them.keys[j] >> NUMBER_BITS >= limit))

    def sums_for_each(name: str, reach: int) -> None:
        """Their hands are passed as far as `reach` strengths above each of ours."""
        forget(last)
        passed = variable("I")
        for i in each(0, LANES * ours.width):
            key, start = us.keys[i], passed.value
            limit = (key >> NUMBER_BITS) + reach
            passed.value = first_as_strong(limit, start)
            for j in each(start, passed.value):
                go_past(j, record(Hole, them.holes, them.keys[j] & NUMBER), last)
            hole, place = record(Hole, us.holes, key & NUMBER), place_at(places, ours, i)
            fill(place, **{f"{name}_high": last[hole.high], f"{name}_low": last[hole.low]})
            if name == "all":
                fill(place, same=them.own_sum[hole.twin])
            else:
                fill(place, **{name: SUMS * passed.value + ALL})

    sums_for_each("below", 0)
    sums_for_each("up_to", 1)
    sums_for_each("all", 1 << 32)


def forget(last: Array) -> None:
    for card in each(0, CARDS):
        last[card] = 0


def go_past(i: int, hole: Hole, last: Array) -> None:
    last[hole.high], last[hole.low] = SUMS * (i + 1) + HIGH, SUMS * (i + 1) + LOW


def place_at(places: Array, side: Side, i: int) -> Array:
    return after(hands_at(places, side.hands), FIELDS * i)


def fill(place: Array, **fields: int) -> None:
    for name, value in fields.items():
        place[Place._fields.index(name)] = value
