"""The `rake` key, for every request that has one."""

from math import inf
from typing import NotRequired, TypedDict

from ...fields import Fields
from ...poker.hand.pots import NO_RAKE, Rake
from .chips import MOST_CHIPS

MOST_SHARE = 0.5


class RakeKey(TypedDict):
    """The room's cut. Each pot pays in proportion, and a bet that is not called pays none."""

    share: float
    """Of all the pots together, from 0 to 0.5."""
    cap: NotRequired[float]
    """The most that a hand pays. By default there is no cap."""


def read_rake(fields: Fields) -> Rake:
    if not fields.has("rake"):
        return NO_RAKE
    rake = fields.record("rake", RakeKey)
    cap = rake.number("cap", most=MOST_CHIPS) if rake.has("cap") else inf
    return Rake(rake.number("share", most=MOST_SHARE), cap)
