"""A push/fold game: a hand's setting, and the ranges that the user has fixed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...hand.setting import Post, Setting
from .table import ByClass

MOST_SEATS = 9
POSITIONS = ("UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB")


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


class Game(NamedTuple):
    stacks: Sequence[float]  # before posting, in order of acting: the blinds come last
    small_blind: float
    big_blind: float
    ante: float = 0  # from each seat
    big_blind_ante: float = 0  # from the big blind, for the whole table
    prizes: Sequence[float] = ()
    others: Sequence[float] = ()
    bounties: Sequence[float] = ()
    paid_now: float = 0
    opening: Opening | None = None
    locks: Mapping[Spot, ByClass] = {}

    @property
    def positions(self) -> list[str]:
        seats = len(self.stacks)
        early = max(0, seats - 6)
        return [*POSITIONS[:early], *POSITIONS[early - seats :]]

    @property
    def setting(self) -> Setting[float]:
        """A big blind who cannot cover both the blind and its ante pays the blind first."""
        last = len(self.stacks) - 1
        posts: list[Post[float]] = [(seat, "ante", self.ante) for seat in range(last + 1)]
        posts += (last - 1, "blind", self.small_blind), (last, "blind", self.big_blind)
        return Setting(
            self.stacks,
            big_blind=self.big_blind,
            posts=[*posts, (last, "dead", self.big_blind_ante)],
            prizes=self.prizes,
            others=self.others,
            bounties=self.bounties,
            paid_now=self.paid_now,
        )
