"""WPN (Americas Cardroom) until 2019. Every amount is the chips moved, and has no sign."""

import re

from ..record import Record
from .parts import Block, Cut, Draft, Phrases, Wording, chips

starts = r"Game started at: "

HEADER = re.compile(r"Game started at: (.*)\n+Game ID: (\d{1,40}) (.*)", re.IGNORECASE)
END = re.compile(r"Game ended at: [\d/]+ [\d:]+", re.IGNORECASE)
PLAYER = re.compile(r"^\*?Player ", re.MULTILINE | re.IGNORECASE)
# Its table has a number, and its pot has no rake, not even one of 0.
TOURNAMENT = re.compile(r"\A.*\n+.*, Table \d|^Pot: [\d,.]+$", re.MULTILINE)
NOT_MONEY = re.compile(r" PM | PMS_")  # play money, and a club's chips
STAKES = re.compile(r"[\d,.]+/([\d,.]+) ")
WORDING = Wording(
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
    draft = Draft("WPN", title, block)
    assert header, "without its second line, a header names no game"
    draft.is_tournament = bool(TOURNAMENT.search(block.body))
    record = WORDING.read(PLAYER.sub("", block.body), draft, header[0].count("\n") + 1)
    if re.search(r"\bJP\b|Beast", title) and "JP fee" not in block.body:
        record.stated.pot = record.stated.rake = None  # they leave out the jackpot's share
    record.currency = "" if record.is_tournament or NOT_MONEY.search(title) else "$"
    if record.game.hole == 2 and (stakes := STAKES.match(title)):
        # No limit is named. Fixed limit's stakes are its two bets, and not its blinds.
        is_fixed = record.big_blind < (chips(stakes[1]) or 0)
        record.game_words += " Limit" if is_fixed else " No Limit"
    return record
