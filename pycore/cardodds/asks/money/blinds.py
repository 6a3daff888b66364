"""Reads the blinds, antes and rake of a push/fold game."""

from dataclasses import replace
from math import inf
from typing import NotRequired, TypedDict

from ...errors import InputError
from ...fields import Fields
from ...poker.hand.setting import Setting
from ...poker.money.pushfold.seating import seating
from .chips import read_amount, read_amounts, written
from .rake import RakeKey, read_rake

BLINDS = ("The small blind", "The big blind")


class BlindKeys(TypedDict):
    blinds: list[float]
    """The small and the big. The function and the command default to 0.5 and 1."""
    ante: NotRequired[float]
    """From each seat."""
    big_blind_ante: NotRequired[float]
    """From the big blind, for the table. One who cannot cover both pays the blind first."""
    rake: NotRequired[RakeKey]
    """Only a showdown pays it. The cap is in chips, like the blinds."""


def read_blinds(fields: Fields, seats: int) -> Setting[float]:
    """A table whose stacks are not yet known."""
    if len(fields.items("blinds")) != len(BLINDS):
        raise InputError("blinds", "Give two blinds, the small and the big, such as [0.5, 1].")
    small, big = read_amounts(fields, "blinds", BLINDS.__getitem__)
    if not big:
        raise InputError("blinds", "The big blind is 0. Give one above 0.", index=1)
    if small > big:
        message = f"The small blind of {written(small)} is over the big blind of {written(big)}."
        raise InputError("blinds", f"{message} Swap them.", index=0)
    antes = (read_amount(fields, key, "The ante", 0, big) for key in ("ante", "big_blind_ante"))
    return replace(seating([inf] * seats, small, big, *antes), rake=read_rake(fields, big))
