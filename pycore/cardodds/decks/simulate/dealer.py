"""Deals opening hands with real shuffles, and takes the mulligans that the rule asks for."""

from random import Random
from typing import NamedTuple

from ...errors import InputError
from ..meter import Work
from ..model.compiled import CompiledQuestion, after_each
from ..model.goal_states import GoalState
from ..policy.bottoming import FixedRule, Need
from ..question.types import Choice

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
        self.rule = FixedRule(model)

    def take(self, library: Cards, count: int) -> Cards:
        """Takes this many cards at random out of the library, or as many as it has."""
        taken = []
        for left in range(len(library), max(0, len(library) - count), -1):
            index = int(self.random() * left)
            taken.append(library[index])
            library[index] = library[-1]
            library.pop()
        return taken

    def after(self, wants: GoalState, cards: Cards) -> Work[GoalState]:
        return after_each(wants, map(self.kinds.__getitem__, cards))

    def open(self, redeals: int = 0) -> Work[Opening]:
        """Deals a hand and takes whatever mulligans the rule asks for after these `redeals`."""
        size, mulligan = self.model.question.hand, self.model.question.mulligan
        library = self.deck.copy()
        yield size + len(library) // 256
        if choice := self.model.question.choice:
            return self._chosen(choice, library)
        rule, hand = mulligan.rule, self.take(library, size)
        allowed = mulligan.redeals(size)[-1] if rule == "london" else 0
        allowed = MOST_REDEALS if rule == "redraw" else allowed
        while redeals < allowed and not (yield from self.keeps(hand, redeals)):
            library += hand
            hand, redeals = self.take(library, size), redeals + 1
            yield size
        if redeals == MOST_REDEALS:
            raise InputError(
                "mulligan",
                f"No hand met the keep rule in {MOST_REDEALS:,} redeals, so these games cannot be "
                "dealt out. Choose a rule that more hands meet.",
            )
        returned: Cards = []
        if rule == "london" and (under := mulligan.under(redeals)):
            ranked = yield from self.bottom_last(hand, under)
            hand, returned = ranked[:-under], ranked[-under:]
        elif rule in ("replace", "swap"):
            exchange = self._replace if rule == "replace" else self._swap
            returned = yield from exchange(hand, library)
            library += returned
        elif rule == "recycle":
            leaving = yield from self.rule.recycled([self.kinds[card] for card in hand])
            returned = [hand.pop(index) for index in sorted(leaving, reverse=True)]
            hand += self.take(library, len(returned))
        return Opening(hand, library, returned, redeals)

    def keeps(self, hand: Cards, redeals: int) -> Work[bool]:
        return (yield from self.after(self.model.keep_after(redeals), hand)).met

    def bottom_last(self, hand: Cards, under: int) -> Work[Cards]:
        """The hand, with the cards that go under at its end."""
        return [card for _, card in (yield from self._rank(hand, under))]

    def _rank(self, hand: Cards, leaving: int) -> Work[list[tuple[Need, int]]]:
        ranked = yield from self.rule.rank([self.kinds[card] for card in hand], leaving)
        return [(need, hand[index]) for need, index in ranked]

    def _chosen(self, choice: Choice, library: Cards) -> Opening:
        hand, returned = map(list, choice)
        for card in hand + returned:
            library.remove(card)
        if (mulligan := self.model.question.mulligan).replaces:
            hand += self.take(library, len(returned))
            library += [] if mulligan.bottoms else returned
        return Opening(hand, library, returned, 0)

    def _replace(self, hand: Cards, library: Cards) -> Work[Cards]:
        ranked = yield from self._rank(hand, len(hand))
        returned = [card for need, card in ranked if need != Need.NEEDED]
        hand[:] = [card for need, card in ranked if need == Need.NEEDED]
        hand += self.take(library, len(returned))
        return returned

    def _swap(self, hand: Cards, library: Cards) -> Work[Cards]:
        if not hand or (yield from self.keeps(hand, 0)):
            return []
        yield len(library) // 4
        fitting = [card for card in library if self.model.meets_keep(self.kinds[card])]
        if not fitting:
            return []
        returned = self.take(hand, 1)
        hand += self.take(fitting, 1)
        library.remove(hand[-1])
        return returned
