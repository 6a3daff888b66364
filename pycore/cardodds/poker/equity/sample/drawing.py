"""The stages that deal cards, one deal to a lane.

They pass along a *table*: 52 planes of used cards, and then the plane of legal lanes. A draw
also passes along a *count*: whether the used cards are odd in number, and then the cards needed.
"""

from functools import cache, reduce
from operator import xor

from ....planes.logic import Plane, Planes, any_of, count_down, either, overlap, select, without
from ....planes.numbers import each_value

LEGAL, TABLE = 52, 53  # that plane's place, and a table's width
CARD_DIGITS = 6  # Of the 64 values, 52 are cards.
MOST_TRIES = 6  # in one stage
WORTH_A_TRY = 0.015  # of the lanes: a try that finishes fewer costs more than dropping them


def draw(full: Plane, noise: Planes, table: Planes, count: Planes) -> list[Plane]:
    """Tries random cards. Gives the table, and then the count."""
    used, (odd, *needed) = table[:LEGAL], count
    for start in range(0, len(noise), CARD_DIGITS):
        suits = each_value(noise[start : start + 2], needed[0])
        ranks = each_value(noise[start + 2 : start + CARD_DIGITS], full)
        used = either(used, [rank & suit for rank in ranks[:13] for suit in suits])
        # The card was new if the count of used cards changed from odd to even or back.
        was_odd, odd = odd, reduce(xor, used)
        needed = count_down(needed, odd ^ was_odd)
    return [*used, table[LEGAL], odd, *needed]


def draw_last(
    full: Plane, noise: Planes, table: Planes, count: Planes, before: Planes = ()
) -> list[Plane]:
    """Gives the table, and then the cards drawn since `before`, or else in this stage."""
    after = draw(full, noise, table, count)
    # Every lane has equally many cards left, so dropping the unlucky ones favours no card.
    legal = without(after[LEGAL], after[TABLE + 1])
    return [*after[:LEGAL], legal, *map(xor, before or table, after[:LEGAL])]


@cache
def tries_by_stage(cards: int, left: int) -> list[int]:
    """Enough tries for nearly every lane to find its cards among those left."""
    chances, tries = [1.0] + [0.0] * cards, 0  # of having found 0, 1, … cards
    while cards:
        finished = chances[-1]
        for found in reversed(range(cards)):
            moved = chances[found] * (left - found) / 2**CARD_DIGITS
            chances[found] -= moved
            chances[found + 1] += moved
        if finished > 0.8 and chances[-1] - finished < WORTH_A_TRY:
            break
        tries += 1
    whole, rest = divmod(tries, MOST_TRIES)
    return [MOST_TRIES] * whole + [rest] * (rest > 0 or not whole)


def seat_hand(_full: Plane, table: Planes, hand: Planes) -> list[Plane]:
    """The table with the hand's cards used: legal if there is a hand and it had no used card."""
    used = table[:LEGAL]
    return [*either(used, hand), without(table[LEGAL] & any_of(hand), overlap(used, hand))]


def within(_full: Plane, table: Planes, lanes: Planes) -> list[Plane]:
    return [*table[:LEGAL], table[LEGAL] & lanes[0]]


def fill_in(_full: Plane, hand: Planes, other: Planes, is_good: Planes) -> list[Plane]:
    """The other hand where that is a good one, and otherwise the hand so far."""
    return [select(is_good[0], new, old) for old, new in zip(hand, other)]
