"""Rooms that can be recognised but not read, so that the refusal can name them."""

import re

from ..record import Record, UnreadableError
from .parts import Block, Cut

ROOMS = {
    "Absolute Poker and UltimateBet": r"Stage #C?\d+: ",
    "Betfair": r"\*{5} Betfair Poker Hand History",
    "BetOnline and the Chico network": r"[\w. ]{2,20}(?<!Full Tilt) Poker Game #\d",
    "Boss Media": r"<HISTORY ID=",
    "Cake": r"Hand#\w+ - ",
    "Enet": r"Game #\d+: (?!Table)[\w' ]+ \(",
    "Entraction": r"Game # \d+ - ",
    "Everest": r"<SESSION time=|<HAND time=|EverestPoker Game #",
    "Everleaf": r"Everleaf Gaming Game #",
    "Full Tilt": r"Full ?Tilt ?Poker Game #",
    "a tracker's text export of iPoker": r"GAME #\d+:? (?:Version:|Texas |Omaha )",
    "KingsClub": r"#\d+: (?:No |Pot )?Limit ",
    "Merge": r'<description type=|<game id="\d+-|Merge[ _]Game #',
    "Microgaming": r"<Game hhversion=|\*\* Game ID \d|\*\* Hand # \d+ starting",
    "Ongame": r"\*{5} History for hand ",
    "PKR": r"Starting Hand #\d",
    "SwC Poker": r"Hand #\d+-\d+ - ",
}
starts = "|".join(ROOMS.values())


def cut(_text: str, _start: int, stop: int) -> Cut:
    return Cut(stop)


def read(block: Block) -> Record:
    room = next(room for room, start in ROOMS.items() if re.match(start, block.body, re.I))
    raise UnreadableError(
        block.line,
        f"This hand is from {room}, whose layout cannot be read. "
        "Export it from a tracker in the PokerStars layout or as Open Hand History.",
    )
