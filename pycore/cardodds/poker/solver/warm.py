"""Makes the solver's modules ahead of need, in pure Python, for a snapshot of memory to keep."""

from ...steps import finish
from ...wasm.host import Host
from ..cards import card_set
from ..games import GAMES
from ..hand.setting import Setting
from ..hand.streets import RIVER
from ..table import Table
from .engine.memory import Memory
from .plan import plan
from .solve import Solve
from .spot import Spot


def prepare() -> None:
    table = Table(GAMES["holdem"], tuple(range(5)), 0)
    ranges = [{card_set(cards): 1.0} for cards in ((50, 51), (48, 49))]
    made = finish(plan(Spot(table, ranges, Setting[float]([1, 1], pot=1, start=RIVER))))
    for compact in False, True:
        finish(Solve(made._replace(compact=compact)).set_up([Memory(Host())]))
