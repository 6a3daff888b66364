"""The `pasted` request: pasted stacks or prizes, as a text for each of the page's boxes."""

from typing import Literal, TypedDict

from ...fields import Fields
from ...poker.hand.sizes import Size
from ...poker.money.pasted import Pasted
from ...steps import Progress, Steps
from .chips import plain


class Request(TypedDict):
    text: str
    kind: Literal["stacks", "prizes"]


class PastedReply(TypedDict):
    start: int | None
    """The box that the first amount belongs in, if the text names its places."""
    amounts: list[str]
    names: list[str]
    bounties: list[str]
    notes: list[str]


def _typed(size: Size | None) -> str:
    if size and size.unit == "pot":
        return f"{plain(100 * size.value)}%"
    return plain(size.value) + "bb" * (size.unit == "bb") if size else ""


def steps(fields: Fields) -> Steps[PastedReply]:
    kind, pasted = fields.choice("kind", ("stacks", "prizes")), Pasted(fields.text("text"), "text")
    yield Progress(0)
    seats = pasted.seats() if kind == "stacks" else []
    place, sizes = pasted.prizes() if kind == "prizes" else (None, [seat.stack for seat in seats])
    return {
        "start": place and place - 1,
        "amounts": list(map(_typed, sizes)),
        "names": [seat.name for seat in seats],
        "bounties": [_typed(seat.bounty) for seat in seats],
        "notes": pasted.notes,
    }
