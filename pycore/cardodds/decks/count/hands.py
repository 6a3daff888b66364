"""Counts the hands that a pile can deal."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from math import comb
from typing import TypeVar

from ..meter import Work
from ..model.kinds import Hand, Kind, KindCounts, size_of

State = TypeVar("State", bound=Hashable)


def count_hands(
    pile: Sequence[tuple[Kind, int]],
    size: int,
    empty: State,
    add: Callable[[State, Kind], State | None],
) -> Work[dict[State, int]]:
    """How many hands of this size end in each state, when `add` takes their cards in pile order.

    Hands in the same state are counted together from then on, which is what makes this quick.
    `add` may return None to drop a hand.
    """
    by_size: list[dict[State, int]] = [defaultdict(int) for _ in range(size + 1)]
    by_size[0][empty] = 1
    to_come = size_of(pile)
    for kind, copies in pile:
        choices = [comb(copies, taken) for taken in range(min(copies, size) + 1)]
        # Larger hands go first, so that none is offered this kind twice.
        for held in reversed(range(max(0, size - to_come), size)):
            growth = list(zip(by_size[held + 1 :], choices[1:], strict=False))
            for state, ways in by_size[held].items():
                grown: State | None = state
                for larger, choice in growth:
                    if (grown := add(grown, kind)) is None:  # type: ignore[arg-type]
                        break
                    larger[grown] += ways * choice
                yield len(growth)
        to_come -= copies
    return by_size[size]


def every_hand(pile: KindCounts, size: int) -> Work[dict[Hand, int]]:
    """Each different hand of this size, with the number of ways to deal it."""
    empty: Hand = ()
    return count_hands(pile, size, empty, lambda hand, card: (*hand, card))


def different_hands(pile: KindCounts, size: int) -> int:
    """How many hands `every_hand` would list."""
    by_size = [1] + [0] * size
    for _, copies in pile:
        by_size = [sum(by_size[max(0, held - copies) : held + 1]) for held in range(size + 1)]
    return by_size[size]
