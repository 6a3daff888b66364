"""ClubGG: GGPoker's layout. With two boards, each street is printed twice, with its betting."""

import re

from ..record import Record
from . import ggpoker, pokerstars
from .parts import Block

starts = r"Poker Hand #(?:ring|tour)_"
cut = pokerstars.cut

STREET_TWICE = re.compile(
    r"(\n\*\*\* (FLOP|TURN|RIVER) \*\*\*.*)((?:\n(?!\*\*\*).*)*+)"
    r"\n\*\*\* (\2 \*\*\*.*)((?:\n(?!\*\*\*).*)*+)"
)
BOARD_TWICE = re.compile(r"(\nBoard \[.*\n+)(?=Board \[)")
SHOWN = re.compile(r".*: shows .*")  # with what the hand makes on that board
WORDING = pokerstars.wording(moves=(*ggpoker.MOVES, "<amount> to <raise>"))  # some lack the verb


def _street_once(street: re.Match[str]) -> str:
    """Blank lines stand for the repeats, so that the others keep their numbers."""
    first, _, betting, second, again = street.groups()
    if SHOWN.sub("", again).split() == SHOWN.sub("", betting).split():
        again = "\n" * again.count("\n")
    return f"{first}{betting}\n*** SECOND {second}{again}"


def read(block: Block) -> Record:
    body = BOARD_TWICE.sub(r"\1SECOND ", STREET_TWICE.sub(_street_once, block.body))
    return pokerstars.read_layout(block._replace(body=body), WORDING, "ClubGG")
