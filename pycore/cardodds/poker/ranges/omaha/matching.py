"""Whether a hand has a different card for each need of a pattern, as logic on planes.

The deck is walked from its lowest card to its highest. A *state* is the needs still open, and it
has a plane: the lanes that can have come to it with the cards so far. A held card moves its lanes
from a state to each state with one need fewer that the card could fill. The lanes that reach the
empty state match. The moves are planned once, so running them never looks at a plane.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ....planes.logic import Plane, Planes
from ...cards import RANKS, SUITS, Card, CardSet, union

# For each card that a hand must have, the cards that would do. Kept sorted.
Needs = tuple[CardSet, ...]

# Stands for the card of a move that takes none.
NO_CARD = len(RANKS) * len(SUITS)


class State(NamedTuple):
    needs: Needs
    # The needs of each rank variable that has no rank yet, such as the two Rs of RRON.
    variables: tuple[Needs, ...]


MATCHED = State((), ())
# To a state, from a state, by a card.
Move = tuple[State, State, Card]


class Plan(NamedTuple):
    """Moves (to, from, card) between numbered states: 0 is the start and 1 is MATCHED."""

    states: int
    moves: list[tuple[int, int, Card]]

    def run(self, held: Planes, full: Plane) -> Plane:
        cards = [*held, full]
        reached = [full] + [0] * (self.states - 1)
        for to, source, card in self.moves:
            reached[to] |= reached[source] & cards[card]
        return reached[1]


def rank_cards(rank: int) -> CardSet:
    return 0b1111 << 4 * rank


def plan(start: State, tried: list[Move]) -> Plan:
    """The plan that keeps the useful ones of `every_move`."""
    moves = useful(tried)
    numbers = {start: 0, MATCHED: 1}
    for to, _, _ in moves:
        numbers.setdefault(to, len(numbers))
    return Plan(len(numbers), [(numbers[to], numbers[source], card) for to, source, card in moves])


def every_move(start: State) -> Iterator[Move]:
    states = {start}
    for card in range(NO_CARD):
        # States are updated in place. Moving the emptier ones first stops a card from moving a
        # lane twice, and a rank from going to two variables.
        if card % 4 == 0:
            for state in sorted(states, key=lambda state: (len(state.variables), state)):
                for after in after_rank(state, card // 4):
                    states.add(after)
                    yield after, state, NO_CARD
        for state in sorted(states, key=lambda state: (len(state.needs), state)):
            for after in after_card(state, card):
                states.add(after)
                yield after, state, card
        states = {state for state in states if all(need >> card + 1 for need in state.needs)}


def after_rank(state: State, rank: int) -> Iterator[State]:
    """The states in which one variable has taken this rank."""
    for variable in dict.fromkeys(state.variables):
        needs = [need & rank_cards(rank) for need in variable]
        if all(needs):
            others = list(state.variables)
            others.remove(variable)
            yield State(tuple(sorted([*state.needs, *needs])), tuple(others))


def after_card(state: State, card: Card) -> Iterator[State]:
    """The states in which this card has filled one need."""
    for need in dict.fromkeys(state.needs):
        if need >> card & 1:
            others = list(state.needs)
            others.remove(need)
            yield State(tuple(others), state.variables)


def useful(moves: list[Move]) -> list[Move]:
    """The moves from which later moves lead to a match."""
    wanted, kept = {MATCHED}, []
    for move in reversed(moves):
        if move[0] in wanted:
            wanted.add(move[1])
            kept.append(move)
    return kept[::-1]


def apart(state: State) -> list[State]:
    """Parts of a pattern that never compete for a card, and so can be matched one by one."""
    parts = (
        [(union(sum(state.variables, ())), State((), state.variables))] if state.variables else []
    )
    for need in state.needs:
        joined = [part for part in parts if part[0] & need]
        parts = [part for part in parts if not part[0] & need]
        needs = sorted([need, *(other for _, part in joined for other in part.needs)])
        variables = sum((part.variables for _, part in joined), ())
        cards = union((need, *(cards for cards, _ in joined)))
        parts.append((cards, State(tuple(needs), variables)))
    return [part for _, part in parts]
