"""What the formats that write a hand as JSON share."""

import json
import re
from typing import Any

from .....errors import quote
from ....cards import Card
from ...record import Chips, UnreadableError
from .amounts import chips_of_number
from .block import Block
from .draft import Draft
from .nesting import check_nesting

STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
Json = dict[str, Any]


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
