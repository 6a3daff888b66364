"""The sizes of bets and raises that a tree has."""

from collections.abc import Callable, Iterable, Iterator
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
    all_in_up_to: float | None = None  # in pots. A larger one is left out if it has company.

    def totals(self, hand: Hand[float], seat: int) -> Iterator[float]:
        options, most = self.options.get((hand.street, seat), Options()), hand.all_in(seat)
        sizes, pot = options.raises if hand.highest else options.bets, hand.pot + hand.owed(seat)
        if self.all_in_up_to is not None and most - hand.highest > self.all_in_up_to * pot:
            sizes = tuple(size for size in sizes if size != ALL_IN) or sizes
        for size in sizes:
            total = _total(size, hand, seat)
            called = pot + 2 * (total - hand.highest)
            yield most if most - total < self.all_in_within * called else total

    def smaller(self, steps: Iterable["Step"]) -> Iterator["Sizes"]:
        """Ever smaller trees, each with one thing less."""
        sizes = self
        for step in steps:
            while (less := step(sizes)) != sizes:
                yield (sizes := less)


Step = Callable[[Sizes], Sizes]


def _cap(most: int) -> Step:
    return lambda sizes: sizes._replace(
        raises=min(most, most if sizes.raises is None else sizes.raises)
    )


def _change(change: Callable[[Options, float], Options], *streets: int) -> Step:
    """The same for each player on these streets. It is told the street's usual share of the pot."""

    def step(sizes: Sizes) -> Sizes:
        options = {
            (street, seat): change(own, USUAL_SHARE[street]) if street in streets else own
            for (street, seat), own in sizes.options.items()
        }
        return sizes._replace(options=options)

    return step


def _keep(bets: int, raises: int, *streets: int) -> Step:
    """One size less, down to so many besides an all-in, which costs little."""
    return _change(
        lambda own, usual: Options(
            _fewer(own.bets, bets, usual), _fewer(own.raises, raises, usual)
        ),
        *streets,
    )


def _fewer(sizes: tuple[Bet, ...], least: int, usual: float) -> tuple[Bet, ...]:
    others = [size for size in sizes if size != ALL_IN]
    if len(others) <= least:
        return sizes
    shares = [size for size in others if size != GEOMETRIC and size.unit == "pot"]
    odd = max(shares, key=lambda size: abs(size.value - usual), default=others[-1])
    return tuple(size for size in sizes if size != odd) or (ALL_IN,)


def _one_bet(own: Options, _usual: float) -> Options:
    return own._replace(bets=tuple(size for size in own.bets if size != ALL_IN) or own.bets)


def _no_raise(own: Options, _usual: float) -> Options:
    return own._replace(raises=())


USUAL_SHARE = {FLOP: 0.5, TURN: 2 / 3, RIVER: 2 / 3}
# What matters least goes first. These leave a bet and a raise on every street.
TRIMS: list[Step] = [
    _cap(3),
    _keep(3, 1, FLOP, TURN, RIVER),
    _cap(2),
    _keep(2, 1, FLOP, TURN, RIVER),
    _cap(1),
    lambda sizes: sizes._replace(leads=False),
    *(_keep(1, 1, street) for street in (RIVER, TURN, FLOP)),
    _keep(1, 0, RIVER),
    _change(_one_bet, FLOP, TURN, RIVER),
    _keep(1, 0, TURN),
]
# These change how the hand is played, so they are only for a tree that would not fit otherwise.
CUTS: list[Step] = [_change(_no_raise, RIVER), _change(_no_raise, TURN), _keep(1, 0, FLOP), _cap(0)]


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
    return Sizes(options, raises=2, all_in_within=0.15, all_in_up_to=4)
