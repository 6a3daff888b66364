"""Amounts of money, as rooms write them in any country."""

import re
from functools import lru_cache

from ...record import MOST_CHIPS, UNIT, Chips

FIGURES = r"(?:\d{1,3}+(?:[,.' ]\d{3}){1,3}|\d{1,12})(?:[.,]\d{1,6})?"
SIGN = r"(?:Rs\.|[^\d\s()\[\],.+:|-]{1,3})"
MONEY = rf"(?:{SIGN} ?)?{FIGURES}(?: ?[^\w\s()\[\],.+:|-]| +(?-i:[A-Z]{{3}})\b)?"
NUMBER = re.compile(FIGURES)
PLAIN = re.compile(r"[$€£₮]?([0-9]{1,12}(?:\.[0-9][0-9]?)?)€?").fullmatch
CENT = UNIT // 100
SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "CNY": "¥", "INR": "₹", "Rs.": "₹", "USDT": "₮"}


def chips(text: str, dots_group: bool = False) -> Chips | None:
    """An amount such as `$1,250.50`, `0,25€` or `5 000 $`. `dots_group` makes `2.000` 2,000."""
    if plain := PLAIN(text):  # most amounts, five times as fast
        return round(float(plain[1]) * 100) * CENT
    number = NUMBER.search(text)
    if not number or "-" in text:
        return None
    *groups, last = re.split("[,.' ]", number[0])
    if groups and (len(last) != 3 or _has_three_decimals(number[0], dots_group)):
        return int("".join(groups)) * UNIT + int(last.ljust(6, "0"))
    return int("".join([*groups, last])) * UNIT


# For text that `MONEY` matched, which is short. Stacks and bets repeat from hand to hand.
matched_chips = lru_cache(maxsize=2**14)(chips)


def _has_three_decimals(number: str, dots_group: bool) -> bool:
    """Whether three last figures are thousandths, as in `0.125` and `1,000.125`."""
    marks = re.sub(r"\d", "", number)
    is_grouped = len(set(marks)) == 1 and re.match(r"(?!0)\d{1,3}\D", number)
    return not is_grouped or (marks == "." and not dots_group)


def chips_of_number(amount: object) -> Chips | None:
    """An amount that TOML or JSON has already read."""
    if isinstance(amount, bool) or not isinstance(amount, int | float):
        return None
    return round(amount * UNIT) if 0 <= amount <= MOST_CHIPS else None


def currency_of(amount: str) -> str:
    """The sign or code beside the figures. `$10 USD` gives `$`, but `$10 CAD` gives `CAD`."""
    if PLAIN(amount):
        return amount.strip("0123456789.")[:1]
    words = NUMBER.sub(" ", amount).split()
    return SIGNS.get(words[-1], words[-1])[:4] if words else ""
