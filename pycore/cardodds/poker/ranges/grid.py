"""A grid as it is painted: terms such as AKs or AhKh, each with a weight."""

from collections.abc import Mapping

from ...errors import InputError, quote
from ..cards import CardSet
from ..games import Game
from .model import WEIGHT_DECIMALS, Weights
from .source import MOST_NAMED, TermError
from .terms import read_term

LONGEST_TERM = 100


def read_grid(terms: Mapping[str, float], game: Game, field: str) -> tuple[Weights, list[str]]:
    """The weight of each hand that is named, 0 included, and the guesses. Later terms win."""
    weights: dict[CardSet, float] = {}
    notes, named = [], 0
    for term, weight in terms.items():
        try:
            if len(term) > LONGEST_TERM:
                raise TermError(f"is over {LONGEST_TERM} characters. Give one term, such as AKs.")
            hands, guess = read_term(term, game)
            if (named := named + len(hands)) > MOST_NAMED:
                raise TermError(f"is past the limit of {MOST_NAMED:,} combos. Remove repeats.")
        except TermError as error:
            raise InputError(field, f"{quote(term)} {error}") from None
        if guess:
            notes.append(f"{quote(term)} {guess}")
        weights |= dict.fromkeys(hands, round(weight, WEIGHT_DECIMALS))
    return weights, notes
