"""Exact odds for decks with search and redraw, by following every way that the cards can fall."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import NamedTuple

from ...steps import Steps
from ..model.compiled import CompiledQuestion
from ..model.goal_states import GoalState
from ..model.kinds import (
    Hand,
    Kind,
    KindCounts,
    Tags,
    every_hand,
    less,
    merged,
    seen_as,
    size_of,
    union,
    without,
)
from ..policy.choices import best_card, next_effect
from .openings import Ways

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
    used: Tags = 0  # the effects that work once and have

    def take(
        self, model: CompiledQuestion, out: Hand, to_hand: Hand, to_bottom: Hand = ()
    ) -> "Position":
        """The position after the cards `out` leave the library."""
        wants = self.wants.after_all(to_hand)
        effects = _effects_in(model, self.effects + to_hand, self.used)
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


def _effects_in(model: CompiledQuestion, cards: Iterable[Kind], used: Tags) -> Hand:
    effects: list[Tags] = []
    for bit in seen_as(cards, model.playable & ~used):
        if bit and not (bit in effects and model.effects[bit].once):
            effects.append(bit)
    return tuple(effects)


def chances_with_effects(
    model: CompiledQuestion, starts: Ways, total: int, draws: Collection[int]
) -> Steps[dict[int, Fraction]]:
    """The chance of the goal after each number of draws, with the effects then in hand played."""
    positions: Outcomes = defaultdict(int)
    for (wants, dealt, under), ways in starts.items():
        library = model.library(dealt, wants.live | model.watched)
        effects = _effects_in(model, model.held + less(dealt, under), 0)
        position = Position(wants, library, model.question.prizes, (), effects)
        positions[position.take(model, (), (), under)] += ways
        if model.meter.due(WORK_PER_POSITION):
            yield model.meter.progress()
    chances, left = {}, size_of(library)
    for drawn in range(max(draws) + 1):
        if drawn:
            positions = yield from _draw_one(model, positions)
            total *= left - drawn + 1
        if drawn in draws:
            chances[drawn] = (yield from _play_out(model, positions)) / total
    return chances


def _draw_one(model: CompiledQuestion, positions: Outcomes) -> Steps[Outcomes]:
    after: Outcomes = defaultdict(int)
    for position, ways in positions.items():
        for card, copies in position.library:
            after[_settled(position.take(model, (card,), (card,)))] += ways * copies
            if model.meter.due(WORK_PER_POSITION + len(position.library) // 32):
                yield model.meter.progress()
    return after


def _settled(position: Position) -> Position:
    """The position, with its cards forgotten once no card can change the result."""
    if position.wants.live:
        return position
    return Position(position.wants, merged(position.library, 0), 0)


def _play_out(model: CompiledQuestion, start: Outcomes) -> Steps[Fraction]:
    """The weight of the games that meet the goal, effects being played until it holds."""
    met, playing = 0, {}
    for position, ways in start.items():
        met += ways * position.wants.met
        if _plays_on(position):
            playing[position] = Fraction(ways)
        if model.meter.idle():
            yield model.meter.progress()
    won = Fraction(met)
    while playing:
        following: dict[Position, Fraction] = defaultdict(Fraction)
        for position, weight in playing.items():
            outcomes = yield from _play(model, position)
            each = weight / sum(outcomes.values())
            won += each * sum(ways for outcome, ways in outcomes.items() if outcome.wants.met)
            for outcome, ways in outcomes.items():
                if _plays_on(outcome):
                    following[outcome] += each * ways
                if model.meter.idle():
                    yield model.meter.progress()
            if model.meter.due(WORK_PER_POSITION * 2):
                yield model.meter.progress()
        playing = following
    return won


def _plays_on(position: Position) -> bool:
    return bool(position.effects and position.wants.plans) and not position.wants.met


def _play(model: CompiledQuestion, position: Position) -> Steps[Outcomes]:
    """What can come of playing the next effect in the hand."""
    bit = next_effect(model, position.effects, position.used)
    effect = model.effects[bit]
    position = position._replace(
        effects=less(position.effects, [bit]),
        used=position.used | (bit if effect.once else 0),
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
    for cards, ways in (yield from every_hand(position.library, count, model.meter)).items():
        if effect.fetch:
            found_out = position._replace(
                library=without(position.library, cards), hidden=position.hidden - count
            )
            outcomes[_fetch(model, found_out, model.bit(effect.fetch))] += ways
        elif effect.look:
            outcomes[_look(model, position, cards)] += ways
        else:
            outcomes[position.take(model, cards, cards)] += ways
        if model.meter.due(WORK_PER_POSITION):
            yield model.meter.progress()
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
