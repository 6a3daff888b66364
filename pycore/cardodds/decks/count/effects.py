"""Exact odds for decks with search and redraw, by following every way that the cards can fall."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import lcm

from ..meter import Work, in_batches
from ..model.compiled import CompiledQuestion
from ..model.kinds import Tags, less, merged, size_of
from .card_by_card import DrawTree
from .positions import WORK_PER_POSITION, Outcomes, Position, effects_in, play
from .starts import Chances, Start

BITS_PER_WORK = 500  # of a fraction that is added to another


def chances_with_effects(
    model: CompiledQuestion, starts: Sequence[Start], draws: Collection[int]
) -> Work[dict[int, Chances]]:
    """Each start's chance after each number of draws, with the effects then in hand played."""
    positions, cost = [], WORK_PER_POSITION + len(model.deck) // 32
    for wants, dealt, under in starts:
        library = model.library(dealt, wants.live | model.watched)
        effects = effects_in(model, model.held + less(dealt, under), 0)
        position = Position(wants, library, model.question.prizes, (), effects)
        positions.append(position.take(model, (), (), under))
        yield cost
    tree, chances = DrawTree(positions, size_of(positions[0].library)), {}
    known: dict[Position, Fraction] = {}
    for drawn in range(max(draws) + 1):
        if drawn:
            yield from tree.draw(partial(_next_card, model, model.in_time[drawn]), cost)
        if drawn in draws:
            played = yield from _played_out(model, tree.games, known)
            chances[drawn] = yield from tree.from_starts(played)
    return chances


def _next_card(
    model: CompiledQuestion, in_time: Tags, position: Position
) -> Iterator[tuple[Position, int]]:
    position = position._replace(wants=position.wants.given_only[in_time])
    for card, copies in position.library:
        yield _settled(position.take(model, (card,), (card,))), copies


def _settled(position: Position) -> Position:
    """The position, with its cards forgotten once no card can change the result."""
    if position.wants.live:
        return position
    return Position(position.wants, merged(position.library, 0), 0)


def _played_out(
    model: CompiledQuestion, positions: Sequence[Position], known: dict[Position, Fraction]
) -> Work[Chances]:
    """Each position's chance of the goal, effects being played until it holds."""
    chances: list[Fraction | int] = []
    total = 1
    for position in positions:
        if _plays_on(position):
            yield from _work_out(model, position, known)
            chances.append(known[position])
            total = lcm(total, known[position].denominator)
        else:
            chances.append(position.wants.met)
        yield 1
    ways = yield from in_batches(
        lambda some: [chance.numerator * (total // chance.denominator) for chance in some], chances
    )
    return Chances(ways, total)


def _work_out(
    model: CompiledQuestion, first: Position, known: dict[Position, Fraction]
) -> Work[None]:
    """Fills in `known`, later positions first. Recursion could run thousands deep."""
    waiting: list[tuple[Position, Outcomes | None]] = [(first, None)]
    while waiting:
        position, outcomes = waiting.pop()
        if outcomes is not None:
            won: Fraction | int = 0
            for outcome, ways in outcomes.items():
                won += ways * (known[outcome] if _plays_on(outcome) else outcome.wants.met)
                yield 1 + won.denominator.bit_length() // BITS_PER_WORK
            known[position] = Fraction(won) / sum(outcomes.values())
        elif position not in known:
            outcomes = yield from play(model, position)
            waiting.append((position, outcomes))
            waiting += [(outcome, None) for outcome in outcomes if _plays_on(outcome)]
            yield 2 * WORK_PER_POSITION + len(position.effects) // 8


def _plays_on(position: Position) -> bool:
    return bool(position.effects and position.wants.alternatives) and not position.wants.met
