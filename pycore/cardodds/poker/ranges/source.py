"""Range text as it is being read: the place reached, the notes so far, and errors that point."""

import re
from collections import Counter

from ...errors import InputError, quote
from ...steps import Progress, Steps
from ..cards import plain
from ..games import Game

LONGEST_TEXT = 100_000
DEEPEST_NESTING = 20
MOST_TERMS = 5000
MOST_NAMED = 100_000
MOST_NOTES_OF_A_KIND = 5
TERMS_A_STEP, HANDS_A_TERM, TERMS_A_PERCENT = 250, 100, 100


class TermError(ValueError):
    """A term cannot be read. The message goes on from the quoted term: "is not a hand…"."""


class Source:
    """`text` is the user's text made plain; places in it are traced back to what was typed."""

    def __init__(self, typed: str, game: Game, field: str) -> None:
        self.typed, self.game, self.field = typed, game, field
        self.at = 0
        self.terms = self.percents = self.named = self.paused_at = 0
        self.has_prefix = False  # whether a weight has come before its hands, as Equilab writes it
        self.guesses: dict[str, str] = {}
        self.text = typed
        self.origins: range | list[int] = range(len(typed) + 1)
        self.check_length()
        if not typed.isascii():
            letters = {letter: in_ascii(letter) for letter in set(typed)}
            self.text = "".join(map(letters.__getitem__, typed))
            self.check_length()
            self.origins = [i for i, letter in enumerate(typed) for _ in letters[letter]]
            self.origins.append(len(typed))

    def check_length(self) -> None:
        if len(self.text) > LONGEST_TEXT:
            raise InputError(
                self.field,
                f"{quote(self.typed)} is over {LONGEST_TEXT:,} characters. Give one range only.",
            )

    @property
    def ended(self) -> bool:
        return self.at == len(self.text)

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """The pattern's match at the place reached, which then moves past it."""
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def typed_span(self, start: int, end: int | None) -> tuple[int, int]:
        end = min(self.at if end is None else end, len(self.text))
        first = self.origins[start]
        return first, self.origins[end - 1] + 1 if end > start else first

    def error(self, problem: str, start: int, end: int | None = None) -> InputError:
        """An error that quotes the text from `start` to `end`, or to the place reached."""
        start, end = self.typed_span(start, end)
        return InputError(
            self.field, f"{quote(self.typed[start:end])} {problem}", start=start, end=end
        )

    def note(self, guess: str, start: int) -> None:
        """Records how the text from `start` to the place reached was read."""
        start, end = self.typed_span(start, None)
        # Guesses of one kind share their longer words, and differ in hands and numbers.
        kind = " ".join(re.findall("[a-z]{4,}", guess))
        self.guesses[f"{quote(self.typed[start:end].strip())} {guess}"] = kind

    def notes(self) -> list[str]:
        """The notes, without a thousand alike for a solver's export."""
        seen: Counter[str] = Counter()
        kinds = Counter(self.guesses.values())
        notes = []
        for note, kind in self.guesses.items():
            seen[kind] += 1
            if seen[kind] <= MOST_NOTES_OF_A_KIND:
                more = kinds[kind] - seen[kind] if seen[kind] == MOST_NOTES_OF_A_KIND else 0
                notes.append(f"{note} Likewise for {more:,} more." if more else note)
        return notes

    def count_term(self, start: int) -> None:
        self.terms += 1
        if self.terms > MOST_TERMS:
            raise self.error(f"is past the limit of {MOST_TERMS:,} terms. Use fewer.", start)

    def count_hands(self, hands: int, start: int) -> None:
        self.named += hands
        if self.named > MOST_NAMED:
            raise self.error(f"is past the limit of {MOST_NAMED:,} combos. Remove repeats.", start)

    def pause(self) -> Steps[None]:
        """A step, if enough has been read since the last. Some terms cost as much as many."""
        work = self.terms + self.named // HANDS_A_TERM + self.percents * TERMS_A_PERCENT
        if work >= self.paused_at + TERMS_A_STEP:
            self.paused_at = work
            yield Progress(0)

    def check_depth(self, depth: int, start: int) -> None:
        if depth > DEEPEST_NESTING:
            raise self.error(f"is over {DEEPEST_NESTING} brackets deep. Use fewer.", start)


def in_ascii(letter: str) -> str:
    """A letter made plain. Any other becomes ~, since a change of case can turn ß into SS."""
    if letter in "‘’“”„":
        return '"'
    return "".join(c if c.isascii() else " " if c.isspace() else "~" for c in plain(letter))
