"""The words that Magic's rules text is made of."""

import re

from ..cards.facts import BASIC_TYPES, Facts

NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
NUMBER = f"(?:{'|'.join(NUMBERS)})"
TYPE = f"(?:{'|'.join(BASIC_TYPES)})"
TYPES = rf"{TYPE}s?(?:,? (?:or )?(?:an? )?{TYPE})*"
UNSURE = re.compile(r"(?i)^[•+]|:|\b(?:if|unless|whenever|may have|each player)\b")


def plain(text: str, name: str) -> str:
    """The text in one wording, old or new, with ~ for the card itself."""
    text = re.sub(r"(enters?) the battlefield", r"\1", text.replace(name, "~"))
    text = re.sub(r'(?m)^I — .* gains "(.*)"$', r"\1", text.partition("\nLEVEL ")[0])
    text = re.sub(r"(?<=.) \([^()\n]*\)", "", text)  # reminders
    return re.sub(r"[Tt]his (?:land|artifact|creature|enchantment|Aura|card|spell)", "~", text)


def lands_in(words: str) -> str:
    """The lands that some words name, as `fetches` writes them."""
    return " ".join(name for name in ("basic", *BASIC_TYPES) if name in words) or "lands"


def sure_lines(facts: Facts, text: str) -> list[str]:
    """The lines that are sure to happen when the card is cast, whatever else is in play."""
    lines = [line for line in text.split("\n") if not UNSURE.search(line)]
    if {"Instant", "Sorcery"} & set(facts.types):
        aimed = re.search(r"(?i)\btarget\b(?! player draws)", text)
        return [] if aimed else [line for line in lines if not line.startswith("When")]
    aura = re.search(r"(?m)^Enchant (?!land)", text)
    return [line for line in lines if line.startswith("When ~ enters, ") and not aura]
