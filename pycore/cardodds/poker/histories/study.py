"""One moment of a history: who is in the answer, what they hold, and which cards are dead."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ..cards import Card
from ..hand.streets import BOARD_SIZES, FLOP
from .record import Record
from .replay import Action, Street
from .seen import UNSEEN, written

CHOICES = ("fold", "check", "call", "bet", "raise", "to_act")


class Moment(NamedTuple):
    record: Record
    streets: list[Street]
    street: int
    done: int  # of the street's actions
    priced: bool  # whether a bet that the next player faces is in question
    callers: Collection[str]  # of the players behind, those who are taken to call

    @property
    def next(self) -> Action | None:
        later = self.streets[self.street].actions[self.done :]
        return next((action for action in later if action.move in CHOICES), None)

    @property
    def past(self) -> list[Action]:
        earlier = [action for street in self.streets[: self.street] for action in street.actions]
        return earlier + self.streets[self.street].actions[: self.done]

    @property
    def choices_made(self) -> int:
        return sum(action.move in CHOICES and action.move != "to_act" for action in self.past)

    @property
    def behind(self) -> list[str]:
        price = self.priced and self.next and self.next.price
        return price.behind if price else []

    @property
    def players(self) -> list[str]:
        """Those in the answer, with the hero first."""
        out = {action.player for action in self.past if action.move == "fold"}
        out |= {name for name in self.behind if name not in self.callers}
        return self.hero_first(self.record.stacks.keys() - out)

    @property
    def studied(self) -> list[str]:
        """Those, and all who saw the flop."""
        flop = self.streets[FLOP].start.live if len(self.streets) > FLOP else []
        return self.hero_first({*self.players, *flop})

    def hero_first(self, names: Collection[str]) -> list[str]:
        seated = (name for name in self.record.stacks if name in names)
        return sorted(seated, key=lambda name: name != self.record.hero)

    def boards(self, street: int) -> list[list[Card]]:
        """The different ones on a street, as far as they were seen."""
        runs = dict.fromkeys(tuple(board[: BOARD_SIZES[street]]) for board in self.record.boards)
        return [[card for card in run if card != UNSEEN] for run in runs]

    def seen(self, names: Collection[str]) -> list[Card]:
        return [card for name in names for card in self.record.held.get(name, ())]

    def holding(self, name: str, given: Mapping[str, str]) -> str:
        """What the user gave, or else the cards that were seen. Empty if there are none."""
        hole, held = self.record.game.hole, self.record.held.get(name, [])
        unseen = ("?" if hole == 2 else "*") * (hole - len(held))
        return given.get(name, written(held) + unseen if held else "")
