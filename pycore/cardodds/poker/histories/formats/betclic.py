"""Betclic's own client, from 2025 on. Its pot and winnings include a bet that nobody called."""

import re

from ..record import Record
from . import pokerstars
from .parts import Block, Draft, Phrases, Wording, chips

starts = r"\*\*\* HEADER \*\*\*"

FIELD = re.compile(r"^([\w &]{1,40}): (.*)", re.MULTILINE)
CLOCK = re.compile(r"^\d\d:\d\d:\d\d - ", re.MULTILINE)
HERO = re.compile(r"^Seat \d+: (.+) \([^()]*\) \[[A-Z ]*Hero\]$", re.MULTILINE)
WORDING = Wording(
    after_name=": ",
    moves=Phrases(
        rf"Posts (?:SB <small_blind>|BB <big_blind>){pokerstars.REMARK}",
        r"<dealt>|Sits (?:in|out)|(?:Dis|Re)connected",
        *pokerstars.MOVES,
    ),
    lines=Phrases(r"<name> (?:shows|mucks) <show>.*", *pokerstars.LINES),
    results=Phrases(r"wins [\w ]*pot(?: \d+)? of <won>"),
    hand_id=r"Hand ID: (\w{1,40})",
    summary_line=r".* (?:wins|finished) ",
    example='"Calls 100" or "Raises to 160"',
)
cut = WORDING.cut


def read(block: Block) -> Record:
    header = block.body.partition("*** PLAYERS ***")[0]
    said = dict(FIELD.findall(header))
    game, blinds, time = (said.get(key, "") for key in ("Game Type", "Blinds", "Date & Time"))
    draft = Draft("Betclic", f"{game} ({blinds}) - {time}", block)
    draft.is_tournament = "Buy In" in said or said.get("Game Mode", "Cash Game") != "Cash Game"
    draft.stated.pot, draft.stated.rake = (chips(said.get(k, "")) for k in ("Total Pot", "Rake"))
    draft.stated.wins_back_uncalled = True
    if hero := HERO.search(block.body):
        draft.hero = hero[1]
    return WORDING.read(CLOCK.sub("", block.body), draft, header_lines=header.count("\n") + 1)
