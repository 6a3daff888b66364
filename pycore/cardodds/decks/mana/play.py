"""Plays the dealt games a turn at a time. A spell is paid for if either of two lines pays."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ...planes.logic import Plane, Planes, any_of, count_down, without
from ...steps import Progress, Steps
from .best_order import BestOrder
from .cost import ANY
from .deal import Deal
from .question import ManaDeck, Payment
from .rule_of_play import RuleOfPlay, in_order_of_play
from .sources import Land, ManaBase, Ramp
from .supply import merged, most_needed

Card = dict[Land | Ramp, Plane]  # one dealt card: the games in which it is each source
COSTS_PER_STEP = 12


class Played(NamedTuple):
    """The games of an `Outcome`."""

    paid: Plane
    with_lands: Plane
    short: dict[int, Plane]


def play(
    deck: ManaDeck, base: ManaBase, deal: Deal, payments: Collection[Payment]
) -> Steps[dict[Payment, Played]]:
    sources: list[Land | Ramp] = [*base.lands, *base.ramp]
    costs = [way for payment in payments for way in payment.ways]
    most_mana = max(1, *(payment.mana for payment in payments))
    lands = BestOrder(deal.lanes, most_needed([*costs, (ANY,) * most_mana]))
    rule = RuleOfPlay(deal.lanes, base, costs)
    lines: list[BestOrder | RuleOfPlay] = [lands] if base.is_plain else [lands, rule]
    hand = _after_bottoming([merged(zip(sources, card)) for card in deal.hand], base, deal)
    drawn = (merged(zip(sources, card)) for card in deal.drawn)
    played: dict[Payment, Played] = {}
    for turn, draws in enumerate(deck.draws, 1):
        for card in [*(hand if turn == 1 else []), *(next(drawn) for _ in range(draws))]:
            for line in lines:
                line.draw(card)
            yield Progress(0)
        due = [payment for payment in payments if payment.turn == turn]
        paid = {}
        for index, payment in enumerate(due, 1):
            paid[payment] = any_of(line.pays(way, turn) for line in lines for way in payment.ways)
            if index % COSTS_PER_STEP == 0 or len(payment.ways) > 1:
                yield Progress(0)
        for line in lines:
            yield from line.end_turn()
        played |= {payment: _with_reasons(paid[payment], payment, lands) for payment in due}
    return played


def _with_reasons(paid: Plane, payment: Payment, lands: BestOrder) -> Played:
    with_lands = lands.drawn(ANY, payment.mana)
    lost = without(with_lands, paid)
    colours = payment.colour_needs().items()
    return Played(paid, with_lands, {pip: without(lost, lands.drawn(pip, n)) for pip, n in colours})


def _after_bottoming(hand: list[Card], base: ManaBase, deal: Deal) -> list[Card]:
    """Spells that make no mana go under before ramp, and what would be played last goes first."""
    lands, ramp = in_order_of_play(base)
    others_under = deal.others_under
    for card in hand:
        others_under = _less(others_under, without(deal.lanes, any_of(card.values())))
    for sources, under in ((lands, deal.lands_under), (ramp, others_under)):
        under = [games for games in under if games]
        for source, card in _last_first(sources, hand) if under else ():
            gone = card[source] & under[0]
            card[source] ^= gone
            under = _less(under, gone)
    return hand


def _last_first(
    sources: list[Land] | list[Ramp], hand: list[Card]
) -> Iterator[tuple[Land | Ramp, Card]]:
    return ((source, card) for source in sources[::-1] for card in hand)


def _less(count: Planes, games: Plane) -> list[Plane]:
    return count_down(count, games) if games else list(count)
