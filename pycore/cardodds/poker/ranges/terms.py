"""One term of a two-card range, such as TT+, A5s-A2s or Ah?, and the hands it names."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..cards import RANKS, SUITS, CardSet, card_set, cards_in
from ..games import Game
from .cells import ACE, Shape, every_hand, hands_of, lowest_rank
from .source import TermError
from .words import in_full, tidy

EVERY_HAND = re.compile(r"random|any(?:(?:two|2)(?:cards)?)?|atc|xx|xxxx|\*\*?|\?\??|\?{4}")
RANK, SUIT = "[2-9tjqka]", "[cdhs]"
CLASS = re.compile(rf"({RANK})({RANK})([so]|{SUIT}{SUIT})?")
COMBO = re.compile(rf"({RANK})({SUIT})({RANK})({SUIT})")
# Not "AKh", which might be AhKh or any ace with Kh.
TWO_CARDS = re.compile(
    rf"(?!{RANK}{RANK})({RANK}{SUIT}?|{RANK}x(?={RANK}{SUIT})|[x*?]{SUIT}|[*?]|\?\?)"
    rf"((?:{RANK}|[x*?])[cdhsx?]?)"
)
NOT_A_TERM = "is not a hand or a range. Write terms such as AhKd, QQ+, AKs, A5s-A2s or 15%."


class Term(NamedTuple):
    hands: tuple[CardSet, ...]
    guess: str | None = None


@lru_cache(maxsize=2048)
def read_term(word: str, game: Game) -> Term:
    """The hands that a term names. Raises TermError."""
    word = tidy(word)
    if full := in_full(word):
        term = read_tidy_term(full, game)
        shown = re.sub("[tjqka]", lambda rank: rank[0].upper(), full)
        return Term(term.hands, term.guess or f"was read as {shown}.")
    return read_tidy_term(word, game)


def read_tidy_term(word: str, game: Game) -> Term:
    if EVERY_HAND.fullmatch(word):
        return Term(every_hand(game.deck))
    if re.search(r"(?:^|\+)-.", word):
        raise TermError("is not a span. To take hands out, write 22+ !AA.")
    if re.search(r"^\+|\+.", word):
        raise TermError(
            "has two readings, as + may join terms or extend one. Write TT,AK or TT+,AK."
        )
    first, dash, last = word.partition("-")
    shape = read_shape(first if dash else first.removesuffix("+"), game)
    if shape is None:
        return half_known(word, game)
    guess = None
    if last:
        shapes, guess = between(shape, read_shape(last, game))
    elif dash:
        shapes = downward(shape, lowest_rank(game.deck))
    elif word.endswith("+"):
        shapes, guess = upward(shape)
    else:
        shapes = [shape]
    return Term(tuple(hand for shape in shapes for hand in hands_of(shape)), guess)


def read_rank(letter: str, game: Game) -> int:
    rank, lowest = RANKS.index(letter.upper()), lowest_rank(game.deck)
    if rank < lowest:
        raise TermError(
            f"has a {letter}, which is not in the deck for {game.title}. "
            f"Use {RANKS[lowest]} or higher."
        )
    return rank


def read_shape(word: str, game: Game) -> Shape | None:
    if match := COMBO.fullmatch(word):
        a, b, suits = match[1], match[3], match[2] + match[4]
    elif match := CLASS.fullmatch(word):
        a, b, suits = match[1], match[2], match[3] or ""
    else:
        return None
    high, low = read_rank(a, game), read_rank(b, game)
    if high == low and len(suits) == 1:
        raise TermError(f"is a pair, which takes no s or o. Write {a.upper() * 2}.")
    if high == low and len(suits) == 2 and suits[0] == suits[1]:
        raise TermError(f"has {a.upper()}{suits[0]} twice. Change one card.")
    return Shape(high, low, suits) if high >= low else Shape(low, high, suits[::-1])


def diagonal(shape: Shape, highs: range) -> list[Shape]:
    """Both ranks move together."""
    return [Shape(high, high - shape.high + shape.low, shape.suits) for high in highs]


def row(shape: Shape, lows: range) -> list[Shape]:
    """The kicker moves."""
    return [Shape(shape.high, low, shape.suits) for low in lows]


def upward(shape: Shape) -> tuple[list[Shape], str | None]:
    if shape.high - shape.low > 1:
        return row(shape, range(shape.low, shape.high)), None
    shapes = diagonal(shape, range(shape.high, ACE + 1))
    if shape.high in (shape.low, ACE):
        return shapes, None
    return shapes, (
        f"was read as the connectors from {shape} up to {shapes[-1]}. "
        f"Some tools mean {shape} alone; for that, leave out the +."
    )


def downward(shape: Shape, lowest: int) -> list[Shape]:
    move = diagonal if shape.high == shape.low else row
    return move(shape, range(lowest, shape.low + 1))


def between(a: Shape, b: Shape | None) -> tuple[list[Shape], str | None]:
    if b is None:
        raise TermError("is not a span. Put a hand at each end, as in 99-66 or A5s-A2s.")
    guess = None
    if a.high != a.low and a[:2] != b[:2] and not a.suits and b.suits in ("s", "o"):
        a = a._replace(suits=b.suits)
        guess = f"was read as {a}-{b}."
    if a.suits != b.suits:
        raise TermError("has different suits at its two ends. Make them alike, as in A5s-A2s.")
    a, b = sorted((a, b))
    if a.high - a.low == b.high - b.low:
        return diagonal(a, range(a.high, b.high + 1)), guess
    if a.high == b.high != b.low:
        return row(a, range(a.low, b.low + 1)), guess
    raise TermError(
        "is not a span. Its ends must share a top card (A5s-A2s) or a gap (T9s-65s, 99-66)."
    )


def half_known(word: str, game: Game) -> Term:
    """A hand with a rank or a suit left open: x is any other rank, and ? or * is any card."""
    if re.fullmatch(f"(?:{RANK}{SUIT})+", word):
        raise TermError(wrong_count(word, game))
    if match := re.fullmatch(rf"({RANK})x({RANK})([xy])", word):
        shape = read_shape(match[1] + match[2], game)
        assert shape is not None
        if shape.high != shape.low:
            shape = shape._replace(suits="s" if match[3] == "x" else "o")
        return Term(hands_of(shape), f"was read as {shape}.")
    if match := re.fullmatch(rf"({RANK}|x)x([so]?)\+?", word):
        first, second, suits = match[1], "x", match[2]
    elif match := TWO_CARDS.fullmatch(word):
        first, second, suits = match[1], match[2], ""
    else:
        raise TermError(NOT_A_TERM)
    other_rank = second[0] == "x" and second != "xx"
    hands = {
        1 << a | 1 << b
        for a in cards_in(cards_like(first, game))
        for b in cards_in(cards_like(second, game))
        if a != b and not (other_rank and a // 4 == b // 4)
        if suits in ("", "s" if a % 4 == b % 4 else "o")
    }
    return Term(tuple(hands))


def cards_like(word: str, game: Game) -> CardSet:
    ranks = range(len(RANKS)) if word[0] in "x*?" else [read_rank(word[0], game)]
    suits = [SUITS.index(word[1])] if word[1:] in tuple(SUITS) else range(len(SUITS))
    return game.deck & card_set(4 * rank + suit for rank in ranks for suit in suits)


def wrong_count(word: str, game: Game) -> str:
    if len(word) == 2:
        mend = f"Add another, or write {word.capitalize()}? for any second card."
        return f"is one card, and a hand in {game.title} has 2. {mend}"
    return (
        f"is {len(word) // 2} cards, and a hand in {game.title} has 2. "
        "Change the game, or put commas between hands."
    )
