"""Plays single games with real shuffles, for sample hands and for questions too large to count."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from ...errors import InputError
from ...steps import Steps
from ..model.compiled import CompiledQuestion
from ..model.goal_states import GoalState
from ..model.kinds import Tags
from ..policy.bottoming import BottomingOrder, Need
from ..policy.choices import best_card, next_effect
from ..policy.nearness import NearnessTable
from ..question.types import Effect

Cards = list[int]  # each an index into the question's cards; one past the end is a blank

MOST_REDEALS = 2_000


class Opening(NamedTuple):
    """A game once its mulligans are over. `returned` went back into the library or under it."""

    hand: Cards
    library: Cards
    returned: Cards
    redeals: int


class Dealer:
    """A library is a list in no order: taking a random card each time is the same as a shuffle."""

    def __init__(self, model: CompiledQuestion, random: Random) -> None:
        self.model = model
        self.random = random.random
        question = model.question
        self.kinds = [*model.kinds, 0]
        copies = [*(card.unseen for card in question.cards), question.blanks]
        self.deck = [index for index, count in enumerate(copies) for _ in range(count)]
        self.empty = NearnessTable(model).start
        self.rankings = [BottomingOrder(model, aim) for aim in range(len(model.plans))]

    def take(self, library: Cards, count: int) -> Cards:
        """Takes this many cards at random out of the library, or as many as it has."""
        self.model.meter.spent += count
        taken = []
        for left in range(len(library), max(0, len(library) - count), -1):
            index = int(self.random() * left)
            taken.append(library[index])
            library[index] = library[-1]
            library.pop()
        return taken

    def open(self, redeals: int = 0) -> Steps[Opening]:
        """Deals a hand and takes whatever mulligans the rule asks for after these `redeals`."""
        size, (rule, _, floor, free) = self.model.question.hand, self.model.question.mulligan
        allowed = {"london": free + size - floor, "redraw": MOST_REDEALS}.get(rule, 0)
        library = self.deck.copy()
        hand = self.take(library, size)
        while redeals < allowed and not (yield from self.after(self.model.keep, hand)).met:
            library += hand
            hand, redeals = self.take(library, size), redeals + 1
        if redeals == MOST_REDEALS:
            raise InputError(
                "mulligan",
                f"No hand met the keep rule in {MOST_REDEALS:,} redeals, so these games cannot be "
                "dealt out. Choose a rule that more hands meet.",
            )
        returned: Cards = []
        if rule == "london" and redeals > free:
            ranked = [card for _, card in (yield from self._rank(hand, redeals - free))]
            hand, returned = ranked[: free - redeals], ranked[free - redeals :]
        elif rule in ("replace", "swap"):
            exchange = self._replace if rule == "replace" else self._swap
            returned = yield from exchange(hand, library)
            library += returned
        return Opening(hand, library, returned, redeals)

    def after(self, wants: GoalState, cards: Cards) -> Steps[GoalState]:
        """The wants after these cards. With a large goal, even one card can be a step's work."""
        meter, kinds = self.model.meter, self.kinds
        for card in cards:
            wants = wants.after[kinds[card]]
            if meter.spent >= meter.next_step:
                yield meter.progress()
        return wants

    def _rank(self, hand: Cards, leaving: int) -> Steps[list[tuple[Need, int]]]:
        meter, kinds, standing = self.model.meter, [self.kinds[card] for card in hand], self.empty
        for kind in kinds:
            standing = standing.add(kind)
            if meter.due(2):
                yield meter.progress()
        ranked = yield from self.rankings[standing.nearest(leaving)].rank(kinds, self.empty)
        return [(need, hand[index]) for need, index in ranked]

    def _replace(self, hand: Cards, library: Cards) -> Steps[Cards]:
        ranked = yield from self._rank(hand, len(hand))
        returned = [card for need, card in ranked if need != Need.NEEDED]
        hand[:] = [card for need, card in ranked if need == Need.NEEDED]
        hand += self.take(library, len(returned))
        return returned

    def _swap(self, hand: Cards, library: Cards) -> Steps[Cards]:
        if not hand or (yield from self.after(self.model.keep, hand)).met:
            return []
        self.model.meter.spent += len(library) // 4
        fitting = [card for card in library if self.model.meets_keep(self.kinds[card])]
        if not fitting:
            return []
        returned = self.take(hand, 1)
        hand += self.take(fitting, 1)
        library.remove(hand[-1])
        return returned

    def successes(self, opening: Opening, draws: Collection[int]) -> Steps[list[int]]:
        """The numbers of draws, of those given, after which this game meets the goal."""
        meter, effects = self.model.meter, self.model.effects
        self.take(opening.library, self.model.question.prizes)
        drawn = self.take(opening.library, max(draws))
        wants = yield from self.after(self.model.goal, opening.hand)
        met = []
        for count in range(len(drawn) + 1):
            if count:
                wants = wants.after[self.kinds[drawn[count - 1]]]
            if meter.spent >= meter.next_step:
                yield meter.progress()
            if count in draws and (
                wants.met
                or (effects and (yield from self._saved_by_effects(opening, drawn, count)))
            ):
                met.append(count)
        return met

    def _saved_by_effects(self, opening: Opening, drawn: Cards, count: int) -> Steps[bool]:
        undrawn = opening._replace(library=opening.library + drawn[count:])
        return Turn(self, undrawn, drawn[:count]).play()


