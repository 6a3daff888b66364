"""The many ways in which tools write a weight."""

import re

from .model import WEIGHT_DECIMALS
from .source import Source

NUMBER = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
TERM_END = r"""(?=[\s,;|/!)\]}"'[]|\.(?![0-9])|$)"""
# In "KK:0,25" the comma is decimal. In "KK:0,22+" and "KK:0,76s" it parts two terms.
COMMA_NUMBER = r"(?:0,[0-9]+|1,0+)"
# A quote stands before the sign in JSON: {"AA": 0.5}.
SIGN = r"""["']?[ \t]*([:@=])[ \t]*"""
SUFFIX = re.compile(rf"{SIGN}({COMMA_NUMBER}|{NUMBER})( ?%)?{TERM_END}")
SUFFIX_SIGN = re.compile(rf"{SIGN}[^\s,;]*")
# The second column of a spreadsheet. No hand is written as a number from 0 to 1.
COLUMN = re.compile(
    rf"(?:[,;][ \t]*|[ \t]+)({COMMA_NUMBER}|0(?:\.[0-9]+)?|1(?:\.0+)?) *(?![^\r\n])"
)
# The same, formatted as percentages. Only a tab tells it from a percent range.
PERCENT_COLUMN = re.compile(rf" *\t([0-9]+,[0-9]+|{NUMBER}) ?% *(?![^\r\n])")
THEN_PERCENT = re.compile(r",[0-9]+%")


def weight_of(source: Source, number: str, start: int, *, percent: bool) -> float:
    """The weight that a number stands for. One above 1 can only be a percentage."""
    value = float(number.replace(",", "."))
    if value > 100:
        raise source.error("has a weight above 100%. Use 0 to 1, or 0% to 100%.", start)
    if "," in number:
        source.note(f"was read with a decimal comma, as {value:g}.", start)
    if value > 1 and not percent:
        source.note(f"was read as a weight of {value:g}%.", start)
    if value > 1 or percent:
        value /= 100
    weight = round(value, WEIGHT_DECIMALS)
    if value and not weight:
        source.note(f"was left out: weights are held to {WEIGHT_DECIMALS} decimals.", start)
    return weight


def percent_weight(source: Source, number: str, sign: str | None, start: int) -> float:
    """The weight in a form that is always in percent, where 0.5 or 1 may not be what was meant."""
    weight = weight_of(source, number, start, percent=True)
    if 0 < weight <= 0.01 and not sign:
        source.note(f"was read as {number}%, since this form is in percent.", start)
    return weight


def read_suffix(source: Source, start: int) -> float | None:
    """The weight after the term that began at `start`: `:0.5`, `:50%` or `@50`."""
    if column := source.take(COLUMN):
        return weight_of(source, column[1], start, percent=False)
    if column := source.take(PERCENT_COLUMN):
        return weight_of(source, column[1], start, percent=True)
    if not source.peek(SUFFIX_SIGN):
        return None
    match = source.take(SUFFIX)
    if not match:
        source.take(SUFFIX_SIGN)
        raise source.error("has no weight that can be read. Write one as in AK:0.5.", start)
    mark, number, sign = match.groups()
    if not sign and number.isdigit() and number != "1" and source.take(THEN_PERCENT):
        raise source.error(
            "could be a weight with a decimal comma, or a weight and then a percent range. "
            "Use a decimal point, or put a space after the comma.",
            start,
        )
    if mark == "@":
        return percent_weight(source, number, sign, start)
    return weight_of(source, number, start, percent=bool(sign))
