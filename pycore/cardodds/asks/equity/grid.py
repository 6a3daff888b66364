"""Reads a painted grid: `{"AKs": 0.5, "AhKh": 1}`."""

from collections.abc import Mapping

from ...errors import quote
from ...fields import Fields, is_number
from ...poker.cards import CardSet
from ...poker.games import Game
from ...poker.ranges.model import WEIGHT_DECIMALS, Weights
from ...poker.ranges.source import MOST_NAMED, MOST_TERMS, TermError
from ...poker.ranges.terms import read_term

LONGEST_TERM = 100


def read_painted(fields: Fields, key: str, game: Game) -> tuple[Weights, list[str]]:
    """The weight of each hand that is named, 0 included, and the guesses. Later terms win."""
    if game.hole != 2:
        raise fields.error(key, f"{quote(key)} is a grid, which only two-card games have.")
    given = fields.value(key)
    if not isinstance(given, Mapping) or len(given) > MOST_TERMS:
        raise fields.error(
            key,
            f'{quote(given)} should be an object of up to {MOST_TERMS:,} terms: {{"AKs": 0.5}}.',
        )
    weights: dict[CardSet, float] = {}
    notes, named = [], 0
    for term, weight in given.items():
        try:
            if not is_number(weight, 0, 1):
                raise TermError(f"has the weight {quote(weight)}. Use a number from 0 to 1.")
            if len(str(term)) > LONGEST_TERM:
                raise TermError(f"is over {LONGEST_TERM} characters. Give one term, such as AKs.")
            hands, guess = read_term(str(term), game)
            if (named := named + len(hands)) > MOST_NAMED:
                raise TermError(f"is past the limit of {MOST_NAMED:,} combos. Remove repeats.")
        except TermError as error:
            raise fields.error(key, f"{quote(term)} {error}") from None
        if guess:
            notes.append(f"{quote(term)} {guess}")
        weights |= dict.fromkeys(hands, round(float(weight), WEIGHT_DECIMALS))
    return weights, notes
