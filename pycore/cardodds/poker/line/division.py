"""Shares a range out among groups. Earlier claims take first, and later ones from what is left."""

from collections.abc import Sequence

from ...errors import InputError
from ...steps import Steps, as_part
from ..cards import CardSet
from ..ranges import Listed, Range
from ..ranges.omaha import Described
from ..ranges.source import MOST_TERMS
from .by_hand import ByHand
from .by_text import ByText
from .equities import HandEquities
from .parts import Division
from .picks import Claim, needs_equity
from .point import Point


def divide(
    point: Point, seat: int, claims: Sequence[Claim], equities: HandEquities
) -> Steps[Division]:
    """One player's range. Its hands' equities are worked out only if a pick needs them."""
    held, table, known = point.ranges[seat], point.table, point.known_to(seat)
    by_equity = needs_equity(claims)
    if isinstance(held, Described) and not by_equity:
        by_text = ByText(held, claims, table, known)
        yield from by_text.share_out()
        return by_text
    if not isinstance(held, Listed):
        held = yield from listing(held, known)
    division = ByHand(held, table, known)
    found = (yield from equities.of(seat, point)) if by_equity and division.live else {}
    yield from division.share_out(claims, found)
    return division


def listing(held: Range, known: CardSet) -> Steps[Listed]:
    live = yield from as_part(held.live(known), 0, 0)
    if live.size > MOST_TERMS:
        raise InputError(
            "hand",
            f"This range has {live.size:,} live hands, past the limit of {MOST_TERMS:,} for "
            "picking Omaha hands by equity. Pick by class first.",
        )
    return Listed(dict.fromkeys((yield from as_part(live.hands(), 0, 0)), 1.0))
