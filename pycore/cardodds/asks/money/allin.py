"""The `allin` request: each pot, and what each player can expect in chips and in prizes."""

from operator import add
from typing import NotRequired

from ...fields import Fields
from ...poker.hand.pots import split
from ...poker.money.allin import all_in
from ...steps import Steps
from ..equity.spot import SpotKeys, read_spot
from ..method import MethodKeys, read_method
from .chips import check_chips, read_amount, read_each, read_folded, read_stacks
from .money_reply import AllInReply, all_in_reply
from .rake import RakeKey, read_rake
from .tournament_keys import TournamentKeys, read_tournament


class AllInRequest(SpotKeys, MethodKeys, TournamentKeys):
    stakes: list[float]
    pot: NotRequired[float]
    folded: NotRequired[list[float]]
    rake: NotRequired[RakeKey]
    stacks: NotRequired[list[float]]


REQUEST = AllInRequest


def steps(fields: Fields) -> Steps[AllInReply]:
    method, spot = read_method(fields), (yield from read_spot(fields))
    stakes = read_each(fields, "stakes", "stake", len(spot.seats))
    check_chips(stakes, "stakes")
    pots = split(stakes, read_amount(fields, "pot", "The pot", 0), read_folded(fields))
    pots = pots.raked(read_rake(fields))
    behind = read_stacks(fields, len(stakes))
    before = [*map(add, behind, stakes), *behind[len(stakes) :]]
    tournament, notes = read_tournament(fields, before)
    return all_in_reply((yield from all_in(spot, pots, method, tournament)), notes)
