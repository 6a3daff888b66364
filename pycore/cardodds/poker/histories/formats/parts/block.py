"""The text of one hand, and where it ends."""

from typing import Literal, NamedTuple

LONGEST_HAND = 30_000


class Block(NamedTuple):
    line: int
    body: str
    heading: str = ""  # of its file, where the hand does not make sense without it
    id: str = ""

    @property
    def text(self) -> str:
        """Enough to read the hand again."""
        return f"{self.heading}\n{self.body}" if self.heading else self.body

    def line_at(self, offset: int) -> int:
        return self.line + self.body.count("\n", 0, offset)


class Cut(NamedTuple):
    """Where something that a format recognised ends, and what it is."""

    end: int
    kind: Literal["hand", "heading", "filler", "stray"] = "hand"
    id: str = ""
    heading: str = ""  # for the hands that follow, if it is not just the text that was cut
