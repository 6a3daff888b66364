"""What a verdict takes a player to hold, in words that it can name."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from ...poker.cards import card_text
from ...poker.games import Game
from ...poker.hand.line import Line
from ...poker.hand.suggested import suggested, suggestions, takes
from ...poker.ranges.read import is_one_hand
from ...poker.ranges.shown import only_cards
from ...poker.ranges.starting import starting_ranges

LONGEST_QUOTED = 28


class SuggestedRange(TypedDict):
    name: str
    text: str
    takes: dict[str, str]
    """By the index of an action, the hands that take it."""


class Seated(TypedDict):
    seat: int
    name: str
    kind: Literal["unknown", "hand", "shown", "named", "narrowed", "typed", "long", "any"]
    """`shown` is a hand that was turned up only later, `narrowed` what the play since the flop has
    left of a named range, and `long` a range too long to quote."""
    holding: str
    """The cards, or the range's name or text."""
    suggested: NotRequired[SuggestedRange]


def seated(line: Line, seat: int, done: int, game: Game, *by_seat: Sequence[str]) -> Seated:
    """`by_seat` has what each holds now, what they started with, and the cards shown later."""
    text, start, later = (some[seat].strip() if seat < len(some) else "" for some in by_seat)
    offer = suggested(line, seat, done) if game.name == "holdem" else None
    names = {known.text: known.name for known in starting_ranges()}
    reply = Seated(seat=seat, name=line.setting.name(seat), kind="typed", holding=text)
    if offer:
        names |= {one.text: one.name for one in suggestions(line, seat).values()}
        taken = {f"{index}": hands for index, hands in takes(line, seat).items()}
        reply["suggested"] = {"name": offer.name, "text": offer.text, "takes": taken}
    if is_one_hand(text, game):
        cards = only_cards(text, game)
        reply["kind"] = "shown" if {*cards} == {*only_cards(later, game)} else "hand"
        reply["holding"] = "".join(map(card_text, cards))
    elif text in names:
        reply["kind"], reply["holding"] = "named", names[text]
    elif text and start in names:
        reply["kind"], reply["holding"] = "narrowed", names[start]
    elif not text or text.lower() == "random":
        reply["kind"] = "any" if text else "unknown"
    elif len(text) > LONGEST_QUOTED:
        reply["kind"], reply["holding"] = "long", ""
    return reply
