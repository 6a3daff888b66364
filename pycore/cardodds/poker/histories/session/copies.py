"""Tells two copies of a hand from two hands. Some numbers repeat, and some hands have none."""

from itertools import chain
from typing import NamedTuple
from zlib import crc32

from ..hands import History
from ..seen import UNSEEN


class Copy(NamedTuple):
    """What may differ between copies: the cards that each shows, and whose history it is."""

    cards: bytes
    hero: str | None

    @property
    def checksum(self) -> str:
        return f"{crc32(bytes(sorted(self.cards))):x}"

    def matches(self, other: "Copy", number: str) -> bool:
        """Whether two copies with one key are one hand. Without a number, only the cards tell."""
        mine, theirs = set(self.cards), set(other.cards)
        if not number:
            return mine == theirs
        two_players = bool(self.hero and other.hero and self.hero != other.hero)
        return two_players or mine <= theirs or theirs <= mine


def copy_of(hand: History) -> Copy:
    record = hand.record
    cards = bytes(chain(*record.held.values(), *record.boards))
    return Copy(cards.replace(bytes([UNSEEN]), b""), record.hero)


def key_of(hand: History) -> str:
    """The same for two copies of a hand, however each was saved."""
    return f"{hand.record.serial} {sum(hand.record.stacks.values()) + hand.betting.pot:x}"
