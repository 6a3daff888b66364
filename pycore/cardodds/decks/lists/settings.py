"""Tells a list's settings and totals from its cards by their shape, in whatever language."""

import re

from .entries import APART, MAIN
from .headings import SECTION, Heading, heading_at
from .listed_facts import is_land
from .shape import COUNTED, counts_come_first

KNOWN = re.compile(
    r"(?:name|deck|deck name|title|format|author|class|energy|description|source)\s*[:=].*"
    r"|layout (?:main|sideboard):.*|\*\*\*.*",
    re.IGNORECASE,
)
LABELLED = re.compile(r"([^\W\d][^\d:=,]{0,30})([:=]) ?(.+)")
SMALLEST_TOTAL = 20


class Settings:
    """`guessed` has the lines that were taken for settings by their shape alone."""

    def __init__(self, lines: list[str]) -> None:
        self.counts_first = counts_come_first(lines)
        self.has_main_section = any(line.lower() == "[main]" for line in lines)
        self.all_counted = not any(
            line[:1].isalpha() and not (COUNTED.match(line) or ":" in line or heading_at([line], 0))
            for line in lines
        )
        # Old Forge files start with the deck's name, alone above the first section.
        self.block: str | None = "[metadata]" if self.has_main_section else None
        self.guessed: list[str] = []

    def opens_or_continues(self, line: str) -> bool:
        """Whether the line is in Arena's "About" or among Forge's settings."""
        if line.lower() in ("about", "[metadata]", "[general]"):
            self.block = line.lower()
        elif SECTION.fullmatch(line) or line[0].isdigit():
            self.block = None
        elif self.block == "about":
            self.block = None
            return bool(re.match(r"(?i)name\s", line))
        return self.block is not None

    def section(self, line: str) -> Heading | None:
        """Beside Forge's "[Main]", every other section is kept apart."""
        if not (self.has_main_section and (found := SECTION.fullmatch(line))):
            return None
        title = found[1].lower()
        return Heading(None if title in MAIN else APART.get(title, title))

    def total(self, line: str, copies: int) -> int | None:
        """The number of a line like "Cartas totales: 60", below this many copies."""
        found = LABELLED.fullmatch(line) if self.counts_first else None
        if not (found and found[3].isdecimal() and len(found[3]) < 5) or is_land(found[1]):
            return None
        number = int(found[3])
        return number if number == copies or number >= SMALLEST_TOTAL else None

    def holds(self, line: str, cards_above: int) -> bool:
        """Whether the line is a setting. "Summon: Bahamut" is a card among uncounted cards."""
        if KNOWN.fullmatch(line):
            return True
        found = LABELLED.fullmatch(line)
        if not found or found[1].strip().lower() in APART or found[3].startswith("//"):
            return False
        label, sign, value = found.groups()
        if sign == "=" or (label.isupper() and not value.isupper() and not cards_above):
            return True
        if self.counts_first and self.all_counted and not value.isdecimal():
            self.guessed.append(line)
            return True
        return False
