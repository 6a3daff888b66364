"""Each pot of an all-in, and what each player can expect of them in chips and in prizes.

A player wins no more from another than their own stake, so the stakes are cut into pots at each
live player's level. Every player's cards block in every pot, and a tie splits a pot evenly, without
odd chips. Of players who go out together, the one who began with more finishes higher. An amount is
0, or from 10^-9 to 10^15.
"""

from operator import add
from typing import NotRequired

from ...fields import Fields
from ...poker.money.allin import all_in
from ...steps import Steps
from ..equity.spot import SpotKeys, read_spot
from ..method import MethodKeys, read_method
from .chips import check_chips, read_amount, read_each, read_stacks
from .money_reply import AllInReply, all_in_reply
from .rake import RakeKey
from .stakes import read_hand
from .tournament_keys import TournamentKeys


class Request(SpotKeys, MethodKeys, TournamentKeys):
    stakes: list[float]
    """What each player has in when the betting ends."""
    pot: NotRequired[float]
    """Dead chips, which join the main pot. Default 0."""
    folded: NotRequired[list[float]]
    """The stakes of players who have left the hand. They are cut into the pots like any other."""
    rake: NotRequired[RakeKey]
    stacks: NotRequired[list[float]]
    """With `prizes`, the chips behind: the hand's players first, then everyone else."""


def steps(fields: Fields) -> Steps[AllInReply]:
    method, spot = read_method(fields), (yield from read_spot(fields))
    stakes = read_each(fields, "stakes", "stake", len(spot.seats))
    check_chips(stakes, "stakes")
    behind = read_stacks(fields, len(stakes))
    before = [*map(add, behind, stakes), *behind[len(stakes) :]]
    hand, notes = read_hand(fields, spot, before, stakes, read_amount(fields, "pot", "The pot", 0))
    return all_in_reply((yield from all_in(spot, hand, method)), notes)
