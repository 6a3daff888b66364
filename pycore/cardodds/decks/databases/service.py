"""What a look-up needs of a public card database."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..cards.pack import PackCard

Entry = dict[str, Any]


class Call(NamedTuple):
    """A path under the service's address. With a `body`, which is JSON, it is a POST."""

    path: str
    body: str | None = None


class Service(NamedTuple):
    """`read` takes the names and each call's answer, and gives the cards by those names."""

    name: str
    calls: Callable[[Sequence[str]], list[Call]]
    read: Callable[[Sequence[str], Sequence[Any]], dict[str, PackCard]]
    pause: float  # seconds between calls
    lockout: float  # seconds that it shuts out a caller who asked too often
    none_found: int | None = None  # the status that it gives when it knows no name of a call
