"""What an edited deck changes in the entries of its list."""

from collections.abc import Sequence
from typing import NamedTuple

from ..entries import DECK, LEADER, Entry, name_key, place_of


class Edited(NamedTuple):
    """`source` is its name or passcode in the list. `copies` are by place."""

    name: str
    source: str
    copies: dict[str, int]
    tags: frozenset[str] = frozenset()  # in lower case
    cost: str = ""


class Added(NamedTuple):
    """Copies in a place where the list has none. They go after the entry at `beside`."""

    card: Edited
    place: str
    copies: int
    beside: int | None
    own: int | None  # an entry of this card in another place


class Changes(NamedTuple):
    """`entries` are the list's own, in order, as they are to be."""

    entries: list[Entry]
    added: list[Added]


def changes(listed: Sequence[Entry], cards: Sequence[Edited]) -> Changes:
    places = [place_of(entry, listed) for entry in listed]
    entries = [entry._replace(copies=0) if place else entry for entry, place in zip(listed, places)]
    rows: dict[str, list[int]] = {}
    for index, entry in enumerate(listed):
        rows.setdefault(name_key(entry.name), []).append(index)
    added = []
    for card in cards:
        own, wanted = rows.pop(name_key(card.source), []), dict(card.copies)
        if LEADER not in places:  # the list leaves its commander among the other cards
            wanted[DECK] += wanted.pop(LEADER)
        for place, copies in wanted.items():
            here = [index for index in own if places[index] == place]
            if copies and not here:
                beside = _beside(card, place, listed, places)
                added.append(Added(card, place, card.copies[place], beside, [*own, None][0]))
            # Earlier printings keep their copies, and the last takes up the difference.
            for index in here:
                kept = copies if index == here[-1] else min(copies, listed[index].copies)
                renamed = card.name != card.source and not listed[index].code
                name = card.name if renamed else listed[index].name
                entries[index] = listed[index]._replace(name=name, copies=kept)
                copies -= kept
    return Changes(entries, added)


def _beside(
    card: Edited, place: str, listed: Sequence[Entry], places: list[str | None]
) -> int | None:
    """The last entry of that place, and if possible under a heading that fits the card."""
    here = [index for index, other in enumerate(places) if other == place]
    alike = [i for i in here if card.tags & {tag.lower() for tag in listed[i].tags}]
    spells = [i for i in here if "land" not in map(str.lower, listed[i].tags)]
    return [None, *here, *spells, *alike][-1]
