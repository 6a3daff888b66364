"""What may be said of a list while unknown cards could be what a figure counts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...errors import InputError, quote
from ..question.types import tag_key
from .facts import MAGIC_GAMES, POKEMON_GAMES

LAND, BASIC_LAND, BASIC, BASIC_ENERGY = "Land", "Basic land", "Basic", "Basic Energy"
STAGES = (BASIC, "Evolution")
NO_TYPE = "Other"  # all that is known of a card that a player passed over as no Basic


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

    @property
    def types(self) -> set[str]:
        return {kind for kind in self.kinds if not _is_cost(kind)} - {NO_TYPE}


class Doubt(NamedTuple):
    """The `tags` that count short, each with the cards that could have it.

    If the game's keep rule counts one, the deck is `unsettled`.
    """

    tags: Mapping[str, list[str]]
    unsettled: bool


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
    by_hand = {tag_key(tag) for card in shuffled for tag in (card.name, *card.tags)}
    # A commander or a cut card may be the only one known to have a tag that the player confirms.
    by_hand |= {tag_key(tag) for card in cards for tag in card.tags if tag in card.kinds}
    kinds = {kind for card in cards for kind in card.kinds}
    kinds = {kind for kind in kinds | {BASIC} if tag_key(kind) not in by_hand}
    if not lands_settled:
        unknown = [card.name for card in shuffled if not card.complete]
        return Doubt(dict.fromkeys(sorted(kinds - {BASIC} | {LAND}), unknown), unsettled=True)
    kinds -= {NO_TYPE} if game in POKEMON_GAMES else {BASIC}
    could = {k: [card.name for card in shuffled if _could_be(card, k, game)] for k in sorted(kinds)}
    return Doubt({kind: names for kind, names in could.items() if names}, bool(could.get(BASIC)))


def _could_be(card: Listed, kind: str, game: str) -> bool:
    """Whether the fact that would say so is missing. No unknown card is a land by now."""
    if game in MAGIC_GAMES:
        # Few spells make mana, and our table has the usual ones.
        fits = card.is_land == kind.endswith(" source") and kind not in (LAND, BASIC_LAND)
        return fits and not card.complete
    if kind in STAGES:
        return not card.complete
    if _is_cost(kind):
        return not any(map(_is_cost, card.kinds))
    return kind != BASIC_ENERGY and not card.types


def _is_cost(kind: str) -> bool:
    return kind.endswith("-drop")


def as_known(
    cards: Sequence[Listed], doubt: Doubt, unsettled: Sequence[Listed], lands: int | None
) -> list[Listed]:
    """The cards with their kinds as tags, less those that count short.

    If the number of `lands` among the `unsettled` cards is given, one row stands in for them all.
    """
    gone = unsettled if lands else ()
    short = {tag_key(tag) for tag in set(doubt.tags).union(*(card.tags for card in gone))}
    # A basic land must be seen to have no limit.
    short -= {tag_key(BASIC_LAND), tag_key(LAND if lands else "")}
    rows = [
        card._replace(tags=[tag for tag in (*card.tags, *card.kinds) if tag_key(tag) not in short])
        for card in cards
        if card not in gone
    ]
    return [*rows, Listed("Unknown lands", lands, [LAND])] if lands else rows
