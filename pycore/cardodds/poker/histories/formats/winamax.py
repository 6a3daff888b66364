"""Winamax. An uncalled bet stays in the pot and is won back, and the pot is after rake."""

import re

from ..record import Record
from . import pokerstars
from .parts.amounts import MONEY
from .parts.block import Block, lines_to_summary
from .parts.draft import Draft
from .parts.lines import Wording, read_lines
from .parts.phrases import Phrases

starts = r"Winamax Poker - "
cut = lines_to_summary(
    hand_id=r"HandId: #([\d-]{1,60})",
    summary=r"\*\*\* SUMMARY \*\*\*",
    summary_line=r"Seat \d|Total pot|Board",
)

WORDING = Wording(
    seat=rf"Seat (\d{{1,9}}): (.+) \(({MONEY})(?:, [^()]*)?\)",
    after_name=" ",
    moves=Phrases(
        r"posts (?:small blind <dead>|big blind <blind>) out of position.*",
        r"den(?:y|ies) .*|bets <add>(?: and .*)?",
        *pokerstars.MOVES,
    ),
    lines=Phrases(r".*(?:Escape|Hold-up) to Pot ?: total <promotion>", *pokerstars.LINES),
    summary="*** SUMMARY ***",
    results=Phrases(
        # A tournament's pot may be rounded, as in "6.02k".
        r"Total pot (?:<raked_pot>|<amount>[kM]) \| (?:Rake <rake>|No rake<no_rake>)",
        *pokerstars.RESULTS,
    ),
    example='"calls 2€" or "raises 4€ to 6€"',
)


def read(block: Block) -> Record:
    header = block.body.partition("\n")[0][len(starts) :]
    draft = Draft("Winamax", re.sub(r"HandId: #[\d-]+ - ", "", header), block.line)
    draft.serial = "".join(re.findall(r"HandId: #([\d-]+)", header))
    draft.stated.wins_back_uncalled = True
    return read_lines(block, draft, WORDING)
