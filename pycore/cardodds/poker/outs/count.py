"""The outs of a hand, and how well a count of them tells its equity."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from ...method import Method
from ...steps import Progress, Steps, as_part
from ..cards import Card, CardSet, card_set, cards_in
from ..equity.solve import solve
from ..equity.spot import Spot, make_spot
from ..equity.tally import Tally
from ..ranges import Range
from ..table import Table
from .improving import improving
from .next_cards import Place, by_equity, by_showdown, completing, place_now, surprises


class Chance(NamedTuple):
    """Of an out, with every unseen card equally likely."""

    outs: int
    unseen: int
    to_come: int

    @property
    def by_river(self) -> float:
        runouts = comb(self.unseen, self.to_come)
        return (runouts - comb(self.unseen - self.outs, self.to_come)) / runouts

    @property
    def on_next_card(self) -> float:
        return self.outs / self.unseen

    @property
    def rule_of_thumb(self) -> float:
        return min(100, 2 * self.to_come * self.outs) / 100


class Outs(NamedTuple):
    tally: Tally
    seat: int
    chance: Chance
    now: Place
    cards: dict[Place, list[Card]]  # by where they leave the hand
    made_but_behind: list[Card]
    improves: dict[str, list[Card]]  # by what they make
    # If every hand is face up: the equity lost although an out comes, and won although none does.
    surprises: tuple[float, float] | None


def count_outs(
    table: Table, ranges: list[Range], method: Method, texts: Sequence[str] = ()
) -> Steps[Outs]:
    """The first player's outs on a flop or a turn."""
    spot = yield from make_spot(table, ranges, ["next_card"], texts=texts)
    tally = yield from as_part(solve(spot, method), 0, 1)
    return (yield from outs_of(0, tally, table, ranges))


def outs_of(seat: int, tally: Tally, table: Table, ranges: Sequence[Range]) -> Steps[Outs]:
    """Any player's, from a tally that has the detail `next_card`."""
    spot, hand = tally.spot, ranges[seat].hand
    hands = sorted((each.hand for each in ranges if each.hand), key=lambda one: one != hand)
    unseen = yield from cards_to_come(tally, ranges)
    if spot.ranged:
        now, places = by_equity(tally, seat, unseen)
    else:
        now, places = place_now(table, hands), by_showdown(table, hands, unseen)
    cards: dict[Place, list[Card]] = {"ahead": [], "level": [], "behind": []}
    for card, place in places.items():
        cards[place].append(card)
    yield Progress(1)
    outs = card_set(cards["ahead"])
    return Outs(
        tally,
        seat,
        Chance(len(cards["ahead"]), len(unseen), spot.to_come),
        now,
        cards,
        completing(table, hand, cards["behind"]) if hand else [],
        improving(table, hand, unseen) if hand else {},
        None if spot.ranged else (yield from surprises(table, hands, unseen, outs)),
    )


def cards_to_come(tally: Tally, ranges: Sequence[Range]) -> Steps[list[Card]]:
    """The unseen cards, less those that the ranges must hold."""
    if not tally.sampled:
        return sorted(tally.by_next_card(0), reverse=True)
    # A sample may miss a card by chance, so ask each range.
    unseen = tally.spot.unseen
    for seat in tally.spot.ranged:
        unseen &= ~(yield from as_part(always_held(tally.spot, seat, ranges[seat]), 1, 1))
    return cards_in(unseen)


def always_held(spot: Spot, seat: int, held: Range) -> Steps[CardSet]:
    live = spot.seats[seat].live
    if live.size > comb(spot.unseen.bit_count() - 1, spot.game.hole - 1):
        return 0  # There are not so many hands with any one card.
    weights = yield from held.weight_by_card(spot.game.deck ^ spot.unseen)
    whole = live.weight
    return card_set(card for card, weight in enumerate(weights) if weight == whole)
