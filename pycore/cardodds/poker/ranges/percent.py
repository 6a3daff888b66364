"""Top x% and x%-y%: a stretch of the game's ordering of starting hands."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, combinations
from operator import eq
from typing import NamedTuple

from ..cards import CLUBS
from ..games import Game
from ..orderings import ordering, ordering_name
from .source import Source

MOST_PERCENT_TERMS = 50
# The ways to arrange four suits, by how many pairs of them hold the same ranks.
ARRANGEMENTS = {0: 24, 1: 12, 2: 6, 3: 4, 6: 1}

DECIMAL = r"[0-9]{1,9}(?:[.,][0-9]+)?|\.[0-9]+"
# "22,5%" is the pair 22 and then 5%, but "12,5%" can only have a decimal comma.
PERCENT = re.compile(
    r"(?:top *|(?!(?:[2-9]{2} ?- ?)?[2-9]{2},))"
    rf"(?:({DECIMAL}) ?%? ?- ?)?({DECIMAL}) ?%(?![-+\w])",
    re.IGNORECASE,
)


class Share(NamedTuple):
    # Where its classes stand in the ordering.
    places: range
    meaning: str


def read_percent(source: Source, match: re.Match[str]) -> Share | None:
    """The classes that a match of PERCENT names, or None for every hand."""
    start, game = match.start(), source.game
    source.count_term(start)
    source.percents += 1
    if source.percents > MOST_PERCENT_TERMS:
        raise source.error(f"is past the limit of {MOST_PERCENT_TERMS} percent terms.", start)
    low, high = ends_of(match)
    if high > 100:
        raise source.error("is more than every hand. Use 0% to 100%.", start)
    if (low, high) == (0, 100):
        return None
    if not (name := ordering_name(game)):
        raise source.error(
            f"needs an ordering of hands, and {game.title} has none. "
            "Describe the hands instead, as in AA,KK$ds.",
            start,
        )
    totals = running_totals(game)
    first, last = nearest_cut(totals, low), nearest_cut(totals, high)
    ends = [f"{totals[cut] / totals[-1]:.2%}" for cut in (first, last)]
    stretch = f"from {ends[0]} to {ends[1]}" if first else f"the top {ends[1]}"
    return Share(range(first, last), f"is {stretch} of hands by {name}")


def ends_of(match: re.Match[str]) -> list[float]:
    return sorted(float(number.replace(",", ".")) for number in match.groups("0"))


def nearest_cut(totals: Sequence[int], percent: float) -> int:
    """How many classes come nearest to a percentage of all hands. A class is never split."""
    wanted = totals[-1] * percent / 100
    cut = bisect_left(totals, wanted)
    return cut - 1 if cut > 1 and wanted - totals[cut - 1] < totals[cut] - wanted else cut


@cache
def running_totals(game: Game) -> list[int]:
    """How many hands the best 0, 1, 2, … classes hold."""
    classes = ordering(game)
    suits = [[hand >> suit & CLUBS for hand in classes] for suit in range(4)]
    alike = map(sum, zip(*(map(eq, a, b) for a, b in combinations(suits, 2)), strict=True))
    return list(accumulate(map(ARRANGEMENTS.__getitem__, alike), initial=0))
