"""Winamax. An uncalled bet stays in the pot and is won back, and the pot is after rake."""

import re

from ..record import Record
from . import pokerstars
from .parts import Block, Draft, Phrases, Wording

starts = r"Winamax Poker - "

WORDING = Wording(
    moves=Phrases(
        r"posts (?:small blind <dead>|big blind <blind>) out of position.*",
        r"den(?:y|ies) .*|bets <add>(?: and .*)?",
        *pokerstars.MOVES,
    ),
    lines=Phrases(r".*(?:Escape|Hold-up) to Pot ?: total <promotion>", *pokerstars.LINES),
    results=Phrases(
        # A tournament's pot may be rounded, as in "6.02k".
        r"Total pot (?:<raked_pot>|<amount>[kM]) \| (?:Rake <rake>|No rake<no_rake>)",
        *pokerstars.RESULTS,
    ),
    hand_id=r"HandId: #([\d-]{1,60})",
    example='"calls 2€" or "raises 4€ to 6€"',
)
cut = WORDING.cut


def read(block: Block) -> Record:
    header = block.body.partition("\n")[0][len(starts) :]
    draft = Draft("Winamax", re.sub(r"HandId: #[\d-]+ - ", "", header), block)
    draft.stated.wins_back_uncalled = True
    return WORDING.read(block.body, draft)
