"""What the typed functions share."""

from ..api import work
from ..steps import OnProgress, finish
from .notebook import shown


def ask(kind: str, progress: OnProgress | None = None, **fields: object) -> object:
    request = {"ask": kind, **fields}
    return shown(request, finish(work(request), progress))
