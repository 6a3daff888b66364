"""A game under way in a deck with search and redraw, and what playing an effect can lead to."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..meter import Work
from ..model.compiled import CompiledQuestion
from ..model.goal_states import GoalState
from ..model.kinds import (
    Hand,
    Kind,
    KindCounts,
    Tags,
    less,
    merged,
    seen_as,
    size_of,
    union,
    without,
)
from ..policy.choices import best_card, next_effect
from .hands import every_hand

WORK_PER_POSITION = 6


class Position(NamedTuple):
    """A game under way.

    Prizes and banished cards are as unknown as the rest of the library, so they stay in it as a
    number, `hidden`, until a search finds out which they are.
    """

    wants: GoalState
    library: KindCounts
    hidden: int
    under: Hand = ()  # seen cards at the bottom, which only a search can reach
    effects: Hand = ()  # in the hand
    used: Tags = 0  # the effects that can no longer be played

    def take(
        self, model: CompiledQuestion, out: Hand, to_hand: Hand, to_bottom: Hand = ()
    ) -> "Position":
        """The position after the cards `out` leave the library."""
        wants = self.wants.after_all(to_hand)
        effects = effects_in(model, self.effects + to_hand, self.used)
        live = wants.live | model.watched & ~self.used
        return Position(
            wants,
            merged(without(self.library, out), live),
            self.hidden,
            seen_as((card for card in self.under + to_bottom if card & model.fetchable), live),
            effects,
            self.used,
        )


Outcomes = dict[Position, int]  # the number of ways to each


def effects_in(model: CompiledQuestion, cards: Iterable[Kind], used: Tags) -> Hand:
    effects: list[Tags] = []
    for bit in seen_as(cards, model.playable & ~used):
        if bit and not (bit in effects and model.uses_up[bit]):
            effects.append(bit)
    return tuple(effects)


def play(model: CompiledQuestion, position: Position) -> Work[Outcomes]:
    """What can come of playing the next effect in the hand."""
    bit = next_effect(model, position.effects, position.used)
    effect = model.effects[bit]
    position = position._replace(
        effects=less(position.effects, [bit]),
        used=position.used | model.uses_up[bit],
        hidden=min(position.hidden + effect.banish, size_of(position.library)),
    )
    position = position.take(model, (), ())
    if effect.fetch and not _may_find_effects(model, position, bit):
        position = position._replace(library=merged(position.library, ~model.playable))
    reach = size_of(position.library) - position.hidden
    count = position.hidden if effect.fetch else min(effect.look + effect.draw, reach)
    if effect.fetch and not _search(model, position, model.bit(effect.fetch)):
        count = 0
    outcomes: Outcomes = defaultdict(int)
    for cards, ways in (yield from every_hand(position.library, count)).items():
        if effect.fetch:
            found_out = position._replace(
                library=without(position.library, cards), hidden=position.hidden - count
            )
            outcomes[_fetch(model, found_out, model.bit(effect.fetch))] += ways
        elif effect.look:
            outcomes[_look(model, position, cards)] += ways
        else:
            outcomes[position.take(model, cards, cards)] += ways
        yield WORK_PER_POSITION
    return outcomes


def _may_find_effects(model: CompiledQuestion, position: Position, playing: Tags) -> bool:
    """Whether a card with an effect can still reach the hand, without which they are blanks."""
    fetches = [model.effects[bit].fetch for bit in (playing, *position.effects)]
    tags = union(model.bit(tag) if tag else -1 for tag in fetches)
    return any(card & tags and card & model.playable for card in _reachable(position))


def _reachable(position: Position) -> Hand:
    return (*position.under, *(card for card, _ in position.library))


def _search(model: CompiledQuestion, position: Position, tag: Tags) -> Kind | None:
    offered = [card for card in _reachable(position) if card & tag]
    return best_card(model, position.wants, offered, position.used)


def _fetch(model: CompiledQuestion, position: Position, tag: Tags) -> Position:
    if (card := _search(model, position, tag)) is None:
        return position.take(model, (), ())
    if card in position.under:
        return position._replace(under=less(position.under, [card])).take(model, (), (card,))
    return position.take(model, (card,), (card,))


def _look(model: CompiledQuestion, position: Position, cards: Hand) -> Position:
    card = best_card(model, position.wants, set(cards), position.used)
    taken = () if card is None else (card,)
    return position.take(model, cards, taken, less(cards, taken))
