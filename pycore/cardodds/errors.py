"""The one exception that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_QUOTE = 60


class InputError(ValueError):
    """A request that cannot be answered: `field` names its key, `message` says how to mend it."""

    def __init__(self, field: str, message: str, **where: int) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message
        # Lets a page point at the fault: `index` into a list, `start` and `end` into a text.
        self.where = where

    def __str__(self) -> str:
        return self.message

    def as_json(self) -> dict[str, object]:
        return {"field": self.field, "message": self.message, **self.where}


@contextmanager
def blaming(field: str, heading: str = "", **where: int) -> Iterator[None]:
    """Makes any error from inside one about this field, or about its item at an `index`."""
    try:
        yield
    except InputError as error:
        raise InputError(field, heading + error.message, **error.where | where) from None


def quote(value: object) -> str:
    """The user's input as a message shows it, cut short if it is long."""
    try:
        text = str(value)
    except (ValueError, RecursionError):  # str() refuses very long ints and very deep lists
        return "a value too large to show"
    if len(text) > LONGEST_QUOTE:
        text = text[: LONGEST_QUOTE - 1] + "…"
    return f'"{text}"'
