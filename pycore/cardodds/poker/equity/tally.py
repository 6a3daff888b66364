"""What `solve` found, as equities, chances and their margins."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, compress
from typing import NamedTuple

from ...method import Estimate, standard_error
from ..cards import Card, CardSet, by_cell
from ..showdown import Outcome
from .splits import Split, Winners
from .totals import Part, Totals, weigh

# What one way of splitting the pots is worth to someone.
Worth = Callable[[Split], float]


class Portion(NamedTuple):
    """Some of the deals: their chance, and a player's equity among them."""

    share: float
    equity: float
    stderr: float


class Tally:
    """A seed marks a simulation, whose tally is good only until its next step."""

    def __init__(self, totals: Totals, backend: str, seed: int | None = None, *notes: str) -> None:
        self._totals, self.backend, self.seed = totals, backend, seed
        self.spot, self.deals, self.sampled = totals.spot, totals.deals, seed is not None
        self.notes = (*self.spot.notes, *notes)
        self._weight = totals.weights[0]
        self._takes_all = [way.share == 1 for way in totals.outcomes]
        self._takes_part = [way.share < 1 for way in totals.outcomes]

    def equity(self, seat: int) -> Estimate:
        whole, measured = self._totals.whole(seat), self._totals.equity_errors
        stderr = self._portion(whole).stderr
        if measured:  # It lies between that worst case and the error of independent deals.
            stderr = min(stderr, max(measured[seat], standard_error(whole.weight, whole.variance)))
        return Estimate(whole.equity, stderr)

    def counts(self, seat: int) -> tuple[int, int, int]:
        """The deals in which a player takes all, a part and nothing, whatever their weights."""
        paid = self._totals.counts[self._totals.of_seat(seat)]
        wins = sum(compress(paid, self._takes_all))
        return wins, sum(paid) - wins, self.deals - sum(paid)

    def chances(self, seat: int) -> tuple[float, float, float]:
        """The chances of taking all, a part and nothing."""
        win, tie = (self._chance(seat, ways) for ways in (self._takes_all, self._takes_part))
        return win, tie, max(0.0, 1 - win - tie) if self.counts(seat)[2] else 0.0

    def chance(self, seat: int, test: Callable[[Outcome], bool]) -> float:
        """The chance of being paid in a way that passes the test."""
        return self._chance(seat, list(map(test, self._totals.outcomes)))

    def tie_equity(self, seat: int) -> float:
        return self._chance(seat, [way.share % 1 for way in self._totals.outcomes])

    def by_combo(self, seat: int) -> dict[CardSet, Portion]:
        """Each hand that was dealt, from high to low. Needs the detail `combos`."""
        parts = self._combos(seat)
        dealt = sorted((hand for hand, part in parts.items() if part.weight), reverse=True)
        return {hand: self._portion(parts[hand]) for hand in dealt}

    def among(self, seat: int, hands: Iterable[CardSet]) -> Portion | None:
        """The deals in which a player holds one of the hands, if there were any."""
        parts, together = self._combos(seat), Part()
        for part in filter(None, map(parts.get, hands)):
            together.add(part.weight, part.shares, part.squares)
        return self._portion(together) if together.weight else None

    def by_cell(self, seat: int) -> dict[str, Portion]:
        """Each cell of the grid, such as `AKs`, in a game of two hole cards."""
        cells = by_cell(sorted(self._combos(seat), reverse=True))
        return {name: found for name, hands in cells.items() if (found := self.among(seat, hands))}

    def curve(self, seat: int) -> list[tuple[float, float]]:
        """At each percent of the way from the range's best combo to its worst, the equity there."""
        parts = (part for part in self._combos(seat).values() if part.weight)
        equities, weights = zip(*sorted(((p.equity, p.weight) for p in parts), reverse=True))
        above, shares = list(accumulate(weights)), (percent / 100 for percent in range(101))
        return [(x, equities[bisect_left(above, x * above[-1])]) for x in shares]

    def by_next_card(self, seat: int) -> dict[Card, Portion]:
        """Each card that can come next. Needs the detail `next_card`."""
        parts = self._totals.next_card[seat].items()
        return {c: self._portion(part, self.spot.to_come) for c, part in parts if part.weight}

    def by_category(self, seat: int) -> dict[str, Estimate]:
        """The chance of ending with each category of high hand. Needs the detail `categories`."""
        names, weights = self.spot.game.ranking.categories, self._totals.categories[seat]
        chances = [min(1.0, weight / self._weight) for weight in weights]
        return {
            name: Estimate(chance, self._stderr(self._weight, chance * (1 - chance)))
            for name, chance in zip(names, chances)
        }

    def each_split(self) -> Iterator[tuple[Split, float]]:
        """Each way that the spot's `pots` were won, with its chance. Two may split them alike."""
        splits = self._totals.splits
        return ((splits.split(w), n / self._weight) for w, n in splits.whole.items() if n)

    def mean(self, worth: Worth, span: float = 1.0) -> Estimate:
        """The mean worth of a deal. `span` is the most that it could be, less the least."""
        return self._mean(self._totals.splits.whole, self._by_winners(worth), span)

    def mean_by_hand(self, worth: Worth, span: float) -> dict[CardSet, tuple[float, Estimate]]:
        """For each hand of the seat `by_hand`, its share of the deals and their mean worth."""
        value, hands = cache(self._by_winners(worth)), self._totals.splits.by_hand
        return {
            hand: (weight / self._weight, self._mean(hands[hand], value, span))
            for hand in sorted(hands, reverse=True)
            if (weight := sum(hands[hand].values()))
        }

    def mean_among(self, hands: Iterable[CardSet], worth: Worth, span: float) -> Estimate | None:
        """The mean worth when the seat `by_hand` holds one of the hands, if it ever did."""
        weights = defaultdict[Winners, float](float)
        for hand in hands:
            for winners, weight in self._totals.splits.by_hand.get(hand, {}).items():
                weights[winners] += weight
        return self._mean(weights, self._by_winners(worth), span) if any(weights.values()) else None

    def _by_winners(self, worth: Worth) -> Callable[[Winners], float]:
        split = self._totals.splits.split
        return lambda winners: worth(split(winners))

    def _mean(
        self, weights: Mapping[Winners, float], value: Callable[[Winners], float], span: float
    ) -> Estimate:
        deals = sum(weights.values())
        values = [(weight, value(winners)) for winners, weight in weights.items() if weight]
        mean = sum([weight * value for weight, value in values]) / deals
        if not self.sampled:
            return Estimate(mean)
        variance = sum([weight * (value - mean) ** 2 for weight, value in values]) / deals
        return Estimate(mean, self._stderr(deals, variance, span))

    def _chance(self, seat: int, by_outcome: Sequence[float]) -> float:
        paid = self._totals.weights[self._totals.of_seat(seat)]
        return min(1.0, weigh(paid, by_outcome) / self._weight)

    def _combos(self, seat: int) -> Mapping[CardSet, Part]:
        hand = self.spot.seats[seat].hand
        return {hand: self._totals.whole(seat)} if hand else self._totals.combos[seat]

    def _portion(self, part: Part, parts_a_deal: int = 1) -> Portion:
        share = part.weight / self._weight / parts_a_deal
        stderr = self._stderr(part.weight, part.variance) if self.sampled else 0.0
        return Portion(share, part.equity, stderr)

    def _stderr(self, deals: float, variance: float, span: float = 1.0) -> float:
        return standard_error(deals / self._totals.repeats, variance, span) if self.sampled else 0.0


# Makes a partial result from a simulation's tally so far.
Preview = Callable[[Tally], Mapping[str, object]]
