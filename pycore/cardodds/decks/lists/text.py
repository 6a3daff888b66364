"""Lists with a card a line: Arena, MTGO, Moxfield, Archidekt, Pokémon, One Piece, and typed."""

import re
from collections import Counter

from ...figures import counted
from ...steps import Progress, Steps
from ..cards.facts import MAGIC_GAMES
from .boards import split_at_gap
from .card_line import read_card, tidy
from .entries import MOST_LINES, RIFTBOUND_APART, Entry, Reading, some, too_many_entries, total
from .headings import TOTAL, Heading, bare_titles, heading_at
from .settings import Settings
from .shape import BETWEEN_CARDS, ONE_PIECE_ITEM, ends_in_counts, game_of, has_cards_side_by_side

FORMATS = {
    "pokemon": "Pokémon TCG",
    "pocket": "Pokémon TCG Pocket",
    "one-piece": "One Piece",
    "lorcana": "Lorcana",
    "magic": "Magic",
    "yugioh": "Yu-Gi-Oh!",
}
LAST_NUMBER = re.compile(r"(?<=[^\W\d]) (\d{1,2})$")
ENDS_AT_A_GAP = ("commander", "companion", "leader", "base")
ONE_PIECE_DECK = 50
LINES_PER_STEP = 100


def read_text(lines: list[str], chosen: str | None) -> Steps[Reading]:
    """The lines are read as the `chosen` game writes them, whatever game they look like."""
    lines = [tidy(line) for line in lines]
    if counts_last := ends_in_counts(lines):
        lines = [LAST_NUMBER.sub(r" x\1", line) for line in lines]
    yield Progress(0)
    reader = _Reader(lines, chosen)
    if counts_last:
        reader.reading.notes.append("The number that ends each line was read as its count.")
    for index in range(len(lines)):
        reader.read(lines, index)
        if index % LINES_PER_STEP == LINES_PER_STEP - 1:
            yield Progress(index / len(lines))
    return reader.finish()


class _Reader:
    """Reads line by line. `blocks` are the runs of cards between blank lines."""

    def __init__(self, lines: list[str], chosen: str | None) -> None:
        guess = game_of(lines)
        self.game = chosen or guess
        self.titles = bare_titles(lines)
        self.settings = Settings(lines)
        self.side_by_side = has_cards_side_by_side(lines)
        self.unsplit: list[str] = []
        self.guessed_titles: list[str] = []
        self.reading = Reading(FORMATS.get(guess or "", "Text"), guess)
        self.heading: Heading | None = None
        self.under_heading = 0
        self.headed = False
        self.cards = self.copies = 0
        self.blocks: list[list[Entry]] = [[]]
        self.uncounted: list[str] = []
        self.stated_total: int | None = None

    def read(self, lines: list[str], index: int) -> None:
        line = lines[index]
        if not line:
            self._gap()
        elif self.settings.opens_or_continues(line):
            pass
        elif stated := TOTAL.fullmatch(line):
            self.stated_total = self.stated_total or int(stated[1] or stated[2])
        elif heading := self.settings.section(line) or heading_at(lines, index):
            self._enter(heading)
            self.headed = True
        elif number := self.settings.total(line, self.copies):
            self.stated_total = self.stated_total or number
        elif index in self.titles:
            self.guessed_titles.append(line)
            self._enter(Heading(tag=line))
        elif not line.startswith(("//", "#")) and not self.settings.holds(line, self.cards):
            for item in self._items(line):
                self._card(item, index)

    def _gap(self) -> None:
        if self.heading and self.heading.apart in ENDS_AT_A_GAP and self.under_heading:
            self.heading = Heading()
        self.blocks.append([])

    def _enter(self, heading: Heading) -> None:
        if heading.tag and self.heading and self.heading.apart:
            # Type headings straight under "Sideboard" divide it, and do not end it.
            divided = self.heading.tag or not self.under_heading
            heading = heading._replace(apart=self.heading.apart if divided else None)
        self.heading, self.under_heading = heading, 0

    def _items(self, line: str) -> list[str]:
        """The line, or its cards if it holds several."""
        if self.game == "one-piece" and not ONE_PIECE_ITEM.sub("", line).strip(" ,;\t"):
            return [item[0] for item in ONE_PIECE_ITEM.finditer(line)]
        items = BETWEEN_CARDS.split(line) if line[0].isdigit() else [line]
        if len(items) == 2 and not self.side_by_side:
            self.unsplit.append(line)
            return [line]
        return items

    def _card(self, line: str, index: int) -> None:
        if not (card := read_card(line, self.game)):
            self.reading.unread.append(index)
            return
        entry, counted = card
        apart, tag = self.heading or Heading()
        tags = (tag, *entry.tags) if tag else entry.tags
        self.blocks[-1].append(
            entry._replace(
                tags=tags, apart=entry.apart or apart, line=index, block=len(self.blocks)
            )
        )
        self.under_heading += 1
        self.cards += 1
        self.copies += entry.copies
        if self.cards > MOST_LINES:
            raise too_many_entries()
        if not counted:
            self.uncounted.append(entry.name)

    def finish(self) -> Reading:
        reading, blocks = self.reading, [block for block in self.blocks if block]
        reading.entries = [entry for block in blocks for entry in block]
        self._find_riftbound_piles()
        if self.game == "one-piece":
            self._find_leader()
        elif self.game in (*MAGIC_GAMES, None) and len(blocks) == 2 and not self.headed:
            split_at_gap(reading, blocks[0], blocks[1], bool(self.guessed_titles))
        for lines, guess in (
            (self.guessed_titles, "Lines above a group of cards were read as its tag"),
            (self.uncounted, "Lines without a count were read as one copy"),
            (self.settings.guessed, "Lines with a label and no count were not read as cards"),
            (self.unsplit, "Lines with a number after a comma were read as one card"),
        ):
            if lines:
                reading.notes.append(f"{guess}: {some(lines)}.")
        if self.game in ("pokemon", "pocket"):
            self._note_namesakes()
        size = total(entry for entry in reading.entries if not entry.apart)
        if self.stated_total not in (None, size, total(reading.entries)):
            were = "was" if size == 1 else "were"
            reading.notes.append(
                f"The list says {counted(self.stated_total or 0, 'card')}, but {size} {were} read."
            )
        return reading

    def _note_namesakes(self) -> None:
        """Two Pokémon may share a name and be different cards, which Trainers never are."""
        entries = self.reading.entries
        lines = Counter(entry.name for entry in entries if entry.tags in ((), ("Pokémon",)))
        if names := [name for name, count in lines.items() if count > 1]:
            self.reading.notes.append(f"Printings with one name were added up: {some(names)}.")

    def _find_riftbound_piles(self) -> None:
        entries = self.reading.entries
        piles = [RIFTBOUND_APART.get(e.tags[0].lower()) if e.tags else None for e in entries]
        if len(set(piles) - {None}) > 1:
            self.reading.format, self.reading.game = "Riftbound", "riftbound"
            self.reading.entries = [
                entry._replace(apart=pile, tags=entry.tags[1:]) if pile else entry
                for entry, pile in zip(entries, piles)
            ]

    def _find_leader(self) -> None:
        entries = self.reading.entries
        shuffled = total(entry for entry in entries if not entry.apart)
        named = any(entry.apart == "leader" for entry in entries)
        if entries and entries[0].copies == 1 and not named and shuffled != ONE_PIECE_DECK:
            entries[0] = entries[0]._replace(apart="leader")
            self.reading.notes.append(f"The first card, {entries[0].name}, was read as the Leader.")
