"""The hands of a player's range that the table leaves, or an error that says why none is left."""

from collections.abc import Sequence

from ...errors import InputError, quote
from ...steps import Steps, as_part
from ..cards import CardSet, card_set, card_text, cards_in, union
from ..live import LiveRange
from ..ranges import Listed, Range
from ..table import Table


def live_hands(
    held: Range, text: str, table: Table, others: CardSet = 0, field: str = "hand"
) -> Steps[LiveRange]:
    """`others` is the cards of the other players' fixed hands."""
    for card in cards_in((held.hand or 0) & table.known):
        key = "board" if card_set(table.board) >> card & 1 else "dead"
        place = "on the board" if key == "board" else "in the dead cards"
        raise InputError(key, f"{card_text(card)} is in the hand and {place}. Remove one.")
    if isinstance(held, Listed) and not held.weights:
        raise InputError(field, f"{quote(text)} has no hands. Add some.")
    live = yield from as_part(held.live(table.known | others), 0, 0)
    if not live.size:
        raise InputError(
            field,
            f"Every hand of {quote(text)} needs a card that is dead"
            f"{', in another hand' * bool(others)} or on the board. "
            "Add hands, or free those cards.",
        )
    return live


def held_by_others(ranges: Sequence[Range], seat: int) -> CardSet:
    """A known hand is still known once a mark has taken a part of its weight."""
    lists = (
        each.weights for i, each in enumerate(ranges) if i != seat and isinstance(each, Listed)
    )
    return union(hand for hands in lists if len(hands) == 1 for hand in hands)