class Turn:
    """The turn asked about, on which the effects in hand are played. `found` is what they bring."""

    def __init__(self, dealer: Dealer, opening: Opening, drawn: Cards) -> None:
        self.dealer, self.model = dealer, dealer.model
        self.library = opening.library
        self.under = opening.returned[:] if self.model.question.mulligan.rule == "london" else []
        self.hand, self.wants = opening.hand + drawn, self.model.goal
        kinds = [dealer.kinds[card] for card in self.hand]
        self.effects = [kind & self.model.playable for kind in (*self.model.held, *kinds)]
        self.used: Tags = 0
        self.found: Cards = []

    def play(self) -> Steps[bool]:
        """Whether the goal comes to hold before the effects run out."""
        self.model.meter.spent += len(self.effects)
        self.wants = yield from self.dealer.after(self.wants, self.hand)
        while self.wants.plans and not self.wants.met:
            if not (bit := next_effect(self.model, self.effects, self.used)):
                break
            self.effects.remove(bit)
            effect = self.model.effects[bit]
            self.used |= bit if effect.once else 0
            found = yield from self._resolve(effect)
            self.found += found
            self.wants = yield from self.dealer.after(self.wants, found)
            self.effects += filter(
                None, (self.dealer.kinds[c] & self.model.playable for c in found)
            )
            if self.model.meter.due(len(self.effects) // 8):
                yield self.model.meter.progress()
        return self.wants.met

    def _resolve(self, effect: Effect) -> Steps[Cards]:
        if effect.fetch:
            self.model.meter.spent += len(self.library) // 8
            piles = [self.under, self.library]
            return (yield from self._choose(piles, self.model.bit(effect.fetch)))
        if effect.look:
            seen = self.dealer.take(self.library, effect.look)
            taken = yield from self._choose([seen], -1)
            self.under += seen
            return taken
        self.dealer.take(self.library, effect.banish)
        return self.dealer.take(self.library, effect.draw)

    def _choose(self, piles: list[Cards], tags: Tags) -> Steps[Cards]:
        """Takes the best card with any of the tags, from the first pile that has one like it."""
        kinds, live = self.dealer.kinds, self.wants.live | self.model.watched
        offered = {
            kinds[card] & live: (pile, card)
            for pile in reversed(piles)
            for card in set(pile)
            if kinds[card] & tags
        }
        for kind in offered:  # ahead of the choice, which cannot pause
            if kind not in self.wants.after:
                yield from self.dealer.after(self.wants, [offered[kind][1]])
        if (best := best_card(self.model, self.wants, offered, self.used)) is None:
            return []
        pile, card = offered[best]
        pile.remove(card)
        return [card]
