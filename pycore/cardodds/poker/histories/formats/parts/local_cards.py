"""888poker writes cards in its client's language, and a hand does not say which that is."""

import re

from .....errors import quote
from ...record import UnreadableError
from .block import Block

RANKS = {
    "E": "A",
    "R": "K",
    "H": "K",
    "D": "Q",
    "Kn": "J",
    "B": "J",
    **dict(zip("ТКДВ", "AKQJ")),  # Russian
    **dict(zip("ÒÊÄÂ", "AKQJ")),  # the same bytes, read as Windows-1252
}
GERMAN_SUITS = {"Pik": "s", "Herz": "h", "Karo": "d", "Kreuz": "c"}
SPANISH_SUITS = {"p": "s", "c": "h", "t": "c"}

CARD = r"(?<=[\[,] )(Kn|10|\w)([A-Za-z]{1,5})(?=,| \])"
ENGLISH = re.compile(r"[2-9TJQKA][cdhs]|10[cdhs]")
NOT_ENGLISH = re.compile(rf"(?<=[\[,] )(?!(?:{ENGLISH.pattern})(?:,| \])){CARD}")
LINE_OF_CARDS = re.compile(r"^(?:Dealt to|\*\* Dealing|.* (?:shows|mucks)) .*\]$", re.MULTILINE)


def in_english(block: Block) -> str:
    """The hand's text, with every card as the English client writes it."""
    if not NOT_ENGLISH.search(block.body):
        return block.body
    cards = [card for line in LINE_OF_CARDS.findall(block.body) for card in re.findall(CARD, line)]
    seen_ranks, seen_suits = {rank for rank, _ in cards}, {suit for _, suit in cards}
    # V is a queen in Dutch and a jack in French, so the hand's other cards must tell.
    ranks = RANKS | ({"V": "Q"} if seen_ranks & {"H", "B"} else {})
    suits = SPANISH_SUITS if seen_suits & {"p", "t"} else GERMAN_SUITS

    def translated(line: re.Match[str]) -> str:
        def card(local: re.Match[str]) -> str:
            english = ranks.get(local[1], local[1]) + suits.get(local[2], local[2])
            if not ENGLISH.fullmatch(english):
                raise UnreadableError(
                    block.line_at(line.start()),
                    f"{quote(local[0])} is not a card in a language that can be told from this "
                    "hand. Write it like Qs, and set 888poker to English for new hands.",
                )
            return english

        return re.sub(CARD, card, line[0])

    return LINE_OF_CARDS.sub(translated, block.body)
