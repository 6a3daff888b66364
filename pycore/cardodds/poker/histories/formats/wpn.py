"""WPN (Americas Cardroom) from 2019 on. Its header names no room, and its pot is after rake."""

import re

from ..record import Record
from . import pokerstars
from .parts.amounts import MONEY
from .parts.block import Block
from .parts.draft import Draft
from .parts.lines import Wording, read_lines
from .parts.phrases import Phrases

starts = r"(?:Game )?Hand #\d+ - "
cut = pokerstars.cut

# A tournament's first hand deals everyone one card, to place the button.
BUTTON_CARD = re.compile(r"^Dealt to .* \[\w\w\]$", re.MULTILINE)
WORDING = Wording(
    seat=rf"Seat (\d{{1,9}}): (.+) \(({MONEY})\)",
    after_name=" ",
    moves=Phrases("caps <add>", "posts dead <both_blinds>", "does not show", *pokerstars.MOVES),
    lines=Phrases(
        r"(?:Main|Side) pot.*|.* is the button|Seat \d+: .* will be allowed .*", *pokerstars.LINES
    ),
    summary="*** SUMMARY ***",
    results=Phrases(
        rf"Total pot <raked_pot>{pokerstars.FEES}",
        *pokerstars.RESULTS,
    ),
    example='"calls $2" or "raises $4 to $6"',
)


def read(block: Block) -> Record:
    header = re.match(r".*?#(\d+) - (.*)", block.body)
    assert header, "a hand starts at its header"
    draft = Draft("WPN", header[2], block.line)
    draft.serial = header[1]
    posts, mark, play = block.body.partition("*** HOLE CARDS ***")
    if mark and "Dealt to" in posts:
        block = block._replace(body=BUTTON_CARD.sub("", posts) + mark + play)
    return read_lines(block, draft, WORDING)
