"""Cards as the counting sees them: each is only the set of tags that matter, held as bits."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ...planes.logic import any_of

Tags = int  # one bit a tag
Kind = Tags  # a card, known only by its tags; 0 is a blank
Hand = tuple[Kind, ...]  # a few cards, sorted
KindCounts = tuple[tuple[Kind, int], ...]  # the copies of each kind, sorted

union = any_of  # every tag that any of some kinds has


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
