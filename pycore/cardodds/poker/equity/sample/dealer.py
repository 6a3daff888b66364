"""Deals random hands and boards, one deal to a lane, without bias.

Each range is drawn by itself, and a lane in which two hands collide is dropped: redrawing only
one of them would favour the other. Random hands and the board come from the cards left over.
"""

from functools import cache, lru_cache
from math import ceil, comb, log
from typing import NamedTuple

from ....planes.logic import Plane, Planes, any_of
from ....planes.machine import Dice, Machine, Sheet, Stage, all_lanes
from ....planes.urn import Urn
from ....steps import Progress, Steps
from ...cards import FULL_DECK
from ...live import MOST_LISTED, HandTest
from ...strength.board import describe
from ..runouts import Boards
from ..spot import Spot
from .drawing import (
    CARD_DIGITS,
    LEGAL,
    TABLE,
    draw,
    draw_last,
    fill_in,
    seat_hand,
    tries_by_stage,
    within,
)

GATES_A_TRY, GATES_A_PICK = 220, 2000
QUICKLY_LISTED = 100_000
WIDE = 0.7  # of all hands


def all_cards(_full: Plane, *sets: Planes) -> list[Plane]:
    return list(map(any_of, zip(*sets)))


@lru_cache(maxsize=16)
def _in_range(holds: HandTest) -> Stage:
    def in_range(full: Plane, legal: Planes, hand: Planes) -> list[Plane]:
        return [legal[0] & holds(hand, full)]

    return in_range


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
        known = machine.constants([FULL_DECK ^ spot.unseen | 1 << LEGAL], TABLE)
        self._new_table = lru_cache(1)(lambda n: machine.run(within, known, all_lanes(machine, n)))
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

        table = self._new_table(lanes)
        for hand in hands.values():
            table = run(seat_hand, table, hand)
        left = spot.unseen.bit_count() - hole * len(hands)
        for seat in self.drawn.keys() - given.keys():
            hands[seat], table = yield from self._draw(hole, left, table, progress)
            if holds := self.drawn[seat]:
                table = run(within, table, run(_in_range(holds), table.plane(LEGAL), hands[seat]))
            left -= hole
        cards = spot.to_come if to_come is None else to_come
        board, table = yield from self._draw(cards, left, table, progress)
        if spot.board:
            board = run(all_cards, board, self._constant(spot.board, 52))
        return Dealt(hands, Boards(board, run(describe, board), table.plane(LEGAL)), self._gates)

    def _draw(
        self, cards: int, left: int, table: Sheet, progress: Progress
    ) -> Steps[tuple[Sheet, Sheet]]:
        """Some random unused cards, and the table after that."""
        before, count = table, self._constant((1 << cards) - 1 << 1 | left % 2, 1 + max(1, cards))
        *earlier, last = tries_by_stage(cards, left)
        self._gates += (sum(earlier) + last) * GATES_A_TRY
        for tries in earlier:
            after = self.dice.run(draw, tries * CARD_DIGITS, table.lanes, table, count)
            table, count = after.plane(0, TABLE), after.plane(TABLE, count.width)
            yield progress
        sheets = [table, count, before] if earlier else [table, count]
        after = self.dice.run(draw_last, last * CARD_DIGITS, table.lanes, *sheets)
        yield progress
        return after.plane(TABLE, 52), after.plane(0, TABLE)

    def _seek(self, holds: HandTest, width: float, lanes: int, progress: Progress) -> Steps[Sheet]:
        """A hand of the range in nine lanes of ten or more, and no cards in the rest."""
        hole, unseen, run = self.spot.game.hole, self.spot.unseen.bit_count(), self.machine.run
        hand = self._constant(0, 52)
        for _ in range(ceil(log(0.1) / log(1 - width))):
            other, table = yield from self._draw(hole, unseen, self._new_table(lanes), progress)
            hand = run(fill_in, hand, other, run(_in_range(holds), table.plane(LEGAL), other))
        return hand
