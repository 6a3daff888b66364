"""WPN (Americas Cardroom) until 2019. Every amount is the chips moved, and has no sign."""

import re

from ..record import Record
from .parts.amounts import MONEY
from .parts.block import Block, Cut
from .parts.draft import Draft
from .parts.lines import Wording, read_lines
from .parts.phrases import Phrases

starts = r"Game started at: "

HEADER = re.compile(r"Game started at: (.*)\n+Game ID: (\d{1,40}) (.*)", re.IGNORECASE)
END = re.compile(r"Game ended at: [\d/]+ [\d:]+", re.IGNORECASE)
PLAYER = re.compile(r"^\*?Player ", re.MULTILINE | re.IGNORECASE)
WORDING = Wording(
    seat=rf"Seat (\d{{1,9}}): (.+) \(({MONEY})\)",
    after_name=" ",
    moves=Phrases(
        r"folds<fold>|checks<check>|calls \(<call>\)|(?:bets|raises|allin|caps) \(<add>\)",
        r"has small blind \(<small_blind>\)|has big blind \(<big_blind>\)",
        r"(?:posts )?ante \(<ante>\)|posts \(<dead>\) as a dead bet",
        r"(?:posts|straddles?) \(<blind>\)",
        r"received card: <dealt>|received a card\.|allin|wait BB",
    ),
    lines=Phrases(
        r"\*\*\* (?:FLOP \*\*\*: <flop>|TURN \*\*\*: <turn>|RIVER \*\*\*: <river>)",
    ),
    summary="------ SUMMARY ------",
    results=Phrases(
        r"(?:[^\[]*<show>)?.*Bets: <staked>\. Collects: <won>\. .*",
        r"Pot: <raked_pot>(?:\. Rake <rake>)?(?:\. JP fee <rake>)?\.?",
        r"Board: <board>",
    ),
    example='"calls (2)" or "raises (6)"',
)


def cut(text: str, start: int, stop: int) -> Cut:
    header, end = HEADER.match(text, start, stop), END.search(text, start, stop)
    return Cut(end.end() if end else stop, id=header[2] if header else "")


def read(block: Block) -> Record:
    header = HEADER.match(block.body)
    title = f"{header[3]} {header[1]}" if header else block.body.partition("\n")[0]
    draft = Draft("WPN", title, block.line)
    assert header, "without its second line, a header names no game"
    draft.serial = header[2]
    draft.is_tournament = bool(re.search(r", Table \d", title))
    block = block._replace(body=PLAYER.sub("", block.body))
    record = read_lines(block, draft, WORDING, header_lines=header[0].count("\n") + 1)
    if re.search(r"\bJP\b|Beast", title) and "JP fee" not in block.body:
        record.stated.pot = record.stated.rake = None  # they leave out the jackpot's share
    is_money = not record.is_tournament and " PM " not in title  # PM marks play money
    return record._replace(currency="$" if is_money else "")
