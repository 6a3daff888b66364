"""Every way to play a push/fold game, as a tree of one hand's actions."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ....steps import Progress, Steps
from ...hand.hand import Hand
from ...hand.pots import Result
from ...hand.setting import Setting
from ..worth import Worth
from .table import ByClass

TURNS_BETWEEN_PAUSES = 32


class Spot(NamedTuple):
    """A seat's turn. Those before it have folded, unless they are all in or have raised."""

    seat: int
    after: tuple[int, ...] = ()  # the seats that are all in
    raised: bool = False  # whether the opening raise has been made


class Opening(NamedTuple):
    """When it is first in, this seat raises with these hands and folds the rest."""

    seat: int
    to: float
    hands: ByClass


@dataclass(eq=False)
class Turn:
    """A seat's choice. Each branch leads to another turn, or to a hand whose betting is over."""

    spot: Spot
    hand: Hand[float]  # before the choice
    path: Mapping[int, tuple["Turn", bool]]  # by seat: its choice so far, and whether it played
    plays: "Turn | Hand[float]"
    folds: "Turn | Hand[float]"
    locked: ByClass | None = None  # a range that the others must answer
    opens: bool = False  # To play is to make the opening raise.


class Tree:
    """The setting's seats are in order of acting."""

    def __init__(self, setting: Setting[float], opening: Opening | None = None) -> None:
        self.setting, self.opening, self.seats = setting, opening, len(setting.stacks)
        self.turns: list[Turn] = []  # each before those that follow it
        # None where a seat has no choice: it has put in all it has, or all that can be called.
        self.spots: dict[Spot, Turn | None] = {}
        self.ends: list[Hand[float]] = []
        self.start = Hand(setting)
        self.root: Turn | Hand[float] = self.start
        self._worth = Worth(setting)
        self.tournament = self._worth.tournament
        # One big blind in the unit of the gains. In prizes, it is an average one.
        self.big_blind = setting.big_blind * (self.tournament.chip_worth if self.tournament else 1)
        self._before: Sequence[float] = [0.0] * self.seats

    def grow(self) -> Steps[None]:
        self.root = yield from self._from(self.start, 0, (), {}, None)
        if self.tournament:
            self._before = yield from self.tournament.table_now()

    def walk(self, seat: int, playing: Collection[int]) -> tuple[Turn | None, dict[Turn, bool]]:
        """A seat's turn if only these play, and the choices before it.

        An opener's turn is its second, if anyone plays after it.
        """
        at, before = self.root, dict[Turn, bool]()
        while isinstance(at, Turn):
            acting = at.spot.seat
            again = at.opens and acting == seat and max(playing, default=0) > seat
            is_opener = any(turn.opens and turn.spot.seat == seat for turn in before)
            if acting == seat and not again:
                return at, before
            if acting > seat and not is_opener:
                break
            before[at] = again or acting in playing
            at = at.plays if before[at] else at.folds
        return None, before

    def gains(self, endings: Sequence[tuple[Hand[float], Result]]) -> Steps[list[list[float]]]:
        """What each seat has gained over the hand, in big blinds."""
        return [
            [(now - before) / self.big_blind for now, before in zip(values, self._before)]
            for values in (yield from self._worth.of(endings))
        ]

    def to_win(self, turn: Turn) -> Steps[float]:
        """If those behind fold: what a shove gains over a fold, or winning a call over losing."""
        seat, end = turn.spot.seat, _folded_round(turn.plays)
        best, worst = (
            ranked([(at == seat) * sign for at in range(self.seats)]) for sign in (1, -1)
        )
        otherwise = end if turn.spot.after else _folded_round(turn.folds)
        won, lost = yield from self.gains([(end, best), (otherwise, worst)])
        return won[seat] - lost[seat]

    def _from(
        self,
        hand: Hand[float],
        place: int,
        after: tuple[int, ...],
        path: Mapping[int, tuple[Turn, bool]],
        opener: int | None,
    ) -> Steps[Turn | Hand[float]]:
        """Each seat has a place in turn, and an opener has one more, after them all."""
        seat = place if place < self.seats else opener if place == self.seats else None
        if seat is None or len(hand.live) == 1:
            self.ends.append(hand)
            if not len(self.ends) % TURNS_BETWEEN_PAUSES:
                yield Progress(0)
            return hand
        spot, player = Spot(seat, after, opener is not None), hand.players[seat]
        if hand.all_in(seat) <= player.bet:
            self.spots[spot] = None
            return (yield from self._from(hand, place + 1, (*after, seat), path, opener))
        turn = Turn(spot, hand, path, hand, hand)
        self.turns.append(turn)
        self.spots[spot] = turn
        opening, total, joined = self.opening, player.bet + player.stack, (*after, seat)
        raiser = opener
        if opening and opening.seat == place and not any(played for _, played in path.values()):
            turn.locked, turn.opens = opening.hands, True
            total, joined, raiser = opening.to, after, seat
        played = hand.after("raise" if total > hand.highest else "call", total, seat)
        turn.plays = yield from self._from(
            played, place + 1, joined, {**path, seat: (turn, True)}, raiser
        )
        turn.folds = yield from self._from(
            hand.after("fold", seat=seat), place + 1, after, {**path, seat: (turn, False)}, opener
        )
        return turn


def _folded_round(at: Turn | Hand[float]) -> Hand[float]:
    return _folded_round(at.folds) if isinstance(at, Turn) else at


def ranked(strengths: Sequence[int]) -> Result:
    """The showdown in which each pot goes to the strongest of its players."""

    def shares(players: Sequence[int]) -> Sequence[float]:
        best = max([strengths[player] for player in players])
        return _shared(len(strengths), *[at for at in players if strengths[at] == best])

    return shares


@cache
def _shared(seats: int, *winners: int) -> Sequence[float]:
    return [(seat in winners) / len(winners) for seat in range(seats)]
