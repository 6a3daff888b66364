"""Tells the headings of a text list from its cards. A heading is always a whole line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .card_line import COUNT_FIRST, LONGEST_LINE
from .entries import APART, MAIN
from .listed_facts import is_land

TYPES = (
    "artifact|battle|creature|enchantment|instant|land|planeswalker|sorcery|spell|other|"
    "trainer|energy|supporter|item|tool|stadium|monster|trap|character|event|stage|action|song|"
    "location|unit|upgrade|minion|weapon"
)
TYPE = re.compile(rf"({TYPES})s?|sorceries|other spells|instants? (?:and|&) sorc\S*|pok.{{0,3}}mon")
TITLE = re.compile(
    r"(?P<comment>//|#+|!)?[-\[=~* ]*+(?P<title>[^\d:()\[\]=~*]+?)(?: cards?)?[-\]=~* ]*+"
    r"(?P<colon>:)? ?(?:- )?(?P<number>[(\[]\d+(?: cards?)?[)\]]|\d+(?: cards?)?)?(?P<end>:)?",
    re.IGNORECASE,
)
BARE_TITLE = re.compile(r"[^\W\d][^\d:,]{0,40}")
COUNT_AND_TITLE = re.compile(r"(?://\s*)?(\d{1,3}) ([^\d]+?)(?: cards)?", re.IGNORECASE)
CARDS = r"cards?|cart[ae]s?|karten|kaarten|karty?|карты?|枚|张|장"
IN_ALL = r"tota(?:le?|les|is|al)|gesamt|insgesamt|summe|всего|итого|合計|总计"
SUM = rf"(?:{CARDS}|{IN_ALL})(?: (?:de|di|en|in|no))?(?: ?(?:{CARDS}|{IN_ALL}))?"
TOTAL = re.compile(
    rf"(?:{SUM}|deck size)\W*(\d{{1,5}})(?: ?(?:{CARDS}))?\)?|(\d{{1,5}}) ?{SUM}", re.IGNORECASE
)
SECTION = re.compile(r"\[([^\W\d][^\[\]]{0,40})\]")


class Heading(NamedTuple):
    """What the cards below it are: `apart` from the deck, or in it and perhaps given a `tag`."""

    apart: str | None = None
    tag: str | None = None


def heading_at(lines: Sequence[str], index: int) -> Heading | None:
    line = " ".join(lines[index].split())
    if len(line) > LONGEST_LINE // 4:
        return None
    if found := COUNT_AND_TITLE.fullmatch(line):
        # "24 Lands" is a card in a sketch of a deck, and a heading over 24 lands.
        heading = _known(found[2])
        return heading if heading and 0 < int(found[1]) == _cards_below(lines, index) else None
    if not (found := TITLE.fullmatch(line)):
        return None
    if heading := _known(found["title"]):
        return heading
    if SECTION.fullmatch(line):
        return Heading(tag=found["title"].strip())
    marked = found["end"] or (found["colon"] and not found["number"])
    counted = found["number"] and (found["colon"] or found["number"][0] in "([")
    if found["comment"] or not (marked or (counted and _cards_below(lines, index))):
        return None
    return Heading(tag=found["title"].strip())


def bare_titles(lines: Sequence[str]) -> set[int]:
    """The lines that are headings only by their place, as Archidekt's categories are.

    Each stands without a count between a gap and a counted card. One alone is more likely a card,
    unless it is below counted cards and no other line lacks a count.
    """
    counted = [bool(COUNT_FIRST.fullmatch(line[:LONGEST_LINE])) for line in lines]
    found = {
        index
        for index, line in enumerate(lines[:-1])
        if counted[index + 1] and not (index and lines[index - 1]) and BARE_TITLE.fullmatch(line)
    }
    found = {index for index in found if not (_known(lines[index]) or is_land(lines[index]))}
    if len(found) == 1:
        [index] = found
        bare = sum(1 for line in lines if BARE_TITLE.fullmatch(line) and not _known(line))
        return found if bare == 1 and any(counted[:index]) else set()
    return found


def _known(title: str) -> Heading | None:
    words = title.strip().lower()
    if words in APART or words in MAIN:
        return Heading(APART.get(words))
    if not (found := TYPE.fullmatch(words)):
        return None
    if words.startswith("pok"):
        return Heading(tag="Pokémon")
    return Heading(tag=(found[1] or words.replace("sorceries", "sorcery")).capitalize())


def _cards_below(lines: Sequence[str], index: int) -> int:
    """The cards on the counted lines from just below this one to the next gap or heading."""
    cards = 0
    for line in lines[index + 1 : index + 100]:
        found = COUNT_FIRST.fullmatch(line[:LONGEST_LINE])
        if found and not _known(found[2]):
            cards += int(found[1])
        elif line or cards:
            break
    return cards
