"""What is to be solved."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import Card, CardSet
from ..hand.setting import Setting
from ..ranges.model import Weights
from ..table import Table
from .sizes import Sizes
from .tree import Action

# Actions as they are written, and cards.
Line = Sequence[str | Card]


class Locked(NamedTuple):
    """At a point, each hand takes an action for as much of the time as its weight."""

    line: Line
    hands: Weights
    action: str


class Spot(NamedTuple):
    table: Table
    ranges: Sequence[Weights]  # of live hands. The first acts first.
    setting: Setting[float]
    sizes: Sizes | None = None  # None leaves them to the solver
    locks: Sequence[Locked] = ()
    played: Sequence[Action] = ()  # a line that the tree must have
    # For each player, hands that are solved too, though the other never expects them.
    guests: Sequence[Sequence[CardSet]] = ((), ())
