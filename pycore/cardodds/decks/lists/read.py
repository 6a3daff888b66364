"""The cards of a pasted list, in whatever format it is."""

import re
from typing import NamedTuple

from ...errors import InputError, quote
from ...steps import Progress, Steps
from ..cards.catalogue import Catalogue
from ..cards.facts import Facts, is_complete
from ..games import size_warning
from ..presets import PRESETS
from .boards import keep_token_makers, with_commander
from .entries import MOST_LINES, Entry, Reading, clean, name_key, some, total
from .exports import read_snap, read_ydk, read_ydke
from .guess import guess_game
from .hearthstone import read_hearthstone
from .json_lists import read_json
from .listed_facts import listed_facts
from .table import read_table
from .text import read_text
from .xml_lists import read_xml

LONGEST_TEXT = 200_000
FENCE = re.compile(r"(?m)^\ufeff?```\w{0,20}(?=\r?$)")  # round a list that was posted in a chat
# A Windows file that is converted once too often ends its lines in two carriage returns.
LINE_END = re.compile("\r{0,2}\n|[\r\u2028\u2029]")
CARDS_PER_STEP = 100

# Each gives None for a list that is not in its format. Whatever is left is read as text.
READERS = (read_xml, read_ydke, read_hearthstone, read_snap, read_ydk, read_table)


class DeckList(NamedTuple):
    """`cards` are shuffled into the deck, and `left_out` are not. `notes` has each guess made."""

    cards: list[Entry]
    left_out: list[Entry]
    unread: dict[int, str]  # by line, counted from 1
    format: str
    game: str | None  # as chosen, or else as the format gives it away
    guess: str | None  # by everything in the list, whatever was chosen
    commander_guessed: bool
    facts: dict[str, Facts]  # by name
    wants_pack: str | None
    notes: list[str]
    size_warning: str | None


def read_entries(text: str, game: str | None) -> Steps[Reading]:
    """Each entry as the list has it, before printings are added up or anything is looked up."""
    text = FENCE.sub("", text)
    lines = _lines(text)
    yield Progress(0)
    reading = read_json(text) or next(filter(None, (reader(lines) for reader in READERS)), None)
    reading = reading or (yield from read_text(lines, game))
    reading.lines = lines
    keep_token_makers(reading)
    return reading


def read_list(
    text: str, game: str | None, catalogue: Catalogue, usual: str | None
) -> Steps[DeckList]:
    """`game` is the user's choice, and `usual` the guess for a list that gives nothing away."""
    reading = yield from read_entries(text, game)
    lines = reading.lines
    entries = reading.entries = _added_up(_named(reading, catalogue))
    if not entries:
        raise _no_card(lines)
    guess = guess_game(reading, usual)
    played = game or guess
    facts = {}
    for index, entry in enumerate(entries):
        if found := catalogue.facts(played, entry.name, listed_facts(entry, played)):
            facts[entry.name] = found
        if index % CARDS_PER_STEP == 0:
            yield Progress(1)
    labelled = any(entry.apart == "commander" for entry in entries)
    whole = PRESETS[played or "commander"].with_commanders
    if whole and not labelled:
        entries = with_commander(entries, whole, facts, reading.notes)
    if guess == "brawl" and not game:
        reading.notes.append("It looks like an Arena deck, so it was read as Brawl, not Commander.")
    cards = [entry for entry in entries if not entry.apart]
    known = (facts.get(entry.name, Facts()) for entry in entries)
    lacking = not all(each.types and is_complete(each, played) for each in known)
    return DeckList(
        cards=cards,
        left_out=[entry for entry in entries if entry.apart],
        unread={index + 1: lines[index].strip() for index in sorted(reading.unread)},
        format=reading.format,
        game=game or (guess if labelled else reading.game),
        guess=guess,
        commander_guessed=not labelled and any(e.apart == "commander" for e in entries),
        facts=facts,
        wants_pack=catalogue.lacks_pack(played) if lacking else None,
        notes=reading.notes,
        size_warning=size_warning(played, total(cards)) if played else None,
    )


def _no_card(lines: list[str]) -> InputError:
    first = next((line.strip() for line in lines if line.strip()), None)
    problem = f"No card was found in the list that starts {quote(first)}."
    return InputError(
        "text",
        f'{problem if first else "The list is empty."} Give a card a line, like "4 Opt", or '
        "paste a site's text export. Links to sites cannot be opened.",
    )


def _named(reading: Reading, catalogue: Catalogue) -> list[Entry]:
    """The entries, with the pack's name for each card that the list gives only a number."""
    found = [e.code and catalogue.numbered(reading.game, e.code) for e in reading.entries]
    nameless = [e.name for e, card in zip(reading.entries, found) if e.code and not card]
    if nameless and catalogue.pack(reading.game):
        numbers = some([*dict.fromkeys(nameless)])
        reading.notes.append(f"The card pack has no name for these numbers: {numbers}.")
    elif nameless:
        reading.notes.append(
            "This format has numbers and no names, so its cards go by number until they are known. "
            "Another printing of a card has another number, so give such cards one tag."
        )
    return [
        entry._replace(name=card.name, cost=card.facts.cost) if card else entry
        for entry, card in zip(reading.entries, found)
    ]


def _lines(text: str) -> list[str]:
    if len(text) > LONGEST_TEXT:
        raise InputError(
            "text", f"The list is over {LONGEST_TEXT:,} characters. Paste one deck at a time."
        )
    if "\0" in text:
        raise InputError(
            "text", "This is not plain text. Export the list as text or CSV, or open it as a file."
        )
    lines = LINE_END.split(text.rstrip())
    if len(lines) > MOST_LINES:
        raise InputError(
            "text", f"The list is over {MOST_LINES:,} lines. Paste one deck at a time."
        )
    return [clean(line) for line in lines]


def _added_up(entries: list[Entry]) -> list[Entry]:
    """One entry for each card of each part, with each card and tag as it was first spelled."""
    parts: dict[str | None, dict[str, Entry]] = {}
    spellings: dict[str, str] = {}
    for entry in entries:
        name = " ".join(clean(entry.name).split())
        if not (entry.copies and name):
            continue
        part, key = parts.setdefault(entry.apart, {}), name_key(name)
        card = part.get(key, entry._replace(name=name, copies=0, tags=()))
        spelled = (spellings.setdefault(tag.casefold(), tag) for tag in entry.tags)
        tags = tuple(dict.fromkeys([*card.tags, *spelled]))
        part[key] = card._replace(copies=card.copies + entry.copies, tags=tags)
    return [card for part in parts.values() for card in part.values()]
