"""What the formats that write a hand as JSON share."""

import json
import re
from typing import Any

from .....errors import quote
from ....cards import Card
from ...record import Chips, UnreadableError
from .amounts import chips_of_number
from .block import LONGEST_HAND, Block, Cut
from .draft import Draft
from .nesting import check_nesting

TEXT = r'"(?:[^"\\\n]|\\.)*+"'
STRING = re.compile(f"{TEXT}?")
Json = dict[str, Any]


def object_with(key: str, depth: int) -> str:
    """A pattern for an object, up to a key of its own. Others may come first, nested so deep."""
    inner = "(?!)"
    for _ in range(depth):
        inner = rf'\{{(?:[^{{}}"]++|{TEXT}|{inner}){{0,9999}}+\}}'
    return rf'\{{(?:[^{{}}"]++|(?!"{key}"){TEXT}|{inner}){{0,999}}+"{key}" ?:'


def cut_object(
    text: str, start: int, stop: int, opening: re.Pattern[str], number: re.Pattern[str]
) -> Cut:
    """A hand reaches to the next `opening`, so one that is broken spoils no other."""
    if stop <= (brace := text.index("{", start)):  # it has a line of its own, after `[` or `,`
        return Cut(stop, "filler")
    stop = min(stop, start + 2 * LONGEST_HAND)
    if following := opening.search(text, brace + 1, stop + LONGEST_HAND):
        stop = min(stop, following.start())
    found = number.search(text, brace, stop)
    return Cut(text.rfind("}", start, stop) + 1 or stop, id=found[1] if found else "")


def first_object(block: Block) -> Json:
    check_nesting(STRING.sub("", block.body), block.line)
    try:
        return dict(json.JSONDecoder().raw_decode(block.body, block.body.index("{"))[0])
    except ValueError as error:
        line, reason = getattr(error, "lineno", 1), getattr(error, "msg", "a number is too long")
        raise UnreadableError(
            block.line + line - 1,
            f"This is not valid JSON: {quote(reason)}. Check the quotes, commas and brackets.",
        ) from None


class JsonHand:
    """Reads values of the kind that is due, or else says what is wrong with them."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.names: dict[str, str] = {}  # by the number that the hand uses

    def objects(self, owner: Json, key: str) -> list[Json]:
        items = owner.get(key) or []
        if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
            raise self.draft.fault(f"{key} must list objects in [ ], not {quote(items)}.")
        return items

    def amount(self, owner: Json, key: str) -> Chips:
        amount = chips_of_number(owner.get(key) or 0)
        if amount is None:
            raise self.draft.fault(
                f"{quote(owner[key])} in {key} is not an amount. Give 0 or more."
            )
        return amount

    def name(self, number: object) -> str:
        if str(number) not in self.names:
            raise self.draft.fault(f"Player {quote(number)} is not at the table. Check the ids.")
        return self.names[str(number)]

    def cards(self, owner: Json, key: str = "cards") -> list[Card]:
        cards = owner.get(key) or ""
        listed = cards if isinstance(cards, list) else [cards]
        return self.draft.cards(" ".join(str(card) for card in listed if card))
