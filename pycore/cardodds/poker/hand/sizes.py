"""Amounts as players type them: `$25`, `12.5k`, `8 000`, `10bb`, `33%`, `2/3`, `3x`, `all in`."""

import re
from decimal import Decimal
from typing import Literal, NamedTuple
from unicodedata import category, normalize

from ...figures import decimal
from .hand import PLACES, Hand

Unit = Literal["chips", "bb", "pot", "times", "all in"]

LONGEST = 60
GROUPED = r"[1-9]\d{0,2}(?:[, '’_]\d{3})+(?:\.\d+)?"
DOTTED = r"[1-9]\d{0,2}(?:(?:\.\d{3}){2,}(?:,\d+)?|\.\d{3},\d+)"
PLAIN = r"(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,3})?"
NUMBER = re.compile(rf"\+?(?:({GROUPED})|({DOTTED})|({PLAIN})) ?([km]?) ?(.*)", re.ASCII)
FRACTION = re.compile(r"(\d+) ?[/⁄] ?([1-9]\d*)(?: ?pot)?", re.ASCII)
SCALES = {"": 1, "k": 1000, "m": 10**6}
UNITS: dict[Unit, str] = {
    "chips": r"|chips?",
    "bb": r"bbs?|big blinds?",
    "pot": r"(?:[x×] ?)?pots?|%(?: (?:of )?(?:the )?pot)?",
    "times": r"[x×]",
}


class Size(NamedTuple):
    value: float
    unit: Unit = "chips"


WORDS = {
    **dict.fromkeys(("all in", "all-in", "allin", "shove", "jam"), Size(1, "all in")),
    **dict.fromkeys(("half", "half pot"), Size(0.5, "pot")),
    "pot": Size(1, "pot"),
}


def read_size(typed: str) -> Size | None:
    """None if the text is no amount."""
    if len(typed) > LONGEST:
        return None
    text = "".join(c for c in normalize("NFKC", typed) if category(c) not in ("Sc", "Cf"))
    text = " ".join(text.lower().split())
    if fraction := FRACTION.fullmatch(text):
        return Size(int(fraction[1]) / int(fraction[2]), "pot")
    if not (found := NUMBER.fullmatch(text)):
        return WORDS.get(text)
    grouped, dotted, plain, scale, rest = found.groups()
    if grouped:
        digits = re.sub(r"[^\d.]", "", grouped)
    else:
        digits = (plain or dotted.replace(".", "")).replace(",", ".")
    value = Decimal(digits) * SCALES[scale] / (100 if rest.startswith("%") else 1)
    units = (unit for unit, words in UNITS.items() if re.fullmatch(words, rest))
    return next((Size(float(value), unit) for unit in units), None)


def total_of(size: Size, hand: Hand[float], seat: int) -> float:
    """The player's total on the street after a bet or a raise of this size.

    A share is of the pot after calling. A multiple is of the bet faced, or else of the pot.
    """
    if size.unit == "all in":
        return hand.all_in(seat)
    if size.unit == "times" and hand.highest:
        return min(round(size.value * hand.highest, PLACES), hand.all_in(seat))
    if size.unit in ("pot", "times"):
        return hand.size(seat, size.value) if size.value else 0
    return round(size.value * (hand.setting.big_blind if size.unit == "bb" else 1), PLACES)


def as_typed(total: float, hand: Hand[float], seat: int) -> str:
    """A size that gives this total: a round share or multiple if there is one, and else chips."""
    share = (total - hand.highest) / (hand.pot + hand.owed(seat))
    texts = ["all in", f"{100 * share:.3g}%", f"{total / (hand.highest or hand.pot):.3g}x"]
    sizes = ((text, read_size(text)) for text in texts)
    same = (text for text, size in sizes if size and total_of(size, hand, seat) == total)
    return next(same, decimal(total, PLACES))
