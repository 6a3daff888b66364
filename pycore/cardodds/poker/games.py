"""The games that deal hole cards and a board of five."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from ..planes.logic import Plane, Planes
from .cards import FULL_DECK, CardSet
from .strength import holdem, omaha
from .strength.board import Board
from .strength.ranking import SHORT, SHORT_TRIPS, STANDARD, Ranking

SHORT_DECK: CardSet = FULL_DECK >> 16 << 16  # sixes and up

GameName = Literal[
    "holdem", "omaha", "omaha5", "omaha6", "omaha8", "omaha5-8", "shortdeck", "shortdeck-trips"
]


class Pot(NamedTuple):
    """A part of the pot. The parts that someone qualifies for are equal in size."""

    name: str
    strength: Callable[[Plane, Planes, Board], list[Plane]]
    gates: int  # roughly, for judging what is quick
    qualifier: bool = False  # whether a strength of 0 is out of the running


class Game(NamedTuple):
    name: str
    title: str  # in a sentence
    label: str  # in a menu
    hole: int  # cards in a hand
    deck: CardSet
    ranking: Ranking
    pots: tuple[Pot, ...]  # the high hand comes first
    matchups: bool = False  # whether data/matchups.py holds its heads-up preflop results


def _any_five(name: str, title: str, label: str, deck: CardSet, ranking: Ranking) -> Game:
    high = Pot("high", partial(holdem.best_five, ranking), gates=800)
    return Game(name, title, label, 2, deck, ranking, (high,))


OMAHA_HIGH = Pot("high", partial(omaha.high, STANDARD), gates=2300)
OMAHA_LOW = Pot("low", omaha.low, gates=300, qualifier=True)


def _omaha(name: str, title: str, label: str, hole: int, *low: Pot) -> Game:
    return Game(name, title, label, hole, FULL_DECK, STANDARD, (OMAHA_HIGH, *low))


GAMES = {
    game.name: game
    for game in (
        _any_five("holdem", "Hold'em", "Hold'em", FULL_DECK, STANDARD)._replace(matchups=True),
        _omaha("omaha", "Omaha", "Omaha", 4),
        _omaha("omaha5", "five-card Omaha", "Omaha, 5 cards", 5),
        _omaha("omaha6", "six-card Omaha", "Omaha, 6 cards", 6),
        _omaha("omaha8", "Omaha hi/lo", "Omaha hi/lo", 4, OMAHA_LOW),
        _omaha("omaha5-8", "five-card Omaha hi/lo", "Omaha hi/lo, 5 cards", 5, OMAHA_LOW),
        _any_five("shortdeck", "short deck", "Short deck, straight beats trips", SHORT_DECK, SHORT),
        _any_five(
            "shortdeck-trips",
            "short deck",
            "Short deck, trips beat straight",
            SHORT_DECK,
            SHORT_TRIPS,
        ),
    )
}
