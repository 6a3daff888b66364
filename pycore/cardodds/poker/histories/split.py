"""Finds where each hand starts and ends, in one pass over a text of any mix of formats."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from ...steps import Progress, Steps
from ...text import TERMINAL_COLOUR
from .formats import FORMATS, Format
from .formats.parts.block import LONGEST_HAND, Block

CHUNK = 2**17  # characters that are made plain in one step
LINE_END = re.compile(r"\r[\r\0]?\n|[\r\n]")
# What each of these stands for. One `replace` for each is far quicker than a pattern or a table.
PLAIN = (
    dict.fromkeys((*"\ufeff\u200b\u200e\u200f\u2060\0\x1a", "ï»¿"), "")
    | dict.fromkeys(("\r\r\n", "\r\n", "\r"), "\n")
    | dict.fromkeys(("Â\xa0", *"\t\xa0\u2009\u202f"), " ")
    | {"– ": "- "}  # as blogs and word processors set a hyphen between spaces
)
ANY_START = "|".join(f"({one.starts})" for one in FORMATS)
START = re.compile(rf"\s{{0,99}}+(?:{ANY_START})", re.IGNORECASE | re.MULTILINE)
# Every start has one of these on its line. Most lines have none, and are passed over quickly.
LINE_START = re.compile(
    r"""\n(?!Seat \d|Table '|#[^Gg\d]|"\w+" ?:)(?=[<\[{,;"']|[^\n#=]*+[#=]|\*{5}|\*\* G|\*\*\* HE"""
    r"|(?i:Game s|entry|at\W|order|Wina))"
)


class Found(NamedTuple):
    """A hand, or without a format a stretch of text that belongs to no hand."""

    format: Format | None
    block: Block
    done: float  # the share of the text that lies before its end


class Rest(NamedTuple):
    """The end of a piece of a file, which the next piece completes."""

    text: str = ""
    line: int = 1


def made_plain(text: str) -> Steps[str]:
    """The text with its lines trimmed, and ordinary accents, spaces and line ends."""
    start, chunks = 0, []
    while start < len(text):
        line_end = LINE_END.search(text, start + CHUNK)
        stop, resume = line_end.span() if line_end else (len(text), len(text))
        chunk = TERMINAL_COLOUR.sub("", text[start:stop]).removesuffix("\r").removesuffix("\r")
        for odd, plain in PLAIN.items():
            if odd[0] in chunk:  # one character is found far sooner than several
                chunk = chunk.replace(odd, plain)
        chunks.append("\n".join(map(str.strip, normalize("NFC", chunk).split("\n"))))
        start = resume
        yield Progress(0)
    return "\n".join(chunks)


def split(text: str, line: int = 1, more: bool = False) -> Iterator[Found | Rest]:
    """What a plain text holds, in order. With `more`, its end may be cut short, and is left."""
    start, headings = 0, dict[Format, str]()
    last_start = len(text) - 2 * LONGEST_HAND if more else len(text)
    known, following, stop = None, None, 0
    while start < last_start:
        if following and start <= following.start() and not text[start : following.start()].strip():
            opening: re.Match[str] | None = following
        else:
            opening = START.match(text, start)
        begin = opening.start(opening.lastindex or 0) if opening else start
        # Hands of JSON may start within lines, and then one search serves many of them.
        if not opening or stop <= begin + (0 if stop == len(text) else 2 * LONGEST_HAND):
            following, stop = _next_start(text, begin, LONGEST_HAND * (4 if opening else 1))
        if not opening:
            end = stop
            yield Found(None, Block(line, text[start:end]), end / len(text))
        else:
            known = FORMATS[(opening.lastindex or 0) - 1]
            line += text.count("\n", start, begin)
            start = begin
            end, kind, hand_id, heading = known.cut(text, start, stop)
            if kind == "heading":
                headings[known] = heading
            elif kind != "filler":
                block = Block(line, text[start:end].rstrip(), headings.get(known, ""), hand_id)
                yield Found(known if kind == "hand" else None, block, end / len(text))
        line += text.count("\n", start, end)
        start = end
    if more:
        heading = f"{headings[known]}\n" if known in headings else ""
        yield Rest(heading + text[start:], line - heading.count("\n"))


def _next_start(text: str, start: int, reach: int) -> tuple[re.Match[str] | None, int]:
    """The next line that starts something, and its place. The search is bounded, as steps are."""
    stop = start + reach
    for line in LINE_START.finditer(text, start, stop):
        if following := START.match(text, line.end()):
            return following, line.end()
    if stop >= len(text):
        return None, len(text)
    return None, text.rfind("\n", stop - reach // 4, stop) + 1 or stop
