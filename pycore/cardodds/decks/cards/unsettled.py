"""What may be said of a list while unknown cards could be lands, or Basic Pokémon."""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import InputError, quote
from ..question.types import tag_key
from .facts import MAGIC_GAMES, POKEMON_GAMES

LAND, BASIC_LAND, BASIC = "Land", "Basic land", "Basic"


class Listed(NamedTuple):
    """`tags` are the player's own, and `kinds` follow from facts that may not be `complete`."""

    name: str
    copies: int
    tags: Sequence[str]
    kinds: Sequence[str] = ()
    complete: bool = True

    def is_tagged(self, tag: str) -> bool:
        return tag_key(tag) in map(tag_key, [self.name, *self.tags])

    @property
    def is_land(self) -> bool:
        return LAND in self.kinds or self.is_tagged(LAND)


class Doubt(NamedTuple):
    """The cards that the keep rule `waits_for`, in words, and the `tags` that count short."""

    waits_for: str | None = None
    tags: Sequence[str] = ()


def could_be_lands(cards: Sequence[Listed], game: str) -> list[Listed]:
    """There are none in a list that labels its lands, as one under headings does."""
    lands = [card for card in cards if card.copies and card.is_land]
    if game not in MAGIC_GAMES or (lands and all(card.is_tagged(LAND) for card in lands)):
        return []
    return [card for card in cards if card.copies and not (card.kinds or card.is_land)]


def unknown_lands(cards: Sequence[Listed], unsettled: Sequence[Listed], lands: str) -> int:
    """How many of the `unsettled` cards are lands, if the deck has this many in all."""
    least = sum(card.copies for card in cards if card.is_land)
    most = least + sum(card.copies for card in unsettled)
    if not (lands.isdecimal() and len(lands) < 9 and least <= int(lands) <= most):
        raise InputError("lands", f"Give from {least} to {most} lands, not {quote(lands)}.")
    return int(lands) - least


def doubt_about(cards: Sequence[Listed], game: str, lands_settled: bool) -> Doubt:
    if not lands_settled:
        return Doubt("lands", sorted({LAND}.union(*(card.kinds for card in cards))))
    unknown = any(card.copies and not card.complete for card in cards)
    if game in POKEMON_GAMES and unknown and not any(card.is_tagged(BASIC) for card in cards):
        return Doubt("Basic Pokémon", (BASIC, "Evolution"))
    return Doubt()


def as_known(
    cards: Sequence[Listed], doubt: Doubt, unsettled: Sequence[Listed], lands: int | None
) -> list[Listed]:
    """The cards with their kinds as tags, less those in doubt.

    If the number of `lands` among the `unsettled` cards is given, one row stands in for them all.
    """
    # A basic land must be seen to have no limit.
    short = set(doubt.tags) - {BASIC_LAND, LAND if lands else ""}
    rows = []
    for card in cards:
        tags = [tag for tag in card.tags if LAND not in short or tag_key(tag) != tag_key(LAND)]
        if not (lands and card in unsettled):
            rows.append(card._replace(tags=tags + [k for k in card.kinds if k not in short]))
    return [*rows, Listed("Unknown lands", lands, [LAND])] if lands else rows
