"""What may be said of a list while unknown cards could be lands, ramp or Basic Pokémon."""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import InputError, quote
from ..question.types import tag_key
from .catalogue import pack_for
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
    """The `tags` that count short. If the game's keep rule counts one, the deck is `unsettled`."""

    tags: frozenset[str] = frozenset()
    unsettled: bool = False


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
    """A player who has given a tag by hand has said which cards have it."""
    shuffled = [card for card in cards if card.copies]
    unknown = [card for card in shuffled if not card.complete]
    by_hand = {tag_key(tag) for card in shuffled for tag in (card.name, *card.tags)}
    if game in POKEMON_GAMES and unknown and tag_key(BASIC) not in by_hand:
        return Doubt(frozenset((BASIC, "Evolution")), unsettled=True)
    kinds = {kind for card in cards for kind in card.kinds if tag_key(kind) not in by_hand}
    if game not in MAGIC_GAMES:
        # In a game with no pack, the player gave facts to just the cards that matter.
        partial = pack_for(game) and not all(card.kinds for card in shuffled)
        return Doubt(frozenset(kinds if partial else ()))
    if not lands_settled:
        return Doubt(frozenset(kinds | {LAND}), unsettled=True)
    # Few spells make mana, and our table has the usual ones.
    sources = {kind for kind in kinds if kind.endswith(" source")}
    others = kinds - sources - {LAND, BASIC_LAND}
    return Doubt(frozenset().union(*(sources if card.is_land else others for card in unknown)))


def as_known(
    cards: Sequence[Listed], doubt: Doubt, unsettled: Sequence[Listed], lands: int | None
) -> list[Listed]:
    """The cards with their kinds as tags, less those that count short.

    If the number of `lands` among the `unsettled` cards is given, one row stands in for them all.
    """
    gone = unsettled if lands else ()
    short = {tag_key(tag) for tag in doubt.tags.union(*(card.tags for card in gone))}
    # A basic land must be seen to have no limit.
    short -= {tag_key(BASIC_LAND), tag_key(LAND if lands else "")}
    rows = [
        card._replace(tags=[tag for tag in (*card.tags, *card.kinds) if tag_key(tag) not in short])
        for card in cards
        if card not in gone
    ]
    return [*rows, Listed("Unknown lands", lands, [LAND])] if lands else rows
