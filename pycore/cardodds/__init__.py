"""Card Odds: poker equity, flop odds and deck draws.

>>> import cardodds
>>> cardodds.equity(["AhKd", "AcQd"], board="9s5d2c")["players"][0]["wins"]
827
>>> cardodds.draw(deck=20, copies=2, draws=5)["at_least"]["fraction"]
'17/38'
"""

from .api import answer
from .errors import InputError
from .library.decks import draw
from .library.equity import equity
from .library.histories import history
from .library.money import price
from .library.study import flop, outs

__all__ = ["InputError", "answer", "draw", "equity", "flop", "history", "outs", "price"]
