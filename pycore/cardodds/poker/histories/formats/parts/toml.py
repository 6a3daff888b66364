"""Finds the extent of a TOML document among other text, and parses it within bounds."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from .....errors import quote
from ...record import UnreadableError
from .nesting import DEEPEST, STEP, check_nesting, too_deep

PART = r"""(?:[\w-]{1,99}|"[^"\n]{0,99}"|'[^'\n]{0,99}')"""
KEY = rf"{PART}(?: *\. *{PART})*+"
ASSIGNMENT = re.compile(rf"({KEY}) *=")
TABLE = re.compile(r"\[\[?([^\[\]\n]{1,200})\]\]? *(?:#.*)?$", re.MULTILINE)
GAP = re.compile(r"(?:\s|#.*)*+")
TEXT = (
    r'''"""(?:[^\\"]|\\[\s\S]|"(?!""))*+"{3,5}|\'\'\'(?:[^']|'(?!''))*+'{3,5}'''
    r"""|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#.*"""
)
TOKEN = re.compile(rf"{TEXT}|[\[\]{{}}\n]")
LONG_KEY = re.compile(rf"(?:\. *[\w-]+ *){{{DEEPEST}}}")
CURLY_QUOTES = str.maketrans("“”‘’", "\"\"''")


class Statement(NamedTuple):
    start: int
    end: int
    key: str
    is_table: bool


def statements(text: str, start: int, stop: int) -> Iterator[Statement]:
    """The assignments and table headers that follow one another from `start`."""
    while True:
        gap = GAP.match(text, start, stop)
        start = gap.end() if gap else start
        if table := TABLE.match(text, start, stop):
            found = Statement(start, table.end(), table[1].strip(" \"'"), True)
        elif key := ASSIGNMENT.match(text, start, stop):
            found = Statement(start, _value_end(text, key.end(), stop), key[1].strip("\"'"), False)
        else:
            return
        yield found
        start = found.end


def _value_end(text: str, start: int, stop: int) -> int:
    """A bracket that is never closed reaches to the next assignment, and spoils no other hand."""
    depth = 0
    for token in TOKEN.finditer(text, start, stop):
        depth += STEP.get(token[0], 0)
        if token[0] == "\n" and (depth <= 0 or ASSIGNMENT.match(text, token.end(), stop)):
            return token.start()
    return stop


def parse(text: str, line: int) -> dict[str, Any]:
    import tomllib  # slow to load, and only PHH needs it

    if re.search("= *[“‘]", text):  # a word processor or a forum has been at it
        text = text.translate(CURLY_QUOTES)
    bare = re.sub(TEXT, "s", text)
    check_nesting(bare, line)
    if LONG_KEY.search(bare):
        raise too_deep(line)
    try:
        if re.search("[\ud800-\udfff]", text):
            raise ValueError("a character is broken")
        document = tomllib.loads(text)
        repr(document)  # fails here, not in a message, on a number too long to print
    except ValueError as error:
        reason, _, place = str(error).partition(" (at ")
        at = re.match(r"line (\d+)", place)
        raise UnreadableError(
            line + (int(at[1]) - 1 if at else 0),
            f"This is not valid TOML: {quote(reason)}. Check the quotes, commas and brackets.",
        ) from None
    return document
