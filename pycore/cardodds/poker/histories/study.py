"""One moment of a history: who is in the answer, what they hold, and which cards are dead."""

from collections.abc import Collection
from typing import NamedTuple

from ..cards import Card
from ..hand.streets import BOARD_SIZES, FLOP
from .betting import named
from .record import Record
from .replay import MOVES, Action, Street
from .seen import UNSEEN


class Moment(NamedTuple):
    record: Record
    streets: list[Street]
    street: int
    done: int  # of the street's actions
    priced: bool = False  # whether a bet that the next player faces is in question
    callers: Collection[str] = ()  # of the players behind, those who are taken to call

    @property
    def next(self) -> Action | None:
        later = self.streets[self.street].actions[self.done :]
        return next((action for action in later if action.is_choice), None)

    @property
    def made(self) -> list[Action]:
        """The choices so far."""
        earlier = [action for street in self.streets[: self.street] for action in street.moves]
        own = self.streets[self.street].actions[: self.done]
        return earlier + [action for action in own if action.move in MOVES]

    @property
    def folding(self) -> list[str]:
        """The players behind who are taken to fold."""
        behind = self.next.behind if self.priced and self.next else []
        return [name for name in behind if name not in self.callers]

    @property
    def players(self) -> list[str]:
        """Those in the answer, with the hero first."""
        out = {action.player for action in self.made if action.move == "fold"}
        return self.hero_first(self.record.stacks.keys() - out - {*self.folding})

    @property
    def studied(self) -> list[str]:
        """Those, and all who saw the flop."""
        flop = self.streets[FLOP].start if len(self.streets) > FLOP else None
        return self.hero_first({*self.players, *(named(flop, flop.live) if flop else ())})

    @property
    def seats(self) -> list[str]:
        """Those, and then the rest."""
        return list(dict.fromkeys([*self.studied, *self.record.stacks]))

    def hero_first(self, names: Collection[str]) -> list[str]:
        seated = (name for name in self.record.stacks if name in names)
        return sorted(seated, key=lambda name: name != self.record.hero)

    def boards(self, street: int) -> list[list[Card]]:
        """The different ones on a street, as far as they were seen."""
        runs = dict.fromkeys(tuple(board[: BOARD_SIZES[street]]) for board in self.record.boards)
        return [[card for card in run if card != UNSEEN] for run in runs]

    def seen(self, names: Collection[str]) -> list[Card]:
        return [card for name in names for card in self.record.held.get(name, ())]
