"""What players write for Omaha hands, where it differs from ProPokerTools syntax."""

import re

from ...cards import RANKS, SUITS
from ...games import Game
from ..source import TermError
from .patterns import RANK, RANK_VARIABLES, Pattern, has_gap, pattern_text, tidy

SUITEDNESS = {"ds": "double-suited", "ss": "single-suited"}
# Nearly every word is a pattern too: "aces" would be the ace of clubs and a spade.
ENGLISH = re.compile("to|(?=.*[befgilmuv])[A-Za-z][a-z-]{2,}")


def translate(typed: str, game: Game) -> tuple[str, str, list[str]]:
    """A typed word as a tidy one, with any macro that it implies and the guesses made."""
    if ENGLISH.fullmatch(typed):
        raise TermError(
            "looks like a word, not a pattern. Write AA for aces, RR for a pair, $ds for "
            "double-suited or wxyz for rainbow. For rank variables, use capitals."
        )
    word, macro, guesses = tidy(typed), "", []
    # A whole hand before "ds" leaves no room for a diamond and a spade.
    match = re.fullmatch(rf"({RANK}[{RANKS}x*]*)(ds|ss)", word)
    if match and (len(match[1]) >= game.hole or typed[-3].isspace()):
        word, macro = match[1], f"${match[2]}"
        guesses.append(f"was read as {SUITEDNESS[match[2]]}, {macro}.")
    if match := re.fullmatch(r"([^wxyz]+)(x+)([+-]?)", word):
        word = match[1] + "*" * len(match[2]) + match[3]
        guesses.append(f"was read as {word}: each x at its end is any card, not a suit.")
    return word, macro, guesses


def surprises(typed: str, word: str, patterns: tuple[Pattern, ...], game: Game) -> list[str]:
    """Notes on a word that may not mean what its writer thinks."""
    first, notes = patterns[0], []
    if match := re.fullmatch(rf"({RANK}{{2,}})(ds|ss|s)[+-]?", word):
        cards = " ".join(slot.rank + slot.suit for slot in first)
        suited = "".join(rank + "x" for rank in match[1])
        instead = suited if match[2] == "s" else f"{match[1]}${match[2]}"
        notes.append(f"was read card by card, as {cards}. For any suits, write {instead}.")
    if word == "ds":
        notes.append("was read as a diamond and a spade. For double-suited, write $ds.")
    letters = ", ".join(dict.fromkeys(s.rank for s in first if s.rank in RANK_VARIABLES))
    if letters and any(letter in RANK_VARIABLES.lower() for letter in typed):
        notes.append(f"was read with {letters} for any rank, each letter a different one.")
    if re.fullmatch("x{3,}", word):
        notes.append(f"was read as {len(word)} cards of one suit. For any hand, write *.")
    if word[-1] in "+-" and has_gap(first):
        ends = f"{pattern_text(first)} to {pattern_text(patterns[-1])}"
        notes.append(f"was read with all of its ranks moving together, from {ends}.")
    if match := re.search(r"A-([2-8])", word if "[" in word else ""):
        notes.append(f"was read with the ace high. For a low ace, write [A,2-{match[1]}].")
    if len(first) < game.hole and re.fullmatch(rf"(?:{RANK}[{SUITS}])+", word):
        notes.append(
            f"is only {len(first)} of {game.hole} hole cards, so the rest may be any cards."
        )
    return notes
