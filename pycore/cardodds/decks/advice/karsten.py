"""Frank Karsten's 2022 model of coloured mana in Magic, counted exactly where he simulated it."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from ...steps import Progress, Steps
from ..single.hypergeometric import Draw

HAND = 7
FREE_KEEP = range(3, 6)  # lands, while a mulligan is free, as in Commander


class Attempt(NamedTuple):
    """By the spells among seven cards, how many lands go under; then the lands that are a keep."""

    lands_under: dict[int, int]
    keep: range


# Hands of seven, six, five and four cards. With more spells than are listed, only spells go under.
ATTEMPTS = (
    Attempt({}, range(2, 6)),
    Attempt({0: 1, 1: 1, 2: 1, 3: 1}, range(2, 5)),
    Attempt({0: 2, 1: 2, 2: 2, 3: 1}, range(2, 5)),
    Attempt({0: 3, 1: 3, 2: 2, 3: 1}, range(HAND + 1)),
)

# Lands among the seven dealt, those of them kept, and lands drawn afterwards.
LandCounts = tuple[int, int, int]


def _kept_hands(deck: int, lands: int, free: int) -> dict[tuple[int, int], Fraction]:
    """The chance of each number of lands dealt and kept in the hand that starts the game."""
    deal = Draw(deck, lands, HAND)
    hands: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    for lands_under, keep in (Attempt({}, FREE_KEEP),) * free + ATTEMPTS:
        reached = 1 - sum(hands.values())
        for dealt in deal.hits:
            if (kept := dealt - lands_under.get(HAND - dealt, 0)) in keep:
                hands[dealt, kept] += reached * deal.exactly(dealt)
    return hands


def games_with_lands(
    deck: int, lands: int, turn: int, free: int, first_draws: int
) -> dict[LandCounts, Fraction]:
    """The chance of each count of lands, given that there are as many as the turn."""
    games = {}
    for (dealt, kept), chance in _kept_hands(deck, lands, free).items():
        draw = Draw(deck - HAND, lands - dealt, first_draws + turn - 1)
        for drawn in draw.hits:
            if kept + drawn >= turn and chance:
                games[dealt, kept, drawn] = chance * draw.exactly(drawn)
    total = sum(games.values())
    return {counts: chance / total for counts, chance in games.items()}


def castable(games: dict[LandCounts, Fraction], lands: int, sources: int, pips: int) -> Fraction:
    """The chance of enough lands of the colour in those games. Off-colour lands go under first."""
    total = Fraction()
    for (dealt, kept, drawn), chance in games.items():
        deal, short = Draw(lands, sources, dealt), 0
        for coloured in deal.hits:
            draw = Draw(lands - dealt, sources - coloured, drawn)
            short += deal.ways(coloured) * sum(map(draw.ways, range(pips - min(coloured, kept))))
        total += chance * Fraction(short, deal.hands() * draw.hands())
    return 1 - total


def by_sources(games: dict[LandCounts, Fraction], lands: int, pips: int) -> Steps[list[Fraction]]:
    """The chance of the colour with none, one, two… of the lands as its sources."""
    chances = []
    for sources in range(lands + 1):
        chances.append(castable(games, lands, sources, pips))
        yield Progress(sources / (lands + 1))
    return chances


def fewest_sources(chances: list[Fraction], target: Fraction) -> int:
    """With every land a source the chance is 1, so some number always reaches the target."""
    return next(sources for sources, chance in enumerate(chances) if chance >= target)
