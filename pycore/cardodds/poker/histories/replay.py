"""The story of a hand: the table after each move, and what is at stake at each decision."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..money.pots import split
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

    def stakes(self) -> Stakes:
        return Stakes([*self.live], {name: s.paid for name, s in self.seats.items()}, self.dead)

    def open_street(self) -> None:
        pots = self.pots()
        shared = [(pot.amount, [self.live[seat] for seat in pot.players]) for pot in pots.pots]
        alone = [(amount, [name]) for name, amount in zip(self.live, pots.returned) if amount]
        self.streets.append(Street(self.stakes(), shared + alone))

    def close_street(self) -> None:
        super().close_street()
        self.streets[-1].end = self.stakes()

    def face(self, name: str) -> None:
        seats, cost = self.seats, self.owed(self.seats[name])
        rivals = [rival for rival in self.live if rival != name]
        if not cost or not rivals:
            return
        bet = max(seats[rival].bet for rival in rivals)
        behind = [rival for rival in rivals if seats[rival].stack and seats[rival].bet < bet]
        matched = [rival for rival in rivals if rival not in behind]
        pots = split(
            [seats[name].paid + cost, *(seats[rival].paid for rival in matched)],
            self.dead,
            [seat.paid for other, seat in seats.items() if other not in (name, *matched)],
        )
        reach = [pot.amount for pot in pots.pots if 0 in pot.players] + [pots.returned[0]]
        stacks = {player: seats[player].paid + seats[player].stack for player in self.live}
        self.faced = Price(self.stakes(), stacks, behind, cost, sum(reach) - cost, sum(reach[1:]))

    def note(self, name: str, move: str, amount: Chips) -> None:
        stack, bet = (self.seats[name].stack, self.seats[name].bet) if name else (None, 0)
        action = Action(name, move, amount, stack, max(0, bet), self.pot, self.faced)
        self.streets[-1].actions.append(action)
        self.faced = None
