"""Simulated games, and how far their results can be trusted."""

from collections import Counter
from collections.abc import Collection, Mapping
from math import ceil
from random import Random

from ...errors import InputError
from ...method import Method, standard_error
from ...steps import Progress, Steps, relay
from ..count.openings import SHALLOW
from ..meter import Meter, TooLargeError, Work
from ..model.compiled import compiled
from ..question.types import Question
from ..results import Answers, Asked, Counted, Figure, Odds, Preview
from .dealer import Dealer
from .game import successes

TRIALS = 40_000  # a 95% margin of half a point at the worst
GAMES_PER_PREVIEW = 1_000
WORK_ALLOWED = 20_000_000
WORK_PER_TRIAL = 2_000  # allowed instead, where so many trials are asked for that it comes to more
FEWEST_GAMES = 30  # that are worth reporting when the work runs out
MOST_REMEMBERED = 20_000  # states of the goal


class Tally:
    """The games of one question that `counted` leaves out."""

    def __init__(
        self, question: Question, draws: Collection[int], counted: Counted | None, random: Random
    ) -> None:
        self.question, self.draws, self.random = question, draws, random
        self.counted = counted or Counted()
        mulligan = question.mulligan
        self.redeals = max(mulligan.taken, mulligan.free + SHALLOW + 1 if counted else 0)
        self.dealer: Dealer | None = None
        self.games = 0
        self.wins: Counter[int] = Counter()
        self.sizes: Counter[int] = Counter()

    def play(self, meter: Meter) -> Work[None]:
        if not self.dealer or len(self.dealer.model.states) > MOST_REMEMBERED:
            self.dealer = Dealer((yield from compiled(self.question, meter)), self.random)
        opening = yield from self.dealer.open(self.redeals)
        for draws in (yield from successes(self.dealer, opening, self.draws)):
            self.wins[draws] += 1
        self.sizes[len(opening.hand)] += 1
        self.games += 1

    def odds(self) -> Odds:
        """The counted odds, made whole by these games."""
        games, share = self.games, self.counted.left_out
        played = Counted(
            {draws: share * self.wins[draws] / games for draws in self.draws},
            {size: share * count / games for size, count in self.sizes.items()},
        )
        found, span = self.counted.plus(played).odds(), self._span_of_sizes()

        def with_error(chance: Figure, count: int) -> Figure:
            variance = count / games * (1 - count / games)
            return Figure(chance.value, share * standard_error(games, variance))

        mean = sum(size * count for size, count in self.sizes.items()) / games
        spread = sum(count * (size - mean) ** 2 for size, count in self.sizes.items()) / games
        return Odds(
            {n: with_error(chance, self.wins[n]) for n, chance in found.by_draws.items()},
            {
                size: with_error(chance, self.sizes[size]) if span and self.sizes[size] else chance
                for size, chance in found.hand_sizes.items()
            },
            Figure(found.mean_size.value, share * standard_error(games, spread, span)),
        ).as_simulated(games)

    def _span_of_sizes(self) -> int:
        question, mulligan = self.question, self.question.mulligan
        if mulligan.rule != "london" or question.choice:
            return 0
        return question.hand - mulligan.under(self.redeals) - mulligan.floor


def work_allowed(method: Method) -> int:
    return max(WORK_ALLOWED, WORK_PER_TRIAL * (method.trials or 0))


def too_long(games: int, meter: Meter) -> InputError:
    return InputError(
        "cards",
        f"Playing {games} of these games passes the limit of {meter.allowed:,} steps. "
        "Use fewer cards with effects, or ask about fewer turns.",
    )


def simulate(
    asked: Asked,
    counted: Mapping[Question, Counted],
    method: Method,
    meter: Meter,
    preview: Preview[Answers] | None = None,
) -> Steps[Answers]:
    """Plays the games that `counted` leaves out, as many as their share of the trials."""
    random = Random(method.seed)
    left_out = {q: counted.get(q, Counted()).left_out for q in asked}
    tallies = {q: Tally(q, asked[q], counted.get(q), random) for q in asked if left_out[q]}
    trials = method.trials or TRIALS
    trials = min(trials, max(2 * GAMES_PER_PREVIEW, ceil(trials * max(left_out.values()))))
    games = 0

    def answers() -> Answers:
        return {
            q: tallies[q].odds() if q in tallies else counted[q].odds().as_simulated(games)
            for q in asked
        }

    def play(until: int) -> Work[None]:
        nonlocal games
        while games < until:
            for tally in tallies.values():
                yield from tally.play(meter)
            games += 1

    def done(progress: Progress) -> Progress:
        return Progress(min(1, max(games / trials, meter.spent / meter.allowed)), progress.partial)

    try:
        while games < trials:
            yield from relay(meter.run(play(min(trials, games + GAMES_PER_PREVIEW))), done)
            if preview and games % GAMES_PER_PREVIEW == 0:
                yield done(Progress(0, preview(answers())))
    except TooLargeError:
        if games < FEWEST_GAMES:
            raise too_long(min(trials, FEWEST_GAMES), meter) from None
        note = f"These games are long, so the simulation stopped at {meter.allowed:,} steps."
        return {q: odds._replace(notes=(note,)) for q, odds in answers().items()}
    return answers()
