"""partypoker's present layout. Shown cards and winnings are only in the summary."""

import re
from collections.abc import Iterable

from ....errors import quote
from ..record import UNKNOWN_STACK, Record
from . import poker888
from .parts.amounts import MONEY
from .parts.block import Block, lines_to_summary
from .parts.draft import Draft
from .parts.lines import Wording, read_lines
from .parts.phrases import Phrases

starts = r"\*{5} Hand History For Game \w.*\n+.* Game Table "
cut = lines_to_summary(
    hand_id=r"for Game (\w{1,40})",
    summary=r"\*\* Summary \*\*",
    summary_line=r"Main Pot|Board|.* balance ",
)

SIDE_POTS = r"(?: Side Pot \d+: <raked_pot>)?" * 8
WORDING = Wording(
    seat=rf"Seat (\d{{1,9}}): (.+) \(({MONEY})\)",
    after_name=" ",
    moves=Phrases(
        r"folds<fold>|checks<check>|calls \(<call>\)|bets \(<bet>\)|raises <amount> to <raise>",
        r"posts (?:small blind \(<small_blind>|big blind \(<big_blind>|ante \(<ante>)\)",
        r"posts big blind \+ dead \(<both_blinds>\)|posts [a-z ]+ \(<blind>\)",
        r"Cashout Amount is <paid_by_room>",
        r"is all-In\.?|Cash-out Premium.*|opted for cash-out|probabi?li?ty is .*",
    ),
    lines=Phrases(*poker888.STREETS, r"Creating (?:Main|Side) Pot.*"),
    summary="** SUMMARY **",
    results=Phrases(
        r"Cashed out +balance[^\[]*(?:<show>.*)?",
        r"balance [^\[]*?(?:collected <won>,[^\[]*)?(?:<show>.*)?",
        rf"Main Pot: <raked_pot>{SIDE_POTS}(?: Rake: <rake>)?",
        r"Board: <board>",
    ),
    example='"calls (2)" or "raises 4 to 6"',
)


def read_layout(
    block: Block, wording: Wording, unseated: Iterable[tuple[float, str]] = ()
) -> Record:
    """`unseated` has the place and name of each player who has no seat line."""
    header = re.match(r".*for Game (\w+).*\n*(.*)", block.body, re.IGNORECASE)
    assert header, "a hand starts at its header"
    draft = Draft("partypoker", header[2], block.line)
    draft.serial = header[1]
    draft.late_small_blind = "blind"
    draft.stated.wins_back_uncalled = True
    for place, name in unseated:
        draft.seat(place, name, UNKNOWN_STACK)
        draft.notes.append(f"{quote(name)} joined as the hand began, with an unknown stack.")
    return read_lines(block, draft, wording, header_lines=header[0].count("\n") + 1)


def read(block: Block) -> Record:
    return read_layout(block, WORDING)
