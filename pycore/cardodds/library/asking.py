"""What the typed functions share."""

from collections.abc import Mapping, Sequence

from ..api import work
from ..steps import OnProgress, finish
from .notebook import shown


def ask(kind: str, progress: OnProgress | None = None, **fields: object) -> object:
    request = {"ask": kind} | {key: as_json(value) for key, value in fields.items()}
    return shown(request, finish(work(request), progress))


def as_json(value: object) -> object:
    """A copy in plain lists and dicts: a notebook passes arrays, and reuses its lists in loops."""
    if hasattr(value, "tolist"):  # NumPy's and pandas's
        return value.tolist()
    if isinstance(value, Mapping):
        return {key: as_json(part) for key, part in value.items()}
    if isinstance(value, Sequence) and not isinstance(value, str | bytes):
        return list(map(as_json, value))
    return value
