"""What is settled before the deal: the seats, the blinds, the rake and the prizes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeVar

from .pots import NO_RAKE, Chips, Rake
from .streets import PREFLOP

T = TypeVar("T")

PAID_NOW = 0.5  # of a bounty, as in most progressive knockouts

# In the order of play after the flop.
POSITIONS = ("SB", "BB", "UTG", *(f"UTG+{seat}" for seat in range(1, 19)), "LJ", "HJ", "CO", "BTN")

# An ante is a stake, so a short stack wins only as much of each as it paid. Dead chips join the
# main pot. A blind is a bet, and its amount is the player's total.
PostKind = Literal["ante", "dead", "blind"]
Post = tuple[int, PostKind, Chips]


@dataclass
class Setting(Generic[Chips]):
    """Lists are by seat, and all but `stacks` may be empty. An unknown stack is infinite."""

    stacks: Sequence[Chips]
    names: Sequence[str] = ()
    positions: Sequence[str] = ()
    small_blind: Chips = 0
    big_blind: Chips = 0
    ante: Chips = 0
    posts: Sequence[Post[Chips]] = ()  # in place of the usual blinds and antes
    pot: Chips = 0  # in the middle as the hand begins
    start: int = PREFLOP  # the street on which it does
    rake: Rake = NO_RAKE
    prizes: Sequence[float] = ()
    others: Sequence[float] = ()  # the stacks at other tables
    bounties: Sequence[float] = ()  # on the seats, and then on the others
    paid_now: float = PAID_NOW  # the part of a bounty that is paid at once
    folded: Sequence[Chips] = ()  # the stakes of players who have left, and have no seat

    def staked(self, bets: Sequence[Chips]) -> "Setting[Chips]":
        """For a hand that begins with these bets made."""
        return replace(self, posts=[(seat, "blind", bet) for seat, bet in enumerate(bets)])

    def reseated(self, order: Sequence[int]) -> "Setting[Chips]":
        """The same table, with its seats listed in this order."""

        def moved(values: Sequence[T], blank: T) -> list[T]:
            padded: list[T] = [*values, *[blank] * (len(order) - len(values))]
            return [*(padded[seat] for seat in order), *padded[len(order) :]] if values else []

        return replace(
            self,
            stacks=moved(self.stacks, 0),
            names=list(map(self.name, order)),
            positions=moved(self.positions, ""),
            bounties=moved(self.bounties, 0),
            posts=[(order.index(seat), kind, amount) for seat, kind, amount in self.posts],
        )

    @property
    def is_seated(self) -> bool:
        """Whether every seat has a position of its own."""
        return len(set(self.positions) - {""}) == len(self.stacks)

    def order(self) -> Sequence[int]:
        """The seats as they act after the flop. Those with no position follow the blinds."""
        places = {seat: POSITIONS.index(name) for seat, name in enumerate(self.positions) if name}
        return sorted(
            range(len(self.stacks)), key=lambda at: places.get(at, POSITIONS.index("UTG"))
        )

    def usual_posts(self) -> list[Post[Chips]]:
        """The antes, and the blinds of those whose positions say so. Heads up, the button's too."""
        if self.start != PREFLOP:
            return []
        seats = {position: seat for seat, position in enumerate(self.positions)}
        small = seats.get("SB", seats.get("BTN") if len(self.stacks) == 2 else None)
        antes: list[Post[Chips]] = [(seat, "ante", self.ante) for seat in range(len(self.stacks))]
        blinds = (small, self.small_blind), (seats.get("BB"), self.big_blind)
        return antes * bool(self.ante) + [
            (seat, "blind", amount) for seat, amount in blinds if seat is not None and amount
        ]

    def name(self, seat: int) -> str:
        given = (texts[seat] for texts in (self.names, self.positions) if seat < len(texts))
        return next(filter(None, given), f"Player {seat + 1}")
