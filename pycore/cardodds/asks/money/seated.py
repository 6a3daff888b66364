"""What a verdict takes a player to hold, in words that it can name."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from ...poker.cards import card_text
from ...poker.games import Game
from ...poker.hand.line import Line
from ...poker.hand.suggested import suggested
from ...poker.ranges.read import is_one_hand
from ...poker.ranges.shown import only_cards
from ...poker.ranges.starting import starting_ranges

LONGEST_QUOTED = 28


class SuggestedRange(TypedDict):
    name: str
    text: str


class Seated(TypedDict):
    seat: int
    name: str
    kind: Literal["unknown", "hand", "shown", "named", "typed", "long", "any"]
    """`shown` is a hand that was turned up only later, and `long` a range too long to quote."""
    holding: str
    """The cards, or the range's name or text."""
    suggested: NotRequired[SuggestedRange]


def seated(line: Line, seat: int, game: Game, texts: Sequence[str], shown: Sequence[str]) -> Seated:
    text, later = (some[seat].strip() if seat < len(some) else "" for some in (texts, shown))
    offer = suggested(line, seat) if game.name == "holdem" else None
    names = {known.text: known.name for known in starting_ranges()}
    reply = Seated(seat=seat, name=line.setting.name(seat), kind="typed", holding=text)
    if offer:
        names[offer.text] = offer.name
        reply["suggested"] = {"name": offer.name, "text": offer.text}
    if is_one_hand(text, game):
        cards = only_cards(text, game)
        reply["kind"] = "shown" if {*cards} == {*only_cards(later, game)} else "hand"
        reply["holding"] = "".join(map(card_text, cards))
    elif text in names:
        reply["kind"], reply["holding"] = "named", names[text]
    elif not text or text.lower() == "random":
        reply["kind"] = "any" if text else "unknown"
    elif len(text) > LONGEST_QUOTED:
        reply["kind"], reply["holding"] = "long", ""
    return reply
