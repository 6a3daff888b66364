"""GGPoker: the PokerStars layout, with insurance of its own."""

from ..record import Record
from . import pokerstars
from .parts import Block

starts = r"Poker Hand #[\w-]"
cut = pokerstars.cut

MOVES = (
    r"get .*compensation of all-in insurance \(<paid_by_room>\)",
    r"pay premium of all-in insurance \(<paid_to_room>\)",
    r"get an all-in insurance.*",
)
WORDING = pokerstars.wording(MOVES)


def read(block: Block) -> Record:
    return pokerstars.read_layout(block, WORDING, "GGPoker")
