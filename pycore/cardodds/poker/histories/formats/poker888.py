"""888poker and its brands. Amounts are chips moved; numbers and cards follow the player's land."""

import re

from ..record import Record
from .parts import Block, Draft, Phrases, Wording
from .parts.local_cards import in_english

starts = r"\*{5} [\w .-]{1,40} Hand History for Game \w"

HEADER = re.compile(r".*\n*(.*)\n*(.*)")
STREETS = (
    r"\*\* Dealing (?:flop \*\*[ :]*<flop>|turn \*\*[ :]*<turn>|river \*\*[ :]*<river>)",
    r"Dealt to <name> <dealt>",
    r"\*\* Dealing down cards \*\*|Total number of players.*",
)
WORDING = Wording(
    moves=Phrases(
        r"folds<fold>|checks<check>|calls \[<call>\]|(?:bets|raises) \[<add>\]",
        r"posts (?:small blind \[<small_blind>|big blind \[<big_blind>|ante \[<ante>)\]",
        r"posts dead blind \[<dead> \+ <blind>\]|posts straddle \[<blind>\]",
        dots_group=True,
    ),
    lines=Phrases(*STREETS, r"Tournament #.*"),
    results=Phrases(r"(?:shows|mucks) <show>|collected \[ ?<won> ?\]", dots_group=True),
    hand_id=r"for Game (\w{1,40})",
    summary_line=r".* (?:shows|mucks|collected) \[|.* did not show|\((?:Hi|Lo)",
    example='"calls [$2]" or "raises [$6]"',
)
cut = WORDING.cut


def read(block: Block) -> Record:
    header = HEADER.match(block.body)
    assert header, "a hand starts at its header"
    draft = Draft("888poker", header[1].replace("*** ", ""), block)
    draft.is_tournament = header[2].startswith("Tournament #")
    draft.late_small_blind = "blind"
    title_line = block.body.count("\n", 0, header.end(1))
    return WORDING.read(in_english(block), draft, header_lines=title_line + 1)
