"""The formats, a module each. To add a room, write its module and list it in `FORMATS`."""

from typing import Protocol

from ..record import Record
from . import (
    betclic,
    clubgg,
    coinpoker,
    ggpoker,
    ignition,
    ipoker,
    open_hand_history,
    partypoker,
    partypoker_old,
    phh,
    poker888,
    pokernow,
    pokernow_json,
    pokerstars,
    pokerstars_portuguese,
    unibet,
    unsupported,
    winamax,
    wpn,
    wpn_old,
)
from .parts import Block, Cut


class Format(Protocol):
    starts: str  # a pattern without groups, for the start of a hand or of a file's heading

    def cut(self, text: str, start: int, stop: int, /) -> Cut:
        """Where that ends. `stop` is the next line that starts anything, or the text's end."""

    def read(self, block: Block, /) -> Record:
        """The hand. What is wrong with it raises UnreadableError."""


# Where two could start at the same place, the first does.
FORMATS: tuple[Format, ...] = (
    clubgg,
    ggpoker,
    coinpoker,
    ignition,
    wpn,
    unibet,
    pokernow,
    pokerstars,
    pokerstars_portuguese,
    betclic,
    unsupported,
    wpn_old,
    winamax,
    partypoker,
    partypoker_old,
    poker888,
    ipoker,
    pokernow_json,
    open_hand_history,
    phh,
)
NAMES = (
    "PokerStars, GGPoker, 888poker, partypoker, Winamax, iPoker, WPN, Ignition, Bovada, "
    "CoinPoker, Betclic, Unibet, ClubGG, PokerNow, Open Hand History and PHH"
)
