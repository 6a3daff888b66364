"""Who won and why, and how likely that was."""

from collections.abc import Sequence
from typing import NamedTuple

from ..hand.streets import RIVER
from .made import Made

WHEN = ("before the flop", "on the flop", "on the turn")
# Past this a loss is no rare event, and "1 time in 2" would round it badly.
RARE = 0.3


class Chances(NamedTuple):
    """One player's, on one street."""

    equity: float
    win: float
    lose: float


def showdown_words(highs: Sequence[Made], lows: Sequence[Made | None]) -> str:
    """As in "A flush beats three aces"."""
    best, *rest = sorted(highs, reverse=True)
    low = max(filter(None, lows), default=None)
    if low:
        words = f"{best.brief} for high, and {low.name} for low"
    elif best.strength == rest[0].strength:
        words = f"a split pot: {best.name}"
    elif best.brief != rest[0].brief:
        words = f"{best.brief} beats {rest[0].brief}"
    elif best.name != rest[0].name:
        words = f"{best.name} beats {rest[0].name}"
    else:
        words = (
            f"{best.name} wins with {'higher cards' if 'flush' in best.name else 'a better kicker'}"
        )
    return words[0].upper() + words[1:]


def luck_words(names: Sequence[str], streets: Sequence[Sequence[Chances]]) -> str:
    """The best moment of whoever fell furthest, or that the favourite held up."""
    end, seats = streets[RIVER], range(len(names))
    moments = [(street, seat) for street in range(RIVER) for seat in seats]

    def was_favourite(street: int, seat: int) -> bool:
        others = (streets[street][other].equity for other in seats if other != seat)
        return streets[street][seat].equity > max(others) + 1e-9

    def fell_short(street: int, seat: int) -> bool:
        """A part of the pot is bad luck only for a hand that would usually take all of it."""
        return bool(end[seat].lose) or (not end[seat].win and streets[street][seat].win > 0.5)

    falls = [
        (streets[street][seat].equity - end[seat].equity, street, seat)
        for street, seat in moments
        if was_favourite(street, seat) and fell_short(street, seat)
    ]
    fall, street, seat = max(falls, default=(0, 0, 0))
    if fall > 0:
        then = streets[street][seat]
        fate, chance = (
            ("loses", then.lose) if end[seat].lose else ("does not win it all", 1 - then.win)
        )
        was = f"{names[seat]} was {_percent(then.equity)} {WHEN[street]}"
        return f"{was}. From there that hand {fate} {_how_often(chance)}."
    for seat in seats:
        if end[seat].win and all(was_favourite(street, seat) for street in range(RIVER)):
            equity, street = min((streets[street][seat].equity, street) for street in range(RIVER))
            lowest = f"{_percent(equity)} {WHEN[street]}"
            return f"{names[seat]} was the favourite all the way, and at worst {lowest}."
    return ""


def _percent(equity: float) -> str:
    return "over 99%" if 0.995 <= equity < 1 else f"{equity:.0%}"


def _how_often(chance: float) -> str:
    if chance > RARE:
        return f"about {round(10 * chance)} times in 10"
    return f"about 1 time in {round(1 / chance):,}"
