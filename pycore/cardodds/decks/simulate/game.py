"""Plays a dealt game on from its opening hand."""

from collections.abc import Collection

from ..meter import Work
from ..model.goal_states import GoalState
from ..model.kinds import Tags
from ..policy.choices import best_card, next_effect
from ..question.types import Effect
from .dealer import Cards, Dealer, Opening


def draw(dealer: Dealer, opening: Opening, count: int) -> Work[tuple[Cards, list[GoalState]]]:
    """The cards drawn once any prizes are set aside, and the goal's state after none, one, two…"""
    model = dealer.model
    dealer.take(opening.library, model.question.prizes)
    drawn = dealer.take(opening.library, count)
    yield model.question.prizes + count
    states = [wants := (yield from dealer.after(model.goal, opening.hand))]
    for card in drawn:
        if model.deadlines:
            wants = wants.given_only[model.in_time[len(states)]]
        if (kind := dealer.kinds[card]) not in wants.after:
            yield 1
        states.append(wants := wants.after[kind])
    return drawn, states


def successes(dealer: Dealer, opening: Opening, draws: Collection[int]) -> Work[list[int]]:
    """The numbers of draws, of those given, after which this game meets the goal."""
    drawn, states = yield from draw(dealer, opening, max(draws))
    met = []
    for count, wants in enumerate(states):
        if count in draws:
            if not wants.met and dealer.model.effects:
                undrawn = opening._replace(library=opening.library + drawn[count:])
                wants = yield from LastTurn(dealer, undrawn, drawn[:count]).play(wants)
            if wants.met:
                met.append(count)
    return met


class LastTurn:
    """The turn asked about, on which the effects in hand are played. `found` is what they bring."""

    def __init__(self, dealer: Dealer, opening: Opening, drawn: Cards) -> None:
        self.dealer, self.model = dealer, dealer.model
        self.library = opening.library
        self.under = opening.returned[:] if self.model.question.mulligan.bottoms else []
        kinds = [dealer.kinds[card] for card in opening.hand + drawn]
        self.effects = [kind & self.model.playable for kind in (*self.model.held, *kinds)]
        self.used: Tags = 0
        self.found: Cards = []

    def play(self, wants: GoalState) -> Work[GoalState]:
        """The goal's state once it holds or the effects run out."""
        model = self.model
        yield len(self.effects) + len(self.library) // 256
        while wants.alternatives and not wants.met:
            if not (bit := next_effect(model, self.effects, self.used)):
                break
            self.effects.remove(bit)
            self.used |= model.uses_up[bit]
            found = yield from self._resolve(model.effects[bit], wants)
            self.found += found
            wants = yield from self.dealer.after(wants, found)
            self.effects += filter(None, (self.dealer.kinds[c] & model.playable for c in found))
            yield 4 + len(found) + len(self.effects) // 8
        return wants

    def _resolve(self, effect: Effect, wants: GoalState) -> Work[Cards]:
        if effect.fetch:
            yield len(self.library) // 8
            piles = [self.under, self.library]
            return (yield from self._choose(wants, piles, self.model.bit(effect.fetch)))
        if effect.look:
            yield effect.look
            seen = self.dealer.take(self.library, effect.look)
            taken = yield from self._choose(wants, [seen], -1)
            self.under += seen
            return taken
        if effect.banish:
            yield effect.banish
            self.dealer.take(self.library, effect.banish)
        return self.dealer.take(self.library, effect.draw)

    def _choose(self, wants: GoalState, piles: list[Cards], tags: Tags) -> Work[Cards]:
        """Takes the best card with any of the tags, from the first pile that has one like it."""
        kinds, live = self.dealer.kinds, wants.live | self.model.watched
        offered = {
            kinds[card] & live: (pile, card)
            for pile in reversed(piles)
            for card in set(pile)
            if kinds[card] & tags
        }
        for kind in offered:  # ahead of the choice, which cannot pause
            if kind not in wants.after:
                wants.after_all([kind])
                yield 1
        if (best := best_card(self.model, wants, offered, self.used)) is None:
            return []
        pile, card = offered[best]
        pile.remove(card)
        return [card]
