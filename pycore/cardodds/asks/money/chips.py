"""Reads amounts of chips and prizes, for every request that has them."""

from collections.abc import Callable, Sequence
from math import inf

from ...errors import InputError, quote
from ...fields import Fields
from ...poker.hand.hand import PLACES
from ...poker.hand.line import written as written
from ...poker.hand.sizes import Size, read_size
from ...poker.money import icm

MOST_CHIPS = 10**15
FEWEST_CHIPS = 1e-9
MOST_AMOUNTS = icm.MOST_PLAYERS

# How an error names the amount at an index.
Naming = Callable[[int], str]


def of_player(what: str) -> Naming:
    return lambda index: f"Player {index + 1}'s {what}"


def checked_size(value: object, key: str, name: str, **where: int) -> Size:
    """A number, or text as players type it."""
    if value is None:
        raise InputError(key, f"{name} is missing. Give a number.", **where)
    size = read_size(value) if isinstance(value, str) else None
    if not isinstance(value, bool) and isinstance(value, int | float) and value >= 0:
        size = Size(value)
    if not size:
        raise InputError(key, f"{name} must be a number, 0 or more, not {quote(value)}.", **where)
    if size.value and not FEWEST_CHIPS <= size.value <= MOST_CHIPS:
        message = f"{name} is {quote(value)}. Give an amount from 10^-9 to 10^15."
        raise InputError(key, message, **where)
    return Size(float(size.value), size.unit)


def checked(value: object, key: str, name: str, big_blind: float = 0, /, **where: int) -> float:
    """An amount of chips. Given the big blind, it may be typed in those."""
    amount, unit = checked_size(value, key, name, **where)
    if unit == "chips" or (unit == "bb" and big_blind):
        return round(amount * big_blind, PLACES) if unit == "bb" else amount
    why = "No big blind is given" if unit == "bb" else "Only a bet or a raise can be sized so"
    raise InputError(key, f"{name} is {quote(value)}. {why}: write it as a number.", **where)


def read_amount(
    fields: Fields, key: str, name: str, default: float | None = None, big_blind: float = 0
) -> float:
    given = fields.given[key] if fields.has(key) else default
    return checked(given, fields.within or key, name, big_blind)


def read_share(
    fields: Fields, key: str, name: str, most: float, default: float | None = None
) -> float:
    """A number, or text with its percent sign."""
    if not isinstance(typed := fields.value(key, default), str):
        return fields.number(key, default, most=most)
    size = read_size(typed)
    if not size or size.unit != "pot" or size.value > most:
        raise fields.error(key, f"{name} must be from 0% to {most:.0%}, not {quote(typed)}.")
    return size.value


def read_amounts(
    fields: Fields,
    key: str,
    name: Naming,
    *,
    unknown: float | None = None,
    most: int = MOST_AMOUNTS,
    big_blind: float = 0,
) -> list[float]:
    """An absent list is empty. A null in it is `unknown`, if that is given."""
    return [
        unknown
        if value is None and unknown
        else checked(value, key, name(index), big_blind, index=index)
        for index, value in enumerate(fields.few(key, most))
    ]


def read_each(fields: Fields, key: str, what: str, players: int) -> list[float]:
    """One amount for each player."""
    amounts = read_amounts(fields, key, of_player(what))
    if len(amounts) != players:
        message = f"{players} players need {players} {key}, not {len(amounts)}. Give one for each."
        raise InputError(key, message)
    return amounts


def read_stacks(fields: Fields, players: int) -> list[float]:
    """The hand's players' stacks, and then any others'. Without prizes, one may be unknown."""
    unknown = None if fields.items("prizes", []) else inf
    stacks = read_amounts(fields, "stacks", of_player("stack"), unknown=unknown)
    if len(stacks) < players and (stacks or not unknown):
        raise InputError(
            "stacks",
            f"Player {len(stacks) + 1}'s stack is missing. Give a stack for each player.",
            index=len(stacks),
        )
    return stacks or [inf] * players


def check_chips(amounts: Sequence[float], key: str) -> None:
    for index, amount in enumerate(amounts):
        if not amount:
            message = f"Player {index + 1} has no chips to play with. Give some, or remove them."
            raise InputError(key, message, index=index)


def plain(amount: float) -> str:
    """As a box of the page holds it."""
    return written(amount).replace(",", "")
