"""Cards as the counting sees them: each is only the set of tags that matter, held as bits."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from math import comb
from typing import TypeVar

from ...steps import Steps
from ..meter import Meter

Tags = int  # one bit a tag
Kind = Tags  # a card, known only by its tags; 0 is a blank
Hand = tuple[Kind, ...]  # a few cards, sorted
KindCounts = tuple[tuple[Kind, int], ...]  # the copies of each kind, sorted

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
State = TypeVar("State", bound=Hashable)


class Memo(dict[K, V]):
    """A function's results, each worked out when first looked up. A hit costs no call."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self.function = function

    def __missing__(self, key: K) -> V:
        value = self[key] = self.function(key)
        return value


def union(kinds: Iterable[Tags]) -> Tags:
    """Every tag that any of these has."""
    tags = 0
    for kind in kinds:
        tags |= kind
    return tags


def single_tags(tags: Tags) -> Iterator[Tags]:
    """Each of the tags alone, lowest bit first."""
    while tags:
        yield tags & -tags
        tags &= tags - 1


def seen_as(hand: Iterable[Kind], tags: Tags) -> Hand:
    """The hand, to someone who cares only about these tags."""
    return tuple(sorted([card & tags for card in hand]))


def merged(pile: Iterable[tuple[Kind, int]], tags: Tags) -> KindCounts:
    """The pile, with the kinds that these tags cannot tell apart made one."""
    copies: dict[Kind, int] = {}
    for kind, count in pile:
        kind &= tags
        copies[kind] = copies.get(kind, 0) + count
    return tuple(sorted([entry for entry in copies.items() if entry[1]]))


def without(pile: KindCounts, cards: Iterable[Kind]) -> KindCounts:
    """The pile with these cards taken out."""
    copies = dict(pile)
    for card in cards:
        copies[card] -= 1
    return tuple([entry for entry in copies.items() if entry[1]])


def less(hand: Iterable[Kind], cards: Iterable[Kind]) -> Hand:
    """The hand with these cards taken out."""
    return tuple((Counter(hand) - Counter(cards)).elements())


def size_of(pile: Iterable[tuple[Kind, int]]) -> int:
    return sum(count for _, count in pile)


def count_hands(
    pile: Sequence[tuple[Kind, int]],
    size: int,
    empty: State,
    add: Callable[[State, Kind], State | None],
    meter: Meter,
) -> Steps[dict[State, int]]:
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
                if meter.due(len(growth)):
                    yield meter.progress()
        to_come -= copies
    return by_size[size]


def every_hand(pile: KindCounts, size: int, meter: Meter) -> Steps[dict[Hand, int]]:
    """Each different hand of this size, with the number of ways to deal it."""
    empty: Hand = ()
    return count_hands(pile, size, empty, lambda hand, card: (*hand, card), meter)
