"""What each of our hands wins at a fold or a showdown, in time that grows with hands, not pairs.

One sweep up their range keeps running sums of its reach: in all, and by card. The reach that one
of our hands beats is then the sum below it, less the sums below it for each of its two cards.
Every ending on a board has the same order of hands, so a vector's lanes are four endings.
"""

from ....loops.trace import Array, after, each, function, record, variable
from ....loops.vectors import LANES, transposed
from .records import Place

# Each of their hands has four sums, and the four before the first hand's are 0.
ALL, HIGH, LOW, OWN = range(4)
SUMS = 4

Four = tuple[Array, ...]


@function
def add_up(width: int, places: Array, weights: Array, reach: Four, sums: Array) -> None:
    so_far = variable("vector")
    for i in each(0, width):
        weight, four, out = weights[i], hands_at(places, i), after(sums, SUMS * (LANES * i + 1))
        for lane, hand in enumerate(transposed([row[i] * weight for row in reach])):
            place = record(Place, four, lane)
            so_far.value += hand
            out[SUMS * lane + ALL], out[SUMS * lane + OWN] = so_far.value, hand
            out[SUMS * lane + HIGH] = sums[place.last_high] + hand
            out[SUMS * lane + LOW] = sums[place.last_low] + hand


@function
def settle(
    width: int, places: Array, sums: Array, last: int, payoffs: Array, values: Four, shown: bool
) -> None:
    everyone, loss = sums[last], payoffs[0]
    tie_gains, win_gains = payoffs[1] - loss, payoffs[2] - payoffs[1]

    def value(place: Place) -> object:
        same = sums[place.same]  # It is taken away for both of its cards.
        met = everyone - sums[place.all_high] - sums[place.all_low] + same
        if not shown:
            return met * loss
        up_to = sums[place.up_to] - sums[place.up_to_high] - sums[place.up_to_low] + same
        below = sums[place.below] - sums[place.below_high] - sums[place.below_low]
        return met * loss + up_to * tie_gains + below * win_gains

    for i in each(0, width):
        four = hands_at(places, i)
        hands = [value(record(Place, four, lane)) for lane in range(LANES)]
        for row, ending in zip(values, transposed(hands)):
            row[i] = ending


def hands_at(places: Array, vector: int) -> Array:
    return after(places, vector * (LANES * len(Place._fields)))
