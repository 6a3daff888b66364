"""What an opening hand is worth: the mana that it can expect to spend on spells in its first turns.

Games follow the rule of play, with ramp cast first and then the dearest spell that can be. So a
flood, a missing colour and a smaller hand each show as mana that is never spent.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ...planes.logic import Plane, Planes
from ...steps import Steps
from ..cards.facts import KnownCard
from ..results import Figure
from .board import Card
from .deal import deal, deal_after
from .play import cards_by_turn
from .question import ManaDeck
from .rule_of_play import RuleOfPlay, in_order_of_play
from .sources import Land, ManaBase, Support, base_of, sources_of
from .sums import Sums, weighted_sum
from .supply import merged

TURNS = 5
GAMES = 10_000
GAMES_FOR_CHOICES = 20_000  # shared among the ways to keep one hand
MOST_SPENT = 1_000

Names = Sequence[str]


class Judge(NamedTuple):
    """Plays hands of a deck. `numbers` has each card's copies as the dealer knows them."""

    deck: ManaDeck
    base: ManaBase
    commanders: list[Support]
    numbers: dict[str, list[int]]
    random: Random

    def after_mulligan(self, taken: int) -> Steps[Figure]:
        """Later hands are kept by the deck's rule."""
        deck = self.deck._replace(mulligan=self.deck.mulligan._replace(taken=taken))
        dealt = yield from deal(deck, self.base, GAMES, self.random)
        spent = yield from self._spent(dealt.lanes, *cards_by_turn(self.deck, self.base, dealt))
        return _mean(spent, dealt.lanes)

    def best_to_keep(self, hand: Names, choices: Sequence[Names]) -> Steps[int]:
        """The place of the best of these parts of the hand."""
        if len(choices) == 1:
            return 0
        worths = yield from self._worths(hand, choices, GAMES_FOR_CHOICES // len(choices))
        return max(range(len(choices)), key=lambda place: worths[place].value)

    def kept(self, hand: Names, kept: Names) -> Steps[Figure]:
        return (yield from self._worths(hand, [kept], GAMES))[0]

    def _worths(self, hand: Names, choices: Sequence[Names], games: int) -> Steps[list[Figure]]:
        """Every choice meets the same draws, in a share of the lanes."""
        numbers = [n for name, held in Counter(hand).items() for n in self.numbers[name][:held]]
        dealt = yield from deal_after(numbers, self.deck, self.base, games, self.random)
        shares = [dealt.lanes << games * place for place in range(len(choices))]
        to_each = sum(1 << games * place for place in range(len(choices)))
        dealt = dealt._replace(
            lanes=sum(shares), drawn=[[plane * to_each for plane in card] for card in dealt.drawn]
        )
        turns, extra = cards_by_turn(self.deck, self.base, dealt)
        for name, held in Counter(hand).items():
            for nth, number in enumerate(self.numbers[name][:held]):
                keeps = sum(share for share, kept in zip(shares, choices) if kept.count(name) > nth)
                turns[0] += [{source: keeps} for source in self.base.sources[number : number + 1]]
        spent = yield from self._spent(dealt.lanes, turns, extra)
        return [_mean(spent, share) for share in shares]

    def _spent(self, lanes: Plane, turns: list[list[Card]], extra: list[Card]) -> Steps[Planes]:
        lands, spells = in_order_of_play(
            self.base._replace(support=(*self.base.support, *self.commanders))
        )
        spells.sort(key=lambda spell: (-spell.mana.amount, -len(spell.cost)))
        rule = RuleOfPlay(lanes, lands, spells, extra)
        spent: list[tuple[int, Plane]] = []
        for commander in self.commanders:
            rule.draw({commander: lanes})
        for cards in turns:
            for card in cards:
                rule.draw(card)
            for cast in (yield from rule.end_turn()):
                spent += merged((len(spell.cost), games) for spell, games in cast.items()).items()
        return weighted_sum(((games, mana) for mana, games in spent), MOST_SPENT)


def judge_of(deck: ManaDeck, commanders: Sequence[KnownCard], seed: int) -> Judge:
    """A card with cycling is taken for the spell that it is, unless it finds a land."""
    cards = [
        card._replace(facts=card.facts._replace(cycling="", draws=0))
        if card.facts.cycling and not card.facts.to_hand and not card.facts.ritual
        else card
        for card in (*deck.cards, *commanders)
    ]
    shuffled, outside = cards[: len(deck.cards)], cards[len(deck.cards) :]
    copies = [(card.name, x) for card, x in sources_of(shuffled) for _ in range(card.copies)]
    copies.sort(key=lambda copy: (not isinstance(copy[1], Land), copy[1] is None))
    numbers: dict[str, list[int]] = {}
    for number, (name, _) in enumerate(copies):
        numbers.setdefault(name, []).append(number)
    base = base_of([source for _, source in copies])
    leaders = [x for _, x in sources_of(outside, shuffled) if isinstance(x, Support)]
    return Judge(deck, base, leaders, numbers, Random(seed))


def _mean(number: Planes, games: Plane) -> Figure:
    sums = Sums()
    sums.add(number, games)
    return sums.estimate(1)
