"""The `rake` key, for every request that has one."""

from math import inf
from typing import NotRequired, TypedDict

from ...errors import blaming
from ...fields import Fields
from ...poker.hand.pots import NO_RAKE, Rake
from .chips import read_amount, read_share

MOST_SHARE = 0.5


class RakeKey(TypedDict):
    """The room's cut. Each pot pays in proportion, and a bet that is not called pays none."""

    share: float
    """Of all the pots together, from 0 to 0.5."""
    cap: NotRequired[float]
    """The most that a hand pays. By default there is no cap."""


def read_rake(fields: Fields, big_blind: float = 0) -> Rake:
    """An error's index is 0 for the share, and 1 for the cap."""
    if not fields.has("rake"):
        return NO_RAKE
    rake = fields.record("rake", RakeKey)
    with blaming("rake", index=1):
        cap = read_amount(rake, "cap", "The cap", None, big_blind) if rake.has("cap") else inf
    with blaming("rake", index=0):
        return Rake(read_share(rake, "share", "The rake", MOST_SHARE), cap)
