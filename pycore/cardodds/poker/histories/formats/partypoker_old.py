"""partypoker's older layout, which trackers still write. It has no summary and no pot."""

import re

from ..record import Event, Record
from . import partypoker, poker888
from .parts.amounts import MONEY, chips
from .parts.block import Block, lines_to_summary
from .parts.lines import Wording
from .parts.phrases import Phrases

starts = r"\*{5} Hand History for Game \w"
cut = lines_to_summary(hand_id=r"for Game (\w{1,40})")

LEVEL = re.compile(r"Blinds(?:-Antes)? ?\(([\d,. ]+)/([\d,. ]+?)(?: ?-([\d,. ]+))?\)")


def bracketed(words: str, slot: str) -> str:
    return rf"{words} *\[ *<{slot}> *\]\.?"


WORDING = Wording(
    seat=rf"Seat ?(\d{{1,9}}): (.+) \( *({MONEY}) *\)",
    after_name=" ",
    moves=Phrases(
        r"(?:Forward )?folds<fold>\.?|checks<check>\.?",
        bracketed("calls", "call"),
        bracketed("(?:bets|raises|is all-In)", "add"),
        bracketed("posts small blind", "small_blind"),
        bracketed("posts (?:big|button) blind", "big_blind"),
        bracketed(r"posts big blind \+ dead", "both_blinds"),
        bracketed("posts ante(?: of)?", "ante"),
        r"(?:shows|doesn't show) *<show>.*|shows.* for low\.",
        r"wins (?:Lo \()?<won>(?:[ )].*)?",
        r"is all-In\.?|does not show cards\.|(?:did|could) not respond in time.*",
        dots_group=True,
    ),
    lines=Phrases(
        *poker888.STREETS,
        r"<name> does not show cards\..* wins <won>",
        r"(?:Blinds|Blinds-Antes|Stakes)\(.*|Trny:.*|Congratulations .*|>You have options.*",
        r"Game #\d+ starts\.|#Game No : \d+",  # the next hand's
        r"[^ ]+: .*",  # chat
        dots_group=True,
    ),
    summary="** SUMMARY **",
    results=Phrases(r"Board: <board>"),
    example='"calls [$2 USD]" or "raises [$6 USD]"',
)


def read(block: Block) -> Record:
    record = partypoker.read_layout(block, WORDING)
    level, button = LEVEL.search(block.body), re.search(r"Seat (\d+) is the button", block.body)
    if level and button and not any(record.blinds):
        seats = re.findall(r"(?im)^Seat ?(\d{1,9}): ", block.body)
        passed = sum(int(seat) <= int(button[1][:9]) for seat in seats)
        return _with_blinds(record, level, passed, block.line)
    return record


def _with_blinds(record: Record, level: re.Match[str], before_blinds: int, line: int) -> Record:
    """Some tournaments state the level, and have no lines for posting it."""
    names, stacks = list(record.stacks), record.stacks
    first = before_blinds - (len(names) == 2)  # heads-up, the button has the small blind
    blinds = names[first % len(names)], names[(first + 1) % len(names)]
    small, big, ante = (chips(size or "0", True) or 0 for size in level.groups())
    if any(event[1] == "ante" for event in record.events):
        ante = 0
    antes: list[Event] = [(line, "ante", name, min(ante, stacks[name])) for name in names if ante]
    posts: list[Event] = [
        (line, "blind", name, max(0, min(size, stacks[name] - ante)))
        for name, size in zip(blinds, (small, big))
    ]
    return record._replace(events=antes + posts + record.events, blinds=blinds, big_blind=big)
