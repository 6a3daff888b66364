"""The story of a hand: the table after each move, and what is at stake at each decision."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..hand.decision import behind
from ..hand.pots import pots_of
from .betting import Betting
from .record import Chips, Record


class Stakes(NamedTuple):
    """The chips in the middle at one moment."""

    live: list[str]
    paid: dict[str, Chips]  # by everyone, in the whole hand
    dead: Chips


class Price(NamedTuple):
    """A bet faced. Those `behind` have neither matched it nor gone all in."""

    stakes: Stakes
    stacks: dict[str, Chips]  # what each live player has in all, paid or not
    behind: list[str]
    cost: Chips
    prize: Chips  # what is in the middle that the caller can win
    side_pot: Chips  # of the pot after the call, the part that some all-in player cannot win


class Action(NamedTuple):
    player: str
    move: str
    amount: Chips
    stack: Chips | None  # the player's, afterwards
    bet: Chips  # the player's on this street, afterwards
    pot: Chips
    price: Price | None


@dataclass
class Street:
    start: Stakes
    pots: list[tuple[Chips, list[str]]]  # at the start, each with the players who can win it
    actions: list[Action] = field(default_factory=list)
    end: Stakes | None = None  # None if the hand is cut short first


class Replay(Betting):
    def __init__(self, record: Record) -> None:
        self.streets: list[Street] = []
        self.faced: Price | None = None
        super().__init__(record)

    def live_now(self) -> list[str]:
        return [self.names[seat] for seat in self.hand.live]

    def stakes(self) -> Stakes:
        paid = {name: player.paid for name, player in self.seats.items()}
        return Stakes(self.live_now(), paid, self.hand.dead)

    def open_street(self) -> None:
        pots, live = self.pots(), self.live_now()
        shared = [(pot.amount, [live[seat] for seat in pot.players]) for pot in pots.pots]
        alone = [(amount, [name]) for name, amount in zip(live, pots.returned) if amount]
        self.streets.append(Street(self.stakes(), shared + alone))

    def close_street(self) -> None:
        super().close_street()
        self.streets[-1].end = self.stakes()

    def face(self, name: str) -> None:
        hand, seat = self.hand, self.names.index(name)
        if not (cost := hand.owed(seat)) or len(hand.live) < 2:
            return
        waiting, called = behind(hand, seat), [player.paid for player in hand.players]
        called[seat] += cost
        pots = pots_of(called, (at for at in hand.live if at not in waiting), hand.dead)
        reach = [pot.amount for pot in pots.pots if seat in pot.players] + [pots.returned[seat]]
        stacks = {one: self.seats[one].paid + self.seats[one].stack for one in self.live_now()}
        names = [self.names[at] for at in waiting]
        self.faced = Price(self.stakes(), stacks, names, cost, sum(reach) - cost, sum(reach[1:]))

    def note(self, name: str, move: str, amount: Chips) -> None:
        stack, bet = (self.seats[name].stack, self.seats[name].bet) if name else (None, 0)
        action = Action(name, move, amount, stack, bet, self.hand.pot, self.faced)
        self.streets[-1].actions.append(action)
        self.faced = None
