"""The cards that would do for each card of a pattern."""

import re
from collections.abc import Iterator
from itertools import permutations

from ...cards import CLUBS, FULL_DECK, RANKS, SUITS, CardSet, union
from ..source import TermError
from .matching import State, rank_cards
from .patterns import RANK, RANK_VARIABLES, SUIT_VARIABLES, Pattern, named_ranks

LIST_ITEM = re.compile(rf"({RANK})([{SUITS}]?)(?:-({RANK})\2|([+-]))?|([{SUITS}])")
RUN_OF_CARDS = re.compile(rf"[{SUITS}]{RANK}")


def states_of(pattern: Pattern) -> Iterator[State]:
    """The pattern's needs, for each way to give suits to its suit variables.

    A variable differs from the other variables, and from any rank or suit that the pattern names.
    """
    in_braces = [slot.rank for slot in pattern if slot.unpaired and slot.rank in RANKS]
    if len(set(in_braces)) < len(in_braces):
        return  # No hand has a pair whose cards differ in rank.
    letters = sorted({slot.suit for slot in pattern} & set(SUIT_VARIABLES))
    free_suits = [suit for suit in SUITS if all(slot.suit != suit for slot in pattern)]
    free_ranks = FULL_DECK ^ union(map(rank_cards, named_ranks(pattern)))
    ranks = [free_ranks if slot.rank in RANK_VARIABLES else cards_of(slot.rank) for slot in pattern]
    for suits in permutations(free_suits, len(letters)):
        given = dict(zip(letters, suits, strict=True))
        needs: dict[str, list[CardSet]] = {"": []}
        for place, ((rank, suit, unpaired), cards) in enumerate(zip(pattern, ranks, strict=True)):
            # Cards in braces differ in rank, as if each had a variable of its own.
            variable = str(place) if unpaired else rank if rank in RANK_VARIABLES else ""
            if variable or rank + suit != "*":
                needs.setdefault(variable, []).append(cards & suit_cards(given.get(suit, suit)))
        fixed = tuple(sorted(needs.pop("")))
        yield State(fixed, tuple(sorted(tuple(sorted(group)) for group in needs.values())))


def suit_cards(suit: str) -> CardSet:
    return CLUBS << SUITS.index(suit) if suit else FULL_DECK


def cards_of(rank: str) -> CardSet:
    """The cards of a rank, of `*`, or of a list such as [A-J], [A,K,5-] or [As,Kh]."""
    if rank == "*":
        return FULL_DECK
    if rank in RANKS:
        return rank_cards(RANKS.index(rank))
    items = rank[1:-1]
    # Whole cards need commas: "[AhKd]" is more likely a hand from a history than a choice.
    if LIST_ITEM.sub("", items).strip(",") or not items.strip(",") or RUN_OF_CARDS.search(items):
        raise TermError("has a list that cannot be read. Write one as in [A-J] or [A,2,3].")
    return union(map(item_cards, LIST_ITEM.finditer(items)))


def item_cards(item: re.Match[str]) -> CardSet:
    first, suit, last, sign, lone_suit = item.groups("")
    if lone_suit:
        return suit_cards(lone_suit)
    last = last or {"+": RANKS[-1], "-": RANKS[0], "": first}[sign]
    low, high = sorted((RANKS.index(first), RANKS.index(last)))
    return union(map(rank_cards, range(low, high + 1))) & suit_cards(suit)
