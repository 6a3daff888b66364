"""Plays the dealt games a turn at a time. A spell is paid for if either of two lines pays."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from ...planes.logic import Plane, any_of, count_down, without
from ...steps import Progress, Steps
from .best_order import BestOrder
from .board import Card
from .cost import ANY
from .deal import Deal
from .question import ManaDeck, Payment
from .rule_of_play import RuleOfPlay, in_order_of_play
from .sources import Land, ManaBase, Source
from .stock import Stock
from .supply import Mana, Supply, merged


class Played(NamedTuple):
    """The games of an `Outcome`."""

    paid: Plane
    with_lands: Plane
    short: dict[int, Plane]


def play(
    deck: ManaDeck,
    base: ManaBase,
    deal: Deal,
    payments: Collection[Payment],
    decks: Mapping[ManaBase, Plane] | None = None,
) -> Steps[dict[Payment, Played]]:
    """Where the `base` blends several `decks`, each comes with its games."""
    turns, extra = cards_by_turn(deck, base, deal)
    best = BestOrder(deal.lanes)
    rule = None if base.is_plain else RuleOfPlay(deal.lanes, *in_order_of_play(base), extra)
    lands = Supply(deal.lanes)  # drawn, whether or not they could be used
    stock = Stock(deal.lanes, decks or {base: deal.lanes})
    played: dict[Payment, Played] = {}
    for turn, cards in enumerate(turns, 1):
        for card in cards:
            lands.add(merged((Mana((x.makes,)), g) for x, g in card.items() if isinstance(x, Land)))
            best.draw(card)
            stock.draw(card)
            if rule:
                rule.draw(card)
            yield Progress(0)
        while rule and rule.uncovered:
            stock.draw(rule.uncovered.pop())
        for payment in (payment for payment in payments if payment.turn == turn):
            allowed = {way: stock.allows(way) for way in payment.ways}
            games = any_of(best.pays(way, turn) & able for way, able in allowed.items())
            for way, able in allowed.items():
                games |= rule.pays(way, without(able, games), payment.discounts) if rule else 0
            played[payment] = _with_reasons(games, payment, lands, stock)
            yield Progress(0)
        best.take_in_newest()
        if rule and turn < len(turns):
            yield from rule.end_turn()
    return played


def cards_by_turn(
    deck: ManaDeck, base: ManaBase, deal: Deal
) -> tuple[list[list[Card]], list[Card]]:
    """The cards that each turn brings, the hand among the first's, and those left for spells."""
    hand = _after_bottoming([merged(zip(base.sources, card)) for card in deal.hand], base, deal)
    drawn = (merged(zip(base.sources, card)) for card in deal.drawn)
    first, *later = [[next(drawn) for _ in range(draws)] for draws in deck.draws]
    return [hand + first, *later], list(drawn)


def _with_reasons(paid: Plane, payment: Payment, lands: Supply, stock: Stock) -> Played:
    with_lands = lands.count(ANY).at_least(payment.mana)
    lost = without(with_lands, paid)
    colours = payment.colour_needs().items()
    short = {
        pip: without(lost, lands.count(pip).at_least(need) & stock.allows((pip,) * need))
        for pip, need in colours
    }
    return Played(paid, with_lands, short)


def _after_bottoming(hand: list[Card], base: ManaBase, deal: Deal) -> list[Card]:
    """Spells that bring no mana go under first, and then what would be played last."""
    lands, spells = in_order_of_play(base)
    others_under = deal.others_under
    for card in hand:
        others_under = count_down(others_under, without(deal.lanes, any_of(card.values())))
    piles: list[Sequence[Source]] = [lands, spells]
    for sources, under in zip(piles, (deal.lands_under, others_under)):
        under = [games for games in under if games]
        for source, card in product(sources[::-1], hand) if under else ():
            if gone := card.get(source, 0) & under[0]:
                card[source] ^= gone
                under = count_down(under, gone)
    return hand
