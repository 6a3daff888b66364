"""Unibet. A hand may stop where the hero folds, without a winner."""

import re

from ..record import Record
from . import pokerstars
from .parts.amounts import MONEY
from .parts.block import Block, lines_to_summary
from .parts.draft import Draft
from .parts.lines import Wording, read_lines
from .parts.phrases import Phrases

starts = r"Unibet Hand #\d|Game #\d+: Table "
cut = lines_to_summary(
    hand_id=r"#(\d{1,40})",
    summary=r"\*\*\* Summary \*\*\*",
    summary_line=r"Seat \d|Total pot|Uncalled bet",
)

HEADER = re.compile(r"[^#]*#(\d+)[ ,:-]*(.*)")
CLOCK_FIRST = re.compile(r"(?:UTC )?(\d\d:\d\d:\d\d) (\d{4}/\d\d/\d\d)")
HERO_TAG = re.compile(r"\[Unibet_\w+\]")
HERO = re.compile(rf"^Seat \d+: (.+){HERO_TAG.pattern}", re.MULTILINE)
WORDING = Wording(
    seat=rf"Seat (\d{{1,9}}): (.+) \(({MONEY})(?:, [^()]*)?\)",
    after_name=" ",
    moves=Phrases(r"wins (?:(?:main|side) pot(?: #\d+)?, )?<won>", *pokerstars.MOVES),
    lines=Phrases(r"Dealt in <name><dealt_in>", *pokerstars.LINES),
    summary="*** SUMMARY ***",
    results=Phrases(r"Total pot <pot>(?: Rake <rake>)?"),
    example='"calls €2" or "raises €4 to €6"',
)


def read(block: Block) -> Record:
    header = HEADER.match(block.body)
    assert header, "a hand starts at its header"
    draft = Draft("Unibet", CLOCK_FIRST.sub(r"\2 \1 UTC", header[2]), block.line)
    draft.serial = header[1]
    draft.stated.wins_back_uncalled = "\nUncalled bet" not in block.body
    if hero := HERO.search(block.body):
        draft.hero = hero[1]
    record = read_lines(block._replace(body=HERO_TAG.sub("", block.body)), draft, WORDING)
    return record._replace(ended=bool(record.stated.won))
