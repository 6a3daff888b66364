"""Reads the keys of a request, checking each once, at the edge."""

from collections.abc import Collection, Mapping
from typing import TypeGuard, TypeVar

from .errors import InputError, quote

Option = TypeVar("Option", bound=str)
Keys = Collection[str] | type  # listed, or those of a TypedDict

# What an error calls a number that a player can type. Its `field` still has the key.
CALLED = {
    "all_in_up_to": "The largest all-in to offer",
    "all_in_within": "The nearness that makes a bet all in",
    "amount": "The mana a turn",
    "banish": "The number of cards banished",
    "by": "A deadline",
    "copies": "The number of copies",
    "deck": "The deck size",
    "draw": "The number of cards drawn",
    "draws": "The number of cards drawn",
    "floor": "The fewest cards to keep",
    "free": "The number of free mulligans",
    "hand": "The hand size",
    "lands": "The number of lands",
    "look": "The number of cards looked at",
    "mulligans": "The number of mulligans",
    "others": "The number of other cards",
    "paid_now": "The part paid at once",
    "prizes": "The number of prizes",
    "raises": "The number of raises",
    "seed": "The seed",
    "side": "The number of copies in the sideboard",
    "spare": "The number of other cards",
    "target": "The target",
    "trials": "The number of trials",
    "want": "The number of copies wanted",
    "within": "The accuracy",
}


def is_number(value: object, least: float, most: float) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most


class Fields:
    """A JSON object with known keys. A key without a default is required; null means absent.

    An object nested in a request passes `within`, the top-level key that its errors name.
    """

    def __init__(self, given: object, keys: Keys, within: str | None = None) -> None:
        known = keys.__annotations__ if isinstance(keys, type) else keys
        if not isinstance(given, Mapping):
            raise InputError(
                within or "request", f"{quote(given)} should be an object with {', '.join(known)}."
            )
        self.given: Mapping[str, object] = given
        self.within = within
        for key in given:
            if key not in known:
                raise self.error(
                    str(key), f"{quote(key)} is not a key here. Use {', '.join(known)}."
                )

    @staticmethod
    def of(**given: object) -> "Fields":
        """Keys that the core has written, for one of its own readers."""
        return Fields(given, given)

    def error(self, key: str, message: str) -> InputError:
        return InputError(self.within or key, message)

    def has(self, key: str) -> bool:
        return self.given.get(key) is not None

    def value(self, key: str, default: object = None, called: str | None = None) -> object:
        if self.has(key):
            return self.given[key]
        if default is None:
            raise self.error(key, f"{called or quote(key)} is missing. Give it a value.")
        return default

    def record(self, key: str, keys: Keys, default: object = None) -> "Fields":
        return Fields(self.value(key, default), keys, self.within or key)

    def text(self, key: str, default: str | None = None) -> str:
        value = self.value(key, default)
        if not isinstance(value, str):
            raise self.error(key, f"{key} must be text, not {quote(value)}. Put it in quotes.")
        return value

    def choice(self, key: str, options: Collection[Option], default: str | None = None) -> Option:
        text = self.text(key, default)
        for option in options:
            if option == text.strip().lower():
                return option
        raise self.error(key, f"{quote(text)} is not a known {key}. Use {', '.join(options)}.")

    def choices(self, key: str, options: Collection[str]) -> list[str]:
        for text in (texts := self.texts(key, [])):
            if text not in options:
                raise self.error(key, f"{quote(text)} is not a {key}. Use {', '.join(options)}.")
        return texts

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.value(key, default)
        if not isinstance(value, bool):
            raise self.error(key, f"{key} must be true or false, not {quote(value)}.")
        return value

    def items(self, key: str, default: list[object] | None = None) -> list[object]:
        value = self.value(key, default)
        if not isinstance(value, list | tuple):
            raise self.error(key, f"{key} must be a list, not {quote(value)}. Put it in [ ].")
        return list(value)

    def few(self, key: str, most: int, called: str = "") -> list[object]:
        """A list with a limit, which is empty if it is absent."""
        if len(items := self.items(key, [])) > most:
            message = f"There are {len(items):,} {called or key}, and the limit is {most:,}."
            raise self.error(key, message)
        return items

    def texts(self, key: str, default: list[object] | None = None) -> list[str]:
        items = self.items(key, default)
        for item in items:
            if not isinstance(item, str):
                raise self.error(
                    key, f"{key} must list texts, not {quote(item)}. Put it in quotes."
                )
        return [str(item) for item in items]

    def whole(
        self, key: str, default: int | None = None, *, least: int = 0, most: int, called: str = ""
    ) -> int:
        """A key that means something else here than in `CALLED` says what it is `called`."""
        value = self.value(key, default, called := called or CALLED.get(key, ""))
        if not is_number(value, least, most) or value % 1:
            wanted = f"a whole number from {least:,} to {most:,}"
            raise self.error(key, f"{called or key} must be {wanted}, not {quote(value)}.")
        return int(value)

    def number(
        self, key: str, default: float | None = None, *, least: float = 0, most: float
    ) -> float:
        value = self.value(key, default, called := CALLED.get(key))
        if not is_number(value, least, most):
            wanted = f"a number from {least:,} to {most:,}"
            raise self.error(key, f"{called or key} must be {wanted}, not {quote(value)}.")
        return float(value)
