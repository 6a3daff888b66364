"""Reads a painted grid: `{"AKs": 0.5, "AhKh": 1}`."""

from collections.abc import Mapping

from ...errors import quote
from ...fields import Fields
from ...poker.games import Game
from ...poker.ranges.grid import read_grid
from ...poker.ranges.model import Weights
from ...poker.ranges.source import MOST_TERMS


def read_painted(fields: Fields, key: str, game: Game) -> tuple[Weights, list[str]]:
    """The weights, and a note for each guess."""
    if game.hole != 2:
        raise fields.error(key, f"{quote(key)} is a grid, which only two-card games have.")
    given = fields.value(key)
    if not isinstance(given, Mapping) or len(given) > MOST_TERMS:
        raise fields.error(
            key,
            f'{quote(given)} should be an object of up to {MOST_TERMS:,} terms: {{"AKs": 0.5}}.',
        )
    for term, weight in given.items():
        if isinstance(weight, bool) or not isinstance(weight, int | float) or not 0 <= weight <= 1:
            raise fields.error(
                key, f"{quote(term)} has the weight {quote(weight)}. Use a number from 0 to 1."
            )
    terms = {str(term): float(weight) for term, weight in given.items()}
    return read_grid(terms, game, fields.within or key)
