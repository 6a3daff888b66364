"""The story of a hand: the table before and after each move."""

from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from ..hand.hand import Hand, Move
from .betting import Betting, named
from .record import Chips, Record

MOVES = get_args(Move)


class Action(NamedTuple):
    player: str  # empty for the room
    move: str
    amount: Chips
    before: Hand[int]
    after: Hand[int]

    @property
    def seat(self) -> int:
        return self.before.setting.names.index(self.player)

    @property
    def is_choice(self) -> bool:
        return self.move in MOVES or self.move == "to_act"

    @property
    def cost(self) -> Chips:
        """Of a call, if a bet is faced. A blind that is all in for less is called in full."""
        if not (self.is_choice and self.before.highest and len(self.before.live) > 1):
            return 0
        return max(self.before.owed(self.seat), self.amount if self.move == "call" else 0)

    @property
    def behind(self) -> list[str]:
        """Those who have neither matched the bet that is faced nor gone all in."""
        return named(self.before, self.before.behind(self.seat)) if self.cost else []


@dataclass
class Street:
    start: Hand[int]
    actions: list[Action] = field(default_factory=list)
    end: Hand[int] | None = None  # None if the hand is cut short first

    @property
    def moves(self) -> list[Action]:
        """The choices that were made."""
        return [action for action in self.actions if action.move in MOVES]


class Replay(Betting):
    def __init__(self, record: Record) -> None:
        self.streets: list[Street] = []
        super().__init__(record)

    def open_street(self) -> None:
        self.streets.append(Street(self.hand.copy()))

    def close_street(self) -> None:
        super().close_street()
        self.streets[-1].end = self.hand.copy()

    def note(self, name: str, move: str, amount: Chips) -> None:
        street = self.streets[-1]
        before = street.actions[-1].after if street.actions else street.start
        street.actions.append(Action(name, move, amount, before, self.hand.copy()))
