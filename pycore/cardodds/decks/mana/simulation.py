"""Casting by dealt games. Each swap is tried on the same games as the deck itself."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random

from ...method import Estimate, standard_error
from ...planes.logic import Plane
from ...planes.numbers import add
from ...steps import Progress, Steps, as_part
from .deal import deal
from .play import Played, play
from .question import Casting, ManaDeck, Outcome, Payment, Swap, Weights
from .sources import mana_base
from .swaps import best, candidates, swapped

GAMES_AT_ONCE = 20_000
MOST_SWAP_GAMES = 100_000
# The most swaps that go on after each batch. Those that are plainly behind drop out sooner.
FINALISTS = (12, 8, 6)
TABLE_SHARE = 0.3  # of the work

Preview = Callable[[Casting], Mapping[str, object] | None]


@dataclass
class Sums:
    """Of a whole number that each game has."""

    games: int = 0
    total: int = 0
    squares: int = 0

    def add(self, parts: Iterable[tuple[Plane, int]], most: int, games: int) -> None:
        """Each game's number is the sum of the weights whose plane it is in."""
        number = [0] * most.bit_length()
        for plane, weight in parts:
            number = add(number, [plane * (weight >> i & 1) for i in range(weight.bit_length())])
        self.games += games
        for i, digit in enumerate(number):
            self.total += digit.bit_count() << i
            self.squares += sum((digit & d).bit_count() << i + j for j, d in enumerate(number))

    def estimate(self, unit: int, less: int = 0) -> Estimate:
        """The mean of (number - less) / unit."""
        mean = self.total / self.games
        variance = (self.squares / self.games - mean**2) / unit**2
        return Estimate((mean - less) / unit, standard_error(self.games, variance))


def simulate(
    deck: ManaDeck, weights: Weights, trials: int, seed: int, preview: Preview
) -> Steps[Casting]:
    base, random, spells = mana_base(deck.cards), Random(seed), weights.total()
    outcomes = {payment: Outcome() for payment in weights}
    paid = Sums()
    for games in _batches(trials):
        done = TABLE_SHARE * paid.games / trials
        dealt = yield from as_part(deal(deck, base, games, random), done, done)
        played = yield from as_part(play(deck, base, dealt, weights), done, done)
        for payment, outcome in outcomes.items():
            _record(outcome, played[payment], games)
        yield Progress(done)
        paid.add(((played[p].paid, copies) for p, copies in weights.items()), spells, games)
        casting = Casting(outcomes, paid.estimate(spells), None, paid.games)
        yield Progress(TABLE_SHARE * paid.games / trials, preview(casting))
    swaps = _try_swaps(deck, weights, min(trials, MOST_SWAP_GAMES), random)
    return casting._replace(swaps=best((yield from as_part(swaps, TABLE_SHARE, 1))))


def _batches(trials: int) -> list[int]:
    return [min(GAMES_AT_ONCE, trials - done) for done in range(0, trials, GAMES_AT_ONCE)]


def _record(outcome: Outcome, played: Played, games: int) -> None:
    outcome.games += games
    outcome.paid += played.paid.bit_count()
    outcome.with_lands += played.with_lands.bit_count()
    outcome.paid_with_lands += (played.paid & played.with_lands).bit_count()
    outcome.short.update({pip: lost.bit_count() for pip, lost in played.short.items()})


def _try_swaps(
    deck: ManaDeck, weights: Weights, trials: int, random: Random
) -> Steps[dict[Swap, Estimate]]:
    base, spells = mana_base(deck.cards), weights.total()
    changes = {swap: Sums() for swap in candidates(deck, weights)}
    gains: dict[Swap, Estimate] = {}
    batches = _batches(trials) if changes else []
    for batch, games in enumerate(batches):
        done = batch / len(batches)
        dealt = yield from as_part(deal(deck, base, games, random), done, done)
        before = yield from as_part(play(deck, base, dealt, weights), done, done)
        for place, (swap, sums) in enumerate(changes.items()):
            done = (batch + place / len(changes)) / len(batches)
            after = yield from as_part(play(deck, swapped(deck, swap), dealt, weights), done, done)
            sums.add(_change(before, after, weights, dealt.lanes), 2 * spells, games)
        gains = {swap: sums.estimate(spells, less=spells) for swap, sums in changes.items()}
        kept = _contenders(gains)[: FINALISTS[min(batch, len(FINALISTS) - 1)]]
        changes = {swap: changes[swap] for swap in kept}
    return gains


def _change(
    before: Mapping[Payment, Played],
    after: Mapping[Payment, Played],
    weights: Weights,
    lanes: Plane,
) -> Iterable[tuple[Plane, int]]:
    """Spells paid for after, and spells not paid for before: the change, plus every spell."""
    for payment, copies in weights.items():
        yield after[payment].paid, copies
        yield lanes ^ before[payment].paid, copies


def _contenders(gains: Mapping[Swap, Estimate]) -> list[Swap]:
    """Best first, the swaps that may help, and may yet be the best for the land that they cut."""
    floors = dict.fromkeys((swap.cut for swap in gains), 0.0)
    for swap, gain in gains.items():
        floors[swap.cut] = max(floors[swap.cut], gain.mean - gain.margin)
    hopeful = [swap for swap, gain in gains.items() if gain.mean + gain.margin > floors[swap.cut]]
    return sorted(hopeful, key=lambda swap: -gains[swap].mean)
