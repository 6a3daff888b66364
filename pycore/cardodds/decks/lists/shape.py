"""What the lines of a text list give away together: its game, and where its counts stand."""

import re

from .card_line import (
    LONGEST_LINE,
    MAGIC_PRINTING,
    ONE_PIECE_CARD,
    ONE_PIECE_CODE,
    POKEMON_PRINTING,
    split_count,
)
from .headings import TOTAL, heading_at

ONE_PIECE_ITEM = re.compile(rf"\d{{1,2}}\s?x?\s?{ONE_PIECE_CODE}", re.IGNORECASE)
POCKET_SET = re.compile(r"\s(?:[AB]\d[a-z]?|P-[AB]|PROMO-[AB])\s+\d+$", re.IGNORECASE)
FORGE_SET = re.compile(r"\S\|\w{2,8}(?:\||$)")
YUGIOH_HEADING = re.compile(
    r"\W*(?:extra deck|traps?|trap cards|monster cards)[\W\d]*", re.IGNORECASE
)
YUGIOH_COPIES = 3
YUGIOH_ONLY = range(40, 60)  # sizes of deck
COUNTED = re.compile(r"(?:sb: *)?\d{1,3} ?x?\s", re.IGNORECASE)
BETWEEN_CARDS = re.compile(r"[,;] (?=\d{1,3}x? [^\W\d])")
NAME_AND_NUMBER = re.compile(r"[^\d()]{1,100}(?<=[^\W\d])(?<! [xX])(?<![A-Z]{3}) \d{1,2}")


def ends_in_counts(lines: list[str]) -> bool:
    """Whether every card is written like "Opt 4", which alone might be a name."""
    cards = [line for line in lines[:200] if line and not heading_at([line], 0)]
    return len(cards) > 1 and all(map(NAME_AND_NUMBER.fullmatch, cards))


def game_of(lines: list[str]) -> str | None:
    """The game that the shape of the lines gives away, if any."""
    sample = [split_count(line[:LONGEST_LINE]) for line in lines[:200]]
    names = [n for copies, n in sample if copies is not None and not _is_label(n, copies)]

    def share(pattern: re.Pattern[str]) -> float:
        return sum(1 for name in names if pattern.search(name)) / max(1, len(names))

    if share(ONE_PIECE_CARD) > 1 / 2 or any(ONE_PIECE_ITEM.match(line) for line in lines):
        return "one-piece"
    if share(POCKET_SET) > 1 / 2:
        return "pocket"
    headed = any(re.match(r"pok.{0,3}mon\W*\d*\W*$", name, re.IGNORECASE) for _, name in sample)
    if headed or share(POKEMON_PRINTING) > 1 / 2:
        return "pokemon"
    if any(YUGIOH_HEADING.fullmatch(line) for line in lines):
        return "yugioh"
    if share(MAGIC_PRINTING) or share(FORGE_SET):
        return "magic"
    if share(re.compile(" - ")) <= 1 / 4:
        return None
    # Both games have dashes in their names, but not the same limits.
    counts = [copies for copies, _ in sample if copies]
    return "yugioh" if max(counts) <= YUGIOH_COPIES and sum(counts) in YUGIOH_ONLY else "lorcana"


def counts_come_first(lines: list[str]) -> bool:
    """Whether most lines start with a count, so that one without is seldom a card."""
    filled = [line for line in lines if line and not line.startswith(("//", "#", "["))]
    return 2 * sum(1 for line in filled if COUNTED.match(line)) > len(filled)


def has_cards_side_by_side(lines: list[str]) -> bool:
    """Whether lines like "4 Opt, 20 Island" are the rule, and not a name with a comma in it."""
    counted = [line for line in lines if line[:1].isdigit()]
    return 2 * sum(1 for line in counted if BETWEEN_CARDS.search(line)) >= len(counted)


def _is_label(name: str, number: int) -> bool:
    """Whether what looks like a counted card is "Trainer: 12" or "Total Cards: 60"."""
    line = f"{name}: {number}"
    return bool(TOTAL.fullmatch(line) or heading_at([line], 0))
