"""The unknown cards of a Magic deck that could be lands, on which every land figure rests."""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import InputError, quote


class Listed(NamedTuple):
    """It may be `tagged` as a land by its list. If it is `known`, its facts say if it is one."""

    name: str
    copies: int
    tagged: bool
    known: bool
    is_land: bool


def could_be_lands(cards: Sequence[Listed]) -> list[Listed]:
    """There are none in a list that labels its lands, as one under headings does."""
    lands = [card for card in cards if card.copies and (card.tagged or card.is_land)]
    if lands and all(card.tagged for card in lands):
        return []
    return [card for card in cards if card.copies and not (card.known or card.tagged)]


def unknown_lands(cards: Sequence[Listed], lands: str) -> int:
    """How many of the unknown cards are lands, if the deck has this many in all."""
    least = sum(card.copies for card in cards if card.tagged or card.is_land)
    most = least + sum(card.copies for card in could_be_lands(cards))
    if not (lands.strip().isdecimal() and len(lands) < 9 and least <= int(lands) <= most):
        raise InputError("lands", f"Give from {least} to {most} lands, not {quote(lands)}.")
    return int(lands) - least
