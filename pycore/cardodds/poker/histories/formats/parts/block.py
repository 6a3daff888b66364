"""The text of one hand, and the ways to find where it ends."""

import re
from collections.abc import Callable
from functools import cache
from typing import Literal, NamedTuple

LONGEST_HAND = 30_000


class Block(NamedTuple):
    line: int
    body: str
    heading: str = ""  # of its file, where the hand does not make sense without it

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


# Takes the text, where a format's `starts` matched, and where that of any format matches next.
Cutter = Callable[[str, int, int], Cut]

# Files joined without a line end between them leave a header at the end of a line.
GLUED = re.compile(
    r"(?:PokerStars(?: Zoom| Home Game)? (?:Hand|Game)|(?:Coin)?Poker Hand|Ignition Hand"
    r"|Bovada Hand|(?:Game )?Hand(?= #\d+ - )|Winamax Poker - .*HandId:) #|#Game No"
)
GLUE_MARK = re.compile(r"#(?<!Seat #)")
CHAT = ' said, "'


def lines_to_summary(hand_id: str, summary: str = "", summary_line: str = "") -> Cutter:
    """For a room that writes lines. After its summary, a hand ends at a line that is not its own.

    The arguments are patterns. `hand_id` has one group.
    """
    ending = rf"\n(?:{summary})(?:\n(?!Seat).+)*(?:\n+(?:{summary_line}).*)*"
    # Compiled on first use: most people only ever bring one room.
    patterns = cache(
        lambda: [re.compile(one, re.IGNORECASE | re.ASCII) for one in (hand_id, ending)]
    )

    def cut(text: str, start: int, stop: int) -> Cut:
        id_pattern, ending_pattern = patterns()
        stop = _unglued(text, start, stop) or stop
        number = id_pattern.search(text, start, stop)
        ended = summary and ending_pattern.search(text, start, stop)
        return Cut(ended.end() if ended else stop, id=number[1] if number else "")

    return cut


def _unglued(text: str, start: int, stop: int) -> int | None:
    """Where another hand's header begins in the middle of a line, if one does."""
    done = text.find("\n", start, stop)
    while done >= 0 and (mark := GLUE_MARK.search(text, done, stop)):
        line = text.rfind("\n", start, mark.start()) + 1
        done = text.find("\n", mark.end(), stop)
        header = GLUED.search(text, line, min(line + 500, done if done > 0 else stop))
        if header and header.start() > line and CHAT not in text[line : header.start()]:
            return header.start()
    return None
