"""Betclic's own client, from 2025 on. Its pot and winnings include a bet that nobody called."""

import re

from ..record import Record
from . import pokerstars
from .parts.amounts import MONEY, chips
from .parts.block import Block, lines_to_summary
from .parts.draft import Draft
from .parts.lines import Wording, read_lines
from .parts.phrases import Phrases

starts = r"\*\*\* HEADER \*\*\*"
cut = lines_to_summary(
    hand_id=r"Hand ID: (\w{1,40})",
    summary=r"\*\*\* SUMMARY \*\*\*",
    summary_line=r".* (?:wins|finished) ",
)

FIELD = re.compile(r"^([\w &]{1,40}): (.*)", re.MULTILINE)
CLOCK = re.compile(r"^\d\d:\d\d:\d\d - ", re.MULTILINE)
HERO = re.compile(r"^Seat \d+: (.+) \([^()]*\) \[[A-Z ]*Hero\]$", re.MULTILINE)
WORDING = Wording(
    seat=rf"Seat (\d{{1,9}}): (.+) \(({MONEY})(?:, [^()]*)?\)",
    after_name=": ",
    moves=Phrases(
        rf"Posts (?:SB <small_blind>|BB <big_blind>){pokerstars.REMARK}",
        r"<dealt>|Sits (?:in|out)|(?:Dis|Re)connected",
        *pokerstars.MOVES,
    ),
    lines=Phrases(r"<name> (?:shows|mucks) <show>.*", *pokerstars.LINES),
    summary="*** SUMMARY ***",
    results=Phrases(r"wins [\w ]*pot(?: \d+)? of <won>"),
    example='"Calls 100" or "Raises to 160"',
)


def read(block: Block) -> Record:
    header = block.body.partition("*** PLAYERS ***")[0]
    said = dict(FIELD.findall(header))
    game, blinds, time = (said.get(key, "") for key in ("Game Type", "Blinds", "Date & Time"))
    draft = Draft("Betclic", f"{game} ({blinds}) - {time}", block.line)
    draft.serial = said.get("Hand ID", "")
    draft.is_tournament = "Buy In" in said or said.get("Game Mode", "Cash Game") != "Cash Game"
    draft.stated.pot, draft.stated.rake = (chips(said.get(k, "")) for k in ("Total Pot", "Rake"))
    draft.stated.wins_back_uncalled = True
    if hero := HERO.search(block.body):
        draft.hero = hero[1]
    play = block._replace(body=CLOCK.sub("", block.body))
    return read_lines(play, draft, WORDING, header_lines=header.count("\n") + 1)
