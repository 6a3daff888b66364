"""The classes that a request picks: `any_of`, `all_of` and `none_of`."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...errors import quote
from ...fields import Fields
from ...planes.logic import Plane, all_of, any_of, without

TICK_KEYS = ("any_of", "all_of", "none_of")


class Ticks(NamedTuple):
    any_of: Sequence[str]
    all_of: Sequence[str]
    none_of: Sequence[str]

    def matching(self, classes: Mapping[str, Plane], full: Plane) -> Plane:
        """The lanes that pass all three lists. An empty list asks nothing."""
        some = any_of(classes[name] for name in self.any_of) if self.any_of else full
        wanted = all_of((classes[name] for name in self.all_of), some)
        return without(wanted, any_of(classes[name] for name in self.none_of))


def read_ticks(fields: Fields, names: Sequence[str]) -> Ticks | None:
    """The request's filter, or None if it names no class."""
    ticks = Ticks(*(read_classes(fields, key, names) for key in TICK_KEYS))
    for name in ticks.none_of:
        if name in ticks.any_of or name in ticks.all_of:
            raise fields.error("none_of", f"{quote(name)} is both wanted and left out. Remove one.")
    return ticks if any(ticks) else None


def read_classes(fields: Fields, key: str, names: Sequence[str]) -> list[str]:
    found = (read_class(fields, key, text, names) for text in fields.texts(key, []))
    return list(dict.fromkeys(found))


def read_class(fields: Fields, key: str, text: str, names: Sequence[str]) -> str:
    """The class that a text such as `flush_draw` or `Flush draw` names."""
    name = re.sub(r"[\s-]+", "_", text.strip().lower())
    if name not in names:
        raise fields.error(key, f"{quote(text)} is not a class. Use {', '.join(names)}.")
    return name
