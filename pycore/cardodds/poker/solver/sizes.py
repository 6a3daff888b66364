"""The sizes of bets and raises that a tree has."""

from collections.abc import Callable, Iterator
from typing import Final, Literal, NamedTuple

from ..hand.hand import Hand
from ..hand.sizes import Size, total_of
from ..hand.streets import FLOP, RIVER, TURN

# The share of the pot that, bet and called on every street, puts the stacks in by the river.
GEOMETRIC: Final = "geometric"
ALL_IN = Size(1, "all in")
Bet = Size | Literal["geometric"]


def _total(size: Bet, hand: Hand[float], seat: int) -> float:
    pot, most = hand.pot + hand.owed(seat), hand.all_in(seat)
    if size != GEOMETRIC:
        return max(total_of(size, hand, seat), hand.size(seat, 0))
    growth = (1 + 2 * (most - hand.highest) / pot) ** (1 / (RIVER - hand.street + 1))
    return most if hand.street == RIVER else hand.size(seat, (growth - 1) / 2)


class Options(NamedTuple):
    """One player's, on one street."""

    bets: tuple[Bet, ...] = ()
    raises: tuple[Bet, ...] = ()


class Sizes(NamedTuple):
    options: dict[tuple[int, int], Options]  # by street and seat
    raises: int | None = None  # the most on a street
    leads: bool = True  # whether the first player may bet into the last street's bettor
    all_in_within: float = 0  # A bet that would leave less of the pot behind is all in.

    def totals(self, hand: Hand[float], seat: int) -> Iterator[float]:
        options, most = self.options.get((hand.street, seat), Options()), hand.all_in(seat)
        for size in options.raises if hand.highest else options.bets:
            total = _total(size, hand, seat)
            called = hand.pot + hand.owed(seat) + 2 * (total - hand.highest)
            yield most if most - total < self.all_in_within * called else total

    def smaller(self) -> Iterator["Sizes"]:
        """Ever smaller trees, each with one thing less, beginning with what matters least."""
        sizes = self
        for step in STEPS:
            while (less := step(sizes)) != sizes:
                yield (sizes := less)


def _cap(most: int) -> "Step":
    return lambda sizes: sizes._replace(
        raises=min(most, most if sizes.raises is None else sizes.raises)
    )


def _keep(bets: int, raises: int, *streets: int) -> "Step":
    """One size less for each player on these streets, down to so many."""

    def step(sizes: Sizes) -> Sizes:
        options = {
            (street, seat): Options(_fewer(own.bets, bets), _fewer(own.raises, raises))
            for (street, seat), own in sizes.options.items()
            if street in streets
        }
        return sizes._replace(options=sizes.options | options)

    return step


def _fewer(sizes: tuple[Bet, ...], least: int) -> tuple[Bet, ...]:
    """Without the size that is furthest from two thirds of the pot. An all-in costs little."""
    others = [size for size in sizes if size != ALL_IN]
    if len(others) <= least:
        return sizes
    shares = [size for size in others if size != GEOMETRIC and size.unit == "pot"]
    odd = max(shares, key=lambda size: abs(size.value - 2 / 3), default=others[-1])
    return tuple(size for size in sizes if size != odd) or (ALL_IN,)


Step = Callable[[Sizes], Sizes]
STREETS = FLOP, TURN, RIVER
STEPS: list[Step] = [
    _cap(3),
    _keep(3, 1, *STREETS),
    _cap(2),
    _keep(2, 1, *STREETS),
    _cap(1),
    lambda sizes: sizes._replace(leads=False),
    *(_keep(1, 1, street) for street in reversed(STREETS)),
    *(_keep(1, 0, street) for street in reversed(STREETS)),
    _cap(0),
]


def _both(bets: list[float], raises: list[float], *last: Size) -> Options:
    return Options(*((*(Size(x, "pot") for x in shares), *last) for shares in (bets, raises)))


def usual_sizes(start: int) -> Sizes:
    """The richest tree that is chosen unasked. The street in view has the most choice."""
    first = _both([0.33, 0.75], [0.6])
    streets = {
        FLOP: {FLOP: first, TURN: _both([0.75], [0.6]), RIVER: _both([0.75], [], ALL_IN)},
        TURN: {TURN: first, RIVER: _both([0.33, 0.75], [0.6], ALL_IN)},
        RIVER: {RIVER: _both([0.33, 0.75, 1.5], [0.6], ALL_IN)},
    }[start]
    options = {(street, seat): own for street, own in streets.items() for seat in (0, 1)}
    return Sizes(options, raises=2, all_in_within=0.15)
