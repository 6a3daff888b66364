"""Deals thousands of games at once, one in each bit of an int, as the poker engine does.

The deck's cards are numbered, lands first and then their support. A dealt card is a plane for each
number.
"""

from random import Random
from typing import NamedTuple

from ...planes.logic import Plane, Planes, any_of, exactly, select, without
from ...planes.numbers import compare, each_value
from ...steps import Progress, Steps
from ..policy.lands import lands_kept
from .question import ManaDeck
from .sources import ManaBase
from .supply import Count

GAMES_AT_ONCE = 20_000
MOST_EXTRA = 6  # cards that spells draw, or scrying uncovers, in one game
ROUNDS_PER_STEP = 12
TRIES_TO_FETCH = 12  # after which a game has most likely drawn all that it could fetch


class Deal(NamedTuple):
    """`lands_under` and `others_under` are at least 1, at least 2, … cards put on the bottom.

    `drawn` has the cards of each turn, and then those that spells may draw or scrying uncover.
    """

    lanes: Plane
    hand: list[Planes]
    drawn: list[Planes]
    lands_under: Planes
    others_under: Planes


def deal(deck: ManaDeck, base: ManaBase, games: int, random: Random) -> Steps[Deal]:
    dealer = _Dealer(deck.size, games, random)
    lands = len(base.lands)
    hand: list[Planes] = [[0] * dealer.digits] * deck.hand
    under = [[0] * deck.hand, [0] * deck.hand]
    undecided = dealer.lanes
    redeals = deck.mulligan.redeals(deck.hand)
    for taken in redeals:
        bottomed, [keep] = deck.mulligan.under(taken), deck.mulligan.keep_after(taken)
        dealt = yield from dealer.add([], deck.hand)
        hand = [[select(undecided, *pair) for pair in zip(*cards)] for cards in zip(dealt, hand)]
        counts = exactly((dealer.below(card, lands) for card in dealt), deck.hand, dealer.lanes)
        for count, having in enumerate(counts):
            if taken == redeals[-1] or all(condition.allows(count) for condition in keep):
                kept = undecided & having
                undecided ^= kept
                spare = count - lands_kept(count, deck.hand - bottomed, deck.hand)
                for planes, n in zip(under, (spare, bottomed - spare)):
                    planes[:n] = [plane | kept for plane in planes[:n]]
        if not undecided:
            break
    cards = yield from _with_draws(hand, deck, base, dealer)
    return Deal(dealer.lanes, cards[: deck.hand], cards[deck.hand :], *under)


def deal_after(
    hand: list[int], deck: ManaDeck, base: ManaBase, games: int, random: Random
) -> Steps[Deal]:
    """The draws alone, once the cards with these numbers have been dealt."""
    dealer = _Dealer(deck.size, games, random)
    cards = yield from _with_draws(list(map(dealer.constant, hand)), deck, base, dealer)
    return Deal(dealer.lanes, [], cards[len(hand) :], [], [])


def _with_draws(
    hand: list[Planes], deck: ManaDeck, base: ManaBase, dealer: "_Dealer"
) -> Steps[list[Planes]]:
    """After each turn, one fetch land that has been seen takes a land out of the deck."""
    spare = deck.size - deck.hand - sum(deck.draws)
    scries = min(sum(land.scries for land in base.lands), len(deck.draws) - 1)
    extra = min(MOST_EXTRA, scries + sum(spell.draws for spell in base.support), spare)
    fetchable, unused = base.fetchable, Count(dealer.lanes)
    seen, fetched, cards = hand, list[Planes](), list[Planes]()
    for draws in (*deck.draws, extra):
        # A deck that is drawn to its end has no card to spare.
        if draws and unused.at_least(1) and fetchable and len(fetched) < spare - extra:
            fetched.append(dealer.one_of(fetchable, seen + fetched, unused.at_least(1)))
            unused.remove(unused.at_least(1))
        seen = seen + (yield from dealer.add(seen + fetched, draws))[len(seen) + len(fetched) :]
        for card in seen[len(cards) :]:
            cards.append(each_value(card, dealer.lanes)[: len(base.lands) + len(base.support)])
            unused.add(any_of(games for games, x in zip(cards[-1], base.lands) if x.searches))
            yield Progress(0)
    return cards


class _Dealer:
    """Deals each card as a number in binary."""

    def __init__(self, size: int, games: int, random: Random) -> None:
        self.size, self.games, self.random = size, games, random
        self.lanes = (1 << games) - 1
        self.digits = size.bit_length()  # so that the number `size`, which is no card, fits too

    def constant(self, number: int) -> Planes:
        return [self.lanes * (number >> digit & 1) for digit in range(self.digits)]

    def below(self, card: Planes, limit: int) -> Plane:
        return compare(self.constant(limit), card, self.lanes)[0]

    def one_of(self, numbers: list[int], dealt: list[Planes], games: Plane) -> Planes:
        """In these games, a card with one of the numbers that is still in the deck."""
        card = self.constant(self.size)
        for _ in range(TRIES_TO_FETCH):
            place = [
                self.random.getrandbits(self.games) for _ in range((len(numbers) - 1).bit_length())
            ]
            picks = list(zip(numbers, each_value(place, games)))
            tried = [any_of(g for n, g in picks if n >> digit & 1) for digit in range(self.digits)]
            good = _unlike(tried, dealt, any_of(g for _, g in picks))
            card = [select(good, new, old) for new, old in zip(tried, card)]
            games ^= good
        return card

    def add(self, dealt: list[Planes], count: int) -> Steps[list[Planes]]:
        """Deals more. A game tries again while its number is taken, or is past the last card."""
        dealt = list(dealt)
        for _ in range(count):
            card, wanting, rounds = [0] * self.digits, self.lanes, 0
            while wanting:
                tried = [self.random.getrandbits(self.games) for _ in card]
                good = _unlike(tried, dealt, wanting & self.below(tried, self.size))
                card = [old | new & good for old, new in zip(card, tried)]
                wanting = without(wanting, good)
                rounds += 1
                if rounds % ROUNDS_PER_STEP == 0:
                    yield Progress(0)
            dealt.append(card)
            yield Progress(0)
        return dealt


def _unlike(card: Planes, others: list[Planes], games: Plane) -> Plane:
    for other in others:
        games &= any_of(a ^ b for a, b in zip(card, other))
    return games
