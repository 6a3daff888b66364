"""What the typed functions share."""

from typing import Literal

from ..api import work
from ..steps import OnProgress, finish
from .notebook import shown

# As in poker/games.py, which is not imported because it would load the engine.
GameName = Literal[
    "holdem", "omaha", "omaha5", "omaha6", "omaha8", "omaha5-8", "shortdeck", "shortdeck-trips"
]


def ask(kind: str, progress: OnProgress | None = None, **fields: object) -> object:
    request = {"ask": kind, **fields}
    return shown(request, finish(work(request), progress))
