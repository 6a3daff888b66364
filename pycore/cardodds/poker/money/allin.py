"""An all-in: what each player can expect of the pots, in chips and in prizes."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from ...method import AUTO, Estimate, Method
from ...steps import Steps
from ..equity.solve import solve
from ..equity.splits import Split
from ..equity.spot import Spot
from ..equity.tally import Tally
from .pots import Players, Pots, Result
from .prizes import Tournament

# What a showdown is worth to someone.
Worth = Callable[[Result], float]


def contested(spot: Spot, *ways: Pots[float]) -> Spot:
    """The spot in which all these pots are settled on each deal, from one ranking of the hands."""
    everyone = tuple(range(len(spot.seats)))
    groups = dict.fromkeys(pot.players for pots in ways for pot in pots.pots)
    return spot._replace(pots=tuple(groups) or (everyone,))


def results(tally: Tally) -> Iterable[Result]:
    """Each way that the showdown went."""
    return (result_of(tally.spot, split) for split in tally.splits())


def result_of(spot: Spot, split: Split) -> Result:
    shares: dict[Players, tuple[float, ...]] = dict(zip(spot.pots, split))
    return shares.__getitem__


def by_split(spot: Spot, worth: Worth) -> Callable[[Split], float]:
    return cache(lambda split: worth(result_of(spot, split)))


class AllIn:
    def __init__(self, tally: Tally, pots: Pots[float], tournament: Tournament | None) -> None:
        self.tally, self.pots, self.tournament = tally, pots, tournament
        self._paid = cache(lambda split: pots.paid(result_of(tally.spot, split)))

    def mean(self, worth: Worth, span: float) -> Estimate:
        """`span` is the most that the worth can differ between two deals."""
        return self.tally.mean(by_split(self.tally.spot, worth), span)

    def share(self, players: Players, seat: int) -> Estimate:
        """A player's mean share of the pot that these players contest."""
        pot = self.tally.spot.pots.index(players)
        return self.tally.mean(lambda split: split[pot][seat], 1)

    @property
    def shares(self) -> list[list[float]]:
        """For each pot, every player's mean share of it."""
        seats = range(len(self.pots.stakes))
        return [[self.share(pot.players, seat).mean for seat in seats] for pot in self.pots.pots]

    def chips(self, seat: int) -> Estimate:
        """What a player takes back. The pots go together, so the margin is of each deal's total."""
        return self.tally.mean(lambda split: self._paid(split)[seat], self.pots.at_stake(seat))

    def variance(self, seat: int) -> float:
        """Of what a player takes back from one deal."""
        mean, splits = self.chips(seat).mean, self.tally.splits()
        return sum(chance * (self._paid(s)[seat] - mean) ** 2 for s, chance in splits.items())

    def prize(self, seat: int) -> Estimate | None:
        """A player's mean prize after the hand, in a tournament."""
        if not (tournament := self.tournament):
            return None
        return self.mean(lambda result: tournament.values(self.pots, result)[seat], tournament.span)


def all_in(
    spot: Spot,
    pots: Pots[float],
    method: Method = AUTO,
    tournament: Tournament | None = None,
    preview: Callable[[AllIn], Mapping[str, object]] | None = None,
) -> Steps[AllIn]:
    """Prizes take too long to work out between a simulation's steps, so they get no previews."""
    shown = None if tournament or not preview else lambda tally: preview(AllIn(tally, pots, None))
    tally = yield from solve(contested(spot, pots), method, shown)
    if tournament:
        yield from tournament.prepare(tournament.ending(pots, result) for result in results(tally))
    return AllIn(tally, pots, tournament)
