"""Cards, sets of cards, and how people write them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import or_

from ..errors import InputError, quote

RANKS = "23456789TJQKA"
SUITS = "cdhs"

# rank * 4 + suit. From high to low, cards fall in the order that they are written: AsAhKs.
Card = int
# Bit c is set when card c is in the set. A hand is one of these.
CardSet = int
# A renaming of the suits: what each becomes.
Suits = tuple[int, ...]

FULL_DECK: CardSet = (1 << 52) - 1
CLUBS: CardSet = FULL_DECK // 15  # every fourth card
LONGEST_CARD_TEXT = 1000

SYMBOLS = str.maketrans(
    dict(zip("♣♧♦♢♥♡♠♤", "ccddhhss"))
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u2060")
)
SEPARATORS = r"\s,;|/.\-\[\](){}'\"‘’“”"
CARD = re.compile(rf"(10|[2-9TJQKA]) ?([CDHS])|[^{SEPARATORS}]{{1,2}}", re.IGNORECASE)


def plain(text: str) -> str:
    """The text with suit symbols, dashes, wide letters and invisible marks made ordinary."""
    return unicodedata.normalize("NFKC", text).translate(SYMBOLS)


def card_text(card: Card) -> str:
    return RANKS[card // 4] + SUITS[card % 4]


def card_texts(cards: Iterable[Card]) -> list[str]:
    return list(map(card_text, cards))


def card_set(cards: Iterable[Card]) -> CardSet:
    return sum(1 << card for card in set(cards))


def union(sets: Iterable[CardSet]) -> CardSet:
    return reduce(or_, sets, 0)


def cards_in(cards: CardSet) -> list[Card]:
    """The cards of a set, from high to low."""
    found = []
    while cards:
        found.append(cards.bit_length() - 1)
        cards ^= 1 << found[-1]
    return found


cards_of = cache(cards_in)  # for two-card hands, which are few enough to keep


def hand_text(hand: CardSet) -> str:
    return "".join(map(card_text, cards_in(hand)))


def class_name(combo: CardSet) -> str:
    """The grid cell of two cards: `QQ`, `AKs` or `AKo`."""
    high, low = map(card_text, cards_in(combo))
    return high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")


def by_cell(combos: Iterable[CardSet]) -> dict[str, list[CardSet]]:
    cells = defaultdict(list)
    for combo in combos:
        cells[class_name(combo)].append(combo)
    return cells


def rename_suits(cards: CardSet, suits: Sequence[int]) -> CardSet:
    """The cards, with clubs made suit `suits[0]`, diamonds `suits[1]`, and so on."""
    c, d, h, s = suits
    return (
        (cards & CLUBS) << c
        | (cards >> 1 & CLUBS) << d
        | (cards >> 2 & CLUBS) << h
        | (cards >> 3 & CLUBS) << s
    )


def read_cards(text: str, field: str) -> list[Card]:
    """The cards of a text such as `9s5d2c`, `[10h, 9h]` or `A♥ K♦`, in the order written."""
    if len(text) > LONGEST_CARD_TEXT:
        raise InputError(
            field, f"{quote(text)} is over {LONGEST_CARD_TEXT:,} characters. List only the cards."
        )
    cards: list[Card] = []
    for match in CARD.finditer(plain(text)):
        if not match[1]:
            raise InputError(
                field,
                f"{quote(match[0])} is not a card. Write a rank (2 to 9, T, J, Q, K, A) "
                "and then a suit (s, h, d, c), such as Ah.",
            )
        card = RANKS.index(match[1].upper().replace("10", "T")) * 4 + SUITS.index(match[2].lower())
        if card in cards:
            raise InputError(field, f"{card_text(card)} is in {quote(text)} twice. Remove one.")
        cards.append(card)
    return cards
