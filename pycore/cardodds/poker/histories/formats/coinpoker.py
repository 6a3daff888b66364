"""CoinPoker: the PokerStars layout, with a few moves in capitals."""

from ..record import Record
from . import pokerstars
from .parts import Block

starts = r"CoinPoker Hand #[\w-]"
cut = pokerstars.cut

WORDING = pokerstars.wording(
    moves=("ALLIN <add>", "RETURN <amount>", "AUTOBB <blind>"),
    lines=("(?:MEGA )?SPLASH dropped <promotion>",),
)


def read(block: Block) -> Record:
    return pokerstars.read_layout(block, WORDING)
