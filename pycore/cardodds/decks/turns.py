"""A game turn by turn, for one player."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from .question.types import Question
from .results import Figure


class Seat(NamedTuple):
    """One player's game, and the cards that they have drawn by each turn."""

    question: Question
    draws: list[int]
    each: int = 1  # cards a turn

    def draws_by(self, turn: int) -> int:
        """For any turn, listed or not. Once the deck has run out, later turns bring nothing."""
        return min(self.draws[0] + self.each * (turn - 1), self.question.most_draws)


def likely_turns(chances: Sequence[Figure]) -> tuple[int | None, int | None]:
    """The first turn with a chance over a half, and the last of that run if it then falls back."""
    likely = [chance.value > Fraction(1, 2) for chance in chances]
    if True not in likely:
        return None, None
    first = likely.index(True)
    return first + 1, likely.index(False, first) if False in likely[first:] else None
