"""WPN (Americas Cardroom) from 2019 on. Its header names no room, and its pot is after rake."""

import re

from ..record import Record
from . import pokerstars
from .parts import Block, Draft, Phrases, Wording

starts = r"(?:Game )?Hand #\d+ - "

# A tournament's first hand deals everyone one card, to place the button.
BUTTON_CARD = re.compile(r"^Dealt to .* \[\w\w\]$", re.MULTILINE)
WORDING = Wording(
    moves=Phrases("caps <add>", "posts dead <both_blinds>", "does not show", *pokerstars.MOVES),
    lines=Phrases(
        r"(?:Main|Side) pot.*|.* is the button|Seat \d+: .* will be allowed .*", *pokerstars.LINES
    ),
    results=Phrases(rf"Total pot <raked_pot>{pokerstars.FEES}", *pokerstars.RESULTS),
    example='"calls $2" or "raises $4 to $6"',
)
cut = WORDING.cut


def read(block: Block) -> Record:
    draft = Draft("WPN", block.body.partition("\n")[0].partition(" - ")[2], block)
    posts, mark, play = block.body.partition("*** HOLE CARDS ***")
    return WORDING.read(BUTTON_CARD.sub("", posts) + mark + play if mark else posts, draft)
