"""An all-in: what each player can expect of the pots, in chips and in prizes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...method import Estimate, Method, standard_error
from ...steps import Progress, Steps
from ..equity.solve import solve
from ..equity.splits import Split
from ..equity.spot import Spot
from ..equity.tally import Tally
from ..hand.hand import Hand
from ..hand.pots import Players, Pots, Result
from .prizes import Tournament
from .worth import Worth

RESULTS_BETWEEN_PAUSES = 32


class AllIn(NamedTuple):
    tally: Tally
    pots: Pots[float]
    stakes: list[float]  # with each player's dead chips, such as a big blind's ante
    shares: list[list[float]]  # for each pot, the mean share of each player who can win it
    chips: list[Estimate]  # what each player takes back
    prizes: list[Estimate] | None  # each player's mean prize after the hand, in a tournament


def contested(spot: Spot, *ways: Pots[float]) -> Spot:
    """The spot in which all these pots are settled on each deal, from one ranking of the hands."""
    everyone = tuple(range(len(spot.seats)))
    groups = dict.fromkeys(pot.players for pots in ways for pot in pots.pots)
    return spot._replace(pots=tuple(groups) or (everyone,))


def result_of(spot: Spot, split: Split) -> Result:
    shares: dict[Players, tuple[float, ...]] = dict(zip(spot.pots, split))
    return shares.__getitem__


def results(tally: Tally) -> Iterator[Result]:
    """Each way that the showdown went."""
    return (result_of(tally.spot, split) for split, _ in tally.each_split())


def means(
    tally: Tally, rows: Iterable[Sequence[float]], spans: Sequence[float]
) -> Steps[list[Estimate]]:
    """Each figure's mean, from a row for each result. A span is the most that it can differ.

    Pots are won together, so a total's margin must come from each deal's total, as it does here.
    """
    weight, mean, spread = 0.0, [0.0] * len(spans), [0.0] * len(spans)
    for done, (row, (_, chance)) in enumerate(zip(rows, tally.each_split())):
        if not done % RESULTS_BETWEEN_PAUSES:
            yield Progress(1)
        weight += chance
        for at, figure in enumerate(row):  # Welford's running mean and variance
            gap = figure - mean[at]
            mean[at] += gap * chance / weight
            spread[at] += gap * chance * (figure - mean[at])
    return [
        Estimate(value, standard_error(tally.deals, variance, span) if tally.sampled else 0.0)
        for value, variance, span in zip(mean, spread, spans)
    ]


def settle(tally: Tally, hand: Hand[float], tournament: Tournament | None) -> Steps[AllIn]:
    seats, pots, prizes = hand.live, hand.pots(), None
    places = [(players, player) for _, players in pots.pots for player in players]

    def figures(result: Result) -> list[float]:
        paid = pots.paid(result)[: len(seats)]
        return [*paid, *(result(players)[player] for players, player in places)]

    spans = [*map(pots.at_stake, seats), *[1] * len(places)]
    found = iter((yield from means(tally, map(figures, results(tally)), spans)))
    chips = [next(found) for _ in seats]
    shares = [[next(found).mean for _ in players] for _, players in pots.pots]
    if tournament:
        rows = yield from tournament.values((hand, result) for result in results(tally))
        prizes = yield from means(
            tally, (row[: len(seats)] for row in rows), [tournament.span] * len(seats)
        )
    stakes = [player.paid + player.dead for player in hand.players]
    return AllIn(tally, pots, stakes, shares, chips, prizes)


def all_in(spot: Spot, hand: Hand[float], method: Method) -> Steps[AllIn]:
    """The spot's players have the hand's first seats, and any others have folded."""
    tally = yield from solve(contested(spot, hand.pots()), method)
    return (yield from settle(tally, hand, Worth(hand.setting).tournament))
