"""The exact chance of drawing copies of one card, in any game.

Each number is whole, with at most 600 digits. One of 2⁵³ or more, which JavaScript would round, may
be a text of digits. The work depends on the smallest of the copies, the draws and what each leaves
of the deck, so a deck of 10³⁰ is as quick as one of 60. It is refused if the count of all hands has
over about 20,000 digits, as for a million copies and a million draws.
"""

from fractions import Fraction
from typing import NotRequired, TypedDict

from ...decks.single.digits import SAFE_DIGITS
from ...decks.single.formula import Formula, formula
from ...decks.single.hypergeometric import Draw
from ...decks.single.neighbours import further_cards, other_copies, size
from ...errors import InputError, quote
from ...fields import CALLED, Fields
from ...steps import Progress, Steps, as_part
from .values import Exact, exact

MOST_DIGITS = 20_000  # in the count of all hands
SAFE_IN_JSON = 2**53


class Request(TypedDict):
    deck: int
    copies: int
    draws: int
    """Cards drawn, the opening hand included."""
    want: NotRequired[int]
    """Copies wanted. The default is 1."""


class DrawRow(TypedDict):
    """The chance with another number of cards drawn, or of copies played."""

    draws: int
    copies: int
    at_least: Exact


class DrawReply(TypedDict):
    """The chances of `want` copies, and how they move with more draws or other copies."""

    at_least: Exact
    exactly: Exact
    at_most: Exact
    none: Exact
    formula: Formula
    """That of `at_least`. Its `numbers` is null if it is trivial or too long to read."""
    by_draws: list[DrawRow]
    """This draw and each further card, in up to 31 rows."""
    by_copies: list[DrawRow]


def steps(fields: Fields) -> Steps[DrawReply]:
    draw, want = _read(fields)
    at_least = yield from as_part(draw.at_least(want), 0, 1 / 3)
    exactly = yield from as_part(draw.within(range(want, want + 1)), 1 / 3, 1 / 3)
    none = yield from as_part(draw.within(range(1)), 1 / 3, 1 / 3)
    values = []
    for chance in at_least, exactly, 1 - at_least + exactly, none:
        yield Progress(1 / 3)  # a long fraction takes a step just to write out
        values.append(exact(chance))
    by_draws = yield from as_part(_table(further_cards(draw), want), 1 / 3, 2 / 3)
    by_copies = yield from as_part(_table(other_copies(draw), want), 2 / 3, 1)
    return {
        "at_least": values[0],
        "exactly": values[1],
        "at_most": values[2],
        "none": values[3],
        "formula": formula(draw, want),
        "by_draws": by_draws,
        "by_copies": by_copies,
    }


def _read(fields: Fields) -> tuple[Draw, int]:
    deck = _count(fields, "deck", least=1)
    copies, draws = _count(fields, "copies"), _count(fields, "draws")
    want = _count(fields, "want", default=1)
    if copies > deck:
        raise InputError(
            "copies",
            f"{quote(copies)} is more copies than the deck of {quote(deck)} can hold. "
            "Use fewer copies or a larger deck.",
        )
    if draws > deck:
        raise InputError(
            "draws",
            f"{quote(draws)} is more cards than the deck of {quote(deck)} holds. "
            "Draw fewer or use a larger deck.",
        )
    draw = Draw(deck, copies, draws)
    if size(draw) > MOST_DIGITS:
        raise InputError(
            "draws",
            f"Drawing {quote(draws)} cards with {quote(copies)} copies in the deck needs numbers "
            f"of over {MOST_DIGITS:,} digits. Lower either one; the deck can stay as it is.",
        )
    return draw, want


def _count(fields: Fields, key: str, default: int | None = None, least: int = 0) -> int:
    """A number of cards. One that JavaScript would round may come as a text of digits."""
    given = count = fields.value(key, default, CALLED[key])
    if isinstance(given, float) and given.is_integer():
        count = int(Fraction(repr(given)))  # 1e30 means ten to the 30th, not the float near it
    elif isinstance(given, str) and given.isdecimal() and len(given) <= SAFE_DIGITS:
        count = int(given) if int(given) >= SAFE_IN_JSON else given
    if isinstance(count, bool) or not isinstance(count, int) or count < least:
        raise fields.error(
            key, f"{CALLED[key]} must be a whole number, {least} or more, not {quote(given)}."
        )
    if count >= 10**SAFE_DIGITS:
        raise fields.error(
            key, f"{CALLED[key]} has over {SAFE_DIGITS} digits. Use a smaller number."
        )
    return count


def _table(rows: list[Draw], want: int) -> Steps[list[DrawRow]]:
    table: list[DrawRow] = []
    for done, row in enumerate(rows):
        chance = yield from as_part(row.at_least(want), done / len(rows), (done + 1) / len(rows))
        if size(row) > SAFE_DIGITS:
            yield Progress((done + 1) / len(rows))
        table.append({"draws": row.draws, "copies": row.copies, "at_least": exact(chance)})
        if size(row) > SAFE_DIGITS:
            yield Progress((done + 1) / len(rows))
    return table
