"""Running totals over deals, the same for counted and for sampled ones."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import add, mul

from ...planes.machine import Machine, Sheet, Stage, masked
from ...planes.numbers import N
from ...steps import Progress, Steps
from ..cards import Card, CardSet
from ..showdown import outcomes, showdown
from .runouts import Boards
from .splits import Splits
from .spot import Spot

Weights = Sequence[float] | None  # of each block; None when all weigh 1
# Heads-up: the deals of each of a player's combos, then their wins, then their ties.
Results = Sequence[Sequence[float]]


@dataclass(slots=True)
class Part:
    """Some of the deals: their weight, and a player's share of the pot summed over them."""

    weight: float = 0.0
    shares: float = 0.0
    squares: float = 0.0

    def add(self, weight: float, shares: float, squares: float = 0) -> None:
        """`squares` sums the squared shares. Only a simulation needs it, for its margin."""
        self.weight += weight
        self.shares += shares
        self.squares += squares

    @property
    def equity(self) -> float:
        return min(1.0, self.shares / self.weight)  # Sums of weights round.

    @property
    def variance(self) -> float:
        return self.squares / self.weight - self.equity**2


def weigh(counts: Sequence[float], weights: Weights) -> float:
    return sum(counts) if weights is None else sum(map(mul, counts, weights))


def weighed(machine: Machine, weights: Weights, stage: Stage, *sheets: Sheet) -> Sequence[float]:
    """The weight of the lanes that are set in each plane that the stage returns."""
    if weights is None:
        return machine.count(stage, *sheets)
    return [weigh(counts, weights) for counts in machine.count_blocks(stage, *sheets)]


def _duel_row(us: int, deals: N, wins: N, ties: N) -> list[N]:
    losses = max(0, deals - wins - ties)  # Sums of weights round.
    return [deals, wins, ties, losses, ties] if us == 0 else [deals, losses, ties, wins, ties]


class Totals:
    """A *row* follows `Showdown.settle`: all deals, then each player's deals of each outcome."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.outcomes = outcomes(spot.game.pots, len(spot.seats))
        self._shares = [outcome.share for outcome in self.outcomes]
        self._squares = [share * share for share in self._shares]
        self.counts = [0] * (1 + len(spot.seats) * len(self.outcomes))
        self.weights = [0.0] * len(self.counts)
        self.combos = [defaultdict[CardSet, Part](Part) for _ in spot.seats]
        self.next_card = [defaultdict[Card, Part](Part) for _ in spot.seats]
        self.categories = [[0.0] * len(spot.game.ranking.categories) for _ in spot.seats]
        self.splits = Splits(spot)
        # See sample/batches.py: how often a deal's hands were played, and what that leaves.
        self.repeats = 1.0
        self.equity_errors: Sequence[float] = ()

    @property
    def deals(self) -> int:
        return self.counts[0]

    def of_seat(self, seat: int) -> slice:
        """Where a player's outcomes are in a row."""
        return slice(1 + seat * len(self.outcomes), 1 + (seat + 1) * len(self.outcomes))

    def sums(self, row: Sequence[float], seat: int) -> tuple[float, float, float]:
        """A row of weights, as `Part.add` takes it for one player."""
        paid = row[self.of_seat(seat)]
        return row[0], weigh(paid, self._shares), weigh(paid, self._squares)

    def whole(self, seat: int) -> Part:
        return Part(*self.sums(self.weights, seat))

    def add(self, counts: Sequence[int], weights: Sequence[float]) -> None:
        self.counts = list(map(add, self.counts, counts))
        self.weights = list(map(add, self.weights, weights))

    def add_duels(
        self, us: int, hands: Sequence[CardSet], counts: Results, weights: Results
    ) -> None:
        """Adds the results of one player's combos, when two players contest one pot."""
        counted = [sum(map(int, column)) for column in counts]
        self.add(_duel_row(us, *counted), _duel_row(us, *map(sum, weights)))
        self.add_combos(us, hands, weights)
        for hand, *results in zip(hands if self.spot.pots else (), *weights):
            self.splits.add_duel(us, hand, _duel_row(0, *results)[1:4])

    def add_combos(self, seat: int, hands: Sequence[CardSet], weights: Results) -> None:
        if "combos" in self.spot.details:
            for hand, deals, wins, ties in zip(hands, *weights):
                self.combos[seat][hand].add(deals, wins + ties / 2)

    def add_next_card(self, us: int, card: Card, deals: float, shares: float) -> None:
        """Adds one player's shares, and the rest to the other's."""
        self.next_card[us][card].add(deals, shares)
        self.next_card[1 - us][card].add(deals, max(0.0, deals - shares))

    def add_categories(self, seat: int, weights: Sequence[float]) -> None:
        self.categories[seat] = list(map(add, self.categories[seat], weights))

    def add_board_details(
        self,
        machine: Machine,
        boards: Boards,
        strengths: Sequence[Sheet],
        weights: Weights,
        progress: Progress,
    ) -> Steps[None]:
        """Splits one batch of deals by next card and by category, if those were asked for."""
        rules = showdown(self.spot.game)
        if "categories" in self.spot.details:
            for seat, strength in enumerate(strengths):
                found = weighed(machine, weights, rules.categories, boards.legal, strength)
                self.add_categories(seat, found)
        if cards := self.spot.next_cards:
            paid = machine.run(rules.settle, boards.legal, *strengths)
            for card in cards:
                row = weighed(machine, weights, masked, paid, boards.cards.plane(card))
                for seat, parts in enumerate(self.next_card):
                    parts[card].add(*self.sums(row, seat))
                yield progress
