"""888poker and its brands. Amounts are chips moved; numbers and cards follow the player's land."""

import re

from ..record import Record
from .parts.amounts import MONEY
from .parts.block import Block, lines_to_summary
from .parts.draft import Draft
from .parts.lines import Wording, read_lines
from .parts.local_cards import in_english
from .parts.phrases import Phrases

starts = r"\*{5} [\w .-]{1,40} Hand History for Game \w"
cut = lines_to_summary(
    hand_id=r"for Game (\w{1,40})",
    summary=r"\*\* Summary \*\*",
    summary_line=r".* (?:shows|mucks|collected) \[|.* did not show|\((?:Hi|Lo)",
)

HEADER = re.compile(r".*for Game (\w+).*\n*(.*)\n*(.*)", re.IGNORECASE)
STREETS = (
    r"\*\* Dealing (?:flop \*\*[ :]*<flop>|turn \*\*[ :]*<turn>|river \*\*[ :]*<river>)",
    r"Dealt to <name> <dealt>",
    r"\*\* Dealing down cards \*\*|Total number of players.*",
)
WORDING = Wording(
    seat=rf"Seat (\d{{1,9}}): (.+) \( ?({MONEY}) ?\)",
    after_name=" ",
    moves=Phrases(
        r"folds<fold>|checks<check>|calls \[<call>\]|(?:bets|raises) \[<add>\]",
        r"posts (?:small blind \[<small_blind>|big blind \[<big_blind>|ante \[<ante>)\]",
        r"posts dead blind \[<dead> \+ <blind>\]|posts straddle \[<blind>\]",
        dots_group=True,
    ),
    lines=Phrases(*STREETS, r"Tournament #.*"),
    summary="** SUMMARY **",
    results=Phrases(r"(?:shows|mucks) <show>|collected \[ ?<won> ?\]", dots_group=True),
    example='"calls [$2]" or "raises [$6]"',
)


def read(block: Block) -> Record:
    header = HEADER.match(block.body)
    assert header, "a hand starts at its header"
    draft = Draft("888poker", header[2].replace("*** ", ""), block.line)
    draft.serial, draft.is_tournament = header[1], header[3].startswith("Tournament #")
    draft.late_small_blind = "blind"
    title_line = block.body.count("\n", 0, header.end(2))
    block = block._replace(body=in_english(block))
    return read_lines(block, draft, WORDING, header_lines=title_line + 1)
