"""Finds the sideboard and the commander of a Magic list that does not label them."""

from collections.abc import Mapping

from ..cards.facts import Facts, card_key
from .entries import TOKENS, Entry, Reading, some, total
from .listed_facts import is_land

LARGEST_SIDEBOARD = 15
USUAL_SIZES = (40, 60, 80, 99, 100)
COMMANDER_DECK = 100  # with its commanders
WITH_A_COMMANDER = range(98, 101)
MOST_COMMANDERS = 2
LEAST_IN_ORDER = 10  # names; fewer may be in alphabetical order by chance


def split_at_gap(reading: Reading, first: list[Entry], second: list[Entry], titled: bool) -> None:
    """Sorts out a list of two blocks. If `titled`, they stand under words that are not known."""
    if any(entry.apart for entry in first + second):
        return
    above, below = total(first), total(second)
    if above <= MOST_COMMANDERS and above + below == COMMANDER_DECK:
        reading.entries = [entry._replace(apart="commander") for entry in first] + second
        reading.notes.append(_commander_note(first, COMMANDER_DECK))
        return
    has_lands = [any(is_land(entry.name) for entry in block) for block in (first, second)]
    if titled and not (above in USUAL_SIZES and below <= LARGEST_SIDEBOARD):
        return
    if has_lands == [False, True] and above + below in USUAL_SIZES and below > MOST_COMMANDERS:
        note = "hold the deck's lands, so they stay in"
    elif (
        above + below in WITH_A_COMMANDER and below > MOST_COMMANDERS and _singleton(first + second)
    ):
        note = f"bring the deck to {above + below}, so they stay in"
    elif below <= LARGEST_SIDEBOARD or above >= USUAL_SIZES[0]:
        reading.entries = first + [entry._replace(apart="sideboard") for entry in second]
        if below <= MOST_COMMANDERS and above + below == COMMANDER_DECK:
            return  # they are about to be read as the commander
        note = "were read as the sideboard"
    else:
        note = "are too many for a sideboard, so they stay in"
    reading.notes.append(f"The cards after the blank line {note}.")


def keep_token_makers(reading: Reading) -> None:
    """The cards under "Tokens" are those that make tokens, if only they complete the deck."""
    size = total(entry for entry in reading.entries if entry.apart in (None, "commander"))
    tokens = total(entry for entry in reading.entries if entry.apart == TOKENS)
    if size not in USUAL_SIZES and size + tokens in USUAL_SIZES:
        reading.entries = [
            entry._replace(apart=None, tags=("Tokens", *entry.tags))
            if entry.apart == TOKENS
            else entry
            for entry in reading.entries
        ]
        reading.notes.append('The cards under "Tokens" complete the deck, so they stay in.')


def _singleton(cards: list[Entry]) -> bool:
    """Whether at most a few cards have copies, as basic lands do."""
    return 4 * sum(1 for card in cards if card.copies > 1) <= len(cards)


def with_commander(
    entries: list[Entry], whole: int, facts: Mapping[str, Facts], notes: list[str]
) -> list[Entry]:
    """Programs that have no place for a commander put it in the sideboard, or at one end."""
    deck = [entry for entry in entries if not entry.apart]
    is_whole = total(deck) == whole
    leaders = likely_commander(deck, facts) if is_whole else sideboard_commanders(entries, whole)
    if not leaders:
        return entries
    notes.append(_commander_note(leaders, whole))
    return [entry._replace(apart="commander") if entry in leaders else entry for entry in entries]


def sideboard_commanders(entries: list[Entry], whole: int) -> list[Entry]:
    """The sideboard, or the cards that a gap sets apart at its foot, if they complete the deck."""
    lacking = whole - total(entry for entry in entries if not entry.apart)
    side = [entry for entry in entries if entry.apart == "sideboard"]
    last = [entry for entry in side if entry.block == side[-1].block]
    return next((part for part in (side, last) if total(part) == lacking <= MOST_COMMANDERS), [])


def likely_commander(deck: list[Entry], facts: Mapping[str, Facts]) -> list[Entry]:
    def can_lead(entry: Entry) -> bool:
        types = facts.get(entry.name, Facts()).types
        return entry.copies == 1 and "Legendary" in types and "Creature" in types

    if _in_order(deck):  # then the ends say nothing
        return []
    for end, rest in (deck[0], deck[1:]), (deck[-1], deck[:-1]):
        unknown = end.copies == 1 and end.name not in facts
        if (unknown or can_lead(end)) and len(rest) >= LEAST_IN_ORDER and _in_order(rest):
            return [end]
    return list(filter(can_lead, (deck[0], deck[-1])))[:1]


def _in_order(cards: list[Entry]) -> bool:
    """Whether they are alphabetical, by the first letters, on which every program agrees."""
    letters = [card_key(card.name)[:1] for card in cards]
    return letters == sorted(letters)


def _commander_note(leaders: list[Entry], whole: int) -> str:
    names = some([entry.name for entry in leaders])
    return f"Of these {whole} cards, the commander was taken to be {names}."
