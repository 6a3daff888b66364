"""Bounds how deeply JSON and TOML nest. Their parsers recurse, and a browser's stack is small."""

import re
from itertools import accumulate

from ...record import UnreadableError

DEEPEST = 12
STEP = {"[": 1, "{": 1, "]": -1, "}": -1}
BRACKET = re.compile(r"[\[\]{}]")


def check_nesting(outside_strings: str, line: int) -> None:
    depths = accumulate(map(STEP.__getitem__, BRACKET.findall(outside_strings)))
    if max(depths, default=0) > DEEPEST:
        raise too_deep(line)


def too_deep(line: int) -> UnreadableError:
    return UnreadableError(
        line, f"The hand nests over {DEEPEST} levels deep. Remove the fields that do."
    )
