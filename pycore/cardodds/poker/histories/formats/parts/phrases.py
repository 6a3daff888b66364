"""A room's wording, as patterns with named slots.

    >>> Phrases(r"posts dead blind \\[<dead> \\+ <blind>\\]").facts("posts dead blind [1 + 2]")
    (('dead', 1000000), ('blind', 2000000))

A slot's name says what the text there means; `facts.py` acts on it. A pattern without slots is
a line that changes nothing. Letter case is ignored, and the first pattern that fits is used.
"""

import re
from functools import cached_property, lru_cache
from typing import Any

from .amounts import MONEY, matched_chips

AMOUNTS = {
    *("ante", "dead", "blind", "small_blind", "big_blind", "both_blinds", "promotion"),
    *("bet", "call", "raise", "add", "total"),  # as `Move` explains
    *("won", "staked", "paid_by_room", "paid_to_room", "pot", "raked_pot", "rake"),
}
HOLE_CARDS = r"\[[^\[\]]*\]"
BOARD_CARDS = r"(?:\[[^\[\]]*\] ?){1,3}"
SLOTS = (
    dict.fromkeys(AMOUNTS, MONEY)
    | dict.fromkeys(("show", "dealt"), HOLE_CARDS)
    | dict.fromkeys(("flop", "turn", "river", "board", "next_cards"), BOARD_CARDS)
    | dict.fromkeys(("fold", "check", "dealt_in", "no_rake", "cancelled"), "")
    | {"name": ".{1,100}?", "run": r"FIRST|SECOND|THIRD|FOURTH|[1-4]"}
)
ANY_CASE = re.IGNORECASE | re.ASCII
SLOT = re.compile(r"<(\w+)>")

# A slot's name, and its amount or text. That of a slot which matches nothing is None.
Fact = tuple[Any, Any]


class Phrases:
    """Patterns must use `(?:…)` for their own groups. `<amount>` is an amount that is ignored."""

    def __init__(self, *patterns: str, dots_group: bool = False) -> None:
        self.patterns = [pattern.replace("<amount>", MONEY) for pattern in patterns]
        self.dots_group = dots_group
        self.facts = lru_cache(maxsize=4096)(self._facts)  # a few phrases make most of a file

    @cached_property
    def _compiled(self) -> tuple[re.Pattern[str], dict[int | None, list[tuple[int, str]]]]:
        """One pattern for all, and for each alternative's group the groups of its slots."""
        slots: dict[int | None, list[tuple[int, str]]] = {}
        group = 1
        for pattern in self.patterns:
            slots[group] = list(enumerate(SLOT.findall(pattern), group + 1))
            group += 1 + len(slots[group])
        filled = (SLOT.sub(lambda slot: f"({SLOTS[slot[1]]})", one) for one in self.patterns)
        return re.compile("|".join(f"({one})" for one in filled), ANY_CASE), slots

    def _facts(self, text: str) -> tuple[Fact, ...] | None:
        """What the text says, or None if no pattern fits the whole of it."""
        pattern, slots = self._compiled
        if not (match := pattern.fullmatch(text)):
            return None
        return tuple(
            [
                (slot, matched_chips(words, self.dots_group) if slot in AMOUNTS else words or None)
                for group, slot in slots[match.lastindex]
                if (words := match[group]) is not None
            ]
        )
