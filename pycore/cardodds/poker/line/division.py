"""Shares a range out among groups. Earlier claims take first, and later ones from what is left."""

from collections.abc import Callable, Mapping, Sequence

from ...errors import InputError
from ...steps import Steps, as_part
from ..cards import CardSet
from ..classes.ticks import Ticks
from ..ranges import Listed, Range
from ..ranges.model import at_once
from ..ranges.omaha import Described
from ..ranges.source import MOST_TERMS
from ..table import Table
from .by_hand import ByHand
from .by_text import ByText
from .parts import Division
from .picks import Claim, Pick, needs_equity

# Works out each live hand's equity. It is called only if a pick needs that.
Equities = Callable[[], Steps[Mapping[CardSet, float]]]


def divide(
    held: Range, claims: Sequence[Claim], table: Table, known: CardSet, equities: Equities
) -> Steps[Division]:
    """`known` is the cards that the player cannot hold."""
    by_equity = needs_equity(claims)
    if isinstance(held, Described) and not by_equity:
        by_text = ByText(held, claims, table, known)
        yield from by_text.share_out()
        return by_text
    if not isinstance(held, Listed):
        held = yield from listing(held, known)
    division = ByHand(held, table, known)
    found = (yield from equities()) if by_equity and division.live else {}
    yield from division.share_out(claims, found)
    return division


def narrowed(held: Range, ticks: Ticks, table: Table, known: CardSet) -> Steps[Range]:
    """The hands that pass the ticks."""
    claims = [Claim("keep", Pick(ticks))]
    division = yield from divide(held, claims, table, known, lambda: at_once({}))
    return (yield from division.range_of(["keep"]))


def listing(held: Range, known: CardSet) -> Steps[Listed]:
    live = yield from as_part(held.live(known), 0, 0)
    if live.size > MOST_TERMS:
        raise InputError(
            "hand",
            f"This range has {live.size:,} live hands, past the limit of {MOST_TERMS:,} for "
            "picking Omaha hands by equity. Pick by class first.",
        )
    return Listed(dict.fromkeys((yield from as_part(live.hands(), 0, 0)), 1.0))
