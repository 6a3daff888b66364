"""One Omaha pattern, such as AA, AxKx, RROO, [A-J][2-5] or 9876-."""

import re
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from ...cards import RANKS, SUITS
from ...games import Game
from ..cells import ACE
from ..source import TermError

SUIT_VARIABLES = "wxyz"
RANK_VARIABLES = "BEFGILMNOPRUV"
RANK, SUIT = f"[{RANKS}]", f"[{SUITS}{SUIT_VARIABLES}]"
SLOT = re.compile(rf"([{RANKS}{RANK_VARIABLES}*]|\[[^][]*\])({SUIT}?)|({SUIT})")
BRACES = re.compile(r"([^{}]*)\{([^{}]+)\}([^{}]*)")
# A span of two or more cards, within a longer pattern: [AK-AT][54-].
INNER_SPAN = re.compile(rf"\[((?:{RANK}{SUIT}?){{2,}}(?:[+-]|-(?:{RANK}{SUIT}?){{2,}}))\]")
MOST_SPANNED = 200
# A list with one suit variable throughout: [Ax-Jx].
SUITED_LIST = re.compile(rf"\[{RANK}([{SUIT_VARIABLES}])(?:[,+-]+{RANK}\1)*[+-]?\]")
CARD_MACROS = {
    "$B": "[A-J]",
    "$M": "[T-7]",
    "$L": "[A,2-8]",
    "$N": "[K-9]",
    "$F": "[K-J]",
    "$R": "[A-T]",
    # A tidy word has the letters of suit variables in lower case.
    "$w": "[A,2-5]",
    "$z": "[6-2]",
}
CARD_MACRO = r"\$(?!n[pt])[bmzlnfrw]"
CASE = str.maketrans((SUITS + SUIT_VARIABLES).upper() + "?", SUITS + SUIT_VARIABLES + "*")
NOT_A_PATTERN = "is not an Omaha pattern. Write ones such as AA, AsKs, AxKx, 9876- or [A-J][2-5]."


class Slot(NamedTuple):
    """One card of a pattern, as written: a rank, variable, list or *, and perhaps a suit."""

    rank: str
    suit: str
    unpaired: bool = False


Pattern = tuple[Slot, ...]


def tidy(word: str) -> str:
    """Ranks in upper case and suits in lower, with no spaces and with lists in their plain form."""
    word = "".join(word.split()).upper().replace("10", "T").translate(CASE)
    for macro, cards in CARD_MACROS.items():
        word = word.replace(macro, cards)
    return SUITED_LIST.sub(lambda found: found[0].replace(found[1], "") + found[1], word)


@lru_cache(maxsize=64)
def read_patterns(word: str, game: Game) -> tuple[Pattern, ...]:
    """The patterns of a tidy word: one, or several for a span. Raises TermError."""
    pieces = INNER_SPAN.split(word, game.hole)
    if len(pieces) == 1:
        return tuple(read_span(word, game))
    choices = [
        list(map(pattern_text, read_span(piece, game))) if place % 2 else [piece]
        for place, piece in enumerate(pieces)
    ]
    if prod(map(len, choices)) > MOST_SPANNED:
        raise TermError(f"spans over {MOST_SPANNED} patterns. Use shorter spans.")
    return tuple(read_slots("".join(words), game) for words in product(*choices))


def read_span(word: str, game: Game) -> list[Pattern]:
    match = re.fullmatch(r"((?:[^][+-]|\[[^][]*\])+)(?:([+-])|-(.+))?", word)
    if not match:
        raise TermError(NOT_A_PATTERN)
    pattern = read_slots(match[1], game)
    if match[3]:
        return span(pattern, read_slots(match[3], game))
    if match[2]:
        return span(pattern, far_end(pattern, upward=match[2] == "+"))
    return [pattern]


def read_slots(word: str, game: Game) -> Pattern:
    braces = BRACES.fullmatch(word)
    pieces = braces.groups() if braces else (word,)
    if any(SLOT.sub("", piece) for piece in pieces):
        raise TermError(NOT_A_PATTERN)
    slots = tuple(
        Slot(rank or "*", suit or lone, unpaired=place == 1)
        for place, piece in enumerate(pieces)
        for rank, suit, lone in SLOT.findall(piece)
    )
    if braces and any(slot.rank in RANK_VARIABLES for slot in slots):
        raise TermError("has both braces and a rank variable. Use one of them.")
    if len(slots) > game.hole:
        raise TermError(
            f"is {len(slots)} cards, and a hand in {game.title} has {game.hole}. "
            "Change the game, or put commas between hands."
        )
    for slot in slots:
        if slot.rank in RANKS and slot.suit in tuple(SUITS) and slots.count(slot) > 1:
            raise TermError(f"has {slot.rank}{slot.suit} twice. Change one card.")
    return slots


def named_ranks(pattern: Pattern) -> list[int]:
    return [RANKS.index(slot.rank) for slot in pattern if slot.rank in RANKS]


def moved(pattern: Pattern, moves: list[int]) -> Pattern:
    """The pattern with each named rank raised by its move."""
    ranks = (RANKS[rank + move] for rank, move in zip(named_ranks(pattern), moves, strict=True))
    return tuple(s._replace(rank=next(ranks)) if s.rank in RANKS else s for s in pattern)


def far_end(pattern: Pattern, *, upward: bool) -> Pattern:
    """Where `QQ+` or `9876-` stops: all of its ranks move together as far as they can."""
    if not (ranks := named_ranks(pattern)):
        raise TermError("has no rank to move. Write a span as in QQ+ or 9876-.")
    move = ACE - max(ranks) if upward else -min(ranks)
    if not move and has_gap(pattern):
        raise TermError("cannot move all of its ranks. Give both ends, as in AK-AT.")
    return moved(pattern, [move] * len(ranks))


def has_gap(pattern: Pattern) -> bool:
    ranks = set(named_ranks(pattern))
    return max(ranks) - min(ranks) >= len(ranks)


def span(first: Pattern, last: Pattern) -> list[Pattern]:
    """From one end to the other. The ranks that differ must all differ by as much."""
    ranks, ends = named_ranks(first), named_ranks(last)
    moves = [end - rank for rank, end in zip(ranks, ends, strict=False)]
    if len(ranks) != len(ends) or moved(first, moves) != last or len(set(moves) - {0}) > 1:
        raise TermError("is not a span. Its ends must be alike, as in TT-88, A5-A2 or 9876-6543.")
    length = max(map(abs, moves), default=0)
    return [
        moved(first, [move * step // (length or 1) for move in moves]) for step in range(length + 1)
    ]


def pattern_text(pattern: Pattern) -> str:
    return "".join(slot.rank + slot.suit for slot in pattern)
