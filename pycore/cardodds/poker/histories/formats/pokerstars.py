"""PokerStars, and the clubs, trackers and converters that copy its layout under their own name."""

import re
from functools import lru_cache

from ..record import Record
from .parts import MONEY, Block, Draft, Phrases, Wording, chips

starts = (
    r"(?:PokerStars(?: Zoom| Home Game)? Game|(?!Starting )[a-z0-9][a-z0-9 .'-]{0,30}? Hand) #[\w-]"
)

HEADER = re.compile(r"([^#]*) #[\w-]*:?(.*)")
# A buy-in of three parts: for the prizes, for the bounty and for the room.
KNOCKOUT = re.compile(rf"Tournament #\d+, {MONEY}\+({MONEY})\+")
REMARK = r"(?:,? and .*| *\([^()]*\))?"  # such as "and is all-in" or "(disconnect)"
MOVES = (
    rf"folds(?: <show>)?<fold>{REMARK}",
    rf"checks<check>{REMARK}",
    rf"calls <call>{REMARK}",
    rf"bets <bet>{REMARK}",
    rf"raises (?:<amount> )?to <raise>{REMARK}",
    rf"posts (?:the )?(?:small blind <small_blind>|big blind <big_blind>){REMARK}",
    rf"posts (?:the |an |[a-z]+ blind )?ante (?:of )?<ante>{REMARK}",
    rf"posts small & big blinds <both_blinds>{REMARK}",
    rf"posts (?:missed|dead) (?:small )?blind <dead>{REMARK}",
    rf"(?:posts (?:[a-z ]+ )?|straddles? )<blind>{REMARK}",
    r"(?:shows|mucks) <show>.*",
    r"collected <won> from .*",
    r"Receives Cashout \(<paid_by_room>\)|Pays Cashout Risk \(<paid_to_room>\)",
    r"Chooses to EV Cashout|doesn't show hand|mucks hand|declines straddle",
)
LINES = (
    # A forum takes the stars for emphasis, and drops them.
    r"[* ]*(?:HOLE CARDS|SHOW ?DOWN)[* ]*|Table '.*|Uncalled bet .*",
    r"[* ]*(?:<run> )?(?:FLOP(?: <run>)?[*: ]+<flop>|TURN(?: <run>)?[*: ]+<turn>"
    r"|RIVER(?: <run>)?[*: ]+<river>)",
    r"Dealt to <name>(?: <dealt>)?",
    r"<name> (?:collected <won> from|shows <show> for) .*",
    r"<name> cashed out the hand for <paid_by_room>.*",
    r"(?:Cash Drop to Pot ?: total|STP added:) <promotion>",
    r"Hand cancelled<cancelled>",
    r"No low hand.*|Betting is capped",
)
FEES = r"(?: \| (?!Main|Side|STP)[a-z ]+ <rake>)?" * 5  # the rake, a jackpot's drop and the like
RESULTS = (
    r"(?:\([a-z ]+\) )*(?:showed|mucked|folded[^\[]*) <show>.*",
    rf"Total pot <pot>(?:[^|]*?(?: \| (?:Main|Side|STP)[^|]*?)*){FEES}",
    r"(?:<run> )?Board(?: <run>)?:? <board>",
)


def wording(moves: tuple[str, ...] = (), lines: tuple[str, ...] = ()) -> Wording:
    """The layout, with the phrases that a room adds to it."""
    return Wording(
        seat=rf"Seat (\d{{1,9}}): (.+) \(({MONEY}|unknown) in chips[^()]*\)",
        after_name=": ",
        moves=Phrases(*moves, *MOVES),
        lines=Phrases(*lines, *LINES),
        results=Phrases(*RESULTS),
        example='"calls $2", "raises $4 to $6" or "shows [Ah Kd]"',
    )


WORDING = wording()
cut = WORDING.cut


@lru_cache(maxsize=16)
def _brand(words: str) -> str:
    return re.sub(r"(?i)(?: Zoom| Home Game| Rush)? (?:Hand|Game)$", "", words)


def read_layout(block: Block, words: Wording, site: str = "") -> Record:
    header = HEADER.match(block.body)
    assert header, "a hand starts at its header"
    draft = Draft(site or _brand(header[1]), header[2], block)
    record = words.read(block.body, draft)
    if not record.bounties and (buy_in := KNOCKOUT.search(draft.title)):
        for name in record.stacks:
            draft.put_bounty(name, chips(buy_in[1]))
        draft.notes.append("The seats show no bounties, so each is taken to be the buy-in's.")
    return record


def read(block: Block) -> Record:
    return read_layout(block, WORDING)
