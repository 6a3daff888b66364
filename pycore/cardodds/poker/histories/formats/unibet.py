"""Unibet. A hand may stop where the hero folds, without a winner."""

import re

from ..record import Record
from . import pokerstars
from .parts import Block, Draft, Phrases, Wording

starts = r"Unibet Hand #\d|Game #\d+: Table "

HEADER = re.compile(r"[^#]*#\d+[ ,:-]*(.*)")
CLOCK_FIRST = re.compile(r"(?:UTC )?(\d\d:\d\d:\d\d) (\d{4}/\d\d/\d\d)")
HERO_TAG = re.compile(r"\[Unibet_\w+\]")
HERO = re.compile(rf"^Seat \d+: (.+){HERO_TAG.pattern}", re.MULTILINE)
WORDING = Wording(
    moves=Phrases(r"wins (?:(?:main|side) pot(?: #\d+)?, )?<won>", *pokerstars.MOVES),
    lines=Phrases(r"Dealt in <name><dealt_in>", *pokerstars.LINES),
    results=Phrases(r"Total pot <pot>(?: Rake <rake>)?"),
    example='"calls €2" or "raises €4 to €6"',
)
cut = WORDING.cut


def read(block: Block) -> Record:
    header = HEADER.match(block.body)
    assert header, "a hand starts at its header"
    draft = Draft("Unibet", CLOCK_FIRST.sub(r"\2 \1 UTC", header[1]), block)
    draft.stated.wins_back_uncalled = "\nUncalled bet" not in block.body
    if hero := HERO.search(block.body):
        draft.hero = hero[1]
    record = WORDING.read(HERO_TAG.sub("", block.body), draft)
    record.ended = bool(record.stated.won)
    return record
