"""Boards that are not written card by card: `K72r`, or dealt at random."""

import re
from collections.abc import Sequence
from itertools import product
from random import Random

from ..errors import InputError, quote
from .cards import (
    LONGEST_CARD_TEXT,
    SEPARATORS,
    SUITS,
    Card,
    CardSet,
    card_set,
    card_text,
    cards_in,
    plain,
)
from .games import Game
from .table import read_game_cards

RANK, GAP = "(10|[2-9TJQKA])", f"[{SEPARATORS}]*+"
# Words for the suits of a flop, and how many it has. "TT" in capitals is two more tens.
SUIT_COUNTS = {"rainbow|rb|r": 3, "two[- ]?tone|(?-i:tt)|fd": 2, "monotone|mono|m": 1}
SHORTHAND = re.compile(
    rf"{GAP}{RANK}{GAP}{RANK}{GAP}{RANK}{GAP}"
    rf"({'|'.join(SUIT_COUNTS)}|[cdhs]{{3}}|cc|dd|hh|ss|)((?:{GAP}{RANK}[cdhsxro]?){{0,2}}){GAP}",
    re.IGNORECASE,
)
LATER_CARD = re.compile(rf"{RANK}([cdhs]?)", re.IGNORECASE)


def shorthand_in(text: str) -> re.Match[str] | None:
    return SHORTHAND.fullmatch(plain(text)) if len(text) <= LONGEST_CARD_TEXT else None


def read_board(
    text: str, game: Game, taken: CardSet, field: str = "board"
) -> tuple[list[Card], list[str]]:
    """The cards, and a note if their suits had to be chosen. No `taken` card is chosen."""
    if not (match := shorthand_in(text)):
        return read_game_cards(text, game, field), []
    word, later = match[4].lower(), LATER_CARD.findall(match[5])
    ranks = [
        rank_named(rank, game, field) for rank in (*match.group(1, 2, 3), *(r for r, _ in later))
    ]
    options = [SUITS[::-1]] * 3 + [suit.lower() or SUITS[::-1] for _, suit in later]
    boards = (
        [4 * rank + SUITS.index(suit) for rank, suit in zip(ranks, suits)]
        for suits in product(*options)
        if fits_word("".join(suits[:3]), word)
    )
    free = [b for b in boards if card_set(b).bit_count() == len(b) and not card_set(b) & taken]
    if not free:
        raise InputError(
            field,
            f"{quote(text)} cannot be dealt from the cards that are left. "
            "Change a rank or the suits, or write each card, as in Ks7h2d.",
        )
    board = min(free, key=oddness)
    return board, [f"The board {quote(text.strip())} was read as {board_text(board)}."]


def rank_named(letter: str, game: Game, field: str) -> int:
    return read_game_cards(letter + "s", game, field)[0] // len(SUITS)


def fits_word(suits: str, word: str) -> bool:
    """Whether a flop's suits are as the word says. `hh` is two hearts, and no word is rainbow."""
    for names, count in SUIT_COUNTS.items():
        if re.fullmatch(names, word or "r"):
            return len(set(suits)) == count
    return suits == word if len(word) == 3 else suits.count(word[0]) == 2


def oddness(board: Sequence[Card]) -> list[int]:
    """Least for the board that players mean. A later card never changes an earlier one's suit.

    The first two cards share a suit if any do, and a later card's is the rarest so far.
    """
    suits = [card % len(SUITS) for card in board]
    later = (n for i in range(3, len(suits)) for n in (suits[:i].count(suits[i]), -suits[i]))
    return [suits[0] != suits[1], *(-suit for suit in suits[:3]), *later]


def board_text(board: Sequence[Card]) -> str:
    return "".join(map(card_text, board))


def deal_to(size: int, board: Sequence[Card], unseen: CardSet, seed: int) -> list[Card]:
    """The board, filled to so many cards at random. A new flop is sorted, high card first."""
    # Of a generator's methods, only random() is sure to give the same numbers in every Python.
    dealer = Random(seed)
    dealt = [*board, *sorted(cards_in(unseen), key=lambda _: dealer.random())]
    if len(dealt) < size:
        raise InputError("dead", f"Too few cards are left for a board of {size}. Free some.")
    flop = dealt[:3] if board else sorted(dealt[:3], reverse=True)
    return (flop + dealt[3:])[: max(size, len(board))]
