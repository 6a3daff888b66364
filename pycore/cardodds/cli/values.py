"""Reads the values of flags. The core checks them, as it has the messages."""

import re


def number(text: str) -> object:
    """`20`, `1,000,000`, `1_000` or `1e6`. Other text is passed on, for the core to quote."""
    grouped = re.fullmatch(r"\d{1,3}([,_]\d{3})+", text.strip())
    for convert in (int, float):
        try:
            return convert(re.sub("[,_]", "", text) if grouped else text)
        except ValueError:
            continue
    return text


def names(text: str) -> list[str]:
    return [name for name in text.split(",") if name.strip()]
