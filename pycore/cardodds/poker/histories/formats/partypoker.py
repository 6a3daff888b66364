"""partypoker's present layout. Shown cards and winnings are only in the summary."""

import re

from ..record import Record
from . import poker888
from .parts import Block, Draft, Phrases, Wording
from .parts.titles import limit_of

starts = r"\*{5} Hand History For Game \w.*\n+.* Game Table "

SIDE_POTS = r"(?: Side Pot \d+: <raked_pot>)?" * 8
WORDING = Wording(
    moves=Phrases(
        r"folds<fold>|checks<check>|calls \(<call>\)|bets \(<bet>\)|raises <amount> to <raise>",
        r"posts (?:small blind \(<small_blind>|big blind \(<big_blind>|ante \(<ante>)\)",
        r"posts big blind \+ dead \(<both_blinds>\)|posts [a-z ]+ \(<blind>\)",
        r"Cashout Amount is <paid_by_room>",
        r"is all-In\.?|Cash-out Premium.*|opted for cash-out|probabi?li?ty is .*",
    ),
    lines=Phrases(*poker888.STREETS, r"Creating (?:Main|Side) Pot.*"),
    results=Phrases(
        r"Cashed out +balance[^\[]*(?:<show>.*)?",
        r"balance [^\[]*?(?:collected <won>,[^\[]*)?(?:<show>.*)?",
        rf"Main Pot: <raked_pot>{SIDE_POTS}(?: Rake: <rake>)?",
        r"Board: <board>",
    ),
    hand_id=r"for Game (\w{1,40})",
    summary_line=r"Main Pot|Board|.* balance ",
    example='"calls (2)" or "raises 4 to 6"',
)
cut = WORDING.cut


def draft_of(block: Block) -> tuple[Draft, int]:
    """With the number of lines in its header."""
    header = re.match(r".*\n*(.*)", block.body)
    assert header, "a hand starts at its header"
    draft = Draft("partypoker", header[1], block)
    if not limit_of(draft.game_words):  # It names only the other limits.
        draft.game_words += " Limit"
    draft.late_small_blind = "blind"
    draft.stated.wins_back_uncalled = True
    return draft, header[0].count("\n") + 1


def read(block: Block) -> Record:
    return WORDING.read(block.body, *draft_of(block))
