"""Who takes what at showdown, as stages that a machine can run."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from ..planes.logic import Plane, Planes, all_of, any_of, exactly, overlap, without
from ..planes.numbers import greatest
from ..planes.words import to_planes
from .cards import CardSet
from .games import Game, Pot
from .strength.board import describe, unpack
from .strength.ranking import Ranking


class Outcome(NamedTuple):
    """A way to be paid. For each pot: how many share it, 0 if it is lost, None if it is void."""

    sharers: tuple[int | None, ...]
    share: float


class Showdown:
    """The stages of one kind of showdown. Games that differ only in their cards share one."""

    def __init__(self, ranking: Ranking, pots: tuple[Pot, ...]) -> None:
        self.ranking, self.pots = ranking, pots
        empty = unpack(describe(0, [0] * 52))
        ends = accumulate((len(pot.strength(0, [0] * 52, empty)) for pot in pots), initial=0)
        self.digits = [slice(start, stop) for start, stop in pairwise(ends)]

    def rank(self, full: Plane, hole: Planes, board: Planes) -> list[Plane]:
        """A hand's strength for each pot in turn, on a board from `describe`."""
        return [digit for pot in self.pots for digit in pot.strength(full, hole, unpack(board))]

    def categories(self, _full: Plane, legal: Planes, strength: Planes) -> list[Plane]:
        """The legal lanes of each category of high hand, best first."""
        return list(self.ranking.made(strength[self.digits[0]], legal[0]).values())

    def winners(self, _full: Plane, legal: Planes, *strengths: Planes) -> list[Plane]:
        """For each part of the pot in turn, the lanes in which each of the hands has a share."""
        return [
            won
            for pot, digits in zip(self.pots, self.digits)
            for won in _winners(pot, [strength[digits] for strength in strengths], legal[0])
        ]

    def settle(self, _full: Plane, legal: Planes, *strengths: Planes) -> list[Plane]:
        """The legal lanes, and then for each player the lanes of each of `outcomes`."""
        fates = [
            _fates(pot, [strength[digits] for strength in strengths], legal[0])
            for pot, digits in zip(self.pots, self.digits)
        ]
        planes = [legal[0]]
        for player in zip(*fates):
            for outcome in outcomes(self.pots, len(strengths)):
                first, *rest = (fate[n] for fate, n in zip(player, outcome.sharers))
                planes.append(all_of(rest, first))
        return planes


def clear_of(_full: Plane, legal: Planes, cards: Planes, others: Planes) -> list[Plane]:
    """The legal lanes in which two sets of cards have none in common."""
    return [without(legal[0], overlap(cards, others))]


def _winners(pot: Pot, strengths: Sequence[Planes], legal: Plane) -> list[Plane]:
    entered = [legal & any_of(strength) if pot.qualifier else legal for strength in strengths]
    return greatest(strengths, entered)


def _fates(pot: Pot, strengths: Sequence[Planes], legal: Plane) -> list[dict[int | None, Plane]]:
    """For each player, the lanes of each value that an Outcome can have for this pot."""
    winners = _winners(pot, strengths, legal)
    void, *shared_by = exactly(winners, len(winners), legal)
    return [
        {None: void, 0: without(legal ^ void, won)}
        | {n: won & lanes for n, lanes in enumerate(shared_by, 1)}
        for won in winners
    ]


@cache
def outcomes(pots: tuple[Pot, ...], players: int) -> tuple[Outcome, ...]:
    """Every way to be paid something."""
    fates: list[list[int | None]] = [[*range(players + 1), *[None] * pot.qualifier] for pot in pots]
    return tuple(
        Outcome(sharers, sum(1 / n for n in sharers if n) / (len(pots) - sharers.count(None)))
        for sharers in product(*fates)
        if any(sharers)
    )


_showdown = cache(Showdown)


def showdown(game: Game) -> Showdown:
    return _showdown(game.ranking, game.pots)


class Standing(NamedTuple):
    share: float  # of the pot
    category: str  # of the high hand
    low: bool  # whether the hand has a qualifying low


def standings(
    game: Game, hands: Sequence[CardSet], boards: Sequence[CardSet]
) -> list[list[Standing]]:
    """For each board of three to five cards, how each hand stands if no more cards come."""
    full, rules = (1 << len(boards)) - 1, showdown(game)
    board = describe(full, to_planes(boards, 52))
    strengths = [rules.rank(full, [full * (h >> c & 1) for c in range(52)], board) for h in hands]
    paid, ways = iter(rules.settle(full, [full], *strengths)[1:]), outcomes(game.pots, len(hands))
    shares = [[(way.share, lanes) for way in ways if (lanes := next(paid))] for _ in hands]
    made = [game.ranking.made(strength[rules.digits[0]], full) for strength in strengths]
    lows = [any_of(strength[rules.digits[0].stop :]) for strength in strengths]
    return [
        [
            Standing(
                next((share for share, lanes in player if lanes >> lane & 1), 0.0),
                next(name for name, lanes in categories.items() if lanes >> lane & 1),
                bool(low >> lane & 1),
            )
            for player, categories, low in zip(shares, made, lows)
        ]
        for lane in range(len(boards))
    ]
