"""Card Odds: poker equity, flop odds and deck draws.

>>> import cardodds
>>> cardodds.equity(["AhKd", "AcQd"], board="9s5d2c")["players"][0]["wins"]
827
>>> cardodds.draw(deck=20, copies=2, draws=5)["at_least"]["fraction"]
'17/38'
"""

from .api import answer
from .errors import InputError
from .library.decks import deck, deck_keep, deck_report, deck_tune, draw
from .library.notebook import rows
from .library.poker import (
    allin,
    call,
    equity,
    flop,
    flops,
    hand_range,
    history,
    holdings,
    icm,
    line,
    outs,
    price,
    pushfold,
    select,
    session,
    shove,
    solve,
)

__all__ = [
    "InputError",
    "allin",
    "answer",
    "call",
    "deck",
    "deck_keep",
    "deck_report",
    "deck_tune",
    "draw",
    "equity",
    "flop",
    "flops",
    "hand_range",
    "history",
    "holdings",
    "icm",
    "line",
    "outs",
    "price",
    "pushfold",
    "rows",
    "select",
    "session",
    "shove",
    "solve",
]
