"""Deals random hands and boards, one deal to a lane, without bias.

Each range is drawn by itself, and a lane in which two hands collide is dropped: redrawing only
one of them would favour the other. Random hands and the board come from the cards left over.
"""

from functools import cache, lru_cache, reduce
from math import ceil, comb, log
from operator import xor
from typing import NamedTuple

from ....planes.logic import Plane, Planes, any_of, count_down, either, overlap, select, without
from ....planes.machine import Dice, Machine, Sheet, Stage, all_lanes
from ....planes.numbers import each_value
from ....planes.urn import Urn
from ....steps import Progress, Steps
from ...cards import FULL_DECK
from ...live import MOST_LISTED, HandTest
from ...strength.board import describe
from ..runouts import Boards
from ..spot import Spot

CARD_DIGITS = 6  # Of the 64 values, 52 are cards.
TRIES = 3  # A stage makes this many, or twice as many.
MOST_CARDS = 6
UNFINISHED = 0.05  # Dropping this share of lanes is cheaper than more tries in all of them.
GATES_A_TRY, GATES_A_PICK = 280, 3000
QUICKLY_LISTED = 100_000
WIDE = 0.7  # of all hands


def draw(full: Plane, noise: Planes, used: Planes, needed: Planes) -> list[Plane]:
    """Tries random cards. Gives the used cards, and then how many are still needed."""
    used = used[:52]
    odd = reduce(xor, used)
    for start in range(0, len(noise), CARD_DIGITS):
        suits = each_value(noise[start : start + 2], needed[0])
        ranks = each_value(noise[start + 2 : start + CARD_DIGITS], full)
        used = either(used, [rank & suit for rank in ranks[:13] for suit in suits])
        # The card was new if the count of used cards changed from odd to even or back.
        was_odd, odd = odd, reduce(xor, used)
        needed = count_down(needed, odd ^ was_odd)
    return [*used, *needed]


def draw_more(full: Plane, noise: Planes, so_far: Planes) -> list[Plane]:
    return draw(full, noise, so_far, so_far[52:])


def drawn(_full: Plane, before: Planes, after: Planes, given: Planes) -> list[Plane]:
    """The cards that drawing added to the used ones, with some that were given."""
    return [before[c] ^ after[c] | given[c] for c in range(52)]


def finished(_full: Plane, legal: Planes, needs_more: Planes) -> list[Plane]:
    """Every lane has equally many cards left, so dropping the unlucky ones favours no card."""
    return [without(legal[0], needs_more[0])]


def add_hand(_full: Plane, used: Planes, hand: Planes) -> list[Plane]:
    return either(used[:52], hand)


def fits(_full: Plane, legal: Planes, used: Planes, hand: Planes) -> list[Plane]:
    """The legal lanes in which there is a hand, and it has no used card."""
    return [without(legal[0] & any_of(hand), overlap(used[:52], hand))]


def fill_in(_full: Plane, hand: Planes, other: Planes, is_good: Planes) -> list[Plane]:
    """The other hand where that is a good one, and otherwise the hand so far."""
    return [select(is_good[0], new, old) for old, new in zip(hand, other)]


@lru_cache(maxsize=16)
def _in_range(holds: HandTest) -> Stage:
    def in_range(full: Plane, legal: Planes, hand: Planes) -> list[Plane]:
        return [legal[0] & holds(hand, full)]

    return in_range


@cache
def _tries_by_stage(cards: int, left: int) -> list[int]:
    """Enough tries for nearly every lane to find its cards among those left."""
    chances, tries = [1.0] + [0.0] * cards, 0  # of having found 0, 1, … cards
    while chances[-1] < 1 - UNFINISHED:
        for found in reversed(range(cards)):
            moved = chances[found] * (left - found) / 2**CARD_DIGITS
            chances[found] -= moved
            chances[found + 1] += moved
        tries += 1
    doubles, singles = divmod(max(1, ceil(tries / TRIES)), 2)
    return [2 * TRIES] * doubles + [TRIES] * singles


class Dealt(NamedTuple):
    hands: dict[int, Sheet]  # by seat
    boards: Boards
    gates: int  # what one lane cost, roughly


