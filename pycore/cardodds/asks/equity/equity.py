"""Each player's average share of the pot, if every hand goes to showdown.

Without `trials`, a simulation runs until its 95% margin is 0.05 points. `exact` refuses a spot that
would take over about two minutes, or a range of over 1,500,000 hands.
"""

from typing import NotRequired, get_args

from ...fields import Fields
from ...poker.equity.solve import Backend, solve
from ...steps import Steps
from ..method import MethodKeys, read_method
from .equity_reply import EquityReply, equity_reply
from .spot import SpotKeys, read_spot


class Request(SpotKeys, MethodKeys):
    backend: NotRequired[Backend]
    """For checking one back end against the other."""


def steps(fields: Fields) -> Steps[EquityReply]:
    method = read_method(fields)
    backend = fields.choice("backend", get_args(Backend), "auto")
    spot = yield from read_spot(fields)
    return equity_reply((yield from solve(spot, method, equity_reply, backend)))
