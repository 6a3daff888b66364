"""PioSOLVER's bare form: one number for each hand, in the order 2d2c, 2h2c, 2h2d, …"""

import re

from .cells import every_hand
from .model import Weights
from .source import Source
from .weights import NUMBER, weight_of

NUMBERS_ONLY = re.compile(r"[\s,;.0-9eE+-]*")
WORD = re.compile(r"[^\s,;]+")
WORD_WITH_COMMA = re.compile(r"[0-9]+,[0-9]+|[^\s,;]+")
# A shorter run of numbers is more likely hands, such as "99 88 77".
FEWEST_NUMBERS = 100


def read_bare_weights(source: Source) -> Weights:
    """The weights, or none if the text is in another form."""
    if not NUMBERS_ONLY.fullmatch(source.text, source.at):
        return {}
    hands = every_hand(source.game.deck)
    words = list(WORD.finditer(source.text, source.at))
    if len(words) < FEWEST_NUMBERS or not any(word[0][0] in "01" for word in words):
        return {}
    if len(words) != len(hands):
        words = list(WORD_WITH_COMMA.finditer(source.text, source.at))
    if len(words) != len(hands):
        raise source.error(
            f"is a list of bare numbers, but not one for each of the {len(hands):,} hands in "
            f"{source.game.title}. Copy the whole list.",
            source.at,
            len(source.text),
        )
    weights = {hand: read_number(source, word) for hand, word in zip(hands, words, strict=True)}
    source.at = len(source.text)
    return weights


def read_number(source: Source, word: re.Match[str]) -> float:
    source.at = word.end()
    source.count_term(word.start())
    number = word[0].replace(",", ".")
    if not re.fullmatch(NUMBER, number) or float(number) > 1:
        raise source.error("is not a weight. In a bare list, use 0 to 1.", word.start())
    return weight_of(source, word[0], word.start(), percent=False)
