"""Replies as tables and range grids, for notebooks and data frames."""

from collections.abc import Mapping
from typing import Any

from ...errors import InputError, quote


class ShownReply(dict[str, Any]):
    """A reply that knows its request. It is a plain dict in every other way."""

    request: Mapping[str, Any]

    def _repr_html_(self) -> str:
        from .display import as_html

        return as_html(self.request, self)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        from .display import as_text

        printer.text(as_text(self.request, self))


def shown(request: Mapping[str, Any], reply: Mapping[str, Any]) -> ShownReply:
    result = ShownReply(reply)
    result.request = request
    return result


def rows(reply: Mapping[str, object], table: str | None = None) -> list[dict[str, Any]]:
    """A reply's main table, or the one named, as flat rows that a DataFrame takes."""
    from .tables import tables

    if not isinstance(reply, ShownReply):
        raise InputError("reply", "Give the whole reply of a function such as cardodds.equity.")
    found = tables(reply.request, reply)
    if table is not None and table not in found:
        raise InputError("table", f"{quote(table)} is not a table here. Use {', '.join(found)}.")
    return found[table or next(iter(found))]
