"""The game that a list is likeliest to be for."""

import re
from collections.abc import Sequence

from ..cards.facts import MAGIC_GAMES, card_key
from ..presets import PRESETS
from .entries import Entry, Reading, total
from .listed_facts import is_land

# By the size of a Magic deck, largest first, its likeliest game.
MAGIC_BY_SIZE = ((98, "commander"), (50, "magic"), (40, "limited"))
# A rebalanced card, or one of a set that is only on Arena.
ONLY_ON_ARENA = re.compile(r"\d+ A-\w|.* \(Y(?:\d\d|[A-Z]{3})\) \d")
ARENA_CARD = re.compile(r"\d+ .* \(\w{2,6}\) \d+")
# Nearly every Commander deck has it, and Brawl does not allow it.
NOT_IN_BRAWL = card_key("Sol Ring")


def guess_game(reading: Reading, usual: str | None) -> str | None:
    """`usual` is the guess for a list that gives nothing away."""
    entries = reading.entries
    size = total(entry for entry in entries if not entry.apart)
    if any(entry.apart == "commander" for entry in entries):
        return _with_commander(entries, size, reading.lines, usual)
    game = reading.game or usual
    if reading.game in (None, "lorcana") and any(is_land(entry.name) for entry in entries):
        game = usual if usual in MAGIC_GAMES else "magic"
    if game not in MAGIC_GAMES or (game == usual and size == PRESETS[game].with_commanders):
        return game
    return next((name for least, name in MAGIC_BY_SIZE if size >= least), game)


def _with_commander(
    entries: list[Entry], size: int, lines: Sequence[str], usual: str | None
) -> str:
    whole = size + total(entry for entry in entries if entry.apart == "commander")
    if whole == PRESETS["standard-brawl"].with_commanders:
        return "standard-brawl"
    if usual in ("duel", "brawl"):
        return usual
    cards = [line.strip() for line in lines if line.strip()[:1].isdigit()]
    as_arena_writes = whole == PRESETS["brawl"].with_commanders and (
        len(cards) >= len(entries) and all(map(ARENA_CARD.fullmatch, cards))
    )
    on_arena = as_arena_writes or any(map(ONLY_ON_ARENA.match, cards))
    banned = any(card_key(entry.name) == NOT_IN_BRAWL for entry in entries)
    return "brawl" if on_arena and not banned else "commander"