class Dealer:
    """Sorts the ranged seats by the quickest fair way to deal them, and then deals.

    - Picked from a list of their hands.
    - Sought: too many hands to list, so random ones are tried until one is in the range.
    - Drawn from the cards left, and dropped if outside the range. This suits a range so wide that
      a hand is likelier to be in it than to miss the other players' cards.
    """

    def __init__(self, spot: Spot, machine: Machine, dice: Dice) -> None:
        self.spot, self.machine, self.dice = spot, machine, dice
        self.picked: dict[int, Urn] = {}
        self.sought: dict[int, tuple[HandTest, float]] = {}
        self.drawn: dict[int, HandTest | None] = {}
        self._constant = cache(lambda word, width: machine.constants([word], width))
        self._all_lanes = lru_cache(1)(lambda lanes: all_lanes(machine, lanes))
        self._gates = 0

    def prepare(self) -> Steps[None]:
        unseen, hole = self.spot.unseen.bit_count(), self.spot.game.hole
        for dealt, seat in enumerate(self.spot.ranged):
            live = self.spot.seats[seat].live
            width = live.size / comb(unseen, hole)
            misses_others = comb(unseen - dealt * hole, hole) / comb(unseen, hole)
            if width == 1 and not live.weights:
                self.drawn[seat] = None
            elif live.holds and not live.weights and width > min(misses_others, WIDE):
                self.drawn[seat] = live.holds
            elif live.holds and live.size > (QUICKLY_LISTED if width > 0.3 else MOST_LISTED):
                self.sought[seat] = live.holds, width
            else:
                self.picked[seat] = Urn((yield from live.hands()), live.weights, 52)

    def is_wide(self, seat: int) -> bool:
        """Whether the seat is drawn from the cards left, and then seldom dropped."""
        hands = comb(self.spot.unseen.bit_count(), self.spot.game.hole)
        return seat in self.drawn and self.spot.seats[seat].live.size > WIDE * hands

    def deal(
        self, lanes: int, given: dict[int, Sheet], progress: Progress, to_come: int | None = None
    ) -> Steps[Dealt]:
        """`given` has the hands of any seats that were dealt some other way.

        `to_come` is how many cards to add to the board, if not all that it lacks.
        """
        spot, run, hole = self.spot, self.machine.run, self.spot.game.hole
        hands, self._gates = dict(given), 0
        for seat in self.picked.keys() - given.keys():
            hands[seat] = self.dice.pick(self.picked[seat], lanes)
            self._gates += GATES_A_PICK
            yield progress
        for seat in self.sought.keys() - given.keys():
            hands[seat] = yield from self._seek(*self.sought[seat], lanes, progress)

        legal, used = self._all_lanes(lanes), self._constant(FULL_DECK ^ spot.unseen, 52)
        for hand in hands.values():
            legal, used = run(fits, legal, used, hand), run(add_hand, used, hand)
        left = spot.unseen.bit_count() - hole * len(hands)
        for seat in self.drawn.keys() - given.keys():
            holds = self.drawn[seat]
            hands[seat], used, legal = yield from self._draw(hole, left, 0, used, legal, progress)
            legal = run(_in_range(holds), legal, hands[seat]) if holds else legal
            left -= hole
        board, _, legal = yield from self._draw(
            spot.to_come if to_come is None else to_come, left, spot.board, used, legal, progress
        )
        return Dealt(hands, Boards(board, run(describe, board), legal), self._gates)

    def _draw(
        self, cards: int, left: int, given: int, used: Sheet, legal: Sheet, progress: Progress
    ) -> Steps[tuple[Sheet, Sheet, Sheet]]:
        """The given cards with some random unused ones, the used cards now, and the legal lanes."""
        run, needed = self.machine.run, self._constant((1 << cards) - 1, MOST_CARDS)
        first, *more = _tries_by_stage(cards, left)
        self._gates += (first + sum(more)) * GATES_A_TRY
        after = run(draw, self.dice.noise(first * CARD_DIGITS, legal.lanes), used, needed)
        for tries in more:
            yield progress
            after = run(draw_more, self.dice.noise(tries * CARD_DIGITS, legal.lanes), after)
        yield progress
        hand = run(drawn, used, after, self._constant(given, 52))
        return hand, after, run(finished, legal, after.plane(52))

    def _seek(self, holds: HandTest, width: float, lanes: int, progress: Progress) -> Steps[Sheet]:
        """A hand of the range in nine lanes of ten or more, and no cards in the rest."""
        spot, run = self.spot, self.machine.run
        hand: Sheet = self._constant(0, 52)
        known = self._constant(FULL_DECK ^ spot.unseen, 52)
        for _ in range(ceil(log(0.1) / log(1 - width))):
            other, _, legal = yield from self._draw(
                spot.game.hole, spot.unseen.bit_count(), 0, known, self._all_lanes(lanes), progress
            )
            hand = run(fill_in, hand, other, run(_in_range(holds), legal, other))
        return hand
